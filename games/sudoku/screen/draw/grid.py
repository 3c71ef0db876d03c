"""The one routine that draws a board of any shape, on the screen or on paper.

A board is drawn in two layers, `paper` and then `writing`, so that a caller can put something
between them. `board` draws both.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from games.engine.api.view import NOWHERE, Colour, Pen, Point, Rect, Style, mix
from games.sudoku.model.shape import Cage, Grid, Mask, Shape, digits_in
from games.sudoku.screen.draw.borders import Border, Corner, borders

UNSHADED: Mapping[int, Colour] = MappingProxyType({})
SMALLEST_TOTAL = 13  # in a smaller cell a cage's total could not be read, and is left out
DIGIT_WIDTH = 0.53  # in ems
ROOMY = 48  # from this size of cell, small digits take a smaller share of it
# The part of a cell that its candidates share, as fractions of its side.
OPEN_ROOM, CAGED_ROOM = Rect(0.05, 0.05, 0.9, 0.9), Rect(0.13, 0.245, 0.74, 0.645)


class Plan(NamedTuple):
    """A shape at its place. The frame is drawn up to 2 units outside the rectangle."""

    shape: Shape
    rect: Rect

    @property
    def side(self) -> float:
        """The side of a cell."""
        return self.rect.w / self.shape.size

    @property
    def weight(self) -> float:
        """The share of their full thickness that lines have on a board of this size."""
        return min(1.0, max(0.5, self.side / 24))

    def cell(self, cell: int) -> Rect:
        """Give a cell's place."""
        row, column = divmod(cell, self.shape.size)
        side = self.side
        return Rect(self.rect.x + column * side, self.rect.y + row * side, side, side)

    def digit_place(self, cell: int) -> Rect:
        """Give the place that a cell's digit is centred in, which is lower under a total."""
        return self.cell(cell).moved(0, self.side * 0.05 if self.shape.cages else 0)

    def spot(self, cell: int, digit: int) -> Point:
        """Give where a candidate sits in its cell, clear of a cage's total and outline."""
        across, down = self.shape.box_width, self.shape.box_height
        row, column = divmod(digit - 1, across)
        room, place = CAGED_ROOM if self.shape.cages else OPEN_ROOM, self.cell(cell)
        x, y = room.x + room.w * (column + 0.5) / across, room.y + room.h * (row + 0.5) / down
        return place.x + place.w * x, place.y + place.h * y

    @property
    def mark_size(self) -> int:
        """The size of a candidate at its spot."""
        if self.shape.cages:
            return round(self.side * (0.26 if self.side < ROOMY else 0.23))
        return round(self.side * (0.33 if self.side < ROOMY else 0.27))

    def along(self, border: Border, inset: float) -> Rect:
        """Give the line of a border, moved so far into its area."""
        left, top = self._point(border.start, inset)
        right, bottom = self._point(border.end, inset)
        return Rect(left, top, right - left, bottom - top)

    def _point(self, corner: Corner, inset: float) -> Point:
        """Give the place of an outline's corner."""
        x = self.rect.x + corner.x * self.side + corner.inwards_x * inset
        y = self.rect.y + corner.y * self.side + corner.inwards_y * inset
        return x, y


def fitted(shape: Shape, rect: Rect) -> Plan:
    """Place a board as large as fits in a rectangle, frame and all."""
    return Plan(shape, rect.inset(2).fitting(1))


def board(
    pen: Pen,
    plan: Plan,
    givens: Grid,
    digits: Grid = "",
    marks: Sequence[Mask] = (),
    shades: Mapping[int, Colour] = UNSHADED,
) -> None:
    """Draw a board with its givens, and perhaps further digits and marks."""
    paper(pen, plan, shades)
    writing(pen, plan, givens, digits or givens, marks)


def paper(
    pen: Pen, plan: Plan, shades: Mapping[int, Colour] = UNSHADED, totals: bool = True
) -> None:
    """Draw an empty board with some cells shaded, and perhaps without its cages' totals."""
    ground(pen, plan, shades)
    lines(pen, plan, totals=totals)


def ground(pen: Pen, plan: Plan, shades: Mapping[int, Colour] = UNSHADED) -> None:
    """Fill the cells. Those on a diagonal are tinted, unless they are shaded."""
    theme, shape = pen.theme, plan.shape
    pen.fill(plan.rect, theme.card)
    diagonal = {cell for house in shape.diagonal_houses for cell in shape.houses[house]}
    tints = dict.fromkeys(diagonal, mix(theme.card, theme.good, 0.11))
    for cell, colour in (tints | dict(shades)).items():
        pen.fill(plan.cell(cell), colour)


def lines(
    pen: Pen,
    plan: Plan,
    wrong: Collection[Cage] = (),
    totals: bool = True,
    unused: Collection[Cage] = (),
) -> None:
    """Draw the grid, diagonals, boxes or regions, cages and frame. Unused cages step back."""
    theme, shape, rect = pen.theme, plan.shape, plan.rect
    thin, heavy = mix(theme.line, theme.soft, 0.1), mix(theme.ink, theme.soft, 0.3)
    for line in range(1, shape.size):
        pen.rule(Rect(rect.x + line * plan.side, rect.y, 0, rect.h), thin, plan.weight)
        pen.rule(Rect(rect.x, rect.y + line * plan.side, rect.w, 0), thin, plan.weight)
    if shape.diagonals:
        _diagonals(pen, plan)
    for house in shape.boxes:
        inner = (
            each
            for each in borders(shape.size, shape.houses[house])
            if not each.on_edge(shape.size)
        )
        solid(pen, plan, inner, heavy, (2.6 if shape.regions else 2) * plan.weight)
    for cage in shape.cages:
        _cage(
            pen, plan, cage, cage in wrong, cage in unused, totals and plan.side >= SMALLEST_TOTAL
        )
    pen.box(rect.inset(-2 * plan.weight), heavy, 6 * plan.weight, 3 * plan.weight)


