import random
import re
from itertools import pairwise

import pytest

from games.engine.core.message import CHIPS, english
from games.engine.core.thought import finish
from games.sudoku.coach import rating
from games.sudoku.coach.across import adding, blocking, forcing, supposing
from games.sudoku.coach.across.derived import derived_in
from games.sudoku.coach.catalogue import BY_ID, techniques_for
from games.sudoku.coach.deduction import FORCING_IDS
from games.sudoku.coach.position import position_of
from games.sudoku.coach.route import route_from
from games.sudoku.coach.variants import cages, innies, neighbours
from games.sudoku.model.constraints.kind import Constraint
from games.sudoku.model.shape import STANDARD, Shape
from games.sudoku.model.shape_data import checked
from tests.sudoku import mixtures
from tests.sudoku.coach.across.reader import Reader, check_arithmetic
from tests.sudoku.coach.across.samples import KINDS, OURS, found_by, is_true, sample, steps_in
from tests.sudoku.coach.positions import shown
from tests.sudoku.samples import DIAGONAL, JIGSAW, KILLER

SHORT = blocking.TECHNIQUES + supposing.TECHNIQUES
SEED_THAT_BRANCHES = 7


def by_id(technique):
    return technique.id


def empty_with(*constraints):
    shape = checked(Shape(9, constraints=tuple(Constraint(*each) for each in constraints)))
    return position_of(shape.empty, shape=shape)


@pytest.mark.parametrize("technique", OURS[:-1], ids=by_id)
def test_no_step_is_wrong_under_any_mixture(technique):
    assert len(found_by(technique)) >= 5
    for position, solution, step in found_by(technique):
        assert is_true(step, solution) and (step.place or step.remove)
        assert all(position.masks[cell] >> digit & 1 for cell, digit in step.place + step.remove)
        said = " ".join(shown(each) for each in (step.claim, *(f.text for f in step.frames)))
        assert set(said) & set(CHIPS) == set(CHIPS[: len(step.sets)])
        assert step.area and step.look and not re.search(r"row \d column", said)


@pytest.mark.parametrize("technique", SHORT + forcing.TECHNIQUES[:1], ids=by_id)
def test_each_sentence_of_a_supposition_holds_on_the_board(technique):
    read = [kind for found in found_by(technique) for kind in Reader(*found).check()]
    assert "rule" in read


@pytest.mark.parametrize("technique", SHORT, ids=by_id)
def test_a_title_without_forcing_has_three_inferences_at_most(technique):
    for _, _, step in found_by(technique):
        texts = [shown(frame.text) for frame in step.frames]
        assert 1 <= sum(text.startswith("Now") for text in texts) <= 3
        assert not any("Suppose also" in text or "however" in text for text in texts)


def test_a_title_says_forcing_just_where_it_is():
    for technique in OURS:
        assert ("forcing" in english(technique.name).lower()) == (technique.id in FORCING_IDS)


def test_a_supposition_within_another_holds_on_the_board():
    position, solution = sample(SEED_THAT_BRANCHES)
    steps = steps_in(position, BY_ID["forcing-with-branches"], pauses=5000)
    assert steps
    for step in steps:
        assert is_true(step, solution) and "Suppose also" in english(step.text)
        Reader(position, solution, step).check()


@pytest.mark.parametrize("technique", adding.TECHNIQUES, ids=by_id)
def test_the_equation_of_a_derived_sum_holds_in_the_solution(technique):
    for _, solution, step in found_by(technique):
        text = " ".join(shown(frame.text) for frame in step.frames)
        check_arithmetic(text)
        for letter, each in zip(CHIPS, step.sets, strict=False):
            text = text.replace(letter, str(sum(int(solution[cell]) for cell in each.cells)))
        sides = re.search(r"Here, (.*?) = (.*?)\.", text).groups()
        terms = ([re.findall(r"\d+", term) for term in side.split(" + ")] for side in sides)
        left, right = (sum(int(t[0]) * int(t[1] if t[1:] else 1) for t in side) for side in terms)
        assert left == right


def test_every_derived_sum_holds_in_the_solution():
    for position, solution in map(sample, range(len(KINDS))):
        assert not any(each.sum.broken(solution) for each in derived_in(position) if each)


