"""Make the boards of thermo, arrow, dots and lines: `python -m tools.sudoku_figures FOLDER`.

Boards that the folder already has are graded again, and kept if they still suit some level. Only
those that are then missing are made. The seed follows from what was there, so the same code makes
the same files from the same folder.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from tqdm import tqdm

from games.engine.api.model import Rng, finish
from games.sudoku.coach.rating import explain
from games.sudoku.coach.setting.choosing import LEVELS, chosen, regraded
from games.sudoku.coach.setting.drafts import draft
from games.sudoku.coach.setting.recipes import RECIPES
from games.sudoku.model.boards_file import FIGURE_KINDS, entries_in, list_text
from games.sudoku.model.rules import Board

PER_LEVEL = 50


def boards_of(kind: str, old: str, per_level: int) -> list[Board]:
    """Fill each level from an old list, and then from new drafts. No two have the same figures."""
    rng, wanted = Rng(f"{kind} boards{old}"), Counter(dict.fromkeys(range(len(LEVELS)), per_level))
    kept = (finish(regraded(entry.board())) for entry in entries_in(old))
    boards: list[Board] = []
    with tqdm(desc=kind, total=wanted.total(), mininterval=5) as progress:
        while short := list(+wanted):
            board = next(filter(None, kept), None)
            board = board or finish(chosen(finish(draft(RECIPES[kind], rng)), short))
            if board and board.difficulty in short and all(b.shape != board.shape for b in boards):
                wanted[board.difficulty] -= 1
                boards.append(board)
                progress.update()
    return sorted(boards, key=lambda board: board.difficulty)


def report(kind: str, boards: Sequence[Board]) -> Iterator[str]:
    """Give a table's row for each level: medians, with the least and the most."""
    for level in range(len(LEVELS)):
        own = [board for board in boards if board.difficulty == level]
        found = [finish(explain(board.grid, board.shape)) for board in own]
        hardest = Counter(max(each.deductions, key=lambda d: d.effort).technique for each in found)
        figures = (
            _spread([len(board.grid.replace("0", "")) for board in own]),
            _spread([len(each.deductions) for each in found]),
            _spread([round(each.rating, 1) for each in found]),
            ", ".join(f"{technique} ({times})" for technique, times in hardest.most_common(2)),
        )
        yield f"| {kind} | {level} | {' | '.join(figures)} |"


def _spread(numbers: Sequence[float]) -> str:
    """Write a median and a range."""
    return f"{round(median(numbers), 1):g} ({min(numbers):g}–{max(numbers):g})"


def main() -> None:
    """Write the list of the chosen kind, or of each."""
    parser = argparse.ArgumentParser(description="Make or grade again the boards with figures.")
    parser.add_argument("folder", type=Path, help="where the lists are, or go")
    parser.add_argument("--only", choices=FIGURE_KINDS, help="just this kind")
    parser.add_argument("--per-level", type=int, default=PER_LEVEL, help="boards of each kind")
    parser.add_argument("--report", action="store_true", help="change nothing, and print figures")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for kind in [arguments.only] if arguments.only else FIGURE_KINDS:
        path = arguments.folder / f"{kind}.txt"
        old = path.read_text("utf-8") if path.exists() else ""
        if arguments.report:
            print(*report(kind, [entry.board() for entry in entries_in(old)]), sep="\n")
        else:
            text = list_text(boards_of(kind, old, arguments.per_level))
            path.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
