"""The rules that hold on a board, and those that its digits break, in words."""

from functools import lru_cache
from typing import NamedTuple

from games.engine.api.model import Message, joined, pointing, say
from games.sudoku.model import shape_data
from games.sudoku.model.constraints.catalogue import KINDS
from games.sudoku.model.constraints.primitives import Relation
from games.sudoku.model.killer.tally import stated_sums
from games.sudoku.model.rules import Board
from games.sudoku.model.shape import Demand, Grid, Shape, Unit


class Fault(NamedTuple):
    """A demand that the digits break."""

    cells: Unit
    text: Message  # says where, and what is wrong
    label: Message  # a few words for the name of each of its cells


def undrawn(shape: Shape) -> list[Message]:
    """State the rules of the whole grid, which the board has no way to show."""
    return [KINDS[each.kind].rule(each, shape) for each in shape.constraints if not each.cells]


@lru_cache(maxsize=4)
def has_own_rules(board: Board) -> bool:
    """Tell whether a board has a setter's words, or a rule that the name of its kind leaves out."""
    return bool(any(board.about) or board.unread or shape_data.further_rules(board.shape))


@lru_cache(maxsize=4)
def faults(digits: Grid, shape: Shape) -> tuple[Fault, ...]:
    """List what some digits break."""
    return tuple(fault(demand, digits, shape) for demand in shape.broken(digits))


def fault(broken: Demand, digits: Grid, shape: Shape) -> Fault:
    """Say what a wrong total comes to. Of anything else, say where it is and state the rule."""
    demand, source = broken
    kind = KINDS[source.kind]
    if stated := next((each for each in stated_sums(shape) if each is demand), None):
        row, column = shape.place(source.cells[0])
        text = say(
            "The {kind} at row {row} column {column} makes {made}, not {total}.",
            kind=kind.noun,
            row=row,
            column=column,
            made=sum(int(digits[cell]) for cell in stated.cells),
            total=stated.total,
        )
        return Fault(demand.cells, text, say("wrong total"))
    cells = demand.cells if isinstance(demand, Relation) else source.cells or demand.cells
    row, column = shape.place(cells[0])
    where = say("A rule is broken at row {row} column {column}.", row=row, column=column)
    lead = pointing(say("This rule is broken:"), where)  # the board shows where
    label = say("broken rule: {kind}", kind=kind.noun)
    return Fault(demand.cells, joined([lead, kind.rule(source, shape)]), label)
