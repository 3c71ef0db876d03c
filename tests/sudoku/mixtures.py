"""Seeded random puzzles of every kind of constraint and of mixtures, planted on a solution.

    planted(rng, size, ["arrow", "whisper"])   a shape with those kinds, and a grid that keeps it
    mixture(rng, size)                         the same, with a few kinds picked at random
    with_one_solution(rng, made)               adds givens until only that grid is left
    with_blanks(rng, made, blanks)             gives all but so many digits, whatever that leaves

Clues are drawn at random and kept if the solution happens to fit them.
"""

import random
from functools import cache
from typing import NamedTuple

from games.sudoku.model.constraints.catalogue import KINDS
from games.sudoku.model.constraints.groups import diagonals
from games.sudoku.model.constraints.kind import Constraint
from games.sudoku.model.shape import Shape
from games.sudoku.model.shape_data import checked
from games.sudoku.model.solver import solutions
from tests.sudoku.variants import LAYOUTS, blanked

TRIES = 400
# Rules that few grids keep. The solution is chosen to suit one of them.
RARE = ("diagonal", "disjoint-groups", "anti-knight", "anti-king", "non-consecutive")
# Rules that say that all such marks are given, and the marks.
COMPLETE = {"all-black-dots": "black-dot", "all-xv": "xv", "non-consecutive": "white-dot"}
# No grid of four keeps anti-king, and it has no thirds.
NOT_AT_FOUR = ("anti-king", "entropic")
AROUND = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


class Planted(NamedTuple):
    grid: str
    shape: Shape
    solution: str


def kinds_at(size):
    return [kind for kind in KINDS if size > 4 or kind not in NOT_AT_FOUR]


def planted(rng, size, kinds, each=3, jigsaw=False):
    """Give an empty grid with up to `each` clues of each kind. Name at most one rare kind."""
    regions = next(s.regions for s in LAYOUTS if s.size == size and s.regions) if jigsaw else ()
    plain = Shape(size, regions)
    rare = [kind for kind in kinds if kind in RARE and kind not in COMPLETE]
    base = [rng.choice(diagonals(size)) if k == "diagonal" else Constraint(k) for k in rare]
    for _ in range(TRIES):
        solution = _solution(rng, plain._replace(constraints=tuple(base)))
        clues = [_clues(rng, kind, plain, solution, each) for kind in kinds if kind not in rare]
        if all(clues):
            shape = plain._replace(constraints=(*base, *(c for some in clues for c in some)))
            return Planted(plain.empty, _completed(shape, solution), solution)
    raise AssertionError(f"{kinds} cannot be planted at size {size}")


def mixture(rng, size, kinds=3, each=2):
    picked = rng.sample(kinds_at(size), kinds)
    rare = [kind for kind in picked if kind in RARE and kind not in COMPLETE]
    jigsaw = not rare and rng.random() < 0.2
    return planted(rng, size, [kind for kind in picked if kind not in rare[1:]], each, jigsaw)


def with_blanks(rng, made, blanks):
    return made._replace(grid=blanked(made.solution, blanks, rng))


def with_one_solution(rng, made):
    grid = made.grid
    while others := set(solutions(grid, shape=made.shape)) - {made.solution}:
        other = min(others)
        cell = rng.choice([c for c in made.shape.cells if other[c] != made.solution[c]])
        grid = grid[:cell] + made.solution[cell] + grid[cell + 1 :]
    return made._replace(grid=grid)


@cache
def _full_grids(shape):
    rng, found = random.Random(1), []
    while len(found) < 6:
        grid = list(shape.empty)
        for cell, digit in zip(rng.sample(shape.cells, 3), "123", strict=True):
            grid[cell] = digit
        found += solutions("".join(grid), 1, shape)
    return found


def _solution(rng, shape):
    names = rng.sample("123456789"[: shape.size], shape.size)
    return "".join(names[int(digit) - 1] for digit in rng.choice(_full_grids(shape)))


def _keeps(clue, plain, solution):
    kind = KINDS[clue.kind]
    if not kind.fits(clue, plain):
        return False
    return not any(demand.broken(solution) for demand in kind.demands(clue, plain))


def _clues(rng, kind, plain, solution, wanted):
    if kind in COMPLETE:
        return [Constraint(kind)]
    found, digits = [], [int(digit) for digit in solution]
    for _ in range(TRIES):
        clue = Constraint(kind, *DRAFTS[kind](rng, plain, digits))
        if clue not in found and _keeps(clue, plain, solution):
            found.append(clue)
        if len(found) == wanted:
            break
    return found


