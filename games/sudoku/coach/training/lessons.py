"""A lesson is a drill set up as a match. Any right use of its technique solves it."""

from collections.abc import Iterable
from typing import NamedTuple

from games.engine.api.model import Deal, Step
from games.sudoku.coach.bits import has
from games.sudoku.coach.deduction import SINGLE_IDS, Candidate
from games.sudoku.coach.training.drills import Answer, Drill, drill
from games.sudoku.model.rules import LESSON_FIELD, State, move_at
from games.sudoku.model.steps import FILL

ROUND = 5  # drills in a row


class Lesson(NamedTuple):
    """One of a technique's drills, and its place in a round."""

    technique: str
    number: int
    turn: int = 1

    @property
    def drill(self) -> Drill:
        """The position and its answers."""
        return drill(self.technique, self.number)

    @property
    def places(self) -> bool:
        """Whether the easiest answer puts a digit in, rather than crossing candidates out."""
        return bool(self.drill.answers[0].place)

    def following(self) -> "Lesson":
        """Give the next drill, which starts a new round after a round's last."""
        return Lesson(self.technique, self.number + 1, self.turn % ROUND + 1)

    def deal(self) -> Deal:
        """Give the drill's board, with the lesson noted beside it."""
        deal = self.drill.board.deal()
        return deal._replace(start={**deal.start, LESSON_FIELD: list(self)})

    def set_up(self) -> Step:
        """Give the moves that lead to the position."""
        return set_up_of(self.drill)


def set_up_of(drill: Drill) -> Step:
    """Give the moves that lead to a drill's position. Plain singles are sought without marks."""
    board, digits, struck = drill.board, drill.digits, drill.struck
    placed = [cell for cell, given in enumerate(board.grid) if digits[cell] != given]
    moves = [move_at("put", cell, int(digits[cell]), board.shape) for cell in placed]
    moves += [move_at("exclude", cell, digit, board.shape) for cell, digit in struck]
    if struck or drill.technique not in SINGLE_IDS:
        moves.append(FILL)
    return tuple(moves)


def lesson_of(deal: Deal) -> Lesson:
    """Give the lesson that `Lesson.deal` noted."""
    return Lesson(*deal.start[LESSON_FIELD])


def still_to_do(answer: Answer, state: State) -> tuple[Candidate, ...]:
    """List the digits of an answer that are not yet placed, or else its marks not yet struck."""
    if answer.place:
        return tuple((c, digit) for c, digit in answer.place if state.digits[c] != str(digit))
    return _standing(answer.remove, state)


def _standing(candidates: Iterable[Candidate], state: State) -> tuple[Candidate, ...]:
    """List those of the candidates that have not been eliminated."""
    excluded = state.excluded
    return tuple((cell, digit) for cell, digit in candidates if not has(excluded[cell], digit))


def solved(drill: Drill, state: State) -> bool:
    """Tell whether some use of the technique has been carried out in full."""
    return any(not still_to_do(answer, state) for answer in drill.answers)


def under_way(drill: Drill, state: State) -> Answer | None:
    """Give the answer that the player has begun and is nearest to finishing."""
    begun = [
        answer
        for answer in drill.answers
        if len(still_to_do(answer, state)) < len(answer.place or answer.remove)
    ]
    return min(begun, key=lambda answer: len(still_to_do(answer, state)), default=None)


def follows(drill: Drill, placed: Iterable[Candidate], struck: Iterable[Candidate]) -> bool:
    """Tell whether some use of the technique accounts for each of these digits and strikes."""
    may_place = {candidate for answer in drill.answers for candidate in answer.place}
    may_strike = {candidate for answer in drill.answers for candidate in answer.remove}
    return may_place.issuperset(placed) and may_strike.issuperset(struck)


def intact(drill: Drill, state: State) -> bool:
    """Tell whether a state still has all the digits and eliminations that a drill starts with."""
    pairs = zip(drill.digits, state.digits, strict=True)
    kept = all(start in ("0", now) for start, now in pairs)
    return kept and not _standing(drill.struck, state)
