"""The coach on setters' puzzles: how far it gets, whether it errs, and how long its hints take.

python -m benchmarks.sudoku_rules_coach [FILE] [--only explain|routes] [--every N]

Every third puzzle was held out while the coach was tuned, and those are counted apart.
"""

import gc
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.answers import rows_in, wrong_steps
from benchmarks.stopwatch import Stopwatch
from benchmarks.sudoku_routes import followed
from games.sudoku import formats
from games.sudoku.coach.rating import explain
from games.sudoku.model.rules import Board
from games.sudoku.model.shape import Grid
from games.sudoku.model.solver import solutions

HELD_OUT = 3
NATIVE_MS = 333  # a second in Chromium, which is about three times slower


class Known(NamedTuple):
    """A puzzle, numbered from 1 in its file, and its only solution."""

    board: Board
    solution: Grid


def known_in(path: Path) -> list[Known]:
    """Read a table with the columns `link` and `solution`."""
    found = []
    for number, row in enumerate(rows_in(path), 1):
        [puzzle] = formats.read(row["link"])
        assert isinstance(puzzle, formats.Puzzle)
        found.append(Known(Board(number, 0, puzzle.grid, puzzle.shape), row["solution"]))
    return found


def explaining(puzzles: Sequence[Known]) -> int:
    """Print how many puzzles are explained, and with what. Give the number of wrong steps."""
    watch, tally, needing = Stopwatch(), Counter[str](), Counter[str]()
    for board, solution in puzzles:
        solutions(board.grid, shape=board.shape)  # remembered, so the solve is not timed
        steps, explained, _, level = watch.finish(explain(board.grid, board.shape))
        forced = any(step.last_resort for step in steps)
        tally.update(explained=explained, unforced=explained and not forced, steps=len(steps))
        tally.update({"wrong": wrong_steps(steps, solution), f"level {level}": explained})
        needing.update({step.technique for step in steps})
        if forced or not explained:
            print(f"    {board.id}: {'forcing' if explained else 'not explained'}", flush=True)
    print(f"  explain: {dict(sorted(tally.items()))}\n    a whole puzzle: {watch}")
    print(f"    puzzles that use each technique: {dict(needing.most_common())}", flush=True)
    return tally["wrong"]


def routing(puzzles: Sequence[Known]) -> int:
    """Print how long routes are and how long they take. Give the number of wrong steps."""
    watch, lengths, errors, finished = Stopwatch(), list[int](), 0, 0
    for board, solution in puzzles:
        routes = followed(board, watch)
        errors += wrong_steps([step for found in routes for step in found], solution)
        finished += sum(bool(found[-1].place) for found in routes) == board.grid.count("0")
        lengths += map(len, routes)
    longer = sorted(length for length in lengths if length > 1) or [1]
    quick = sum(ms <= NATIVE_MS for ms in watch.totals)
    print(
        f"  routes: {finished} puzzles finished, {errors} wrong steps\n"
        f"    {quick} of {len(watch.totals)} within {NATIVE_MS} ms; {watch}\n"
        f"    the {len(longer)} of several steps: median {median(longer)}, "
        f"90% within {longer[len(longer) * 9 // 10]}, longest {longer[-1]}",
        flush=True,
    )
    return errors


def main() -> None:
    """Run it all, and fail on any wrong step."""
    parser = ArgumentParser()
    parser.add_argument("file", nargs="?", default="../shared/sudoku/modern/fpuzzles.tsv")
    parser.add_argument("--only", choices=("explain", "routes"))
    parser.add_argument("--every", type=int, default=1)
    asked, errors = parser.parse_args(), 0
    puzzles = known_in(Path(asked.file))
    gc.freeze()  # or sweeping all that is imported would show as pauses of ours
    for name, held_out in ("tuned on", False), ("held out", True):
        some = [each for each in puzzles if (each.board.id % HELD_OUT == 0) == held_out]
        some = some[:: asked.every]
        print(f"{name}: {len(some)} puzzles")
        errors += explaining(some) if asked.only != "routes" else 0
        errors += routing(some) if asked.only != "explain" else 0
    raise SystemExit("Some steps were wrong." if errors else 0)


if __name__ == "__main__":
    main()
