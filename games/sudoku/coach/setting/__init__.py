"""Setting boards of thermometers, arrows, dots and lines.

`recipes` says what each kind is made of, and `paths` what a figure may look like. `planting` lays
figures out with a solution, `drafts` takes givens out, and `choosing` keeps the boards that suit a
level. Only that last step asks the coach.
"""
