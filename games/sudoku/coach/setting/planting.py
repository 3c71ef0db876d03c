"""Laying figures out in a symmetry, together with a solution that obeys them.

A finished grid seldom has room for four long figures that mirror each other. So the solution grows
with them: each figure brings its own digits, and stays only if the grid can still be filled.
"""

from itertools import cycle, islice
from typing import NamedTuple

from games.engine.api.model import Rng, Thought
from games.sudoku.coach.setting import paths
from games.sudoku.coach.setting.paths import Place, Symmetry
from games.sudoku.coach.setting.recipes import Motif, fillings
from games.sudoku.model import shape_data
from games.sudoku.model.constraints.kind import Constraint
from games.sudoku.model.shape import STANDARD, Grid, Shape, Unit
from games.sudoku.model.solver import Budget, Undecided, search

SYMMETRIES = (
    *(paths.PINWHEEL,) * 4,
    *(paths.TWO_MIRRORS,) * 2,
    paths.SLANTED_MIRRORS,
    paths.MIRROR,
    paths.HALF_TURN,
)
MOST_ROUNDS = 8  # of one figure with its copies
OUTLINES_TRIED, PLACES_TRIED, FILLINGS_TRIED = 6, 40, 3
FILLING_STEPS = 20_000
LEAST_IN_A_BOX = 2  # cells of figures
MOST_OVER = 8  # cells that the figures may take beyond those asked for


class Bed(NamedTuple):
    """The figures so far."""

    symmetry: Symmetry
    constraints: tuple[Constraint, ...] = ()
    digits: Grid = STANDARD.empty  # of their cells
    solution: Grid = STANDARD.empty
    ground: frozenset[Place] = frozenset()  # that they take up
    outlines: tuple[tuple[Motif, tuple[Unit, ...]], ...] = ()  # that each motif has had

    @property
    def cover(self) -> int:
        """How many cells they take."""
        return len(self.digits) - self.digits.count("0")

    @property
    def shape(self) -> Shape:
        """The shape that they make."""
        return shape_data.checked(STANDARD._replace(constraints=self.constraints))


def plant(motifs: tuple[Motif, ...], cover: int, rng: Rng) -> Thought[Bed | None]:
    """Plant each motif in turn until so many cells are taken. Give None if that goes badly."""
    bed = Bed(rng.choice(SYMMETRIES))
    for motif in islice(cycle(motifs), MOST_ROUNDS):
        if not (grown := (yield from _grown(bed, motif, cover + MOST_OVER, rng))):
            return None
        bed = grown
        if bed.cover >= cover and len(bed.outlines) >= len(motifs):
            return bed if _is_spread(bed) else None
    return None


def _grown(bed: Bed, motif: Motif, most: int, rng: Rng) -> Thought[Bed | None]:
    """Add a figure and its copies. With only two of each, an outline that is there comes first."""
    known = [outline for owner, outline in bed.outlines if owner == motif]
    again = known[-1:] if len(bed.symmetry) == 2 else []
    lengths = (rng.choice(motif.lengths) for _ in range(OUTLINES_TRIED))
    for outline in again + [rng.choice(paths.outlines(n, not motif.on_edges)) for n in lengths]:
        figures = _placed(bed, motif, outline, rng)
        if figures and bed.cover + sum(map(len, figures)) <= most:
            noted = bed._replace(outlines=(*bed.outlines, (motif, outline)))
            if grown := (yield from _filled(noted, motif, figures, rng)):
                return grown
        yield
    return None


def _placed(bed: Bed, motif: Motif, outline: tuple[Unit, ...], rng: Rng) -> list[Unit]:
    """Find free ground for a path and its copies, as far from the other figures as may be."""
    tried = (rng.choice(outline) for _ in range(PLACES_TRIED))
    free = [path for path in tried if all(bed.digits[cell] == "0" for cell in path)]
    if bed.constraints:
        free.sort(key=lambda path: _crowding(bed, path))
    for path in free:
        figures = paths.copies(path, bed.symmetry, motif.directed)
        taken = [point for figure in figures for point in paths.ground(figure)]
        if len(set(taken) - bed.ground) == len(taken):
            return figures
    return []


def _crowding(bed: Bed, path: Unit) -> int:
    """Count the cells of figures that are next to a path's."""
    return sum(bed.digits[other] != "0" for cell in path for other in STANDARD.neighbours(cell))


def _filled(bed: Bed, motif: Motif, figures: list[Unit], rng: Rng) -> Thought[Bed | None]:
    """Add figures with digits that leave the grid a solution, if such digits soon turn up."""
    for _ in range(FILLINGS_TRIED):
        digits = bed.digits
        for path in figures:
            digits = digits and _written(digits, path, fillings(motif, len(path)), rng)
        if digits and (solution := (yield from _completed(digits))):
            added = (each for path in figures for each in motif.constraints(path))
            return bed._replace(
                constraints=(*bed.constraints, *added),
                digits=digits,
                solution=solution,
                ground=bed.ground.union(*map(paths.ground, figures)),
            )
    return None


def _written(digits: Grid, path: Unit, choices: tuple[str, ...], rng: Rng) -> Grid:
    """Write along a path one of the fillings that repeat no digit in a house, or give ""."""
    fitting = list(choices)
    for at, cell in enumerate(path):
        held = {digits[peer] for peer in STANDARD.peers[cell]}
        fitting = [each for each in fitting if each[at] not in held]
        for before in (i for i in range(at) if path[i] in STANDARD.peers[cell]):
            fitting = [each for each in fitting if each[at] != each[before]]
    if not fitting:
        return ""
    written = dict(zip(path, rng.choice(fitting), strict=True))
    return "".join(written.get(cell, digit) for cell, digit in enumerate(digits))


def _completed(digits: Grid) -> Thought[Grid]:
    """Fill the rest of the grid, or give "" if that cannot soon be done."""
    try:
        return "".join((yield from search(digits, 1, budget=Budget(FILLING_STEPS))))
    except Undecided:
        return ""


def _is_spread(bed: Bed) -> bool:
    """Tell whether the figures reach every box."""
    boxes = (STANDARD.houses[box] for box in STANDARD.boxes)
    return all(sum(bed.digits[cell] != "0" for cell in box) >= LEAST_IN_A_BOX for box in boxes)
