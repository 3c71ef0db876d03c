"""The parts that cells and marks play in a picture of the coach's, and where each mark sits."""

from functools import lru_cache
from typing import Literal, NamedTuple

from games.engine.api.view import Point
from games.sudoku.model.constraints.kind import Constraint
from games.sudoku.model.shape import Grid, Mask, Shape, digits_in
from games.sudoku.model.steps import Candidate
from games.sudoku.screen.draw import pencil
from games.sudoku.screen.draw.grid import Plan
from games.sudoku.screen.view import Shown

# "left" is what a step leaves in a cell, where that is shown in place of what goes.
Role = Literal["unused", "plain", "left", "on", "off", "remove"]
FEW = 4  # among cages, so many marks in a cell are worth reading even if none has been ruled out
ABREAST = 3  # so many marks on discs fit across a cell


class Mark(NamedTuple):
    """A mark as the coach draws it."""

    cell: int
    digit: int
    role: Role
    spot: Point
    size: float


def used_cells(shown: Shown) -> set[int]:
    """Give the cells that the argument uses so far. Before it begins there are none."""
    if not (frame := shown.frame):
        return set()
    used = {*shown.area, *shown.wrong, *frame.cells, *frame.crossed, *frame.ringed}
    used.update(cell for cell, _ in (*_roles(shown), *shown.place))
    used.update(sight.start for sight in frame.sights)
    return used.union(*(each.cells for each in shown.sets))


def unused_clues(shape: Shape, shown: Shown) -> tuple[Constraint, ...]:
    """List the constraints that step back: all but those named, or else those out of the way."""
    if shown.clues:
        return tuple(each for each in shape.constraints if each not in shown.clues)
    used = used_cells(shown)
    return tuple(each for each in shape.constraints if used and used.isdisjoint(each.cells))


def taken_cells(plan: Plan, shown: Shown) -> set[int]:
    """Give the cells in which the player's pencil work makes way for the coach's."""
    if shown.frame if plan.spacing.crowded else shown.candidates is not None:
        return set(plan.shape.cells)
    crossed = shown.frame.crossed if shown.frame else ()
    return {*crossed, *(cell for cell, _ in (*_roles(shown), *shown.place))}


@lru_cache(maxsize=8)
def marks(plan: Plan, shown: Shown, digits: Grid) -> tuple[Mark, ...]:
    """List the marks to draw. On a crowded board, only the cells that matter have any."""
    roles, used, made = _roles(shown), used_cells(shown), list[Mark]()
    fitting, settled = plan.shape.candidates(digits), dict(shown.place)
    for cell in sorted(taken_cells(plan, shown).difference(settled)):
        own = {digit: role for (at, digit), role in roles.items() if at == cell}
        mask = shown.candidates[cell] if shown.candidates else 0
        telling = cell in used and _tells(shown, cell, mask, fitting[cell])
        if plan.spacing.crowded and not own and not telling:
            continue
        plain: Role = "unused" if used and cell not in used else "plain"
        parts = dict.fromkeys(digits_in(mask), plain) | own
        if cell in plan.spacing.tight:
            parts = _thinned(shown, cell, parts, own)
        if digits[cell] == "0":
            made += _placed(plan, cell, dict(sorted(parts.items())))
    return tuple(made)


def _thinned(
    shown: Shown, cell: int, parts: dict[int, Role], own: dict[int, Role]
) -> dict[int, Role]:
    """Choose the marks of a tight cell, which has room for few on discs or in rings."""
    if shown.only_left and "remove" in own.values():
        return {digit: "left" for digit, role in parts.items() if role != "remove"}
    if not own or len(parts) <= 2 * ABREAST:
        return parts
    if not _named(shown, cell):
        return own
    return {digit: role for digit, role in parts.items() if role != "off"}


def _roles(shown: Shown) -> dict[Candidate, Role]:
    """Give the marks that the argument speaks of. A later role wins over an earlier."""
    roles: dict[Candidate, Role] = {}
    if frame := shown.frame:
        linked = (mark for link in frame.links for mark in (*link.start, *link.end))
        coloured = ((cell, each.digit) for each in shown.sets if each.digit for cell in each.cells)
        roles |= dict.fromkeys(linked, "plain")
        roles |= dict.fromkeys(coloured, "on")
        roles |= dict.fromkeys(frame.off, "off")
        roles |= dict.fromkeys(frame.on, "on")
    roles |= dict.fromkeys(shown.remove, "remove")
    return roles


def _tells(shown: Shown, cell: int, mask: Mask, fitting: Mask) -> bool:
    """Tell whether a cell's marks say more than a glance at the digits around it would.

    An argument reads the marks of a cell that has its own letter, and none of a summed set's.
    """
    if any(each.summed and cell in each.cells for each in shown.sets):
        return False
    return _named(shown, cell) or mask != fitting or mask.bit_count() <= FEW


def _named(shown: Shown, cell: int) -> bool:
    """Tell whether a cell has a letter to itself."""
    return any(each.cells == (cell,) for each in shown.sets)


def _placed(plan: Plan, cell: int, roles: dict[int, Role]) -> list[Mark]:
    """Give a cell's marks their places: their own spots or, if it is tight, its middle."""
    tight = cell in plan.spacing.tight
    spots, size = [plan.spot(cell, digit) for digit in roles], plan.mark_size(cell)
    if tight and not {"on", "off", "remove"}.intersection(roles.values()):
        spots, size = pencil.in_the_middle(plan, cell, len(roles))
    elif tight and len(roles) <= 2 * ABREAST:
        spots, size = pencil.spaced_out(plan, cell, len(roles), ABREAST)
    return [
        Mark(cell, digit, role, spot, size)
        for (digit, role), spot in zip(roles.items(), spots, strict=True)
    ]
