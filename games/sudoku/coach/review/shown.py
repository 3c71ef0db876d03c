"""What a hint gave away, as it is kept with the match and read back by the review.

The text is how far the hint was read, its technique, and its conclusions: `all pointing -12:5`.
A conclusion is `=` to place or `-` to strike, then a cell and a digit.
"""

import re
from typing import Literal, NamedTuple

from games.sudoku.coach.deduction import Candidate, Deduction

Depth = Literal["look", "why", "all"]  # the nudge; a part of the reasoning; the conclusion too
HINT = re.compile(r"(?:look|why|all) ([\w-]+)((?: [=-][0-9]{1,3}:[0-9])+)")


class Hinted(NamedTuple):
    """A deduction that the coach pointed to."""

    technique: str
    conclusions: frozenset[Candidate]


def written(found: Deduction, depth: Depth) -> str:
    """Write down that a deduction was shown so far."""
    placed = (f"={cell}:{digit}" for cell, digit in found.place)
    struck = (f"-{cell}:{digit}" for cell, digit in found.remove)
    return " ".join([depth, found.technique, *placed, *struck])


def read(text: str) -> Hinted | None:
    """Give the deduction in what was shown, if there is one."""
    if not (found := HINT.fullmatch(text)):
        return None
    pairs = (word[1:].split(":") for word in found[2].split())
    return Hinted(found[1], frozenset((int(cell), int(digit)) for cell, digit in pairs))
