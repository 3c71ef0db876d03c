"""No step is wrong under any mixture of rules, and each rule is narrowed as far as it can be."""

import random
from itertools import product

import pytest

from games.engine.core.message import english
from games.engine.core.thought import finish
from games.sudoku.coach.catalogue import TECHNIQUES, techniques_for
from games.sudoku.coach.clues.clue import clues_of
from games.sudoku.coach.clues.narrowing import narrowed
from games.sudoku.coach.hints import easiest_of
from games.sudoku.coach.position import position_of
from games.sudoku.model.constraints.kind import Constraint
from games.sudoku.model.constraints.primitives import Different
from games.sudoku.model.shape import STANDARD, Demand, Shape, digits_in
from tests.sudoku import mixtures
from tests.sudoku.coach.clues.samples import OURS, marks_of, scattered, some_uses, uses, worked
from tests.sudoku.coach.positions import assert_sound
from tests.sudoku.samples import DIAGONAL, JIGSAW, KILLER

WITHIN_REACH = [t for t in TECHNIQUES if t.id in OURS or t in techniques_for(STANDARD)]


def ways_by_brute_force(position, cells, primitives):
    marks, peers = marks_of(position), position.shape.peers
    pairs = [(a, b) for a in range(len(cells)) for b in range(a) if cells[a] in peers[cells[b]]]
    ways = [()]
    for index, cell in enumerate(cells):
        earlier = [b for a, b in pairs if a == index]
        ways = [(*w, d) for w, d in product(ways, marks[cell]) if all(w[b] != d for b in earlier)]
    grid = list(position.shape.empty)
    for way in ways:
        for cell, digit in zip(cells, way, strict=True):
            grid[cell] = str(digit)
        if not any(primitive.broken(grid) for primitive in primitives):
            yield way


@pytest.mark.parametrize("name", OURS)
def test_every_use_keeps_the_solution(name):
    assert uses(name)
    for position, solution, found in uses(name):
        assert_sound(found, position.masks, [solution])


@pytest.mark.parametrize("seed", range(24))
def test_no_step_is_wrong_on_the_way_through_a_mixture(seed):
    rng = random.Random(seed)
    made = mixtures.mixture(rng, (4, 6, 6)[seed % 3], kinds=4)
    position = scattered(made, rng, filled=0.1, struck=0.1)
    techniques = [t for t in WITHIN_REACH if t.holds_on(made.shape) and t.effort < 5]
    while step := finish(easiest_of(techniques, position)):
        assert_sound(step, position.masks, [made.solution])
        position = position.after(step.place, step.remove)


@pytest.mark.parametrize("kind", mixtures.kinds_at(6))
def test_the_techniques_leave_only_marks_that_are_in_some_way_to_fill_their_rule(kind):
    rng = random.Random(kind)
    made = mixtures.planted(rng, 6, [kind], each=3)
    start = scattered(made, rng, filled=0.1, struck=0.3)
    end = worked(start, ceiling=10)
    for clue in clues_of(end.geometry)[:12]:
        ways = list(ways_by_brute_force(end, clue.cells, clue.primitives))
        assert [set(digits) for digits in zip(*ways, strict=True)] == [
            marks_of(end)[cell] for cell in clue.cells
        ]
    for primitive, _ in made.shape.demands[:4]:
        masks = tuple(start.allowed[cell] for cell in primitive.cells)
        kept = [digits_in(mask) for mask in narrowed(primitive, masks, start.geometry)]
        for way in ways_by_brute_force(start, primitive.cells, [primitive]):
            assert all(map(list.__contains__, kept, way))


@pytest.mark.parametrize("shape", [STANDARD, KILLER.shape, DIAGONAL.shape, JIGSAW.shape])
def test_classics_and_the_older_variants_get_none_of_these_techniques(shape):
    assert not {technique.id for technique in techniques_for(shape)} & {*OURS}


def test_any_rule_turns_the_arguments_from_one_solution_off():
    odd = Shape(9, constraints=(Constraint("odd", (0,)),))
    assert any(technique.needs_uniqueness for technique in techniques_for(STANDARD))
    assert not any(technique.needs_uniqueness for technique in techniques_for(odd))


def test_a_primitive_that_no_technique_names_turns_them_all_off():
    class Unknown(Different):
        pass

    shape = Shape(9)
    shape.__dict__["demands"] = (Demand(Unknown((0, 80)), Constraint("unknown")),)
    assert not any(technique.holds_on(shape) for technique in TECHNIQUES)


def test_a_whole_thermometer_is_one_step():
    shape = Shape(9, constraints=(Constraint("thermometer", (0, 1, 2, 3, 4, 5, 6)),))
    position = position_of(shape.empty, shape=shape)
    [step] = some_uses(OURS["rising-line"], position)
    left = position.after((), step.remove).masks[:7]
    assert list(map(digits_in, left)) == [[n, n + 1, n + 2] for n in range(1, 8)]


def test_only_a_search_with_no_short_argument_is_called_forcing():
    named = {name for name, each in OURS.items() if "forcing" in english(each.name).lower()}
    assert named == {name for name in OURS if uses(name)[0][2].last_resort} == {"rule-forcing"}
