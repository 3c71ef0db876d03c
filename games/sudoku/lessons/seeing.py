"""See it: the coach's own explanation of a technique's clearest drill."""

from games.engine.api import view as ui
from games.engine.api.model import Thought, say
from games.sudoku.coach.hints import first_deduction
from games.sudoku.coach.technique import Technique
from games.sudoku.coach.training.lessons import Lesson
from games.sudoku.model.rules import State
from games.sudoku.screen import stages
from games.sudoku.screen.view import View


def part(technique: Technique) -> ui.Part:
    """Give the worked example."""
    return ui.Part("see", say("See it"), 1, lambda number: _example(technique))


def _example(technique: Technique) -> Thought[ui.Task[State, View]]:
    """Work the example out."""
    lesson = Lesson(technique.id, 0)
    position = lesson.drill.position
    found = yield from first_deduction(technique, position)
    assert found
    texts = tuple(frame.text for frame in found.frames)
    notes = tuple(
        ui.Note(texts[n], found.name, picture=picture, heading=found.claim, earlier=texts[:n])
        for n, picture in enumerate(stages.pictures(found, position))
    )
    return ui.Telling(lesson.drill.board.deal(), lesson.set_up(), notes)
