"""Numbers on the home screen."""

from functools import partial

from games.engine.core.message import Message, joined, say
from games.engine.screens.contract import Cover
from games.numbers import art
from games.numbers.rules import NO_REFILL

LEVELS = (say("Easy"), say("Medium"), say("Hard"))


def describe(mode: str, level: int) -> Message:
    """Name a mode, with its level if it has levels."""
    if mode == NO_REFILL:
        return joined([say("No refill"), *LEVELS[level : level + 1]], " · ")
    return say("Classic")


COVER = Cover(
    say("Numbers"),
    say("Pair equals and tens until the board is clear."),
    partial(art.sketch, ("37v5", "v928", "1v46"), (), False),
    describe,
)
