"""A *reading* of a link: its figures, matched to the rules that its text states.

`claims` tells which statement speaks of which figure. `lines` and `marks` make the constraints, and
`reading` puts them together and reports what is left over.
"""
