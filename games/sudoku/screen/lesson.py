"""A lesson on the screen of a match: its task, what counts as an answer, and the way on."""

from typing import NamedTuple

from games.engine.api.model import Kind, Message, Thought, count, joined, say, verbatim
from games.engine.api.view import (
    Back,
    Begin,
    Card,
    Consult,
    Enter,
    Hint,
    Note,
    Offer,
    Reply,
    Start,
    clock_text,
)
from games.sudoku.coach import hints
from games.sudoku.coach.catalogue import BY_ID
from games.sudoku.coach.deduction import Deduction
from games.sudoku.coach.review.turns import has_mistake, placed_between, struck_between
from games.sudoku.coach.training import lessons, skills
from games.sudoku.coach.training.lessons import ROUND, Lesson
from games.sudoku.model.rules import State
from games.sudoku.model.solver import solutions
from games.sudoku.model.steps import possible
from games.sudoku.screen import goal
from games.sudoku.screen.view import Shown, SudokuScene, View

SLIPS_FORGIVEN = 1  # wrong tries that still leave a lesson unaided


class Attempt(NamedTuple):
    """How a lesson is going. It is kept in the view, where undo does not reach."""

    slips: int = 0
    recorded: bool = False  # whether it has been added to the player's record
    seconds: float | None = None  # that it took, if it was solved unaided


def start(lesson: Lesson) -> Start:
    """Give the match of a lesson."""
    return Start(lesson.deal(), Kind.LESSON, steps=(lesson.set_up(),))


def entered(scene: SudokuScene) -> Reply[View]:
    """Put in the player's hand the tool that a lesson calls for."""
    lesson = _lesson(scene)
    if lesson is None:
        return Reply()
    return Reply(scene.view._replace(tool="digit" if lesson.places else "candidate"))


def deduction(scene: SudokuScene) -> Thought[Deduction | None]:
    """Give the use of an unsolved lesson's technique that the player has begun, or the easiest."""
    lesson = _lesson(scene)
    if lesson is None or lessons.solved(lesson.drill, scene.state):
        return None
    technique, position = BY_ID[lesson.technique], hints.position_in(scene.state)
    begun = lessons.under_way(lesson.drill, scene.state)
    if begun is None:
        return (yield from hints.first_deduction(technique, position))
    left = set(lessons.still_to_do(begun, scene.state))
    uses = yield from hints.all_deductions(technique, position)
    return max(uses, key=lambda use: len(left.intersection(use.place + use.remove)), default=None)


def judged(scene: SudokuScene, after: State, reply: Reply[View]) -> Reply[View] | None:
    """Give the reply to a step in an unsolved lesson, and otherwise None."""
    lesson = _lesson(scene)
    if lesson is None or _solved_once(scene, lesson):
        return None
    if not _belongs(scene, lesson, after):
        return _not_made(scene, lesson, after)
    if lessons.solved(lesson.drill, after):
        return _finished(scene, lesson, reply)
    return goal.followed(scene, after, reply)


def helped(scene: SudokuScene, reply: Reply[View]) -> Reply[View]:
    """Add to a reply that the coach has spoken. A lesson counts as tried from then on."""
    return _recorded(scene, reply, None)


def given_up(scene: SudokuScene) -> Reply[View]:
    """Show a lesson's answer, unless it is solved already, and offer the next."""
    lesson, state = _lesson(scene), scene.state
    if lesson is None:
        return Reply()
    if _solved_once(scene, lesson):
        return Reply(card=Card((_well_done(lesson, _attempt(scene)),)))
    answer = lessons.under_way(lesson.drill, state) or lesson.drill.answers[0]
    left, words = lessons.still_to_do(answer, state), hints.position_in(state).words
    if answer.place:
        text = say("The answer is {digits}.", digits=words.candidates_name(left))
        picture = Shown(place=left)
    else:
        text = say("The answer is to cross out {marks}.", marks=words.candidates_name(left))
        picture = Shown(candidates=tuple(possible(state)), remove=left)
    following = Offer(say("Next drill"), Begin(start(lesson.following())))
    offers = (following, Offer(say("Explain"), Consult(Hint())))
    note = Note(text, _title(lesson), picture=picture, offers=offers)
    return _recorded(scene, Reply(card=Card((note,))), None)


