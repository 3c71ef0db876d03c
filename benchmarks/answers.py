"""Tables of puzzles with their solutions, and the coach's steps held against those."""

import csv
from collections.abc import Iterable
from pathlib import Path

from games.sudoku.coach.deduction import Deduction
from games.sudoku.model.shape import Grid


def rows_in(path: Path) -> list[dict[str, str]]:
    """Give each line of a table with tabs, by the names of its columns, such as `link`."""
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def wrong_steps(steps: Iterable[Deduction], solution: Grid) -> int:
    """Count the steps that place a false digit or cross out a true one."""
    true = set(enumerate(map(int, solution)))
    return sum(not true.issuperset(s.place) or not true.isdisjoint(s.remove) for s in steps)
