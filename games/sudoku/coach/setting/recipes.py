"""What the boards of each kind are made of."""

from itertools import pairwise
from types import MappingProxyType
from typing import NamedTuple

from games.sudoku.model.constraints.dots import BLACK, WHITE
from games.sudoku.model.constraints.kind import Constraint
from games.sudoku.model.shape import ARROW, DOTS, LINES, THERMO, Unit


class Motif(NamedTuple):
    """A sort of figure: a constraint along a path, or one on each of its steps."""

    kind: str
    numbers: tuple[int, ...]
    lengths: tuple[int, ...]  # in cells. One that is listed twice is drawn twice as often.
    directed: bool = False  # whether its two ends differ
    on_edges: bool = False  # whether each step, which must then cross an edge, has its own

    def constraints(self, path: Unit) -> list[Constraint]:
        """Give the figure along a path."""
        parts = [tuple(sorted(pair)) for pair in pairwise(path)] if self.on_edges else [path]
        return [Constraint(self.kind, cells, self.numbers) for cells in parts]


class Recipe(NamedTuple):
    """How the boards of a kind are made."""

    motifs: tuple[Motif, ...]  # planted in turn
    cover: tuple[int, ...]  # by level: the fewest cells that the figures take
    givens: tuple[range, ...]  # by level: how many a board may have


FEW = (range(16, 25), range(8, 17), range(11))
RECIPES = MappingProxyType(
    {
        THERMO: Recipe(
            (Motif("thermometer", (), (4, 4, 5, 5, 6, 7), directed=True),), (32, 38, 42), FEW
        ),
        ARROW: Recipe((Motif("arrow", (1,), (3, 4, 4), directed=True),), (30, 38, 42), FEW),
        DOTS: Recipe(
            (
                Motif(WHITE, (1,), (3, 4, 4, 5), on_edges=True),
                Motif(BLACK, (2,), (2, 3, 3), on_edges=True),
            ),
            (34, 40, 44),
            FEW,
        ),
        LINES: Recipe(
            (Motif("whisper", (5,), (4, 5, 5, 6, 7)), Motif("renban", (), (3, 4, 4, 5, 5))),
            (32, 38, 42),
            FEW,
        ),
    }
)
