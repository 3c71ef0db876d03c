"""All the checks of a position, and what they strike when some marks go."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from games.engine.api.model import Thought, say
from games.sudoku.coach.across.checks import (
    DEAD,
    Check,
    Crowd,
    Need,
    Rule,
    Spread,
    Total,
    marks_in,
)
from games.sudoku.coach.across.derived import Derived, derived_in
from games.sudoku.coach.chains.numbering import Nodes
from games.sudoku.coach.geometry import Geometry
from games.sudoku.coach.position import Position
from games.sudoku.model.constraints.kind import Constraint
from games.sudoku.model.constraints.primitives import Different, Primitive, Relation, Sum
from games.sudoku.model.shape import Grid, Shape
from games.sudoku.model.shape_data import covers

FAMILY = say("Rules together")
MOST_DERIVED = 40  # sums that a supposition may pass through
MOST_BLANKS = 6  # in one of those
LABOUR_PER_BLANK = 3


class Inference(NamedTuple):
    """A check, and marks that it strikes. At a dead end those are `DEAD`."""

    check: Check
    struck: Nodes


def has_rules(shape: Shape) -> bool:
    """Accept a setter's shape: one with any rule but diagonals, and cages that tile the grid."""
    others = len(shape.constraints) - len(shape.cages) - len(shape.diagonal_houses)
    return bool(others or (shape.cages and not covers(shape, [cage.cells for cage in shape.cages])))


def marks_of(position: Position) -> Nodes:
    """Give a position's marks, with one for the digit of each filled cell."""
    return marks_in(position.shape.cells, position.allowed)


def checks_of(position: Position) -> Thought[list[Check]]:
    """List a position's checks, plainest first."""
    geometry = position.geometry
    short = []
    for each in derived_in(position):
        if not each:
            yield
        elif len(each.sum.cells) <= MOST_BLANKS and set(each.sum.weights) <= {1, -1}:
            short.append(each)
    short.sort(key=lambda each: LABOUR_PER_BLANK * len(each.sum.cells) + each.tally.labour)
    checks: list[Check] = [*_needs(geometry, position.digits)]
    yield
    checks += rules_of(position)
    yield
    checks += _crowds(geometry, position.digits)
    for each in short[:MOST_DERIVED]:
        checks.append(total_of(geometry, each))
        yield
    return checks


def rules_of(position: Position) -> list[Rule]:
    """List the checks of the rules that still have a blank."""
    digits = position.digits
    return [rule for rule in _rules(position.geometry) if any(digits[c] == "0" for c in rule.cells)]


@lru_cache(maxsize=512)
def total_of(geometry: Geometry, derived: Derived) -> Total:
    """Give the check of a derived sum."""
    return Total(geometry, derived.sum, derived)


def fired(checks: Sequence[Check], marks: Nodes, gone: Nodes) -> list[Inference]:
    """List the inferences of those checks that read some marks which have just gone."""
    found = []
    for check in checks:
        if check.scope & gone:
            struck = check.struck(marks)
            if struck & marks:
                found.append(Inference(check, DEAD if struck == DEAD else struck & marks))
    return found


@lru_cache(maxsize=1)
def _needs(geometry: Geometry, digits: Grid) -> tuple[Need, ...]:
    """List the needs that are not met yet."""
    shape = geometry.shape
    needs = [Need(geometry, (cell,)) for cell in shape.cells if digits[cell] == "0"]
    for house in geometry.houses:
        cells = shape.houses[house]
        held = [int(digits[cell]) for cell in cells]
        needs += [Need(geometry, cells, house, d) for d in shape.digits if d not in held]
    return tuple(needs)


@lru_cache(maxsize=1)
def _crowds(geometry: Geometry, digits: Grid) -> tuple[Crowd, ...]:
    """List the units that have room for a crowd and one more blank."""
    blanks = {u: tuple(c for c in geometry.unit_cells[u] if digits[c] == "0") for u in geometry.roomy}
    return tuple(Crowd(geometry, cells, unit) for unit, cells in blanks.items() if len(cells) > 2)


@lru_cache(maxsize=1)
def _rules(geometry: Geometry) -> tuple[Rule, ...]:
    """List the checks of a shape's rules. That cells differ is left to the needs and the crowds."""
    found: list[Rule] = []
    for source, demands in groupby(geometry.shape.demands, lambda demand: demand.source):
        primitives = [each for each, _ in demands if not isinstance(each, Different)]
        found += _of_constraint(geometry, source, primitives)
    return tuple(found)


def _of_constraint(
    geometry: Geometry, source: Constraint, primitives: Sequence[Primitive]
) -> Iterator[Rule]:
    """Give a constraint's checks. Several relations are one line, or else surround each cell."""
    relations = [each for each in primitives if isinstance(each, Relation)]
    if len(relations) > 1 and source.cells:
        yield Spread(geometry, relations, source, None)
    elif len(relations) > 1:
        for hub in geometry.shape.cells:
            if around := [each for each in relations if hub in each.cells]:
                yield Spread(geometry, around, source, hub)
    for each in primitives:
        if isinstance(each, Sum):
            yield from [Total(geometry, each, source)] if each.cells else []
        elif len(relations) == 1 or not isinstance(each, Relation):
            yield Rule(geometry, each, source)
