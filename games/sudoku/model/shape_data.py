"""A shape as plain data (a deal's JSON, or walls between cells), and the checks of such data."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import isqrt
from typing import Any

from games.engine.api.model import BadInput, Message, say
from games.sudoku.model.shape import SIZES, STANDARD, Cage, Grid, Shape, Unit

FIELDS = ("regions", "diagonals", "cages")  # that a shape may add to a start


def write(shape: Shape) -> dict[str, object]:
    """Give the fields that a shape adds to a start. The grid's length already tells the size."""
    fields: dict[str, object] = {}
    if shape.regions:
        fields["regions"] = [list(region) for region in shape.regions]
    if shape.diagonals:
        fields["diagonals"] = True
    if shape.cages:
        fields["cages"] = [{"total": total, "cells": list(cells)} for cells, total in shape.cages]
    return fields


def read(start: dict[str, Any], grid: Grid) -> Shape:
    """Give the shape of a start whose grid has a size that we play, or raise BadInput."""
    regions, cages = start.get("regions", []), start.get("cages", [])
    diagonals = start.get("diagonals", False)
    if not isinstance(regions, list) or not all(map(_is_cell_list, regions)):
        raise BadInput(say("A start’s regions must be lists of cells."))
    if not isinstance(cages, list) or not all(map(_is_cage, cages)):
        raise BadInput(say("Each cage of a start needs a total and a list of cells."))
    if not isinstance(diagonals, bool):
        raise BadInput(say("A start’s diagonals must be true or false."))
    listed = [Cage(tuple(cage["cells"]), cage["total"]) for cage in cages]
    return checked(Shape(isqrt(len(grid)), tuple(map(tuple, regions)), diagonals, tuple(listed)))


def checked(draft: Shape) -> Shape:
    """Put a shape's cells, regions and cages in order. Raise BadInput if it cannot be played."""
    if draft == STANDARD:
        return STANDARD  # whose tables are already worked out
    if draft.size not in SIZES:
        raise unplayed(draft.size)
    regions = sorted(tuple(sorted(region)) for region in draft.regions)
    cages = sorted(Cage(tuple(sorted(cells)), total) for cells, total in draft.cages)
    shape = Shape(draft.size, tuple(regions), draft.diagonals, tuple(cages))
    if regions and not (tiles(shape, regions) and set(map(len, regions)) == {shape.size}):
        raise BadInput(say("A jigsaw needs {n} regions of {n} joined cells.", n=shape.size))
    if cages and not tiles(shape, [cage.cells for cage in cages]):
        raise BadInput(say("Each cell must be in one cage, and each cage in one piece."))
    for cage in cages:
        if len(cage.cells) > shape.size or not 0 < cage.total <= shape.house_total:
            raise BadInput(impossible(cage, shape))
    return shape


def impossible(cage: Cage, shape: Shape) -> Message:
    """Say that a cage cannot be filled."""
    row, column = shape.place(min(cage.cells))
    return say(
        "No different digits can make the total of the cage at row {row}, column {column}.",
        row=row,
        column=column,
    )


def unplayed(size: int) -> BadInput:
    """Refuse a size by name."""
    cause = say("This Sudoku is {n} × {n}. The sizes played are 9 × 9, 6 × 6 and 4 × 4.", n=size)
    return BadInput(cause)


@cache
def edges(size: int) -> tuple[tuple[int, int], ...]:
    """List the pairs of neighbours: side by side row by row, then one over the other by columns."""
    layout = Shape(size)
    lines = (layout.houses[line] for line in (*layout.rows, *layout.columns))
    return tuple(pair for line in lines for pair in pairwise(line))


def walls(shape: Shape, units: Sequence[Unit]) -> list[bool]:
    """Tell for each of the `edges` whether it parts two of these units, which cover the grid."""
    owner = {cell: index for index, unit in enumerate(units) for cell in unit}
    return [owner[one] != owner[other] for one, other in edges(shape.size)]


def between(shape: Shape, walled: Sequence[bool]) -> list[Unit]:
    """Give the pieces, in order, that are left when some of the `edges` are walls."""
    piece_of: list[Unit] = [(cell,) for cell in shape.cells]
    for (one, other), wall in zip(edges(shape.size), walled, strict=True):
        if not wall and other not in piece_of[one]:
            joined = tuple(sorted(piece_of[one] + piece_of[other]))
            for cell in joined:
                piece_of[cell] = joined
    return sorted(set(piece_of))


def tiles(shape: Shape, units: Sequence[Unit]) -> bool:
    """Tell whether units, in order, cover each cell once and are each in one piece."""
    if sorted(cell for unit in units for cell in unit) != list(shape.cells):
        return False
    return between(shape, walls(shape, units)) == list(units)


def _is_cell_list(data: object) -> bool:
    """Tell whether JSON data is a list of whole numbers."""
    return isinstance(data, list) and all(type(cell) is int for cell in data)


def _is_cage(data: object) -> bool:
    """Tell whether JSON data has a total and cells."""
    if not isinstance(data, dict):
        return False
    return type(data.get("total")) is int and _is_cell_list(data.get("cells"))
