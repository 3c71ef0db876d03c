"""Mastermind on the home screen."""

from functools import partial

from games.engine.core.message import say
from games.engine.screens.contract import Cover
from games.mastermind import art

COVER = Cover(
    say("Mastermind"),
    say("Find four hidden colours in ten guesses."),
    partial(art.sketch, (("1234", None), ("2561", None), ("6427", None))),
    lambda mode, level: say("Classic"),
)
