"""Rules that add digits up, other than cages: arrows, region sum lines, and the clues outside.

An arrow's cells are those of its circle or pill, in reading order, and then those of its shaft; its
number is how many the first are. The cells of a clue outside start next to it.
"""

from collections.abc import Iterator
from itertools import combinations, groupby, pairwise
from typing import TYPE_CHECKING

from games.engine.api.model import Message, say
from games.sudoku.model.constraints.kind import Constraint, Kind, has_number, is_line, is_path
from games.sudoku.model.constraints.primitives import Either, OneSet, Primitive, balance
from games.sudoku.model.digits import Unit, mask_of

if TYPE_CHECKING:
    from games.sudoku.model.shape import Shape

LONGEST_PILL = 3


def head_and_shaft(arrow: Constraint) -> tuple[Unit, Unit]:
    """Give the cells of an arrow's circle or pill, and those that add up to it."""
    return arrow.cells[: arrow.numbers[0]], arrow.cells[arrow.numbers[0] :]


def _is_arrow(arrow: Constraint, shape: "Shape") -> bool:
    """Accept a circle or a straight pill, and a shaft that leaves from it."""
    if not has_number(arrow, 1, LONGEST_PILL):
        return False
    head, shaft = head_and_shaft(arrow)
    steps = {b - a for a, b in pairwise(head)}
    straight = not steps or (steps in ({1}, {shape.size}) and is_path(head, shape))
    return straight and any(is_path((cell, *shaft), shape) for cell in head)


def _arrow(arrow: Constraint, shape: "Shape") -> Iterator[Primitive]:
    """Have the shaft add up to the number that the head spells."""
    head, shaft = head_and_shaft(arrow)
    yield balance(shaft, ((cell, 10**place) for place, cell in enumerate(reversed(head))))


def _arrow_rule(arrow: Constraint, shape: "Shape") -> Message:
    """State the rule of an arrow."""
    if arrow.numbers == (1,):
        return say("The digits on an arrow add up to the digit in its circle. They may repeat.")
    return say("The digits on an arrow add up to the number in its pill, read across or down.")


def visits(line: Constraint, shape: "Shape") -> list[Unit]:
    """Cut a line where it passes from box to box. A loop's two ends are one visit."""
    loop = line.cells[0] == line.cells[-1]
    cells = line.cells[:-1] if loop else line.cells
    runs = [tuple(run) for _, run in groupby(cells, shape.box_of.__getitem__)]
    if loop and len(runs) > 1 and shape.box_of[cells[0]] == shape.box_of[cells[-1]]:
        return [runs[-1] + runs[0], *runs[1:-1]]
    return runs


def _region_sum(line: Constraint, shape: "Shape") -> Iterator[Primitive]:
    """Have every two visits add up to the same."""
    for one, other in combinations(visits(line, shape), 2):
        yield balance(one, ((cell, 1) for cell in other))


def _is_little_killer(clue: Constraint, shape: "Shape") -> bool:
    """Accept a diagonal from edge to edge, and a total."""
    places = [shape.place(cell) for cell in clue.cells]
    steps = {(r - row, c - column) for (row, column), (r, c) in pairwise(places)}
    if not places or not has_number(clue, 1, shape.size * len(places)):
        return False
    for down, across in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        before = {places[0][0] - down, places[0][1] - across}
        after = {places[-1][0] + down, places[-1][1] + across}
        if steps <= {(down, across)} and not any(e <= set(shape.digits) for e in (before, after)):
            return True
    return False


def _is_sandwich(clue: Constraint, shape: "Shape") -> bool:
    """Accept a row or a column, from either end, and a total."""
    lines = (*shape.rectangles(1, shape.size), *shape.rectangles(shape.size, 1))
    whole = clue.cells in lines or clue.cells[::-1] in lines
    return whole and has_number(clue, 0, shape.house_total - 1 - shape.size)


def _sandwich(clue: Constraint, shape: "Shape") -> Iterator[Primitive]:
    """Give a case for each two places of the lowest and the highest digit."""
    crusts, cells, cases = (mask_of((1, shape.size)),), clue.cells, []
    for start, end in combinations(range(shape.size), 2):
        filling = balance(cells[start + 1 : end], total=clue.numbers[0])
        cases.append((OneSet((cells[start], cells[end]), crusts), filling))
    yield Either(cells, tuple(cases))


def _sandwich_rule(clue: Constraint, shape: "Shape") -> Message:
    """State the rule of a sandwich."""
    return say(
        "A number beside a row or column is the sum of the digits between its 1 and its {highest}.",
        highest=shape.size,
    )


KINDS = (
    Kind("arrow", say("arrow"), _arrow_rule, _is_arrow, _arrow, ordered=True, trait="arrow"),
    Kind(
        "region-sum",
        say("region sum line"),
        lambda *_: say("A region sum line adds up to the same on each of its visits to a box."),
        is_line,
        _region_sum,
        ordered=True,
    ),
    Kind(
        "little-killer",
        say("little killer"),
        lambda *_: say("A number with an arrow outside is the sum of that diagonal’s digits."),
        _is_little_killer,
        lambda clue, shape: [balance(clue.cells, total=clue.numbers[0])],
        ordered=True,
    ),
    Kind("sandwich", say("sandwich"), _sandwich_rule, _is_sandwich, _sandwich, ordered=True),
)
