"""How long a search may go on. It counts work and not seconds, so every machine agrees.

Each part of the solver prices its work in *steps*, of about a microsecond on a desktop.
"""

from games.engine.api.model import BadInput, say

STEPS = 200_000_000  # the hardest killer that was tried takes four fifths of this
STEPS_PER_PAUSE = 1500


class Undecided(BadInput):
    """The budget ran out. The puzzle may still be a good one."""


class Budget:
    """The steps that some searches may take between them, and how many they have taken."""

    def __init__(self, steps: int = STEPS) -> None:
        """Start with nothing used."""
        self.steps = steps
        self.used = 0
        self._paused_at = 0

    @property
    def share(self) -> float:
        """How much of it is used, from 0 to 1."""
        return min(1.0, self.used / max(1, self.steps))

    def spend(self, steps: int) -> None:
        """Count some work. Raise Undecided if that is more than was left."""
        self.used += steps
        if self.used > self.steps:
            cause = say(
                "This puzzle is not decided: the search reached its limit of {n} steps.",
                n=self.steps,
            )
            raise Undecided(cause)

    def pause_after(self, steps: int) -> bool:
        """Spend some steps, and tell whether it is time to let a frame be drawn."""
        self.spend(steps)
        if self.used - self._paused_at < STEPS_PER_PAUSE:
            return False
        self._paused_at = self.used
        return True
