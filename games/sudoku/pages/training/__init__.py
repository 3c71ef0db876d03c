"""Learn: the player's chapter, their workout and level, and the list of all lessons."""
