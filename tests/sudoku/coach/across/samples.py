"""Seeded positions under random mixtures of rules, and the steps found in them."""

import random
from functools import cache
from itertools import islice

from games.engine.core.thought import finish
from games.sudoku.coach import hints
from games.sudoku.coach.across import adding, blocking, forcing, supposing
from games.sudoku.coach.catalogue import techniques_for
from games.sudoku.coach.position import position_of
from tests.sudoku import mixtures

OURS = adding.TECHNIQUES + blocking.TECHNIQUES + supposing.TECHNIQUES + forcing.TECHNIQUES
KINDS = mixtures.kinds_at(6)


@cache
def sample(seed, size=6):
    """Give a position in which the easy steps are made, and its solution. Each kind has a turn."""
    rng = random.Random(seed)
    kinds = dict.fromkeys(
        [KINDS[seed % len(KINDS)], "cage", rng.choice(["arrow", "thermometer", "xv"])]
    )
    made = mixtures.planted(rng, size, list(kinds), each=size // 2)
    grid = mixtures.with_blanks(rng, made, size * size - size // 3).grid
    position = position_of(grid, shape=made.shape)
    while seed % 2 and (step := finish(hints.easiest(position, False, 2.6))):
        position = position.after(step.place, step.remove)
    return position, made.solution


def steps_in(position, technique, most=2, pauses=300):
    if technique not in techniques_for(position.shape):
        return []
    found = filter(None, islice(technique.find(position), pauses))
    return [technique.deduction(each) for each in islice(found, most)]


@cache
def found_by(technique):
    samples = map(sample, range(len(KINDS)))
    return [(*each, step) for each in samples for step in steps_in(each[0], technique)]


def is_true(step, solution):
    true = set(enumerate(map(int, solution)))
    return true.issuperset(step.place) and true.isdisjoint(step.remove)
