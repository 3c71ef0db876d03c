"""The daily workout, and the estimate of the player's level that it follows and feeds."""
