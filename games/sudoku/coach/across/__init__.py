"""Reasoning that takes several of a setter's rules together, or a rule and the houses round it."""
