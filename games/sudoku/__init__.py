"""Sudoku: each digit once in every row, column and box."""
