"""Matches, results, saves and messages, with no pygame."""
