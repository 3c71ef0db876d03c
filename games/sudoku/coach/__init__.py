"""The Sudoku coach: `hints` gives the next step, `rating` a whole solution, `lessons` practice."""
