"""A file's puzzles as a setting, so that the player can come back for the next one."""

import re
from contextlib import suppress
from typing import NamedTuple

from games.engine.api.model import BadInput, Thought
from games.sudoku.formats import Item, Puzzle
from games.sudoku.model import game_id, shape_data

LIMIT = 500  # puzzles: some 30 kB, where a whole file could crowd out the saves
LINE = re.compile(r"(\d{1,9}) (\d{1,4}|-) ([0-4]|-) ([01]) (\S+)")


class Listed(NamedTuple):
    """A puzzle or a fault, its place in its file, and whether the player has begun it."""

    number: int
    item: Item
    begun: bool = False


def written(entries: list[Listed], around: int) -> str:
    """Write the puzzles, or as many as are kept from a little before one of them."""
    first = max(0, min(around - LIMIT // 10, len(entries) - LIMIT))
    lines = []
    for number, item, begun in entries[first : first + LIMIT]:
        if isinstance(item, Puzzle) and _fits(item):
            filed = " ".join("-" if n is None else str(n) for n in (item.id, item.difficulty))
            lines.append(f"{number} {filed} {begun:d} {game_id.write(item.grid, item.shape)}")
    return "\n".join(lines)


def _fits(puzzle: Puzzle) -> bool:
    """Tell whether a game ID holds all of a puzzle. Else it would come back under other rules."""
    return puzzle.understood and shape_data.is_walled(puzzle.shape)


def reading(text: str) -> Thought[list[Listed]]:
    """Read what `written` wrote, leaving out any line that is damaged."""
    entries = []
    for number, *filed, begun, word in LINE.findall(text)[:LIMIT]:
        board_id, level = (None if field == "-" else int(field) for field in filed)
        with suppress(BadInput):
            grid, shape = game_id.read(word)
            entries.append(
                Listed(int(number), Puzzle(grid, 0, board_id, level, shape), begun == "1")
            )
        yield
    return entries
