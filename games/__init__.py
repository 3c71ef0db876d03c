"""Passatempo: Numbers, Sudoku and Mastermind."""
