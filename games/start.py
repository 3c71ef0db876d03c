"""Puts the engine, a host and the games together."""

from games import catalog
from games.engine.host.protocol import Host
from games.engine.screens.app import App, Catalog
from games.engine.screens.loop import Loop


def build(host: Host, route: str = "", boards: object = None) -> Loop:
    """Make the game, to open at a route. With `boards`, Sudoku is dealt from those."""
    return Loop(App(host, Catalog(catalog.NAMES, catalog.load, {"sudoku": boards})), route)
