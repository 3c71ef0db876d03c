"""Every lesson of Sudoku, by its name. Each one's code loads only when it is asked for."""

from games.engine.api import view as ui
from games.sudoku.coach.catalogue import BY_ID
from games.sudoku.coach.technique import Technique
from games.sudoku.coach.training.syllabus import plain_name


def lesson_named(app: ui.Shell, name: str) -> ui.Lesson | None:
    """Make the lesson for what follows "sudoku/learn/" in a route."""
    return _of_technique(app, BY_ID[name]) if name in BY_ID else None


def _of_technique(app: ui.Shell, technique: Technique) -> ui.Lesson:
    """Make a technique's lesson, under its plain name and the solvers' term."""
    from games.sudoku.lessons import seeing, side_roads

    parts = [seeing.part(technique)]
    onward, menu = side_roads.onward(technique.id), side_roads.menu(app, technique)
    return ui.Lesson(technique.id, plain_name(technique.id), parts, technique.name, onward, menu)
