"""A match's steps as changes to its digits and candidates, with the time that each took."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from games.engine.api.model import Match, Refusal, Step
from games.sudoku.coach.bits import digits_of, without
from games.sudoku.coach.deduction import Candidate
from games.sudoku.coach.position import Position, position_of
from games.sudoku.coach.review import shown
from games.sudoku.coach.review.shown import Hinted
from games.sudoku.model.rules import State
from games.sudoku.model.shape import Grid
from games.sudoku.model.steps import left_to_strike, struck_answers


class Turn(NamedTuple):
    """One step of a match."""

    position: int  # how many steps came before it
    before: State
    after: State
    clock: float  # when it was made
    wait: float  # the seconds since the step before
    hints: tuple[Hinted, ...]  # those that were shown just before it
    consulted: bool  # whether the coach was asked then, in a match that did not keep what it said
    taken_back: tuple[State, ...] = ()  # the states of steps that were made instead, and undone

    @property
    def placed(self) -> tuple[Candidate, ...]:
        """The digits that it put in."""
        return placed_between(self.before, self.after)

    @property
    def struck(self) -> tuple[Candidate, ...]:
        """The candidates that it ruled out."""
        return struck_between(self.before, self.after)


def turns_of(match: Match[State]) -> Iterator[Turn]:
    """Give the steps that stand."""
    clock, times = 0.0, match.times
    remarks, detours = list(match.remarks()), list(match.detours())
    for position, (before, after) in enumerate(pairwise(match.history)):
        wait = max(0.0, times[position] - clock)
        clock += wait
        asked = [remark for at, remark in remarks if at == position]
        hints = tuple(filter(None, (shown.read(remark.shown) for remark in asked)))
        consulted = any(not remark.topic for remark in asked)
        left = (steps for at, steps in detours if at == position)
        start = match._replace(saved=match.saved._replace(position=position))
        taken_back = tuple(state for steps in left for state in _replayed(start, steps))
        yield Turn(position, before, after, clock, wait, hints, consulted, taken_back)


def _replayed(match: Match[State], steps: Sequence[Step]) -> Iterator[State]:
    """Give the state after each of some steps, up to one that is refused."""
    for step in steps:
        played = match.play(step)
        if isinstance(played, Refusal):
            return
        match = played
        yield match.state


def placed_between(before: State, after: State) -> tuple[Candidate, ...]:
    """List the digits that the later state has and the earlier has not."""
    pairs = enumerate(zip(before.digits, after.digits, strict=True))
    return tuple((cell, int(new)) for cell, (old, new) in pairs if new not in (old, "0"))


def struck_between(before: State, after: State) -> tuple[Candidate, ...]:
    """List the candidates that were possible in the earlier state and are eliminated since."""
    if before.excluded == after.excluded:
        return ()
    pairs = enumerate(zip(before.excluded, after.excluded, strict=True))
    gone = ((cell, digit) for cell, (old, new) in pairs for digit in digits_of(new & ~old))
    return left_to_strike(before, gone)


def wrong_cells(state: State, solution: Grid) -> tuple[int, ...]:
    """List the cells that hold a wrong digit."""
    return tuple(
        cell for cell, digit in enumerate(state.digits) if digit not in ("0", solution[cell])
    )


def struck_cells(state: State, solution: Grid) -> tuple[int, ...]:
    """List the blanks whose true digit has been struck out."""
    return tuple(cell for cell, _ in struck_answers(state, solution))


def has_mistake(state: State, solution: Grid) -> bool:
    """Tell whether a digit is wrong, or a true one has been struck."""
    return bool(wrong_cells(state, solution) or struck_answers(state, solution))


def sound_position(state: State, solution: Grid) -> Position:
    """Give the position that the coach can reason from: the state without its mistakes."""
    cells = list(zip(state.digits, state.excluded, solution, strict=True))
    digits = "".join(digit if digit == answer else "0" for digit, _, answer in cells)
    excluded = [without(gone, int(answer)) for _, gone, answer in cells]
    return position_of(digits, excluded, state.shape, state.board.grid)
