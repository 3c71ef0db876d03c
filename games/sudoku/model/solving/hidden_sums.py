"""Sums that nobody drew."""

from games.sudoku.model.constraints.primitives import Relation, Sum
from games.sudoku.model.killer import sums
from games.sudoku.model.killer.sums import DIGITS_OF, packed, unpacked


def stated(shape):
    found = []
    for demand, _ in shape.demands:
        if isinstance(demand, Sum) and set(demand.weights) <= {1, -1}:
            plus = packed(c for c, w in zip(demand.cells, demand.weights) if w > 0)
            found.append((plus, packed(demand.cells) ^ plus, demand.total))
            if min(demand.weights, default=0) < 0:
                found.append((found[-1][1], plus, -demand.total))
        elif isinstance(demand, Relation) and all(m & m - 1 == 0 for m in demand.partners):
            totals = {a + b for a, m in enumerate(demand.partners) for b in DIGITS_OF[m]}
            if len(totals) == 1:
                found.append((packed(demand.cells), 0, totals.pop()))
    return sorted(found, key=lambda each: -each[0].bit_count())


def hidden(shape):
    """Give (plus, minus, total)."""
    known = stated(shape)
    found = {}
    everywhere = packed(shape.cells)
    for area in sums.areas(shape.layout) if known else ():
        for cells, houses in (
            (area.cells, len(area.houses)),
            (everywhere ^ area.cells, shape.size - len(area.houses)),
        ):
            for mode in range(3):
                plus, minus, total = cells, 0, houses * shape.house_total
                for p, m, t in known:
                    inside = (p & plus | m & minus).bit_count()
                    if not inside or p & minus or m & plus:
                        continue
                    n = (p | m).bit_count()
                    if p & plus == p if mode == 0 else 2 * inside > n if mode == 1 else True:
                        plus, minus, total = (
                            plus & ~p | m & ~minus,
                            minus & ~m | p & ~plus,
                            total - t,
                        )
                if plus == cells:
                    continue
                if plus < minus:
                    plus, minus, total = minus, plus, -total
                found[plus, minus, total] = min(found.get((plus, minus, total), 99), houses)
    return found


def as_sum(plus, minus, total):
    p, m = unpacked(plus), unpacked(minus)
    return Sum(p + m, (1,) * len(p) + (-1,) * len(m), total)
