"""A deduction as a small picture with no digits: dots for its pattern, crosses for what goes."""

from collections.abc import Iterable
from typing import NamedTuple

from games.engine.api.model import Thought
from games.engine.api.view import Canvas, Rect, icons, mix
from games.sudoku.coach.deduction import Candidate, Deduction
from games.sudoku.coach.hints import first_deduction
from games.sudoku.coach.technique import Technique
from games.sudoku.coach.training.drills import drill
from games.sudoku.model.shape import STANDARD, Grid, Shape
from games.sudoku.screen.draw import grid

SMALLEST_WINDOW = 4  # cells across a diagram that shows only part of the grid
LARGEST_PART = 6  # a set of more cells is the ground of a pattern, and no part of it


class Stroke(NamedTuple):
    """A link between two cells."""

    start: int
    end: int
    strong: bool


class Diagram(NamedTuple):
    """Cells by the part that they play. With none, it is an empty grid."""

    shape: Shape = STANDARD
    area: frozenset[int] = frozenset()
    discs: frozenset[int] = frozenset()
    rings: frozenset[int] = frozenset()
    causes: frozenset[int] = frozenset()  # filled cells that the reasoning rests on
    placed: frozenset[int] = frozenset()
    crosses: frozenset[int] = frozenset()
    strokes: tuple[Stroke, ...] = ()


def diagram_of(deduction: Deduction, shape: Shape, digits: Grid) -> Diagram:
    """Reduce a deduction's last picture to cells. Cages that take no part in it are left out."""
    frame = deduction.frames[-1]
    parts, sources = _parts(deduction), (sight.start for sight in frame.sights)
    near = (*parts, *sources, *deduction.area) if deduction.single else parts
    causes = frozenset(cell for cell in near if digits[cell] != "0")
    placed = _cells(deduction.place)
    coloured = [each.cells for each in deduction.sets if each.digit]
    discs = (_cells(frame.on).union(*coloured[::2]) or parts - causes) - placed
    rings = (parts | _cells(frame.off)) - discs - causes - placed
    strokes = (Stroke(min(_cells(a)), min(_cells(b)), strong) for a, b, strong in frame.links)
    involved = {*deduction.area, *discs, *rings, *placed}
    cages = tuple(cage for cage in shape.cages if involved.intersection(cage.cells))
    return Diagram(
        shape=shape.with_cages(cages),
        area=frozenset(deduction.area),
        discs=discs,
        rings=rings,
        causes=causes,
        placed=placed,
        crosses=_cells(deduction.remove),
        strokes=tuple(stroke for stroke in strokes if stroke.start != stroke.end),
    )


def _parts(deduction: Deduction) -> frozenset[int]:
    """Give the cells that a deduction names or links. Whole houses would hide the pattern."""
    frame = deduction.frames[-1]
    named = (each.cells for each in deduction.sets if each.digit or len(each.cells) <= LARGEST_PART)
    linked = _cells(mark for link in frame.links for mark in (*link.start, *link.end))
    return linked.union(*named, frame.cells if len(frame.cells) <= LARGEST_PART else ())


def example_of(technique: Technique) -> Thought[Diagram]:
    """Make a technique's diagram from its clearest drill."""
    position = drill(technique.id, 0).position
    found = yield from first_deduction(technique, position)
    return diagram_of(found, position.shape, position.digits) if found else Diagram()


def _cells(candidates: Iterable[Candidate]) -> frozenset[int]:
    """Give the cells of some candidates."""
    return frozenset(cell for cell, _ in candidates)


def draw(diagram: Diagram, canvas: Canvas, rect: Rect) -> None:
    """Draw a diagram, as large as fits. Of a few cages only their part of the grid is drawn."""
    plan = grid.fitted(diagram.shape, rect)
    row, column, span = _window(diagram)
    if span == diagram.shape.size:
        _draw_on(canvas, plan, diagram)
        return
    side = plan.rect.w / span
    whole = Rect(plan.rect.x - column * side, plan.rect.y - row * side, 0, 0)
    whole = whole._replace(w=side * diagram.shape.size, h=side * diagram.shape.size)
    with canvas.clipped(plan.rect):
        _draw_on(canvas, plan._replace(rect=whole), diagram)
    canvas.box(plan.rect.inset(-1), canvas.theme.soft, 3, 1.5)


def _window(diagram: Diagram) -> tuple[int, int, int]:
    """Give the first row, the first column and the size of the square of cells to draw."""
    size = diagram.shape.size
    if not diagram.shape.cages:
        return 0, 0, size
    caged = [cell for cage in diagram.shape.cages for cell in cage.cells]
    cells = {*caged, *diagram.area, *diagram.discs, *diagram.rings, *diagram.crosses}
    rows, columns = [cell // size for cell in cells], [cell % size for cell in cells]
    span = max(SMALLEST_WINDOW, max(rows) - min(rows) + 1, max(columns) - min(columns) + 1)
    return min(*rows, size - span), min(*columns, size - span), span


def _draw_on(canvas: Canvas, plan: grid.Plan, diagram: Diagram) -> None:
    """Draw a diagram's grid, its links, and a sign in each of its cells."""
    theme, radius = (
        canvas.theme,
        plan.side * (0.22 if diagram.shape.cages and plan.side > 16 else 0.34),
    )
    grid.paper(canvas, plan, dict.fromkeys(diagram.area, theme.spot))
    for start, end, strong in diagram.strokes:
        ink, width = mix(theme.accent, theme.card, 0.3), max(1.2, plan.side * 0.08)
        canvas.line(plan.cell(start).centre, plan.cell(end).centre, ink, width, dashed=not strong)
    for cell in sorted(diagram.causes):
        canvas.box(plan.cell(cell).middle(1.7 * radius), theme.soft, 1.5)
    for cell in sorted(diagram.discs):
        canvas.disc(plan.cell(cell).centre, radius, theme.accent)
    for cell in sorted(diagram.rings):
        canvas.disc(plan.cell(cell).centre, radius, theme.card)
        canvas.disc(plan.cell(cell).centre, radius, theme.accent, max(1.2, radius * 0.3))
    _conclusions(canvas, plan, diagram, radius)


def _conclusions(canvas: Canvas, plan: grid.Plan, diagram: Diagram, radius: float) -> None:
    """Tick the cells that get a digit, and cross those that lose a candidate."""
    theme = canvas.theme
    for cell in sorted(diagram.placed):
        centre, large = plan.cell(cell).centre, radius * 1.4
        canvas.disc(centre, large, theme.good)
        canvas.glyph(icons.CHECK._replace(width=4), centre, large * 1.7, theme.card)
    for cell in sorted(diagram.crosses - diagram.placed):
        place, size = plan.cell(cell), 3 * radius
        if cell in diagram.discs | diagram.rings:  # then only its corner is crossed
            place, size = place.moved(radius * 1.1, -radius * 1.1), 2.2 * radius
        canvas.glyph(icons.CLOSE._replace(width=3.4), place.centre, size, theme.danger)
