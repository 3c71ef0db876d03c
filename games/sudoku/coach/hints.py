"""The next deduction for a player: always the easiest one that the coach can give a reason for."""

from collections.abc import Iterator
from math import inf

from games.engine.api.model import Thought
from games.sudoku.coach.catalogue import BY_ID, techniques_for
from games.sudoku.coach.deduction import Candidate, Deduction
from games.sudoku.coach.position import Position, position_of
from games.sudoku.coach.technique import Technique
from games.sudoku.model.pencil import Masks
from games.sudoku.model.rules import State
from games.sudoku.model.shape import Grid, Mask
from games.sudoku.model.steps import left_out_by_cages

PATTERNS_EFFORT = BY_ID["x-chain"].effort - 0.01  # every technique short of the chains


def mistakes(state: State, solution: Grid) -> tuple[int, ...]:
    """List the cells where the player has put a wrong digit."""
    blanks = (cell for cell, given in enumerate(state.board.grid) if given == "0")
    return tuple(cell for cell in blanks if state.digits[cell] not in ("0", solution[cell]))


def position_in(state: State) -> Position:
    """Give a match's position: what its digits allow, less what has been ruled out."""
    return position_of(state.digits, state.excluded, state.board.shape, state.board.grid)


def settled(state: State) -> Thought[Position]:
    """Give the position that the coach starts from, after the steps that the marks have made.

    A step is made if the marks in every cell that it touches are just what it leaves. Chains are
    slow to list, so they are tried only as far as the next digit calls for them.
    """
    position = position_in(state).after((), left_out_by_cages(state))
    while _has_unwritten(position, state.marks):
        made = yield from _made(position, state.marks, PATTERNS_EFFORT)
        if not made and (ceiling := (yield from effort_to_a_digit(position))) > PATTERNS_EFFORT:
            made = yield from _made(position, state.marks, ceiling)
        if not made:
            break
        position = position.after((), made)
    return position


def _has_unwritten(position: Position, marks: Masks) -> bool:
    """Tell whether some cell has marks for only a part of its candidates."""
    return any(
        0 != mask & marked != mask for mask, marked in zip(position.masks, marks, strict=True)
    )


def _made(position: Position, marks: Masks, ceiling: float) -> Thought[list[Candidate]]:
    """Give what is crossed out by the made steps of the easiest technique that has any."""
    made: list[Candidate] = []
    for technique in techniques_for(position.shape):
        for step in uses(technique, position, ceiling):
            if step and _is_pencilled(step, position, marks):
                made += step.remove
            yield
        if made:
            break
    return made


def _is_pencilled(step: Deduction, position: Position, marks: Masks) -> bool:
    """Tell whether the marks show a step's result. Those already ruled out do not count."""
    left = position.after((), step.remove).masks
    return all(marks[cell] & position.masks[cell] == left[cell] for cell, _ in step.remove)


def effort_to_a_digit(position: Position) -> Thought[float]:
    """Give the effort of the hardest step on the easiest way to a digit, or inf if none comes."""
    ceiling = 0.0
    while step := (yield from easiest(position, unique=True)):
        ceiling = max(ceiling, step.effort)
        if step.place:
            return ceiling
        alike = [step]
        if step.effort < PATTERNS_EFFORT:
            alike = yield from all_deductions(BY_ID[step.technique], position, ceiling)
        position = position.after((), (gone for each in alike for gone in each.remove))
    return inf


def candidates(state: State) -> list[Mask]:
    """Give what the coach takes as possible in each cell."""
    return list(position_in(state).masks)


def next_deduction(state: State) -> Thought[Deduction | None]:
    """Find the easiest deduction, or None if the coach has no reason to give.

    The caller has solved the board, and knows that it has one solution and no mistake.
    """
    return (yield from easiest((yield from settled(state)), unique=True))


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


def all_deductions(
    technique: Technique, position: Position, ceiling: float = inf
) -> Thought[list[Deduction]]:
    """Find the uses of one technique, easiest first: enough to cover all that it can conclude."""
    deductions = []
    for deduction in uses(technique, position, ceiling):
        if deduction:
            deductions.append(deduction)
        yield
    return deductions


def uses(technique: Technique, position: Position, ceiling: float) -> Iterator[Deduction | None]:
    """Give a technique's uses up to some effort, with None as a pause."""
    if technique.effort > ceiling:
        return
    for finding in technique.find(position):
        deduction = technique.deduction(finding) if finding else None
        if deduction and deduction.effort > ceiling:
            break
        yield deduction
    yield None
