"""A chapter's card: a row for each unit, with how the player stands in it."""

from functools import partial
from typing import NamedTuple

from games.engine.api import view as ui
from games.engine.api.model import NOTHING, Message, joined, say
from games.sudoku.coach.training.syllabus import Chapter, Unit
from games.sudoku.lessons.standing import UNFINISHED, Standing
from games.sudoku.pages.rows import Row


class Status(NamedTuple):
    """What the end of a row says."""

    words: Message = NOTHING
    ticked: bool = False
    is_next: bool = False

    @property
    def style(self) -> ui.Style:
        """How it is written."""
        return ui.Style(14, self.is_next, "good" if self.ticked else "accent", "right")


def add(flow: ui.Flow, chapter: Chapter, title: Message, standing: Standing) -> None:
    """Add a chapter's card."""
    with flow.card():
        flow.text(title, ui.HEADING, 0, "heading")
        flow.text(chapter.purpose, ui.SMALL, 4)
        for unit in chapter.units:
            status = _status(unit, standing)
            label = joined([unit.name, unit.term, status.words], ", ")
            show = ui.Show(f"sudoku/learn/{standing.to_open(unit)}")
            width = flow.setter.measure(status.words, status.style) + (26 if status.ticked else 8)
            row = Row(unit.name, unit.term, partial(_draw_status, status), width, status.is_next)
            row.add(flow, label, show, f"unit:{unit.ids[0]}")


def _status(unit: Unit, standing: Standing) -> Status:
    """Sum up the player's stages in a unit's lessons."""
    stages = [standing.stages[lesson] for lesson in unit.ids]
    finished = sum(stage not in UNFINISHED for stage in stages)
    if unit == standing.next_unit:
        return Status(say("next") if set(stages) == {"new"} else say("go on"), is_next=True)
    if "again" in stages:
        return Status(say("practise"))
    if set(stages) == {"mastered"}:
        return Status(say("mastered"), ticked=True)
    if finished == len(stages):
        return Status(say("used in play") if "found" in stages else say("done"), ticked=True)
    if finished:
        return Status(say("{done} of {all}", done=finished, all=len(stages)))
    return Status(say("begun")) if "begun" in stages else Status()


def _draw_status(status: Status, canvas: ui.Canvas, rect: ui.Rect) -> None:
    """Draw a status, after its tick if it has one."""
    canvas.text(status.words, rect, status.style)
    if status.ticked:
        canvas.glyph(ui.icons.CHECK, (rect.x + 15, rect.centre[1]), 14, canvas.theme.good)
