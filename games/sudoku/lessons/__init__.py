"""Sudoku's lessons: the chapters for beginners, a lesson for each technique, the workout."""
