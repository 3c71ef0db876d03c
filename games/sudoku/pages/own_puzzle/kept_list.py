"""A file's puzzles as a setting, so that the player can come back for the next one.

A puzzle is kept as a game ID or, if it is a setter's, as a share code. A link itself is never
kept, since it may hold the solution.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from games.engine.api.model import BadInput, Message, Thought
from games.sudoku.formats import Item, Link, Puzzle
from games.sudoku.formats.puzzle import puzzle_of
from games.sudoku.model import game_id, long_codes, shape_data
from games.sudoku.model.rules import UNRATED, Board

LIMIT = 500  # puzzles: some 30 kB, where a whole file could crowd out the saves
CODES_LIMIT = 40_000  # characters of share codes, for the same reason
WORDS_ROOM = 4000  # bytes for a setter's words, which is all of them unless they are contrived
BEHIND = 10  # of what is kept, one part in so many comes before the puzzle last begun
LINE = re.compile(r"(\d{1,9}) (\d{1,4}|-) ([0-4]|-) ([01]) (\S+)")


class Listed(NamedTuple):
    """A puzzle, a link to read or a fault; its place in its file; and whether it was begun."""

    number: int
    item: Item | Link
    begun: bool = False
    from_link: bool = False


def written(entries: list[Listed], around: int, words: Callable[[Message], str]) -> str:
    """Write the puzzles, or as many as are kept from a little before one of them."""
    first = max(0, min(around - LIMIT // BEHIND, len(entries) - LIMIT))
    before = _lines(entries[first:around][::-1], CODES_LIMIT // BEHIND, words)
    after = _lines(entries[around : first + LIMIT], CODES_LIMIT, words)
    return "\n".join([*reversed(list(before)), *after])


def _lines(entries: list[Listed], room: int, words: Callable[[Message], str]) -> Iterator[str]:
    """Write a line for each puzzle, until their codes have filled so much room."""
    for number, item, begun, from_link in entries:
        if not isinstance(item, Puzzle) or room <= 0:
            continue
        if from_link or not shape_data.is_walled(item.shape):
            word = long_codes.write(item.board(words), WORDS_ROOM)
            room -= len(word)
        else:
            word = game_id.write(item.grid, item.shape)
        filed = " ".join("-" if n is None else str(n) for n in (item.id, item.difficulty))
        yield f"{number} {filed} {begun:d} {word}"


def reading(text: str) -> Thought[list[Listed]]:
    """Read what `written` wrote, leaving out any line that is damaged."""
    entries = []
    for number, *filed, begun, word in LINE.findall(text)[:LIMIT]:
        board_id, level = (None if field == "-" else int(field) for field in filed)
        coded = word.startswith(long_codes.START)
        with suppress(BadInput):
            board = long_codes.read(word) if coded else Board(0, UNRATED, *game_id.read(word))
            puzzle = puzzle_of(board)._replace(id=board_id, difficulty=level)
            entries.append(Listed(int(number), puzzle, begun == "1", coded))
        yield
    return entries
