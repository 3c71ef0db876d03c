"""Setters' puzzles from `../shared/sudoku/modern`, which is not part of the project.

Where the folder is missing there are none, so a test that needs them is marked `needs_setters`.
"""

import sys
from pathlib import Path

import pytest

from benchmarks.answers import rows_in
from games.sudoku import formats
from games.sudoku.model.rules import Board

CHECKOUTS = (Path(__file__).parents[2], Path(sys.prefix).parent)  # this one, and that of .venv
FOLDERS = [checkout.parent / "shared/sudoku/modern" for checkout in CHECKOUTS]
MODERN = next(filter(Path.is_dir, FOLDERS), FOLDERS[0])
needs_setters = pytest.mark.skipif(not MODERN.is_dir(), reason="the setters' puzzles are not here")


def rows(name="fpuzzles"):
    """Give each line of fpuzzles.tsv, drawn.tsv or beyond.tsv, by the names of its columns."""
    return rows_in(MODERN / f"{name}.tsv") if MODERN.is_dir() else []


def solved_boards():
    """Give each board of fpuzzles.tsv with its solution. Its id is its place there, from 1."""
    for number, row in enumerate(rows(), 1):
        [puzzle] = formats.read(row["link"])
        yield Board(number, 0, puzzle.grid, puzzle.shape, puzzle.about), row["solution"]


def boards():
    """Give each board of fpuzzles.tsv. None is rated."""
    return (board for board, _ in solved_boards())
