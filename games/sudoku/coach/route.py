"""The steps from a position to the next digit."""

from games.engine.api.model import Thought
from games.sudoku.coach import hints
from games.sudoku.coach.deduction import Deduction
from games.sudoku.model.rules import State

Route = tuple[Deduction, ...]  # only the last places a digit, and none does if none can be reached


def route(state: State) -> Thought[Route]:
    """Find the route. The caller knows that the board has one solution and no mistake."""
    position, steps = hints.position_in(state), list[Deduction]()
    while not (steps and steps[-1].place) and (step := (yield from hints.easiest(position, True))):
        steps.append(step)
        position = position.after(step.place, step.remove)
    return tuple(steps)
