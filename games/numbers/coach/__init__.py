"""The Numbers coach: hints, verdicts and reviews, each from the board alone."""
