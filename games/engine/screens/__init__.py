"""The loop and the screens that all games share."""