def standing(scene: SudokuScene) -> Note | None:
    """Give a lesson's task, or count down its marks, or say that it is solved."""
    lesson = _lesson(scene)
    if lesson is None:
        return None
    drill, (*earlier, state) = lesson.drill, scene.match.history[1:]
    if any(lessons.solved(drill, each) for each in earlier):
        return None  # the player has gone on with the board
    if lessons.solved(drill, state):
        return Note(say("Solved. Play on, or go back for more drills."), _title(lesson), "info")
    if begun := lessons.under_way(drill, state):
        left = len(lessons.still_to_do(begun, state))
        title = count("{n} more to cross out", "{n} more to cross out", left)
        return Note(say("Right. The same reasoning rules out more."), title, "info")
    if lesson.places:
        return Note(say("Find it, and put the digit in."), _title(lesson), "info")
    return Note(say("Find it, and cross out the marks that it rules out."), _title(lesson), "info")


def _lesson(scene: SudokuScene) -> Lesson | None:
    """Give the lesson, if the match is one."""
    saved = scene.match.saved
    return lessons.lesson_of(saved.deal) if saved.kind == Kind.LESSON else None


def _attempt(scene: SudokuScene) -> Attempt:
    """Give how the lesson is going."""
    return scene.view.lesson if isinstance(scene.view.lesson, Attempt) else Attempt()


def _solved_once(scene: SudokuScene, lesson: Lesson) -> bool:
    """Tell whether one of the steps that stand has solved the lesson."""
    return any(lessons.solved(lesson.drill, state) for state in scene.match.history[1:])


def _belongs(scene: SudokuScene, lesson: Lesson, after: State) -> bool:
    """Tell whether a step keeps the lesson's position, and concludes only what its technique does.

    Notes and colours conclude nothing, so they are always allowed.
    """
    before, drill, hinted = scene.state, lesson.drill, scene.view.goal
    placed, struck = set(placed_between(before, after)), set(struck_between(before, after))
    if hinted:
        placed, struck = placed.difference(hinted.place), struck.difference(hinted.remove)
    return lessons.intact(drill, after) and lessons.follows(drill, placed, struck)


def _finished(scene: SudokuScene, lesson: Lesson, reply: Reply[View]) -> Reply[View]:
    """Add to a reply that its step solves the lesson."""
    saved = scene.match.saved
    unaided = not saved.assisted and _attempt(scene).slips <= SLIPS_FORGIVEN
    reply = _recorded(scene, reply, saved.seconds if unaided else None)
    view = (reply.view or scene.view)._replace(goal=None)
    note = _well_done(lesson, _attempt(scene._replace(view=view)))
    return reply._replace(view=view, card=Card((note,)), tune="good")


def _recorded(scene: SudokuScene, reply: Reply[View], seconds: float | None) -> Reply[View]:
    """Have a reply add a lesson to the player's record, unless it is there already."""
    lesson, attempt = _lesson(scene), _attempt(scene)
    if lesson is None or attempt.recorded:
        return reply
    view = (reply.view or scene.view)._replace(lesson=Attempt(attempt.slips, True, seconds))
    figures = skills.tried({lesson.technique: seconds})
    record = Enter("sudoku", skills.DRILL, scene.match.saved.id, figures)
    return reply._replace(view=view, then=(*reply.then, record))


def _title(lesson: Lesson) -> Message:
    """Name a lesson's technique, and its place in the round."""
    return joined([BY_ID[lesson.technique].name, verbatim(f"{lesson.turn}/{ROUND}")], " · ")


def _not_made(scene: SudokuScene, lesson: Lesson, after: State) -> Reply[View]:
    """Say why a step was not made. One that is true for another reason is no slip."""
    board, attempt = lesson.drill.board, _attempt(scene)
    [solution] = solutions(lesson.drill.digits, shape=board.shape)
    if has_mistake(after, solution) or not lessons.intact(lesson.drill, after):
        text = say("This technique does not give that here. Try another, or press Hint.")
        attempt = attempt._replace(slips=attempt.slips + 1)
    elif after.digits != scene.state.digits:
        text = say("Right digit, but not by this technique. Look again, or press Hint.")
    else:
        text = say("That mark is false, but not by this technique. Look again, or press Hint.")
    card = Card((Note(text, _title(lesson), "info"),))
    return Reply(scene.view._replace(lesson=attempt), card=card)


def _well_done(lesson: Lesson, attempt: Attempt) -> Note:
    """Say how a solved lesson went, and offer the next."""
    title, text = say("Done"), say("That one took some help. The next may not.")
    if attempt.slips > SLIPS_FORGIVEN:
        text = say("That one took a few tries. The next may not.")
    if attempt.seconds is not None:
        time = clock_text(attempt.seconds)
        title, text = say("That’s it!"), say("You found it unaided in {time}.", time=time)
    following = Begin(start(lesson.following()))
    offers = (Offer(say("Next drill"), following), Offer(say("Stop"), Back()))
    if lesson.turn == ROUND:
        offers = (Offer(say("Finish"), Back()), Offer(say("Five more"), following))
    return Note(text, title, offers=offers)
