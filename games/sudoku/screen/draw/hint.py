"""Draws one note of the coach's reasoning on the board. Each role has a shape and a colour."""

from functools import partial
from math import atan2, cos, dist, sin
from typing import Literal

from games.engine.api.view import Canvas, Colour, Point, icons, lettered, mix
from games.sudoku.coach.deduction import Frame, Lettered, Link
from games.sudoku.model.shape import digits_in
from games.sudoku.screen.draw import grid, pencil
from games.sudoku.screen.draw.grid import Plan
from games.sudoku.screen.view import Shown

Role = Literal["on", "off", "remove"]


def draw(canvas: Canvas, plan: Plan, shown: Shown) -> None:
    """Draw the pattern, the candidates in their roles, and what the deduction concludes."""
    if shown.frame:
        _pattern(canvas, plan, shown.frame)
    for each in shown.sets:
        _outline(canvas, plan, each)
    placed = dict(shown.place)
    roles = _roles(shown)
    plain = list(shown.candidates or ())
    for cell, digit in roles if plain else ():
        plain[cell] &= ~(1 << digit)
    used = used_cells(shown)
    for cell, mask in enumerate(plain):
        if mask and cell not in placed and (cell in used or not (used and plan.shape.cages)):
            canvas.kept(_marks, plan, cell, mask, cell in used or not used)
    for (cell, digit), role in roles.items():
        if cell not in placed:
            _candidate(canvas, plan, cell, digit, role)
    _placed(canvas, plan, shown)
    for each in shown.sets:
        _letter(canvas, plan, each)


def used_cells(shown: Shown) -> set[int]:
    """Give the cells that the argument uses so far. All others step back."""
    if not (frame := shown.frame):
        return set()
    linked = (mark for link in frame.links for mark in (*link.start, *link.end))
    marks = (*frame.on, *frame.off, *shown.place, *shown.remove, *linked)
    used = {*shown.area, *shown.wrong, *frame.cells, *frame.crossed, *frame.ringed}
    used.update(cell for cell, _ in marks)
    used.update(sight.start for sight in frame.sights)
    return used.union(*(each.cells for each in shown.sets))


def stepped_back(canvas: Canvas) -> Colour:
    """Give the ink of what the argument does not use. It stays readable."""
    return mix(canvas.theme.soft, canvas.theme.card, 0.12)


def sights(canvas: Canvas, plan: Plan, shown: Shown) -> None:
    """Draw each line of sight as a band, to go under the digits."""
    band = mix(canvas.theme.card, canvas.theme.accent, 0.2)
    for start, end in shown.frame.sights if shown.frame else ():
        canvas.line(plan.cell(start).centre, plan.cell(end).centre, band, plan.side * 0.34)


def _marks(canvas: Canvas, plan: Plan, cell: int, mask: int, used: bool) -> None:
    """Draw a cell's marks that have no role."""
    ink = canvas.theme.ink if used else stepped_back(canvas)
    for digit in digits_in(mask):
        grid.mark(canvas, plan, cell, digit, ink, bold=used)


def _outline(canvas: Canvas, plan: Plan, each: Lettered) -> None:
    """Draw the border of a lettered set of cells."""
    if not each.digit:
        grid.outline(canvas, plan, each.cells, lettered(canvas.theme, each.number))


def _letter(canvas: Canvas, plan: Plan, each: Lettered) -> None:
    """Put a set's letter on each of its pieces, and a set of marks on discs of its colour."""
    size, across = max(13, plan.side * 0.36), plan.shape.size
    for cell in each.cells:
        place = plan.cell(cell)
        follows = cell - across in each.cells or (cell % across and cell - 1 in each.cells)
        if each.digit:
            colour = lettered(canvas.theme, each.number)
            canvas.disc(plan.spot(cell, each.digit), plan.mark_size * 0.56, colour)
            grid.mark(canvas, plan, cell, each.digit, canvas.theme.card, bold=True)
        if each.digit or not follows:
            x = min(place.right - size * 0.1, plan.rect.right - size * 0.3)
            canvas.chip(each.number, (x, place.y - size * 0.1), size)


