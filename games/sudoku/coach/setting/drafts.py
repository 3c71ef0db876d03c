"""Taking the givens out of a planted grid, in a pattern, for as long as one solution is left."""

from typing import NamedTuple

from games.engine.api.model import Rng, Thought
from games.sudoku.coach.setting.planting import Bed, plant
from games.sudoku.coach.setting.recipes import Recipe
from games.sudoku.model.shape import STANDARD, Grid, Shape
from games.sudoku.model.solver import Budget, Undecided, search

PROOF_STEPS = 30_000  # a board whose proof takes more is too hard for these levels


class Draft(NamedTuple):
    """Figures, and ever fewer givens. With each, there is one solution and every rule is needed."""

    shape: Shape
    grids: tuple[Grid, ...]


def givens_in(grid: Grid) -> int:
    """Count a grid's digits."""
    return len(grid) - grid.count("0")


def draft(recipe: Recipe, level: int, rng: Rng) -> Thought[Draft]:
    """Make a draft whose grids, one at least, have as many givens as a level may."""
    while True:
        if bed := (yield from plant(recipe.motifs, recipe.cover[level], rng)):
            shape, allowed = bed.shape, recipe.givens[level]
            grids = yield from _dug(bed, shape, allowed, rng)
            while grids and not (yield from needs_its_rules(grids[0], shape)):
                del grids[0]
            if grids:
                return Draft(shape, tuple(grids))


def needs_its_rules(grid: Grid, shape: Shape) -> Thought[bool]:
    """Tell whether a puzzle has several solutions if any one kind of constraint is left out."""
    for kind in sorted({each.kind for each in shape.constraints}):
        others = tuple(each for each in shape.constraints if each.kind != kind)
        if (yield from _solutions(grid, shape._replace(constraints=others))) != 2:
            return False
    return True


def _dug(bed: Bed, shape: Shape, allowed: range, rng: Rng) -> Thought[list[Grid]]:
    """List the grids with an allowed number of givens that digging passes. None is on a figure."""
    free = [cell for cell in STANDARD.cells if bed.digits[cell] == "0"]
    kept, passed = set(free), []
    groups = dict.fromkeys(frozenset(copy[cell] for copy in bed.symmetry) for cell in free)
    for group in rng.shuffled(groups):
        grid = _only(bed.solution, kept - group)
        if givens_in(grid) >= allowed.start and (yield from _solutions(grid, shape)) == 1:
            kept -= group
            passed.append(grid)
    return [grid for grid in passed if givens_in(grid) in allowed]


def _only(solution: Grid, cells: set[int]) -> Grid:
    """Keep a solution's digits in some cells."""
    return "".join(digit if cell in cells else "0" for cell, digit in enumerate(solution))


def _solutions(grid: Grid, shape: Shape) -> Thought[int | None]:
    """Count a puzzle's solutions up to two, or give None if that takes long."""
    try:
        return len((yield from search(grid, shape=shape, budget=Budget(PROOF_STEPS))))
    except Undecided:
        return None