def test_arrows_in_one_box_push_their_circles_up():
    arrows = [("arrow", (3 + row, 2 + row, 1 + row), (1,)) for row in (0, 9, 18)]
    steps = steps_in(empty_with(*arrows), BY_ID["sums-together"], most=9)
    assert {(3, 3), (12, 3), (21, 3)} <= {mark for step in steps for mark in step.remove}


def test_letters_and_a_cage_settle_the_last_cell_of_a_row():
    letters = [("xv", (0, 1), (10,)), ("xv", (2, 3), (5,))]
    position = empty_with(*letters, ("cage", (4, 5, 6, 7), (25,)))
    assert steps_in(position, BY_ID["sums-across"])[0].place == ((8, 5),)


def test_an_uncaged_cell_is_an_innie():
    position = empty_with(("cage", (0, 1, 2, 3), (10,)), ("cage", (4, 5, 6, 7), (30,)))
    assert steps_in(position, BY_ID["innie"])[0].place == ((8, 5),)


@pytest.mark.parametrize("seed", range(6))
def test_killer_steps_hold_with_partial_split_and_overlapping_cages(seed):
    rng = random.Random(seed)
    made = mixtures.planted(rng, 6, ["cage", "anti-king" if seed % 2 else "renban"], each=9)
    position = position_of(mixtures.with_blanks(rng, made, 30).grid, shape=made.shape)
    techniques = cages.TECHNIQUES + neighbours.TECHNIQUES + innies.TECHNIQUES
    steps = [step for each in techniques for step in steps_in(position, each, most=20)]
    assert steps and all(is_true(step, made.solution) and english(step.text) for step in steps)


def test_the_shipped_kinds_meet_none_of_these():
    for shape in (STANDARD, KILLER.shape, JIGSAW.shape, DIAGONAL.shape):
        assert not set(OURS) & set(techniques_for(shape))


def proper(seed):
    rng = random.Random(seed)
    return mixtures.with_one_solution(rng, mixtures.mixture(rng, 6, each=3))


@pytest.mark.parametrize("seed", range(8))
def test_routes_lead_to_the_solution_by_steps_that_are_still_to_be_made(seed):
    grid, shape, solution = proper(seed)
    position = position_of(grid, shape=shape)
    while "0" in position.digits:
        route = finish(route_from(position))
        assert [bool(step.place) for step in route] == [False] * (len(route) - 1) + [True]
        for step in route:
            assert all(position.masks[c] >> d & 1 for c, d in step.place + step.remove)
            position = position.after(step.place, step.remove)
    assert position.digits == solution


def test_a_route_leaves_out_the_rules_that_its_digit_does_not_need():
    long = ("thermometer", tuple(range(72, 81)))
    position = empty_with(("thermometer", (0, 1, 2)), ("arrow", (20, 21, 22), (1,)), long)
    first, last = finish(route_from(position))
    assert {cell for cell, _ in first.remove + last.place} <= set(long[1])


def test_explaining_stops_at_a_ceiling_and_at_its_budget(monkeypatch):
    grid, shape, _ = proper(1)
    assert finish(rating.explain(grid, shape)).explained
    assert not finish(rating.explain(grid, shape, ceiling=1.0)).explained
    monkeypatch.setattr(rating, "MOST_WORK", 10)
    assert not finish(rating.explain(grid, shape)).explained


@pytest.mark.parametrize("technique", SHORT, ids=by_id)
def test_a_digit_is_not_said_to_fit_where_it_has_just_been_ruled_out(technique):
    for _, _, step in found_by(technique):
        for before, frame in pairwise(step.frames):
            if said := re.match(rf"Now the (\d) of .* fits only in ([{CHIPS}])", shown(frame.text)):
                places = step.sets[CHIPS.index(said[2])].cells
                assert not {(cell, int(said[1])) for cell in places} & set(before.off)


def test_the_title_of_a_sum_names_the_sets_that_it_limits():
    claims = {shown(step.claim) for *_, step in found_by(BY_ID["sums-across"])}
    assert "The sums put limits on Ⓐ." in claims
