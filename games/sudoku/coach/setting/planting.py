"""Laying figures out in a symmetry, and finding a solution that obeys them.

A grid that is filled first seldom has room for four long figures that mirror each other, so the
figures come first. Many layouts have no solution, but the solver soon says so.
"""

from itertools import cycle
from typing import NamedTuple

from games.engine.api.model import Rng, Thought
from games.sudoku.coach.setting import paths
from games.sudoku.coach.setting.paths import Outline, Place, Symmetry
from games.sudoku.coach.setting.recipes import Motif
from games.sudoku.model import shape_data
from games.sudoku.model.constraints.kind import Constraint
from games.sudoku.model.shape import STANDARD, Grid, Shape, Unit
from games.sudoku.model.solver import Budget, Undecided, search

# One that is listed twice is drawn twice as often.
SYMMETRIES = (
    *(paths.PINWHEEL,) * 4,
    *(paths.TWO_MIRRORS,) * 3,
    paths.SLANTED_MIRRORS,
    paths.MIRROR,
    paths.HALF_TURN,
)
OUTLINES_TRIED, PLACES_TRIED = 8, 60
LEAST_IN_A_BOX = 2  # cells of figures
MOST_OVER = 8  # cells that the figures may take beyond those asked for
SCATTERED = 3  # digits, which keep the solver from always starting low
STEPS = 40_000  # of one search. A board that takes more is too hard for our levels.


class Layout(NamedTuple):
    """The figures so far."""

    symmetry: Symmetry
    constraints: tuple[Constraint, ...] = ()
    cells: frozenset[int] = frozenset()
    ground: frozenset[Place] = frozenset()  # all that they take up
    outlines: tuple[tuple[Motif, Outline], ...] = ()  # of each figure, with its copies

    @property
    def free(self) -> list[int]:
        """The cells with no figure."""
        return [cell for cell in STANDARD.cells if cell not in self.cells]


class Planted(NamedTuple):
    """A layout, as a shape, and one of its solutions."""

    layout: Layout
    shape: Shape
    solution: Grid


def plant(motifs: tuple[Motif, ...], cover: int, rng: Rng) -> Thought[Planted]:
    """Lay out figures that take at least so many cells, reach every box, and have a solution."""
    while True:
        layout = _laid_out(motifs, cover, rng)
        yield
        if layout and _is_spread(layout):
            shape = shape_data.checked(STANDARD._replace(constraints=layout.constraints))
            cells = rng.shuffled(layout.free)[:SCATTERED]
            digits = dict(zip(cells, rng.shuffled(shape.digits), strict=False))
            start = "".join(str(digits.get(cell, 0)) for cell in shape.cells)
            if found := (yield from quick_solutions(start, 1, shape)):
                return Planted(layout, shape, found[0])


def quick_solutions(grid: Grid, limit: int, shape: Shape) -> Thought[list[Grid]]:
    """Find a grid's solutions up to a limit. Give none if that takes long."""
    try:
        return (yield from search(grid, limit, shape, Budget(STEPS)))
    except Undecided:
        return []


def _laid_out(motifs: tuple[Motif, ...], cover: int, rng: Rng) -> Layout | None:
    """Add each motif in turn until so many cells are taken. Give None if one finds no room."""
    layout: Layout | None = Layout(rng.choice(SYMMETRIES))
    turns = cycle(motifs)
    while layout and (len(layout.cells) < cover or len(layout.outlines) < len(motifs)):
        layout = _grown(layout, next(turns), cover + MOST_OVER, rng)
    return layout


def _grown(layout: Layout, motif: Motif, most: int, rng: Rng) -> Layout | None:
    """Add a figure and its copies. If there are only two, the motif's last outline comes first.

    Many pairs that are all unlike would look like a scatter.
    """
    known = [outline for owner, outline in layout.outlines if owner == motif]
    again = known[-1:] if len(layout.symmetry) == 2 else []
    lengths = (rng.choice(motif.lengths) for _ in range(OUTLINES_TRIED))
    for outline in again + [rng.choice(paths.outlines(n, not motif.on_edges)) for n in lengths]:
        figures = _placed(layout, motif, outline, rng)
        if figures and len(cells := layout.cells.union(*figures)) <= most:
            added = (each for path in figures for each in motif.constraints(path))
            return layout._replace(
                constraints=(*layout.constraints, *added),
                cells=cells,
                ground=layout.ground.union(*map(paths.ground, figures)),
                outlines=(*layout.outlines, (motif, outline)),
            )
    return None


def _placed(layout: Layout, motif: Motif, outline: Outline, rng: Rng) -> list[Unit]:
    """Find free ground for a path and its copies, as far from the other figures as may be."""
    free = filter(layout.cells.isdisjoint, (rng.choice(outline) for _ in range(PLACES_TRIED)))
    beside = {other for cell in layout.cells for other in STANDARD.neighbours(cell)}
    for path in sorted(free, key=lambda path: len(beside.intersection(path))):
        figures = paths.copies(path, layout.symmetry, motif.directed)
        taken = [point for figure in figures for point in paths.ground(figure)]
        if len(set(taken) - layout.ground) == len(taken):
            return figures
    return []


def _is_spread(layout: Layout) -> bool:
    """Tell whether the figures reach every box."""
    boxes = (STANDARD.houses[box] for box in STANDARD.boxes)
    return all(len(layout.cells.intersection(box)) >= LEAST_IN_A_BOX for box in boxes)
