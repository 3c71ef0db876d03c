"""Names for cells, houses and digits, and the sentences that many techniques share."""

from collections.abc import Iterable

from games.engine.core.message import Message, count, joined, listing, say
from games.sudoku.coach.position import (
    COLUMN_HOUSES,
    INSIDE,
    ROW_HOUSES,
    Cells,
    House,
    bits,
    digits_of,
    first,
    members,
)
from games.sudoku.coach.step import Candidate
from games.sudoku.grid import Mask

BOX_NAMES = (
    say("the top left box"),
    say("the top middle box"),
    say("the top right box"),
    say("the middle left box"),
    say("the centre box"),
    say("the middle right box"),
    say("the bottom left box"),
    say("the bottom middle box"),
    say("the bottom right box"),
)


def cell_name(cell: int) -> Message:
    """Name a cell, with no comma, so that a list of cells stays readable."""
    return say("row {row} column {column}", row=cell // 9 + 1, column=cell % 9 + 1)


def house_name(house: House) -> Message:
    """Name a row, column or box."""
    if house in ROW_HOUSES:
        return say("row {row}", row=house + 1)
    if house in COLUMN_HOUSES:
        return say("column {column}", column=house - 8)
    return BOX_NAMES[house - 18]


def houses_name(houses: Iterable[House]) -> Message:
    """Name several houses, with the rows together and the columns together."""
    ordered = sorted(set(houses))
    parts = []
    for kind in (ROW_HOUSES, COLUMN_HOUSES):
        lines = [house for house in ordered if house in kind]
        if len(lines) < 2:
            parts += [house_name(line) for line in lines]
        elif kind is ROW_HOUSES:
            parts.append(say("rows {rows}", rows=listing(line + 1 for line in lines)))
        else:
            parts.append(say("columns {columns}", columns=listing(line - 8 for line in lines)))
    return listing([*parts, *(house_name(house) for house in ordered if house >= 18)])


def cells_name(cells: Cells, *, either: bool = False) -> Message:
    """Name cells row by row, or column by column if that is shorter."""
    by_row = [cells & INSIDE[row] for row in ROW_HOUSES if cells & INSIDE[row]]
    by_column = [cells & INSIDE[column] for column in COLUMN_HOUSES if cells & INSIDE[column]]
    return listing(
        (_run_name(run, either) for run in min(by_row, by_column, key=len)), either=either
    )


def _run_name(run: Cells, either: bool) -> Message:
    """Name cells of one line."""
    row, column = divmod(first(run), 9)
    if run.bit_count() == 1:
        return cell_name(first(run))
    if run & ~INSIDE[row]:
        rows = listing((cell // 9 + 1 for cell in members(run)), either=either)
        return say("column {column} (rows {rows})", column=column + 1, rows=rows)
    columns = listing((cell % 9 + 1 for cell in members(run)), either=either)
    return say("row {row} (columns {columns})", row=row + 1, columns=columns)


def digits_name(mask: Mask, *, either: bool = False) -> Message:
    """Name the digits of a mask."""
    return listing(digits_of(mask), either=either)


def candidates_name(candidates: Iterable[Candidate]) -> Message:
    """Name candidates, putting together the cells that have the same digits."""
    masks: dict[int, Mask] = {}
    for cell, digit in candidates:
        masks[cell] = masks.get(cell, 0) | 1 << digit
    parts = (
        say(
            "{digits} in {cells}",
            digits=digits_name(mask),
            cells=cells_name(bits(cell for cell in masks if masks[cell] == mask)),
        )
        for mask in dict.fromkeys(masks.values())
    )
    return joined(parts, "; ")


def cross_out(remove: Iterable[Candidate]) -> Message:
    """Say what a step removes."""
    return say("So cross out {candidates}.", candidates=candidates_name(remove))


def fits_only(house: House, digit: int, cells: Cells) -> Message:
    """Say where a digit can still go in a house."""
    return say(
        "In {house}, {digit} fits only in {cells}.",
        house=house_name(house),
        digit=digit,
        cells=cells_name(cells, either=True),
    )


def limited_to(cells: Cells, mask: Mask) -> Message:
    """Say what some cells can still hold."""
    return count(
        "The cell in {cells} can only be {digits}.",
        "The cells in {cells} can only be {digits}.",
        cells.bit_count(),
        cells=cells_name(cells),
        digits=digits_name(mask, either=True),
    )


def seen_by_all(digit: int, cells: Cells) -> Message:
    """Say what follows from one of these cells holding the digit."""
    if cells.bit_count() == 2:
        return say(
            "A cell that shares a row, column or box with both cannot be {digit}.", digit=digit
        )
    return say(
        "A cell that shares a row, column or box with each of them cannot be {digit}.", digit=digit
    )


def look_at(house: House) -> Message:
    """Point to a house."""
    return say("Look at {house}.", house=house_name(house))


def look_for(digit: int, houses: Iterable[House]) -> Message:
    """Point to one digit in some houses."""
    return say("Look at where {digit} can go in {houses}.", digit=digit, houses=houses_name(houses))


def either_way(digit: int, remove: Iterable[Candidate]) -> Message:
    """Close an argument whose two cases both rule out the same cells."""
    return say(
        "Either way, {cells} shares a row, column or box with that {digit}. Cross out {digit} there.",
        cells=cells_name(bits(cell for cell, _ in remove)),
        digit=digit,
    )