def _placed(canvas: Canvas, plan: Plan, shown: Shown) -> None:
    """Draw each digit that the deduction places, on a disc."""
    for cell, digit in shown.place:
        radius = plan.side * (0.33 if plan.shape.cages else 0.42)
        canvas.disc(plan.digit_place(cell).centre, radius, canvas.theme.good)
        grid.digit(canvas, plan, cell, str(digit), True, canvas.theme.card)


def _pattern(canvas: Canvas, plan: Plan, frame: Frame) -> None:
    """Draw the cells of a pattern and its links. Among cages, one outline goes round them all."""
    if plan.shape.cages:
        grid.outline(canvas, plan, frame.cells, canvas.theme.accent)
    else:
        for cell in frame.cells:
            canvas.box(
                plan.cell(cell).inset(1.5 * plan.weight), canvas.theme.accent, 5, 1.5 * plan.weight
            )
    for cell in frame.ringed:
        canvas.box(plan.cell(cell).inset(2.5), canvas.theme.good, 6, 2.5 * plan.weight)
    for cell in frame.crossed:
        canvas.glyph(icons.CLOSE, plan.cell(cell).centre, plan.side * 0.5, canvas.theme.danger)
    for link in frame.links:
        for start, end in _ends(plan, link):
            _arrow(canvas, start, end, plan.side, link.strong)


def _roles(shown: Shown) -> dict[tuple[int, int], Role]:
    """Give the candidates that have a role. A later one wins over an earlier."""
    roles: dict[tuple[int, int], Role] = {}
    if shown.frame:
        roles |= dict.fromkeys(shown.frame.off, "off")
        roles |= dict.fromkeys(shown.frame.on, "on")
    roles |= dict.fromkeys(shown.remove, "remove")
    return roles


def _candidate(canvas: Canvas, plan: Plan, cell: int, digit: int, role: Role) -> None:
    """Draw a candidate on a solid disc, in a hollow ring, or struck out."""
    theme, spot, radius = canvas.theme, plan.spot(cell, digit), plan.mark_size * 0.54
    if role == "on":
        canvas.disc(spot, radius, theme.accent)
        grid.mark(canvas, plan, cell, digit, theme.on_accent, bold=True)
    elif role == "off":
        canvas.disc(spot, radius, theme.card)
        canvas.disc(spot, radius, theme.ink, 1)
        grid.mark(canvas, plan, cell, digit, theme.ink, bold=True)
    else:
        canvas.disc(spot, radius, theme.danger_faint)
        pencil.crossed(canvas, digit, spot, plan.mark_size, theme.danger, bold=True)


def _ends(plan: Plan, link: Link) -> list[tuple[Point, Point]]:
    """Give a link's arrows: one from each premise, or just one from a group that acts as one."""
    starts = [plan.spot(cell, digit) for cell, digit in link.start]
    ends = [plan.spot(cell, digit) for cell, digit in link.end]
    arrows = [(start, min(ends, key=partial(dist, start))) for start in starts]
    as_one = len({(plan.shape.box_of[cell], digit) for cell, digit in link.start}) == 1
    return [min(arrows, key=lambda arrow: dist(*arrow))] if as_one else arrows


def _arrow(canvas: Canvas, start: Point, end: Point, side: float, strong: bool) -> None:
    """Draw a link, solid if strong and dashed if weak, stopping short of its candidates."""
    (x, y), (end_x, end_y) = start, end
    angle, gap, ink = atan2(end_y - y, end_x - x), side * 0.18, canvas.theme.accent
    if dist(start, end) < 2.5 * gap:
        return
    tip = _towards(end, angle, -gap)
    canvas.line(_towards(start, angle, gap), tip, ink, 1.6, dashed=not strong)
    for turn in (-0.5, 0.5):
        canvas.line(tip, _towards(tip, angle + turn, -gap), ink, 1.6)


def _towards(point: Point, angle: float, length: float) -> Point:
    """Go so far from a point in a direction."""
    x, y = point
    return x + length * cos(angle), y + length * sin(angle)