def _completed(shape, solution):
    """Add every mark that a rule such as "all black dots are given" promises."""
    marks = [COMPLETE[each.kind] for each in shape.constraints if each.kind in COMPLETE]
    numbers = {"xv": {5, 10}, "white-dot": {1}}
    numbers["black-dot"] = {c.numbers[0] for c in shape.constraints if c.kind == "black-dot"} or {2}
    drafts = (
        Constraint(kind, pair, (number,))
        for kind in marks
        for number in numbers[kind]
        for pair in shape.pairs([(0, 1), (1, 0)])
    )
    kept = [draft for draft in drafts if _keeps(draft, shape, solution)]
    return checked(shape._replace(constraints=(*shape.constraints, *kept)))


def _walk(rng, shape, least, most, start=None):
    cells = [rng.choice(shape.cells) if start is None else start]
    for _ in range(rng.randint(least, most) - 1):
        row, column = divmod(cells[-1], shape.size)
        near = [(row + down, column + across) for down, across in AROUND]
        onward = [shape.cell_at(*at) for at in near if min(at) >= 0 and max(at) < shape.size]
        if free := [cell for cell in onward if cell not in cells]:
            cells.append(rng.choice(free))
    return tuple(cells)


def _line(least, most, loops=False):
    def draft(rng, shape, digits):
        cells = _walk(rng, shape, least, most)
        return (cells + cells[:1] if loops and rng.random() < 0.3 else cells), ()

    return draft


def _cage(rng, shape, digits):
    cells = rng.sample(shape.cells, 3) if rng.random() < 0.2 else _walk(rng, shape, 1, 5)
    total = (sum(digits[cell] for cell in cells),)
    return tuple(sorted(cells)), total if rng.random() < 0.8 else ()


def _extra_region(rng, shape, digits):
    cells = (rng.choice([c for c in shape.cells if digits[c] == d]) for d in shape.digits)
    return tuple(sorted(cells)), ()


def _spot(rng, shape, digits):
    return (rng.choice(shape.cells),), ()


def _quadruple(rng, shape, digits):
    first = shape.cell_at(rng.randrange(shape.size - 1), rng.randrange(shape.size - 1))
    cells = (first, first + 1, first + shape.size, first + shape.size + 1)
    return cells, tuple(sorted(digits[cell] for cell in rng.sample(cells, rng.randint(1, 4))))


def _edge(*numbers):
    def draft(rng, shape, digits):
        cell = rng.choice(shape.cells)
        return tuple(sorted((cell, rng.choice(shape.neighbours(cell))))), (rng.choice(numbers),)

    return draft


def _whisper(rng, shape, digits):
    return _line(3, 5, loops=True)(rng, shape, digits)[0], ((shape.size + rng.randrange(2)) // 2,)


def _arrow(rng, shape, digits):
    if rng.random() < 0.6:
        return _walk(rng, shape, 2, 4), (1,)
    tens = rng.choice([cell for cell in shape.cells if digits[cell] == 1])
    units = min(tens + rng.choice((1, shape.size)), shape.cells[-1])
    return (tens, *_walk(rng, shape, 3, 7, units)), (2,)


def _little_killer(rng, shape, digits):
    slope, through = rng.choice((1, -1)), divmod(rng.choice(shape.cells), shape.size)
    line = through[0] + slope * through[1]
    cells = [c for c in shape.cells if c // shape.size + slope * (c % shape.size) == line]
    return tuple(cells[:: rng.choice((1, -1))]), (sum(digits[cell] for cell in cells),)


def _sandwich(rng, shape, digits):
    cells = shape.houses[rng.randrange(2 * shape.size)]
    held = [digits[cell] for cell in cells]
    start, end = sorted((held.index(1), held.index(shape.size)))
    return cells, (sum(held[start + 1 : end]),)


def _region_sum(rng, shape, digits):
    cells, _ = _line(3, 6, loops=True)(rng, shape, digits)
    return (cells if len({shape.box_of[cell] for cell in cells}) > 1 else ()), ()


# For each kind that has a place: the cells and the numbers of a clue, which may not fit.
DRAFTS = {
    "cage": _cage,
    "extra-region": _extra_region,
    "odd": _spot,
    "even": _spot,
    "quadruple": _quadruple,
    "white-dot": _edge(1, 1, 1, 2),
    "black-dot": _edge(2, 2, 2, 3),
    "xv": _edge(5, 10),
    "thermometer": _line(3, 5),
    "whisper": _whisper,
    "renban": _line(3, 5, loops=True),
    "palindrome": _line(3, 5),
    "between": _line(3, 5),
    "entropic": _line(3, 6, loops=True),
    "arrow": _arrow,
    "region-sum": _region_sum,
    "little-killer": _little_killer,
    "sandwich": _sandwich,
}
