"""Taking the givens out of a planted grid, in a pattern, for as long as one solution is left."""

from typing import NamedTuple

from games.engine.api.model import Rng, Thought
from games.sudoku.coach.setting.planting import Planted, plant, quick_solutions
from games.sudoku.coach.setting.recipes import Recipe
from games.sudoku.model.shape import Grid, Shape


class Draft(NamedTuple):
    """Figures, and ever fewer givens. With each, there is one solution and every rule is needed."""

    shape: Shape
    grids: tuple[Grid, ...]


def givens_in(grid: Grid) -> int:
    """Count a grid's digits."""
    return len(grid) - grid.count("0")


def draft(recipe: Recipe, level: int, rng: Rng) -> Thought[Draft]:
    """Make a draft whose grids have as many givens as a level may."""
    while True:
        planted = yield from plant(recipe.motifs, recipe.cover[level], rng)
        grids = yield from _dug(planted, recipe.givens[level], rng)
        while grids and not (yield from needs_its_rules(grids[0], planted.shape)):
            del grids[0]
        if grids:
            return Draft(planted.shape, tuple(grids))


def needs_its_rules(grid: Grid, shape: Shape) -> Thought[bool]:
    """Tell whether a puzzle has several solutions if any one kind of constraint is left out."""
    for kind in sorted({each.kind for each in shape.constraints}):
        others = tuple(each for each in shape.constraints if each.kind != kind)
        if len((yield from quick_solutions(grid, 2, shape._replace(constraints=others)))) < 2:
            return False
    return True


def _dug(planted: Planted, allowed: range, rng: Rng) -> Thought[list[Grid]]:
    """List the grids that digging passes and that have an allowed number of givens.

    The givens keep the figures' symmetry, and none is on a figure.
    """
    layout, shape, solution = planted
    kept, passed = set(layout.free), []
    groups = dict.fromkeys(frozenset(copy[c] for copy in layout.symmetry) for c in layout.free)
    for group in rng.shuffled(groups):
        left = kept - group
        grid = "".join(solution[cell] if cell in left else "0" for cell in shape.cells)
        if len(left) >= allowed.start and len((yield from quick_solutions(grid, 2, shape))) == 1:
            kept = left
            passed.append(grid)
    return [grid for grid in passed if givens_in(grid) in allowed]
