"""Playing in a window."""

import asyncio
import os
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from games.engine.core.rules import Deal

OWN_FILES = ("recordes",)  # that 0.2.0's games kept beside the database


def play(game: str | None, supplied: Sequence[Deal], data: Path | None) -> None:
    """Open the home screen or a game, and play until the window closes."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # read when pygame is imported
    from games.engine.host.desktop.folders import still_to_import
    from games.engine.host.desktop.host import DesktopHost
    from games.engine.ui.paint.stills import icon
    from games.start import build

    with closing(DesktopHost(data)) as host:
        notices = []
        if data is None and (formers := still_to_import(OWN_FILES)):
            from games.former_saves import bring_in  # seldom needed

            notices = [bring_in(host, former) for former in formers]
        loop = build(host, game or "", supplied)
        for notice in notices:
            loop.app.shelf.notify(notice)
        host.set_icon(icon(loop.app.setter, 64))
        asyncio.run(loop.run())
