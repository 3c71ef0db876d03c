"""The screen of a lesson, which is the same in every game."""
