"""The marks of a whole grid in one integer, laid out like the cells' lanes of `exact_cover`.

To the solver a *mark* is a placement that is still possible, so a filled cell keeps one.
"""

from collections.abc import Iterable

from games.sudoku.model.shape import HIGHEST_DIGIT, Mask
from games.sudoku.model.solving.exact_cover import GUARD, WAYS, WIDTH

Marks = int  # a set of placements

ANY_DIGIT: Mask = WAYS << 1
CELL_MARKS: tuple[Marks, ...] = tuple(WAYS << WIDTH * cell for cell in range(HIGHEST_DIGIT**2))
EVERY_MARK: Marks = sum(CELL_MARKS)
GUARDS = sum(1 << WIDTH * cell + GUARD for cell in range(len(CELL_MARKS)))


def marks_of(cells: Iterable[int], digits: Mask = ANY_DIGIT) -> Marks:
    """Give the marks of some digits in each of some different cells."""
    ways = digits >> 1
    return sum([ways << WIDTH * cell for cell in cells])


def last_cell(marks: Marks) -> int:
    """Give the last cell that has one of these marks."""
    return (marks.bit_length() - 1) // WIDTH


def cells_in(marks: Marks) -> list[int]:
    """List the cells that have any of these marks, from the last to the first."""
    guards = (marks + EVERY_MARK) & GUARDS  # a lane with any mark carries into its guard
    cells = []
    while guards:
        bit = guards.bit_length() - 1
        guards ^= 1 << bit
        cells.append(bit // WIDTH)
    return cells
