"""The coach's findings, as notes beside the board. Mistakes come before any hint."""

from games.engine.api.model import NOTHING, Message, Thought, count, joined, say, verbatim
from games.engine.api.view import Action, GoTo, Note, Notes, Offer, TurnNote, cell_label
from games.sudoku.coach import hints
from games.sudoku.coach.deduction import Deduction, Frame
from games.sudoku.coach.review.shown import written
from games.sudoku.model.pencil import Masks
from games.sudoku.model.rules import State
from games.sudoku.model.shape import Grid
from games.sudoku.model.solver import search
from games.sudoku.model.steps import Candidates, possible, struck_answers
from games.sudoku.screen import lesson
from games.sudoku.screen.actions import CarryOut, Check, PutBack
from games.sudoku.screen.view import Goal, Shown, SudokuScene

SHOW_ME = Offer(say("Show me"), TurnNote(1))
BY_SUMS_ALONE = ("cage-last-blank", "innie", "outie")  # techniques that use no candidate
MOST_NAMED = 6  # a note names so many wrong cells; the board marks them all


def advise(scene: SudokuScene, question: Action) -> Thought[Notes]:
    """Answer a question to the coach."""
    board = scene.state.board
    found = yield from search(board.grid, shape=board.shape)
    if len(found) != 1:
        return (Note(say("This board has no single solution, so I cannot help with it.")),)
    (solution,) = found
    if notes := _wrong_digits(scene, solution) or _struck_answers(scene, solution):
        return notes
    if isinstance(question, Check):
        return (Note(_all_right(scene.state), say("No mistakes"), shows="no mistake"),)
    deduction = yield from lesson.deduction(scene)
    deduction = deduction or (yield from hints.next_deduction(scene.state))
    return notes_of(deduction, scene.state) if deduction else (_no_reason(scene.state, solution),)


def notes_of(found: Deduction, state: State) -> Notes:
    """Make a note for where to look, and one for each part of the reasoning. The last offers it."""
    goal = Goal(found.place, found.remove, state.digits, state.excluded)
    look = Shown(found.area, None, _candidates_for(found, state), goal=goal)
    notes = [Note(found.look, say("Where to look"), picture=look, shows=written(found, "look"))]
    for number, frame in enumerate(found.frames, 1):
        counter = verbatim(f"{number}/{len(found.frames)}") if len(found.frames) > 1 else NOTHING
        title = joined([found.name, counter], " · ")
        picture = _frame_picture(found, frame, look.candidates)
        text = joined([found.claim, found.legend, frame.text]) if number == 1 else frame.text
        notes.append(Note(text, title, picture=picture, shows=written(found, "why")))
    do_it = Offer(say("Do it"), CarryOut(found.place, found.remove))
    last = notes.pop()._replace(offers=(do_it,), shows=written(found, "all"))
    return (*notes, last._replace(picture=picture_of(found, state)))


def picture_of(found: Deduction, state: State) -> Shown:
    """Give the picture of a deduction's last frame, with what it concludes."""
    picture = _frame_picture(found, found.frames[-1], _candidates_for(found, state))
    return picture._replace(place=found.place, remove=found.remove)


def _frame_picture(found: Deduction, frame: Frame, candidates: Masks | None) -> Shown:
    """Give the picture of one part of the reasoning."""
    area = found.area if found.place and not frame.links else ()
    return Shown(area, frame, candidates, sets=found.sets)


def _candidates_for(found: Deduction, state: State) -> Masks | None:
    """Give the coach's candidates, unless the digits alone show why a deduction holds."""
    left = possible(state)
    if found.technique in BY_SUMS_ALONE:
        return None
    if found.single:
        ((cell, digit),) = found.place
        fitting = state.shape.candidates(state.digits)
        in_area = any((fitting[each] & ~left[each]) & (1 << digit) for each in found.area)
        if not in_area and fitting[cell] == left[cell]:
            return None
    return tuple(left)


def _all_right(state: State) -> Message:
    """Say that there is no mistake."""
    if any(state.struck):
        return say("Every digit so far is right, and so is every mark that you struck.")
    return say("Every digit so far is right.")


def _no_reason(state: State, solution: Grid) -> Note:
    """Admit that there is no reason to give, and offer a digit from the solution."""
    cell = state.digits.index("0")
    offer = Offer(say("Put it in"), CarryOut(((cell, int(solution[cell])),)))
    text = say(
        "I can find no reason for a next step. I can look up one digit for you ({cell}).",
        cell=cell_label(say("empty"), cell, state.shape.size),
    )
    return Note(
        text, say("No reason found"), picture=Shown((cell,)), offers=(offer,), shows="no reason"
    )


def _wrong_digits(scene: SudokuScene, solution: Grid) -> Notes:
    """Say that digits are wrong, if any are, and offer to show and erase them."""
    state = scene.state
    wrong = hints.mistakes(state, solution)
    if not wrong:
        return ()
    title = count("{n} digit is wrong", "{n} digits are wrong", len(wrong))
    held = tuple((cell, int(state.digits[cell])) for cell in wrong)
    text = say("Marked with a cross: {cells}.", cells=_named(state, held))
    erase = Offer(say("Erase"), CarryOut(tuple((cell, 0) for cell in wrong)))
    return _mistake(scene, solution, Note(text, title, picture=Shown(wrong=wrong), offers=(erase,)))


def _struck_answers(scene: SudokuScene, solution: Grid) -> Notes:
    """Say that true digits have been struck, if any have, and offer to show and restore them."""
    struck = struck_answers(scene.state, solution)
    if not struck:
        return ()
    title = count("{n} true digit is struck out", "{n} true digits are struck out", len(struck))
    text = say("Struck out by mistake: {cells}.", cells=_named(scene.state, struck))
    picture = Shown(wrong=tuple(cell for cell, _ in struck))
    mend = Offer(say("Put back"), PutBack(struck))
    return _mistake(scene, solution, Note(text, title, picture=picture, offers=(mend,)))


def _mistake(scene: SudokuScene, solution: Grid, where: Note) -> Notes:
    """Put before the note that shows a mistake one that gives nothing away."""
    sound = (
        position
        for position, state in enumerate(scene.match.history)
        if not hints.mistakes(state, solution) and not struck_answers(state, solution)
    )
    back = Offer(say("Go back"), GoTo(max(sound)))
    ask = say("I can show you where, or go back to just before the first mistake.")
    first = Note(ask, where.title, offers=(SHOW_ME, back), shows="mistake")
    return first, where._replace(offers=(*where.offers, back), shows="mistake where")


def _named(state: State, candidates: Candidates) -> Message:
    """Name digits and their cells."""
    size = state.shape.size
    names = [cell_label(verbatim(str(digit)), cell, size) for cell, digit in candidates]
    if len(names) > MOST_NAMED:
        names[MOST_NAMED:] = [verbatim("…")]
    return joined(names, "; ")
