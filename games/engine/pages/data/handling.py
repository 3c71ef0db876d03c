"""Carries out the actions on the player's data."""

from games.engine.app.app import App
from games.engine.pages.data import deleting, exporting, importing
from games.engine.pages.data.actions import (
    Arrive,
    AskToKeep,
    CarryOn,
    DataAction,
    Export,
    MoveToTab,
    QuitAnyway,
    WriteBack,
)
from games.engine.pages.data.carrying import Carrying


def take(app: App, action: DataAction) -> None:
    """Take one action."""
    match action:
        case Export():
            exporting.export(app)
        case CarryOn(saved):
            app.open(Carrying(app, saved))
        case MoveToTab():
            exporting.move_to_tab(app)
        case Arrive(saves, route):
            importing.arrive(app, saves, route)
        case importing.Merge():
            importing.merge(app, action)
        case AskToKeep():
            app.asked_to_keep = True
            app.host.ask_to_keep()
        case WriteBack():
            app.shelf.storage.restore()
        case QuitAnyway():
            app.running = False
        case _:
            deleting.take(app, action)
