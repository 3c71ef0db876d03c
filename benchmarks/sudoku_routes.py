"""Follows the coach's routes to the end of other people's puzzles.

python -m benchmarks.sudoku_routes [FOLDER [EVERY]]

With EVERY, only one puzzle in so many is followed.
"""

import gc
import sys
from pathlib import Path
from statistics import mean, median

from benchmarks.answers import wrong_steps
from benchmarks.stopwatch import Stopwatch
from games.engine.core.thought import finish
from games.sudoku.coach.deduction import Deduction
from games.sudoku.coach.route import Route, route
from games.sudoku.model import game_id, rules
from games.sudoku.model.rules import Board, State
from games.sudoku.model.solver import solutions

PUZZLES = 100  # from the top of each file
KILLERS, DIABOLICAL = "variants/killer-krazydad.tsv", "rated/bank-diabolical.txt"


def boards_in(path: Path) -> list[Board]:
    """Read game IDs from the first column of a table, or grids from the second of a bank."""
    rows = [line.split() for line in path.read_text("ascii").splitlines()[:PUZZLES]]
    if path.suffix == ".tsv":
        return [Board(0, 0, *game_id.read(row[0])) for row in rows]
    return [Board(0, 0, row[1]) for row in rows]


def after(state: State, step: Deduction) -> State:
    """Make a step by the rules' own moves."""
    for verb, candidates in ("exclude", step.remove), ("put", step.place):
        for cell, digit in candidates:
            moved = rules.apply(state, rules.move_at(verb, cell, digit, state.shape))
            if not isinstance(moved, State):
                sys.exit("A step was refused.")
            state = moved
    return state


def followed(board: Board, watch: Stopwatch) -> list[Route]:
    """Follow routes for as long as there are any."""
    state, routes = rules.opening(board), []
    while "0" in state.digits and (found := watch.finish(route(state))):
        routes.append(found)
        for step in found:
            state = after(state, step)
    return routes


def wandering(board: Board, routes: list[Route]) -> int:
    """Count the routes whose rest is not what the coach gives when asked again after some step."""
    state, count = rules.opening(board), 0
    for found in routes:
        steady = True
        for made, step in enumerate(found, 1):
            state = after(state, step)
            steady = steady and (made == len(found) or finish(route(state)) == found[made:])
        count += not steady
    return count


def eliminating(watch: Stopwatch, runs: list[list[int]]) -> Stopwatch:
    """Keep the times of the routes that eliminate. Most routes are just a single."""
    kept, lengths = Stopwatch(), (run for game in runs for run in game)
    kept.totals = [ms for ms, run in zip(watch.totals, lengths, strict=False) if run] or [0.0]
    kept.stretch = watch.stretch
    return kept


def report(name: str, boards: list[Board]) -> bool:
    """Print a file's figures, and tell whether every puzzle was finished with no wrong step."""
    watch, runs, wrong, digits, wander = Stopwatch(), [], 0, 0, 0
    for board in boards:
        routes = followed(board, watch)
        runs.append([sum(not step.place for step in found) for found in routes])
        [solution] = solutions(board.grid, shape=board.shape)
        wrong += wrong_steps((step for found in routes for step in found), solution)
        wander += wandering(board, routes)
        digits += sum(bool(found[-1].place) for found in routes)
    blanks = sum(board.grid.count("0") for board in boards)
    longer = eliminating(watch, runs)
    print(
        f"{name}: {len(boards)} puzzles, {digits} of {blanks} digits, {wrong} wrong steps\n"
        f"  steps that only eliminate, for each board: {mean(map(sum, runs)):.2f}\n"
        f"  each board's longest run of them: median {median(map(max, runs))}, "
        f"longest {max(map(max, runs))}\n"
        f"  all {len(watch.totals)} routes: {watch}\n"
        f"  the {len(longer.totals)} that eliminate: {longer}; {wander} change if asked again"
    )
    return digits == blanks and not wrong


def main() -> None:
    """Run it all, and fail on any wrong step or unfinished puzzle."""
    gc.freeze()  # or sweeping all that is imported would show as pauses of ours
    folder = Path(sys.argv[1] if sys.argv[1:] else "../shared/sudoku")
    every, checks = int(sys.argv[2]) if sys.argv[2:] else 1, []
    for name in (KILLERS, DIABOLICAL):
        if (folder / name).exists():
            checks.append(report(name, boards_in(folder / name)[::every]))
        else:
            print(f"Skipped {name}: it is not in {folder}.")
    sys.exit(0 if all(checks) else "Some routes were wrong or stopped short.")


if __name__ == "__main__":
    main()
