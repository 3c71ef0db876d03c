"""Every lesson of Sudoku, by its name."""

from games.engine.api import view as ui
from games.sudoku.coach.catalogue import BY_ID
from games.sudoku.coach.technique import Technique
from games.sudoku.lessons import drilling, first_steps, near_miss, seeing


def lesson_named(app: ui.Shell, name: str) -> ui.Lesson | None:
    """Make the lesson for what follows "sudoku/learn/" in a route."""
    if name == first_steps.ID:
        return first_steps.lesson(app)
    return _of_technique(app, BY_ID[name]) if name in BY_ID else None


def _of_technique(app: ui.Shell, technique: Technique) -> ui.Lesson:
    """Make a technique's lesson."""
    return ui.Lesson(
        technique.id,
        technique.name,
        [seeing.part(technique), near_miss.part(technique), drilling.part(app, technique)],
    )
