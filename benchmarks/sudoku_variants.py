"""The solver and the coach on other people's variants, beside OR-Tools CP-SAT and Solo.

python -m benchmarks.sudoku_variants [FOLDER]
"""

import gc
import shutil
import subprocess
import sys
from pathlib import Path
from time import process_time
from typing import NamedTuple

from ortools.sat.python import cp_model

from benchmarks.answers import wrong_steps
from benchmarks.stopwatch import Stopwatch
from games.sudoku.coach.deduction import Deduction
from games.sudoku.coach.hints import easiest
from games.sudoku.coach.position import position_of
from games.sudoku.model import game_id
from games.sudoku.model.boards_file import entries
from games.sudoku.model.shape import DIAGONAL, JIGSAW, KILLER, Grid, Shape
from games.sudoku.model.solver import search


class Known(NamedTuple):
    """A game ID, and its only solution."""

    text: str
    solution: Grid


def known_in(path: Path) -> list[Known]:
    """Read a file whose lines are an ID, its solution and a note."""
    rows = (line.split("\t") for line in path.read_text("ascii").splitlines())
    return [Known(text, solution) for text, solution, _note in rows]


def followed(grid: Grid, shape: Shape, watch: Stopwatch) -> tuple[list[Deduction], bool]:
    """Follow the hints. Give them, and whether they filled the grid."""
    position, deductions = position_of(grid, shape=shape), []
    while "0" in position.digits and (found := watch.finish(easiest(position, unique=True))):
        deductions.append(found)
        position = position.after(found.place, found.remove)
    return deductions, "0" not in position.digits


def coach(path: Path) -> bool:
    """Print a file's row, and tell whether it was all solved and explained rightly."""
    puzzles, solver, hints = known_in(path), Stopwatch(), Stopwatch()
    solved = explained = unforced = wrong = 0
    for text, solution in puzzles:
        grid, shape = game_id.read(text)
        solved += solver.finish(search(grid, shape=shape)) == [solution]
        deductions, finished = followed(grid, shape, hints)
        explained += finished
        unforced += finished and not any(each.last_resort for each in deductions)
        wrong += wrong_steps(deductions, solution)
    print(
        f"{path.name}: of {len(puzzles)}, {solved} solved, {explained} explained, "
        f"{unforced} with no forcing; {wrong} wrong deductions\n"
        f"  solver: {solver}\n  a hint: {hints}"
    )
    return solved == explained == len(puzzles) and not wrong


def by_peer(grid: Grid, shape: Shape) -> tuple[float, bool]:
    """Have CP-SAT list every solution on one core. Give its time alone, and whether it finished."""
    model = cp_model.CpModel()
    cells = [model.new_int_var(int(given) or 1, int(given) or shape.size, "") for given in grid]
    for unit in (*shape.houses, *(cage.cells for cage in shape.cages)):
        model.add_all_different(cells[cell] for cell in unit)
    for cage in shape.cages:
        model.add(sum(cells[cell] for cell in cage.cells) == cage.total)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    start = process_time()
    status = solver.solve(model)
    return process_time() - start, status == cp_model.OPTIMAL


def race(path: Path) -> bool:
    """Time the proof that each killer is unique, leaving out the building of their model."""
    ours, theirs, proved = Stopwatch(), 0.0, True
    for text, solution in known_in(path):
        grid, shape = game_id.read(text)
        seconds, finished = by_peer(grid, shape)
        theirs += 1000 * seconds
        proved &= finished and ours.finish(search(grid, shape=shape)) == [solution]
    n, total = len(ours.totals), sum(ours.totals)
    print(f"unique in {total / n:.1f} ms a killer, CP-SAT {theirs / n:.1f}, {theirs / total:.1f} x")
    return proved


def solo_accepts() -> bool:
    """Have Solo, if it is installed, read the ID of each board that we ship."""
    solo = shutil.which("sgt-solo") or shutil.which("sgt-solo", path="/usr/games")
    if not solo:
        print("Solo is not installed, so our IDs were not checked with it.")
        return True
    ids = [entry.puzzle for kind in (KILLER, JIGSAW, DIAGONAL) for entry in entries(kind)]
    command = [solo, "--print", "1x1"]
    run = subprocess.run(command, input="\n".join(ids) + "\n", capture_output=True, text=True)
    print(f"Solo read {len(ids)} of our IDs: {run.stderr.strip() or 'no complaint'}")
    return run.returncode == 0 and not run.stderr


def main() -> None:
    """Run it all, and fail on any wrong answer."""
    gc.freeze()  # or sweeping the peer's many objects would show as pauses of ours
    folder = Path(sys.argv[1] if sys.argv[1:] else "../shared/sudoku/variants")
    checks = [race(folder / "killer-krazydad.tsv"), solo_accepts()]
    checks += map(coach, sorted(folder.glob("*.tsv")))
    sys.exit(0 if all(checks) else "Some answers were wrong.")


if __name__ == "__main__":
    main()
