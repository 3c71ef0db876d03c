"""A puzzle solved step by step, and how hard that was."""

from bisect import bisect_right
from typing import NamedTuple

from games.engine.core.thought import Thought
from games.sudoku.coach.hints import easiest
from games.sudoku.coach.position import position_of
from games.sudoku.coach.step import Step
from games.sudoku.grid import Grid
from games.sudoku.solver import search

LEVEL_STARTS = (1.5, 2.6, 4.0, 6.0)
NO_REASON = 11.0


class Explanation(NamedTuple):
    """The steps, whether they reach the solution, and the grade."""

    steps: tuple[Step, ...]
    explained: bool
    rating: float
    difficulty: int


def explain(grid: Grid) -> Thought[Explanation]:
    """Take the easiest step again and again, until the grid is full or no reason is found."""
    unique = len((yield from search(grid))) == 1
    position, steps = position_of(grid), []
    while "0" in position.digits and (step := (yield from easiest(position, unique))):
        steps.append(step)
        position = position.after(step.place, step.remove)
        yield
    explained = "0" not in position.digits
    rating = max((step.effort for step in steps), default=0.0) if explained else NO_REASON
    return Explanation(tuple(steps), explained, rating, bisect_right(LEVEL_STARTS, rating))
