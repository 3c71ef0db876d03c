"""Finding a grid's solutions, as an exact cover held in one integer.

A solution meets 324 demands: each cell takes one digit, and each row, column and box takes each
digit once. Each demand is a lane of ten bits: nine for the ways left to meet it, and on top a
guard, set while it is still unmet. Subtracting 1 from every lane at once borrows from the guard
only where no way is left, so a few operations find every dead end and every forced placement.
"""

from functools import cache
from typing import NamedTuple

from games.engine.core.thought import Thought, finish
from games.sudoku.grid import Grid

Lanes = int
Placement = int  # 9 * cell + digit - 1

WIDTH, DEMANDS = 10, 324
EVERYTHING: Lanes = 2 ** (WIDTH * DEMANDS) - 1
GUARDS: Lanes = EVERYTHING // (2**WIDTH - 1) << 9
NODES_PER_PAUSE = 40


class Tables(NamedTuple):
    """The placement that each bit stands for, and the bits that each placement leaves."""

    placement: tuple[Placement, ...]
    spared: tuple[Lanes, ...]


def solutions(grid: Grid, limit: int = 2) -> list[Grid]:
    """Find a grid's solutions, up to the limit."""
    return finish(search(grid, limit))


def search(grid: Grid, limit: int = 2) -> Thought[list[Grid]]:
    """Find a grid's solutions, up to the limit, pausing often."""
    placement, spared = tables = _tables()
    trail = [9 * cell + int(digit) - 1 for cell, digit in enumerate(grid) if digit != "0"]
    found: list[Grid] = []
    stack = _root(trail, spared)
    nodes = 0
    while stack and len(found) < limit:
        if (nodes := nodes + 1) % NODES_PER_PAUSE == 0:
            yield
        lanes, ways, depth = stack.pop()
        del trail[depth:]
        if ways:
            bit = ways.bit_length() - 1
            if others := ways ^ 1 << bit:
                stack.append((lanes, others, depth))
            trail.append(placement[bit])
            lanes &= spared[placement[bit]]
        lanes, ways = _settle(lanes, trail, tables)
        if ways:
            stack.append((lanes, ways, len(trail)))
        elif not lanes:
            found.append("".join(str(p % 9 + 1) for p in sorted(trail)))
    return found


def _root(givens: list[Placement], spared: tuple[Lanes, ...]) -> list[tuple[Lanes, Lanes, int]]:
    """Place the givens. Give nothing to search if two of them clash."""
    lanes = EVERYTHING
    for given in givens:
        if not lanes >> given + given // 9 & 1:
            return []
        lanes &= spared[given]
    return [(lanes, 0, len(givens))]


def _settle(lanes: Lanes, trail: list[Placement], tables: Tables) -> tuple[Lanes, Lanes]:
    """Make every forced placement. Give the lanes and the ways of the narrowest, if any."""
    placement, spared = tables
    while guards := lanes & GUARDS:
        ones = guards >> 9
        rest = lanes & lanes - ones  # each lane without its lowest way
        if rest & guards != guards:
            return lanes, 0
        rest &= rest - ones
        if not (narrow := rest & guards ^ guards):
            while not narrow:
                rest &= rest - ones
                narrow = rest & guards ^ guards
            return lanes, lanes & 511 << narrow.bit_length() - WIDTH
        forced = lanes & narrow - (narrow >> 9)
        while forced:
            trail.append(made := placement[forced.bit_length() - 1])
            lanes &= spared[made]
            forced &= spared[made]
    return 0, 0


def _bits(placement: Placement) -> tuple[int, int, int, int]:
    """Give a placement's bit in the lanes of its cell, its row, its column and its box."""
    cell, digit = divmod(placement, 9)
    row, column = divmod(cell, 9)
    box, place = row // 3 * 3 + column // 3, row % 3 * 3 + column % 3
    return (
        WIDTH * cell + digit,
        WIDTH * (81 + 9 * row + digit) + column,
        WIDTH * (162 + 9 * column + digit) + row,
        WIDTH * (243 + 9 * box + digit) + place,
    )


@cache
def _tables() -> Tables:
    """Build the tables, on first use."""
    bits = [_bits(placement) for placement in range(729)]
    owner = [0] * (WIDTH * DEMANDS)
    met = [1 << WIDTH * lane + 9 for lane in range(DEMANDS)]  # what meeting a demand removes
    for placement, (a, b, c, d) in enumerate(bits):
        mask = 1 << a | 1 << b | 1 << c | 1 << d
        for bit in a, b, c, d:
            owner[bit] = placement
            met[bit // WIDTH] |= mask
    spared = (
        EVERYTHING ^ (met[a // WIDTH] | met[b // WIDTH] | met[c // WIDTH] | met[d // WIDTH])
        for a, b, c, d in bits
    )
    return Tables(tuple(owner), tuple(spared))
