"""The rules that a shape adds to rows, columns and boxes.

A *constraint* is one such rule at its place, such as one thermometer. Its *kind* holds all that is
particular to it: the data that it takes, its name, its words, its drawing, and the *primitives*
that it comes down to. The solver and the coach know only those primitives.
"""
