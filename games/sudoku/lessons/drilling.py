"""Drills: a round of positions that need one technique, with less help each time."""

from functools import partial

from games.engine.api import view as ui
from games.engine.api.model import NOTHING, Message, Thought, count, joined, pointing, say
from games.sudoku.coach.deduction import Deduction
from games.sudoku.coach.technique import Technique
from games.sudoku.coach.training import skills
from games.sudoku.coach.training.lessons import Lesson
from games.sudoku.coach.training.sought import conclusions
from games.sudoku.lessons.seeking import Outcome, Seeking, Sought, asking, uses_of
from games.sudoku.model.shape import mask_of
from games.sudoku.screen.view import Shown

ROUND = 5  # drills in a row
FIRST_DRILL = 3  # See it and Spot it use those before, so these come round last
AREA_AND_DIGIT, AREA, DIGIT, BARE = range(4)  # the clues of a round, by its turn
MOST_DIGITS = 4  # that a clue names


class Drill(Seeking):
    """Find a use of one technique."""

    clued = False

    def verdict(self, attempt: ui.Attempt) -> Message:
        """Say how it was found. With a clue it was not quite unaided."""
        if self.clued and self.unaided(attempt):
            return say("You found it with a clue.")
        return super().verdict(attempt)


def part(app: ui.Shell, technique: Technique) -> ui.Part:
    """Give a round of drills. Each is chosen when it is reached, from the player's record."""
    return ui.Part("drills", say("Drills"), ROUND, partial(_drill, app, technique), resumes=False)


def _drill(app: ui.Shell, technique: Technique, turn: int) -> Thought[Seeking]:
    """Make the first drill that the player has not tried. Near mastery it has no clue."""
    progress = app.player("sudoku").history.folded(skills.progress_of)
    skill = skills.skill_at(technique.id, progress)
    lesson = Lesson(technique.id, FIRST_DRILL + skill.drills)
    sought = yield from uses_of(technique, lesson.drill.board.deal(), lesson.set_up())
    clue = BARE if skill.strength >= skills.MASTERED - 1 else min(turn, BARE)
    worth = skills.WHOLE if clue == BARE else skills.HALF
    drill = Drill(sought, _question(sought, clue), partial(_entries, worth))
    drill.clued = clue != BARE
    if turn == ROUND - 1:
        drill.more = (ui.Offer(say("Five more"), ui.Again()),)
    return drill


def _question(sought: Sought, clue: int) -> ui.Note:
    """Ask for the technique, with a clue to its easiest use."""
    step = sought.steps[0]
    start = pointing(say("Start from the shaded cells."), step.look)
    clues = {AREA_AND_DIGIT: joined([start, _digits(sought, step)]), AREA: start}
    text = (clues | {DIGIT: _digits(sought, step)}).get(clue, NOTHING)
    picture = Shown(step.area) if clue in clues else None
    return ui.Note(joined([text, asking(sought)]), step.name, picture=picture)


def _digits(sought: Sought, step: Deduction) -> Message:
    """Name the digits that a pattern is made of or, if they are many, those that it decides."""
    digits = {digit for frame in step.frames for _, digit in frame.on}
    if step.place or not 0 < len(digits) <= MOST_DIGITS:
        digits = {digit for _, digit in conclusions(step)}
    named = sought.position.words.digits_name(mask_of(digits))
    return count(
        "Watch the digit {digits}.", "Watch the digits {digits}.", len(digits), digits=named
    )


def _entries(worth: int, outcome: Outcome) -> list[ui.Enter]:
    """Give the entry of a try."""
    figures = skills.tried({outcome.technique: outcome.seconds}, worth)
    return [ui.Enter("sudoku", skills.DRILL, outcome.subject, figures)]
