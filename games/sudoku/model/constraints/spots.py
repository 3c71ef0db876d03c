"""Rules of one cell or one corner: odd, even, and quadruples."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from games.engine.api.model import say
from games.sudoku.model.constraints.kind import Constraint, Kind
from games.sudoku.model.constraints.primitives import Holding, OneSet, Primitive

if TYPE_CHECKING:
    from games.sudoku.model.shape import Shape


def _is_one_cell(mark: Constraint, shape: "Shape") -> bool:
    """Accept one cell with no number."""
    return len(mark.cells) == 1 and not mark.numbers


def _parity(remainder: int, mark: Constraint, shape: "Shape") -> Iterator[Primitive]:
    """Allow a cell the digits that leave this remainder when halved."""
    yield OneSet(mark.cells, tuple(1 << d for d in shape.digits if d % 2 == remainder))


def _is_quadruple(circle: Constraint, shape: "Shape") -> bool:
    """Accept the four cells round a corner, and one to four digits."""
    first, size = min(circle.cells, default=0), shape.size
    square = circle.cells == (first, first + 1, first + size, first + size + 1)
    digits = 0 < len(circle.numbers) <= 4 and set(circle.numbers) <= set(shape.digits)
    return square and first % size < size - 1 and digits


KINDS = (
    Kind(
        "odd",
        say("grey circle"),
        lambda *_: say("A cell with a grey circle holds an odd digit."),
        _is_one_cell,
        partial(_parity, 1),
    ),
    Kind(
        "even",
        say("grey square"),
        lambda *_: say("A cell with a grey square holds an even digit."),
        _is_one_cell,
        partial(_parity, 0),
    ),
    Kind(
        "quadruple",
        say("quadruple"),
        lambda *_: say("The digits in a circle on a corner are among the four cells round it."),
        _is_quadruple,
        lambda circle, shape: [Holding(circle.cells, circle.numbers)],
    ),
)
