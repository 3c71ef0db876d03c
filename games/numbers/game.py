"""Numbers, as the engine plays it."""

from importlib import import_module

from games.engine.api.model import say
from games.engine.api.view import Game, Screen, Shell
from games.numbers.model import deals, rules
from games.numbers.model.rules import JOURNEY, NO_REFILL, State
from games.numbers.pages import modes
from games.numbers.pages.how_to_play import TOPICS
from games.numbers.pages.journey_map import JourneyMap
from games.numbers.pages.results import SCORING
from games.numbers.screen import advice, draw, layout, tutorial
from games.numbers.screen.input import KEYS, interpret
from games.numbers.screen.view import View


def page(shell: Shell, route: str) -> Screen | None:
    """Make the one page that has an address: the Journey's map."""
    return JourneyMap(shell) if route == JOURNEY else None


GAME = Game[State, View](
    rules=rules,
    deals=deals,
    deal=modes.deal,
    view=View(),
    aspect=layout.aspect,
    board=layout.board,
    panel=layout.panel,
    draw=draw.draw,
    interpret=interpret,
    advise=advice.advise,
    scoring=SCORING,
    give_up=say("The game ends here, with the points that you have."),
    keys=KEYS,
    tutorial=tutorial.tip,
    menu=lambda scene: [advice.question(scene), *modes.way_to_map(scene.match.saved.deal)],
    topics=TOPICS,
    modes=modes.modes,
    preview=modes.preview,
    shared=modes.shared,
    timed=lambda dealt: dealt.mode == NO_REFILL,
    standing=layout.standing,
    warm_up=lambda: import_module("games.numbers.coach.hints"),
    page=page,
)
