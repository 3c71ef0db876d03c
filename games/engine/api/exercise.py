"""A task that asks one thing, which is done on the board, and then says why that was right."""

from games.engine.api.lesson import Attempt, Task
from games.engine.api.scene import Note, Scene, V
from games.engine.api.tasks import RIGHT
from games.engine.core.message import Message, say
from games.engine.core.rules import Deal, S
from games.engine.core.saved import Step


class Exercise(Task[S, V]):
    """Shows its question until its judge calls `solved`."""

    def __init__(self, deal: Deal, set_up: Step, question: Note) -> None:
        """Take the position, and what is asked of it."""
        super().__init__(deal, set_up)
        self.question = question

    def note(self, scene: Scene[S, V], attempt: Attempt) -> Note:
        """Put the question or, once it is solved, give the reason."""
        return attempt.own if isinstance(attempt.own, Note) else self.question

    def solved(self, attempt: Attempt, why: Message, picture: object = None) -> Attempt:
        """End an attempt with a reason. An answer that was shown gets no praise."""
        heading = say("Here is how.") if attempt.helped else RIGHT
        return attempt.done()._replace(own=Note(why, heading=heading, picture=picture))
