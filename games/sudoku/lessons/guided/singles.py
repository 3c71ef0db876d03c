"""The digits that a beginner can work out in one step, as the coach finds them."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from games.sudoku.coach.basic.singles import full_houses, hidden_singles, naked_singles
from games.sudoku.coach.deduction import Findings, Frame
from games.sudoku.coach.position import Position, position_of
from games.sudoku.model.rules import State
from games.sudoku.model.shape import House

# A house's last gap, a digit's only place in a house, or the only digit that fits a cell.
Idea = Literal["gap", "place", "fit"]
FINDERS: tuple[tuple[Idea, Callable[[Position], Findings]], ...] = (
    ("gap", full_houses),
    ("place", hidden_singles),
    ("fit", naked_singles),
)


class Single(NamedTuple):
    """A digit that must go in a cell, and how to see that."""

    idea: Idea
    cell: int
    digit: int
    house: House  # the one to look at. For the only digit that fits, the cell's box.
    proof: Frame  # the coach's lines of sight and crosses, which do not show the digit


def singles(state: State) -> Iterator[Single]:
    """Find every single of a position, the easiest to see first. Marks play no part."""
    position = position_of(state.digits, shape=state.shape)
    for idea, find in FINDERS:
        for found in filter(None, find(position)):
            (cell, digit), house = found.place[0], state.shape.houses.index(found.area)
            yield Single(idea, cell, digit, house, found.frames[0]._replace(on=(), ringed=()))


def settling(state: State, cell: int) -> Single | None:
    """Give the easiest way to work a cell out, if there is one yet."""
    return next((single for single in singles(state) if single.cell == cell), None)
