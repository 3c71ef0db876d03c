"""Long work as a generator, which the loop advances between frames.

A thought yields at least every millisecond or two of native time, and returns its answer.
"""

from collections.abc import Generator
from typing import TypeVar, cast

T = TypeVar("T")
Thought = Generator[None, None, T]


def finish(thought: Thought[T]) -> T:
    """Think to the end at once."""
    try:
        while True:
            next(thought)
    except StopIteration as stop:
        return cast(T, stop.value)


def ready(answer: T) -> Thought[T]:
    """Give an answer that needs no thinking the form of a thought."""
    yield from ()
    return answer
