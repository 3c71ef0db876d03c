"""What each primitive rules out. `base` explains checks, and `maker` picks one for a primitive."""
