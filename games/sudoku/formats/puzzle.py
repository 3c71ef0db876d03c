"""A puzzle as a file gives it."""

from typing import NamedTuple

from games.engine.api.model import BadInput, Message
from games.sudoku.model.rules import LEVELS, About
from games.sudoku.model.shape import STANDARD, Grid, Mask, Shape

PORTUGUESE_LEVELS = ("fácil", "médio", "difícil", "osco", "extremo")


class Puzzle(NamedTuple):
    """A grid, the line where it starts, and what else its file says of it."""

    grid: Grid
    line: int
    id: int | None = None
    difficulty: int | None = None
    shape: Shape = STANDARD
    placed: Grid = ""  # the digits that a player has added, if the text tells any progress
    marks: tuple[Mask, ...] = ()  # and each cell's candidates
    doubts: frozenset[int] | None = None  # from a picture: the cells that a person should check
    about: About = About()
    unread: tuple[str, ...] = ()  # from a link: the setter's sentences that were not understood
    unread_drawings: tuple[Message, ...] = ()  # and a sentence on each such thing that is drawn

    @property
    def understood(self) -> bool:
        """Whether all that the setter wrote and drew was read. If not, a rule may be missing."""
        return not (self.unread or self.unread_drawings)

    def solves(self, other: "Puzzle") -> bool:
        """Tell whether this is a full grid that fills in another's blanks."""
        if "0" in self.grid or "0" not in other.grid or len(self.grid) != len(other.grid):
            return False
        pairs = zip(other.grid, self.grid, strict=True)
        return all(given in ("0", digit) for given, digit in pairs)


Item = Puzzle | BadInput


def level_named(name: str) -> int | None:
    """Give the level that a file calls by one of our own names."""
    for level, (english, portuguese) in enumerate(zip(LEVELS, PORTUGUESE_LEVELS, strict=True)):
        if name.strip().lower() in (english.template.lower(), portuguese):
            return level
    return None
