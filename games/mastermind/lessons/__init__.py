"""Mastermind's short lessons. They load when one is opened."""
