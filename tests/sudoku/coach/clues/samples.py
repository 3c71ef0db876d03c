"""Seeded positions under every kind of rule, and what the techniques of a clue find in them."""

import random
from functools import cache
from itertools import islice

from games.sudoku.coach.catalogue import techniques_for
from games.sudoku.coach.clues import cells, holding, lines, partners, sets, totals, trying
from games.sudoku.coach.position import position_of
from games.sudoku.model.shape import digits_in
from tests.sudoku import mixtures

MODULES = (cells, holding, lines, partners, sets, totals, trying)
OURS = {technique.id: technique for module in MODULES for technique in module.TECHNIQUES}
AT_NINE = ("whisper", "arrow", "little-killer", "sandwich", "renban", "between", "entropic")
RARER = (("quadruple", 0), ("whisper", 0), ("region-sum", 8), ("entropic", 9))  # with their seeds


def scattered(made, rng, filled=0.2, struck=0.4):
    """Give a position with some of a solution's digits, and some wrong marks crossed out."""
    digits = "".join(digit if rng.random() < filled else "0" for digit in made.solution)
    gone = [
        sum(1 << d for d in made.shape.digits if str(d) != right and rng.random() < struck)
        for right in made.solution
    ]
    return position_of(digits, gone, made.shape)


def marks_of(position):
    """Give what each cell holds or may hold, as plain sets."""
    pairs = zip(position.digits, position.masks, strict=True)
    return [set(digits_in(mask)) if digit == "0" else {int(digit)} for digit, mask in pairs]


def some_uses(technique, position, most=4):
    return [technique.deduction(f) for f in islice(filter(None, technique.find(position)), most)]


def worked(position, ceiling=3.5):
    """Make the simpler eliminations, which the harder techniques wait for."""
    simpler = [t for t in techniques_for(position.shape) if t.id in OURS and t.effort < ceiling]
    while steps := [s for t in simpler for s in some_uses(t, position, 9) if s.remove]:
        position = position.after((), [mark for step in steps for mark in step.remove])
    return position


@cache
def positions():
    rng, found = random.Random(22), []
    for size, kinds in ((6, mixtures.kinds_at(6)), (9, AT_NINE)):
        for kind in kinds:
            made = mixtures.planted(rng, size, [kind], each=4)
            for filled, struck in ((0, 0), (0.1, 0.5), (0.4, 0.2)):
                found.append((scattered(made, rng, filled, struck), made.solution))
            found.append((worked(found[-2][0]), made.solution))
    for kind, seed in RARER:
        rng = random.Random(seed)
        made = mixtures.planted(rng, 6, [kind], each=4)
        start = scattered(made, rng, 0.1, 0.4)
        found += [(start, made.solution), (worked(start), made.solution)]
    return found


@cache
def uses(name):
    return [
        (position, solution, found)
        for position, solution in positions()
        if OURS[name].holds_on(position.shape)
        for found in some_uses(OURS[name], position, 2)
    ]
