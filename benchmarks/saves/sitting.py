"""One run of the game, in a process of its own: python -m benchmarks.saves.sitting FOLDER

Once home is up it prints its processor time. Then it wins each game, and prints those times.
"""

import json
import sys
import time
from contextlib import closing
from pathlib import Path

from games.engine.api.actions import Begin, Start
from games.engine.core.kinds import Kind
from games.engine.core.rules import Deal
from games.engine.host.desktop.host import DesktopHost
from games.engine.host.events import Activated, Event, Key
from games.engine.shell.loop import Loop
from games.start import build

SOLVED = "".join(str((3 * row + row // 3 + col) % 9 + 1) for row in range(9) for col in range(9))
# Each deal, and the cells or keys that win it.
WINS = (
    (Deal("numbers", ["n" * 9] * 11 + ["19vvvvvvv"]), ("cell99", "cell100")),
    (Deal("sudoku", {"id": 1, "difficulty": 0, "grid": "0" + SOLVED[1:]}), ("cell0", "1")),
    (Deal("mastermind", "1357"), ("1", "3", "5", "7", "enter")),
)


def timed(loop: Loop, *events: Event) -> tuple[float, float]:
    """Give the milliseconds of one round and its frame, on the clock and of the processor."""
    clock, processor = time.perf_counter(), time.process_time()
    loop.advance(list(events))
    return 1000 * (time.perf_counter() - clock), 1000 * (time.process_time() - processor)


def win(loop: Loop, deal: Deal, presses: tuple[str, ...]) -> dict[str, float]:
    """Win a match. Give the time of the last press, and the longest round up to its page."""
    loop.app.post(Begin(Start(deal, Kind.RANDOM)))
    before = loop.app.shelf.history(deal.game).total
    for press in ("", *presses):
        while loop.display.moving or loop.app.actions:
            timed(loop)
        event = Activated(loop.display.prefix + press) if "cell" in press else Key(press)
        clock, processor = timed(loop, event)
    if loop.app.shelf.history(deal.game).total != before + 1:
        sys.exit(f"No result of {deal.game} was recorded.")
    match_screen, rounds = loop.app.top, []
    while match_screen in loop.app.stack:
        rounds.append(timed(loop))
        time.sleep(0.008)
    longest, _ = max(rounds)
    name = f"The winning move, {deal.game}"
    return {name: clock, f"{name} (processor)": processor, f"Its page, {deal.game}": longest}


def main(folder: Path) -> None:
    """Start, and win."""
    with closing(DesktopHost(folder)) as host:
        loop = build(host)
        loop.advance([])
        print(1000 * time.process_time(), flush=True)
        times = {}
        for deal, presses in WINS:
            times.update(win(loop, deal, presses))
        print(json.dumps(times), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
