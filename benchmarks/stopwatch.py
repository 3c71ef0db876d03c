"""Timing thoughts, as a whole and between pauses, in processor time."""

from time import process_time
from typing import TypeVar, cast

from games.engine.core.thought import Thought

T = TypeVar("T")


class Stopwatch:
    """The milliseconds that each thought took, and the longest stretch with no pause."""

    def __init__(self) -> None:
        """Start with nothing timed."""
        self.totals: list[float] = []
        self.stretch = 0.0

    def finish(self, thought: Thought[T]) -> T:
        """Think to the end, timing each step."""
        self.totals.append(0.0)
        while True:
            start = process_time()
            try:
                next(thought)
            except StopIteration as stop:
                return cast(T, stop.value)
            finally:
                step = 1000 * (process_time() - start)
                self.totals[-1] += step
                self.stretch = max(self.stretch, step)

    def __str__(self) -> str:
        """Sum up the times."""
        times = sorted(self.totals)
        return (
            f"median {times[len(times) // 2]:.1f} ms, p95 {times[len(times) * 95 // 100]:.1f} ms, "
            f"worst {times[-1]:.0f} ms, longest stretch {self.stretch:.1f} ms"
        )
