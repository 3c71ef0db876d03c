"""The links of f-puzzles and SudokuPad, in which setters pass their puzzles round.

`finding` picks a link out of a text, `packing` unpacks it, `documents` parses that, and `meaning`
reads the rules. `veto` holds them against the setter's solution. `reader` does all that in turn,
and `writing` makes a link.
"""
