"""How far a hint has come along the route to a digit."""

from itertools import takewhile
from typing import NamedTuple

from games.sudoku.coach.position import Position
from games.sudoku.coach.route import Route

# Eliminations that a player who knows them makes without a thought.
ROUTINE = (
    "cage-combinations",
    "cage-fit",
    "cage-must-hold",
    "pointing",
    "claiming",
    "own-rule",
    "never-a-partner",
    "beside-a-digit",
    "no-partner",
    "rising-line",
)


class Way(NamedTuple):
    """A route, and the place on it."""

    route: Route
    start: Position
    done: int = 0  # how many steps lie behind
    singly: bool = False  # the player has asked to have the routine steps explained

    @property
    def position(self) -> Position:
        """What the next step is reasoned from."""
        behind = self.route[: self.done]
        return self.start.after((), (each for step in behind for each in step.remove))

    @property
    def routine(self) -> Route:
        """The routine steps that come next."""
        ahead = self.route[self.done :]
        return tuple(takewhile(lambda step: step.technique in ROUTINE and not step.place, ahead))

    @property
    def stage(self) -> Route:
        """The steps that the next press carries out: a run of routine ones, or else one."""
        return (not self.singly and self.routine) or self.route[self.done : self.done + 1]

    @property
    def falls_short(self) -> bool:
        """Whether the route reaches no digit."""
        return not self.route[-1].place

    def onward(self) -> "Way":
        """Give the way once the next stage is made."""
        return self._replace(done=self.done + len(self.stage))
