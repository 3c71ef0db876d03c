"""Every kind of constraint, by its id."""

from types import MappingProxyType

from games.sudoku.model.constraints import dots, groups, lines, spots, totals

_ALL = groups.KINDS + spots.KINDS + dots.KINDS + lines.KINDS + totals.KINDS
KINDS = MappingProxyType({kind.id: kind for kind in _ALL})
