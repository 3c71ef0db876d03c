"""The solver on hand-set puzzles beside OR-Tools CP-SAT, and on the hardest killers.

python -m benchmarks.sudoku_rules_solver [FOLDER [links | killers]]

FOLDER holds fpuzzles.tsv, hardest-killers.txt and check.py, whose CP-SAT model is the peer.
"""

import gc
import runpy
import sys
from pathlib import Path
from statistics import median

from benchmarks.answers import rows_in
from benchmarks.stopwatch import Stopwatch
from games.engine.core.message import BadInput
from games.sudoku import formats
from games.sudoku.formats import Puzzle
from games.sudoku.model import solver
from games.sudoku.model.shape import Grid, Shape

PATIENCE = 3000  # milliseconds


def puzzles_in(text: str) -> list[Puzzle]:
    """Read a text in which every puzzle is sound."""
    puzzles = []
    for item in formats.read(text):
        if isinstance(item, BadInput):
            raise item
        puzzles.append(item)
    return puzzles


def solved(puzzle: Puzzle, watch: Stopwatch, budget: solver.Budget) -> list[Grid]:
    """Time a search, with the shape's own tables still to make. Give nothing if not decided.

    Reading a link may have solved it already, so the solver is made to forget its answers.
    """
    solver.forget()
    try:
        return watch.finish(solver.search(puzzle.grid, 2, Shape(*puzzle.shape), budget))
    except solver.Undecided:
        return []


def links(folder: Path) -> bool:
    """Prove each hand-set puzzle unique, and have CP-SAT do so. Its time leaves out its model."""
    peer = runpy.run_path(str(folder / "check.py"))
    gc.freeze()  # or sweeping the peer's many objects would show as pauses of ours
    rows = rows_in(folder / "fpuzzles.tsv")
    ours, theirs, right = Stopwatch(), [], 0
    for row in rows:
        [puzzle] = puzzles_in(row["link"])
        right += solved(puzzle, ours, solver.Budget()) == [row["solution"]]
        _, _, seconds = peer["prove"](peer["decode"](row["link"]))
        theirs.append(1000 * seconds)
    print(f"fpuzzles.tsv: {right} of {len(rows)} solved right and proved unique\n  ours: {ours}")
    for name, times in ("ours", ours.totals), ("CP-SAT", theirs):
        in_time = sum(time <= PATIENCE for time in times)
        print(
            f"  {name}: median {median(times):.1f} ms, worst {max(times):.0f} ms, "
            f"all {sum(times) / 1000:.1f} s, {in_time} within {PATIENCE} ms"
        )
    return right == len(rows)


def killers(folder: Path) -> bool:
    """Prove each of the hardest killers unique within the usual budget."""
    watch, right = Stopwatch(), []
    for puzzle in puzzles_in((folder / "hardest-killers.txt").read_text("ascii")):
        found = solved(puzzle, watch, budget := solver.Budget())
        right.append(len(found) == 1 and not puzzle.shape.broken(found[0]))
        seconds = watch.totals[-1] / 1000
        print(
            f"  line {puzzle.line}: {seconds:.2f} s, {budget.share:.1%} of the budget", flush=True
        )
    print(f"hardest-killers.txt: {sum(right)} of {len(right)} proved unique; {watch}")
    return all(right)


def main() -> None:
    """Run both parts or one, and fail on any wrong or missing answer."""
    folder = Path(sys.argv[1] if sys.argv[1:] else "../shared/sudoku/modern")
    parts = [part for part in (links, killers) if sys.argv[2:] in ([], [part.__name__])]
    checks = [part(folder) for part in parts]
    sys.exit(0 if all(checks) else "Some answers were wrong or missing.")


if __name__ == "__main__":
    main()