def writing(pen: Pen, plan: Plan, givens: Grid, digits: Grid, marks: Sequence[Mask] = ()) -> None:
    """Draw the digits, and the marks that no digit hides."""
    for cell, char in enumerate(digits):
        if char != "0":
            digit(pen, plan, cell, char, givens[cell] != "0")
        elif marks:
            marks_at_spots(pen, plan, cell, marks[cell])


def marks_at_spots(pen: Pen, plan: Plan, cell: int, marks: Mask) -> None:
    """Draw a cell's candidates, each at its spot."""
    for value in digits_in(marks):
        mark(pen, plan, cell, value, pen.theme.soft)


def digit(
    pen: Pen, plan: Plan, cell: int, char: str, given: bool, ink: Colour | None = None
) -> None:
    """Draw a given in bold ink, or the player's digit in a lighter accent."""
    share = 0.6 if plan.side >= 24 else 0.72
    if plan.shape.cages:
        share = 0.55
    style = Style(round(plan.side * share), given, "ink" if given else "accent", "centre")
    pen.text(char, plan.digit_place(cell), style, ink)


def mark(pen: Pen, plan: Plan, cell: int, value: int, ink: Colour, bold: bool = False) -> None:
    """Draw one candidate at its spot."""
    small(pen, str(value), plan.spot(cell, value), plan.mark_size, ink, bold)


def small(pen: Pen, text: str, at: Point, size: float, ink: Colour, bold: bool = False) -> None:
    """Draw a few characters centred on a point."""
    x, y = at
    pen.text(
        text,
        Rect(x - 2 * size, y - size, 4 * size, 2 * size),
        Style(size, bold, align="centre"),
        ink,
    )


def outline(pen: Pen, plan: Plan, area: Iterable[int], ink: Colour) -> None:
    """Draw the border of a set of cells. Among cages it is thinner, to keep off their totals."""
    thickness = min(3, max(2.2, plan.side * 0.06)) if plan.shape.cages else 3
    solid(pen, plan, borders(plan.shape.size, tuple(sorted(area))), ink, thickness * plan.weight)


def solid(
    pen: Pen, plan: Plan, sides: Iterable[Border], ink: Colour, thickness: float, inset: float = 0
) -> None:
    """Draw borders, each a little longer than its cells so that the corners are square."""
    for border in sides:
        line, reach = plan.along(border, inset), thickness / 2
        pen.rule(line.inset(-reach, 0) if line.w else line.inset(0, -reach), ink, thickness)


def _diagonals(pen: Pen, plan: Plan) -> None:
    """Draw the two long diagonals, faintly enough for digits to be read over them."""
    x, y, side, _ = plan.rect.inset(1)
    ink = mix(pen.theme.card, pen.theme.good, 0.3)
    pen.line((x, y), (x + side, y + side), ink, 1.2 * plan.weight)
    pen.line((x + side, y), (x, y + side), ink, 1.2 * plan.weight)


def _cage(pen: Pen, plan: Plan, cage: Cage, wrong: bool, unused: bool, labelled: bool) -> None:
    """Draw a cage's dashed outline, which leaves a gap in its first corner for the total."""
    inset, ink = max(1.5, plan.side * 0.085), pen.theme.danger if wrong else pen.theme.soft
    ink = mix(ink, pen.theme.card, 0.5) if unused else ink
    label = total_place(plan, cage) if labelled else NOWHERE
    if labelled:
        style = Style(_total_size(plan), not unused, "soft" if unused else "ink")
        pen.text(
            str(cage.total),
            label._replace(w=plan.side),
            style._replace(colour="danger") if wrong else style,
        )
    for border in borders(plan.shape.size, cage.cells):
        line = plan.along(border, inset)
        if label.holds((line.x, line.y)):
            line = _clear_of(label, line)
        pen.dashed_rule(line, ink, plan.weight)


def total_place(plan: Plan, cage: Cage) -> Rect:
    """Give the room that a cage's total takes in its first cell."""
    size = _total_size(plan)
    corner = plan.cell(cage.cells[0]).moved(plan.side * 0.07, plan.side * 0.055)
    return corner._replace(w=size * DIGIT_WIDTH * len(str(cage.total)), h=size * 0.9)


def _total_size(plan: Plan) -> int:
    """Give the size of the cages' totals."""
    share, least = 0.28 if plan.side < ROOMY else 0.23, min(9, plan.side * 0.52)
    return round(max(least, plan.side * share))


def _clear_of(label: Rect, line: Rect) -> Rect:
    """Shorten a line that starts under a label."""
    if line.w:
        return Rect(label.right + 1, line.y, line.right - label.right - 1, 0)
    return Rect(line.x, label.bottom + 1, 0, line.bottom - label.bottom - 1)
