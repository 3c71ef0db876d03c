"""The next deduction for a player: always the easiest one that the coach can give a reason for."""

from math import inf

from games.engine.api.model import Thought
from games.sudoku.coach.catalogue import techniques_for
from games.sudoku.coach.deduction import Deduction
from games.sudoku.coach.position import Position, position_of
from games.sudoku.coach.technique import Technique
from games.sudoku.model.rules import State
from games.sudoku.model.shape import Grid, Mask


def mistakes(state: State, solution: Grid) -> tuple[int, ...]:
    """List the cells where the player has put a wrong digit."""
    blanks = (cell for cell, given in enumerate(state.board.grid) if given == "0")
    return tuple(cell for cell in blanks if state.digits[cell] not in ("0", solution[cell]))


def position_in(state: State) -> Position:
    """Give a match's position: what its digits allow, less what has been ruled out."""
    return position_of(state.digits, state.excluded, state.board.shape, state.board.grid)


def settled(state: State) -> Thought[Position]:
    """Give the position that the coach starts from, after the steps that the marks have made."""
    yield
    return position_in(state)


def candidates(state: State) -> list[Mask]:
    """Give what the coach takes as possible in each cell."""
    return list(position_in(state).masks)


def next_deduction(state: State) -> Thought[Deduction | None]:
    """Find the easiest deduction, or None if the coach has no reason to give.

    The caller has solved the board, and knows that it has one solution and no mistake.
    """
    return easiest(position_in(state), unique=True)


def easiest(position: Position, unique: bool, ceiling: float = inf) -> Thought[Deduction | None]:
    """Try the techniques in order, until none that is left could beat the best one found.

    `unique` allows those that rest on there being one solution. None above `ceiling` is tried.
    """
    best = None
    for technique in techniques_for(position.shape):
        if technique.effort > ceiling or (best and best.effort <= technique.effort):
            break
        if unique or not technique.needs_uniqueness:
            deduction = yield from first_deduction(technique, position)
            if deduction and (not best or deduction.effort < best.effort):
                best = deduction
    return best


def first_deduction(technique: Technique, position: Position) -> Thought[Deduction | None]:
    """Find the easiest use of one technique."""
    for finding in technique.find(position):
        if finding:
            return technique.deduction(finding)
        yield
    yield
    return None


def all_deductions(technique: Technique, position: Position) -> Thought[list[Deduction]]:
    """Find the uses of one technique, easiest first: enough to cover all that it can conclude."""
    deductions = []
    for finding in technique.find(position):
        if finding:
            deductions.append(technique.deduction(finding))
        yield
    return deductions
