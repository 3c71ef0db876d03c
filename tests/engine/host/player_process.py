"""Plays Sudoku on a real data folder. Run as a module, it takes FOLDER SEED WINS.

It says when it is ready, waits for a line, and then prints a dot after each move that it showed.
"""

import sys
from contextlib import closing
from pathlib import Path

from games.engine.host.desktop.storage import DesktopFolder, DesktopStorage
from tests.engine.saves.support import SUDOKU, put, window


def main(folder, seed, wins):
    with closing(DesktopStorage(folder)) as storage:
        player = window(storage, folder=DesktopFolder(folder), seed=seed)
        player.app.shelf.configure({"sudoku.name": "ana"})
        player.loop.display.frames.paint = lambda *_: []  # so that most of its time goes on saving
        print("ready", flush=True)
        input()
        for _ in range(wins):
            player.start(SUDOKU)
            for cell in range(3):
                put(player, cell)
                print("!" if player.app.shelf.failing else ".", flush=True)
        player.wait(1)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
