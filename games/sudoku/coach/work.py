"""Work counted in pauses, which is the same on every machine."""

from typing import TypeVar, cast

from games.engine.api.model import Thought

T = TypeVar("T")


class Work:
    """The pauses that some thoughts have made so far."""

    def __init__(self) -> None:
        """Start with none."""
        self.done = 0

    def counted(self, thought: Thought[T]) -> Thought[T]:
        """Think a thought, and count its pauses."""
        while True:
            try:
                yield next(thought)
            except StopIteration as stop:
                return cast(T, stop.value)
            self.done += 1
