"""Reasoning within one of a setter's rules, from the primitives that the rule comes down to."""
