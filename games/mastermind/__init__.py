"""Mastermind: find four hidden colours in ten guesses."""
