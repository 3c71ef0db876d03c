"""Sudoku, as the engine plays it. Its other screens load when they are opened."""

from importlib import import_module

from games.engine.core.message import say, verbatim
from games.engine.screens import keeping
from games.engine.screens.app import App
from games.engine.screens.contract import Game
from games.engine.screens.screen import Screen
from games.engine.ui.controls import Action, Offer
from games.sudoku import advice, draw, layout, next_board, practice, records_sync, teaching
from games.sudoku.boards_file import shipped
from games.sudoku.input import KEYS, handle
from games.sudoku.rules import State
from games.sudoku.scoring import SCORING
from games.sudoku.view import SudokuPlay, View


def menu(play: SudokuPlay) -> list[Offer]:
    """List what a match of Sudoku adds to the menu."""
    return [
        Offer(say("Fill the marks"), Action("fill-marks")),
        Offer(say("Check my digits"), Action("coach", advice.check)),
        Offer(say("Learn"), Action("show", "sudoku/learn")),
        Offer(
            say("Change name"),
            Action("ask-id", "sudoku"),
            verbatim(keeping.name_of(play.app, "sudoku")),
        ),
    ]


def page(app: App, route: str) -> Screen | None:
    """Make the lessons or the empty grid."""
    if route == "learn":
        from games.sudoku.learn import Learn

        return Learn(app)
    if route == "type":
        from games.sudoku.own_puzzle import Editor

        return Editor(app)
    return None


def open_text(app: App, text: str) -> Screen:
    """Make the list of a text's puzzles, or raise BadInput."""
    from games.sudoku.own_puzzle import Picker

    return Picker(app, text)


GAME = Game[State, View](
    view=View,
    aspect=(1, 1),
    board=layout.board,
    panel=layout.panel,
    draw=draw.draw,
    handle=handle,
    keys=KEYS,
    hint=advice.hint,
    lesson=teaching.lesson,
    menu=menu,
    warm_up=lambda: (shipped(), import_module("games.sudoku.coach.hints")),
    topics=teaching.TOPICS,
    deal=next_board.deal,
    scoring=SCORING,
    give_up=say("The match ends here, with no score."),
    choices=next_board.choices,
    timed=lambda deal: True,
    status=layout.status,
    standing=practice.standing,
    sync=lambda app: records_sync.sync(app.shelf, app.host.folder),
    page=page,
    open_text=open_text,
)
