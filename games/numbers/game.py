"""Numbers, as the engine plays it."""

from importlib import import_module

from games.engine.core.message import say
from games.engine.core.records import Origin
from games.engine.core.rules import CLASSIC
from games.engine.core.thought import Thought
from games.engine.screens.app import App
from games.engine.screens.contract import Game, Start
from games.engine.ui.controls import Action, Offer
from games.numbers import advice, deals, draw, layout, teaching
from games.numbers.cover import describe
from games.numbers.input import KEYS, handle
from games.numbers.rules import NO_REFILL, State
from games.numbers.scoring import SCORING
from games.numbers.view import View

CHOICES = (
    Offer(say("Classic"), Action("deal", ("numbers", CLASSIC)), say("Refill when you are stuck")),
    Offer(
        describe(NO_REFILL, 0), Action("deal", ("numbers", "0")), say("Can be cleared in many ways")
    ),
    Offer(describe(NO_REFILL, 1), Action("deal", ("numbers", "1")), say("Takes some planning")),
    Offer(describe(NO_REFILL, 2), Action("deal", ("numbers", "2")), say("Few ways to clear it")),
)


def deal(app: App, choice: str) -> Thought[Start]:
    """Deal the classic game, or No refill at the level chosen."""
    mode, level = (NO_REFILL, int(choice)) if choice in ("0", "1", "2") else (CLASSIC, None)
    return Start((yield from deals.fresh(app.rng, mode, level)), Origin.RANDOM)


GAME = Game[State, View](
    view=View,
    aspect=(0.75, 0.88),
    board=layout.board,
    panel=layout.panel,
    draw=draw.draw,
    handle=handle,
    keys=KEYS,
    hint=advice.hint,
    lesson=teaching.lesson,
    menu=lambda play: [
        Offer(say("Can it be cleared without a refill?"), Action("coach", advice.verdict))
    ],
    warm_up=lambda: import_module("games.numbers.coach.hints"),
    topics=teaching.TOPICS,
    deal=deal,
    scoring=SCORING,
    give_up=say("The match ends here, with the points that you have."),
    choices=lambda app: CHOICES,
    timed=lambda dealt: dealt.mode == NO_REFILL,
    standing=layout.standing,
)
