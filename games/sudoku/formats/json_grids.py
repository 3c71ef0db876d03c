"""Grids as JSON arrays, at any depth and under any key, and so ipuz files too."""

import json
import re
from collections.abc import Iterator
from typing import Any

from games.engine.api.model import BadInput, say
from games.sudoku.formats.grids import puzzle_of
from games.sudoku.formats.lines import LineRole, read_line
from games.sudoku.formats.lines.cells import GRID_LENGTH, ROW_LENGTH
from games.sudoku.formats.links import bare
from games.sudoku.formats.links.documents import TOO_INTRICATE
from games.sudoku.formats.links.finding import Link
from games.sudoku.formats.puzzle import Item, Puzzle, level_named

SIZE_LIMIT = 2**21  # characters; parsing cannot pause
DEPTH_LIMIT = 8
LINE = 1  # the parser does not tell where a value stood
DOCUMENT = re.compile(r"[\[{](?:.*[\]}])?", re.DOTALL)  # it may follow a name or a code fence
MANY_DIGITS = re.compile(r"\A(?:\D*\d){17}")  # enough for another puzzle, outside the document
LAST_COMMA = re.compile(r",(?=\s*[\]}])")
NEARLY_NINE = range(ROW_LENGTH - 2, ROW_LENGTH + 3)
OTHER_RULES = ("cages", "diagonals", "greaterthan", "regions")  # read alone, the givens mislead
NOT_THE_PUZZLE = ("saved", "zones", "styles")  # ipuz's names


def parse(text: str) -> Any:
    """Give the document that a text holds, or None if it is no JSON or has no grid as an array."""
    body = DOCUMENT.search(text) if len(text) <= SIZE_LIMIT else None
    if not body or MANY_DIGITS.search(text[: body.start()] + text[body.end() :]):
        return None
    try:
        document = json.loads(LAST_COMMA.sub("", body[0]))
    except (ValueError, RecursionError):
        return None
    return document if _holds_array_grid(document, DEPTH_LIMIT) else None


def read(value: Any, depth: int = DEPTH_LIMIT) -> Iterator[Item | Link]:
    """Give each puzzle within a JSON value. A setter's document is still to be read."""
    if bare.is_document(value):
        yield _unread(value)
    elif rows := _rows(value):
        yield _grid(rows)
    elif isinstance(value, str):
        lines = read_line(LINE, value)
        yield from (
            puzzle_of([line]) for line in lines if line.kind is LineRole.PUZZLE and line.cells
        )
    elif isinstance(value, dict) and depth:
        yield from _in_object(value, depth - 1)
    elif isinstance(value, list) and depth:
        for member in value:
            yield from read(member, depth - 1)


def _unread(document: dict[str, Any]) -> Link | BadInput:
    """Write a setter's document out again, to be read within the same limits as a link."""
    try:
        return Link(json.dumps(document, separators=(",", ":")), LINE)
    except RecursionError:
        return BadInput(TOO_INTRICATE, LINE)


def _holds_array_grid(value: Any, depth: int) -> bool:
    """Tell whether there is a grid that the readers of lines might not see."""
    if bare.is_document(value):
        return True
    if not depth or not isinstance(value, dict | list):
        return False
    members = value.values() if isinstance(value, dict) else value
    return bool(_rows(value)) or any(_holds_array_grid(member, depth - 1) for member in members)


def _in_object(fields: dict[str, Any], depth: int) -> Iterator[Item | Link]:
    """Give an object's puzzles with the level that it names, and without their solutions."""
    kept = (value for key, value in fields.items() if key not in NOT_THE_PUZZLE)
    items = [item for value in kept for item in read(value, depth)]
    other_kind = re.search(r"ipuz\.org/(?!sudoku(?:#|'))([a-z/]+)", str(fields.get("kind")))
    rule = other_kind[1] if other_kind else next(filter(fields.get, OTHER_RULES), None)
    if items and rule:
        cause = say("Only classic Sudoku is read from JSON, and this has “{rule}”.", rule=rule)
        yield BadInput(cause, LINE)
        return
    level = level_named(str(fields.get("difficulty") or fields.get("level")))
    unsolved = [item for item in items if not isinstance(item, Puzzle) or "0" in item.grid]
    for item in unsolved or items:
        if isinstance(item, Puzzle) and level is not None:
            item = item._replace(difficulty=level)
        yield item


def _rows(value: Any) -> list[list[Any]]:
    """Give the rows of what looks like a grid: about nine arrays of cells, or 81 cells."""
    if not isinstance(value, list):
        return []
    if len(value) == GRID_LENGTH and all(map(_is_cell, value)):
        return [value[start : start + ROW_LENGTH] for start in range(0, GRID_LENGTH, ROW_LENGTH)]
    is_table = len(value) in NEARLY_NINE and all(isinstance(row, list) for row in value)
    if is_table and all(len(row) in NEARLY_NINE and all(map(_is_cell, row)) for row in value):
        return value
    return []


def _is_cell(value: Any) -> bool:
    """Tell whether a value could be one cell, right or wrong."""
    if isinstance(value, dict):
        return bool(value.keys() & {"given", "value", "style"})
    return value is None or (isinstance(value, int | float | str) and len(str(value)) < ROW_LENGTH)


def _grid(rows: list[list[Any]]) -> Item:
    """Write the rows out and read them as lines, which name any slip."""
    texts = (" ".join(map(_written, row)) for row in rows)
    lines = [line for text in texts for line in read_line(LINE, text)]
    if any(line.kind is not LineRole.ROW for line in lines) or not lines:
        return BadInput(say("A row must be nine numbers from 0 to 9."), LINE)
    return puzzle_of(lines)


def _written(cell: Any) -> str:
    """Write one cell. ipuz keeps a given under "given" when its cell has a style."""
    if isinstance(cell, dict):
        cell = cell.get("given", cell.get("value"))
    return "0" if cell in (None, "", " ", -1) else str(cell).removesuffix(".0")
