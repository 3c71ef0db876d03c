"""The basic techniques and the patterns: the picture argues, and the words point at it."""

import re
from functools import cache

import pytest

from games.engine.core.message import CHIPS, english, joined
from games.engine.core.rng import Rng
from games.engine.core.thought import finish
from games.sudoku.coach.basic import intersections, singles, subsets
from games.sudoku.coach.hints import all_deductions
from games.sudoku.coach.patterns import colouring, fish, one_digit, rectangles, uniqueness, wings
from games.sudoku.coach.position import position_of
from games.sudoku.coach.training.drills import drill, drill_count
from games.sudoku.model.solver import solutions
from tests.sudoku.coach.positions import shown
from tests.sudoku.samples import DIAGONAL, JIGSAW, KILLER, SIX

MODULES = (
    singles,
    intersections,
    subsets,
    colouring,
    fish,
    one_digit,
    rectangles,
    uniqueness,
    wings,
)
TECHNIQUES = {technique.id: technique for module in MODULES for technique in module.TECHNIQUES}
ADDRESS = re.compile(r"row \d column \d|(row|column) \d \(")


def scattered(board, seed):
    """Few digits and few marks, at random, give patterns that no easy board would."""
    rng, [solution] = Rng(seed), solutions(board.grid, shape=board.shape)
    digits = "".join(digit if rng.below(4) == 0 else "0" for digit in solution)
    gone = [(rng.below(1024) | rng.below(1024)) & ~(1 << int(digit)) for digit in solution]
    return position_of(digits, gone, board.shape)


@cache
def variants():
    return [scattered(board, seed) for board in (DIAGONAL, JIGSAW, KILLER, SIX) for seed in (0, 1)]


@cache
def with_no_givens():
    """Other techniques' drills hold the rarer rectangles, the more so if no digit is a given."""
    return [drill(name, n).position._replace(givens=0) for name in TECHNIQUES for n in range(4)]


@cache
def uses(name):
    technique = TECHNIQUES[name]
    positions = [drill(name, number).position for number in range(drill_count(name))]
    positions += with_no_givens() if technique.needs_uniqueness else variants()
    found = [(p, each) for p in positions for each in finish(all_deductions(technique, p))]
    assert found
    return found


@pytest.mark.parametrize("name", TECHNIQUES)
def test_a_finding_has_a_claim_and_its_words_point_at_its_sets(name):
    for _, found in uses(name):
        reasoning = shown(joined(frame.text for frame in found.frames))
        assert 0 < len(shown(found.claim)) <= 70
        assert len(found.frames) <= 4
        assert set(reasoning) & set(CHIPS) == set(CHIPS[: len(found.sets)])
        assert set(shown(found.claim)) & set(CHIPS) <= set(reasoning)
        assert [each.number for each in found.sets] == list(range(len(found.sets)))
        assert all(each.cells for each in found.sets)
        assert not ADDRESS.search(shown(joined([found.look, found.claim, found.text])))


@pytest.mark.parametrize("name", TECHNIQUES)
def test_what_is_spoken_needs_no_picture_and_names_the_cells_that_change(name):
    for position, found in uses(name):
        spoken = english(joined([found.claim, found.text]))
        assert not re.search(
            r"ringed|circled|crossed-out|arrow|shown|this (row|column|box)", spoken
        )
        assert not set(spoken) & set(CHIPS)
        changes = found.place + found.remove
        for digit_and_cells in english(position.words.candidates_name(changes)).split("; "):
            assert digit_and_cells.partition(" in ")[2] in spoken


@pytest.mark.parametrize("name", TECHNIQUES)
def test_sights_join_peers_and_only_real_marks_are_drawn(name):
    for position, found in uses(name):
        for frame in found.frames:
            assert all(end in position.shape.peers[start] for start, end in frame.sights)
            linked = [mark for link in frame.links for mark in link.start + link.end]
            drawn = (*frame.on, *frame.off, *linked)
            assert all(position.masks[cell] >> digit & 1 for cell, digit in drawn)


def test_a_hidden_single_crosses_every_other_blank_and_circles_only_its_digit():
    for position, found in uses("hidden-single"):
        [frame], [(cell, digit)] = found.frames, found.place
        blanks = {each for each in found.area if position.digits[each] == "0"}
        assert (frame.ringed, set(frame.crossed)) == ((cell,), blanks - {cell})
        assert {position.digits[start] for start, _ in frame.sights} <= {str(digit)}


@pytest.mark.parametrize("name", ["simple-colouring", "multi-colouring"])
def test_the_arrows_of_a_colouring_are_true_pairs_and_connect_each_two_colours(name):
    for position, found in uses(name):
        pairs = {
            pair.ends for pair in position.pairs(found.sets[0].digit, position.geometry.houses)
        }
        arrows = [{link.start[0][0], link.end[0][0]} for link in found.frames[0].links]
        assert all(sum(1 << cell for cell in arrow) in pairs for arrow in arrows)
        for one, other in zip(found.sets[::2], found.sets[1::2], strict=True):
            reached = {one.cells[0]}
            for _ in arrows:
                reached = reached.union(*(arrow for arrow in arrows if arrow & reached))
            assert reached == {*one.cells, *other.cells}
            assert all(len(arrow & {*one.cells}) == 1 for arrow in arrows if arrow <= reached)


def test_a_wing_says_what_its_victim_shares_with_each_pincer():
    _, found = uses("xy-wing")[0]
    assert shown(found.frames[-1].text) == (
        "So Ⓑ or Ⓒ is 3. The crossed-out 3 shares a box with Ⓑ and a column with Ⓒ. "
        "Whichever has the 3 rules it out."
    )
    [(victim, _)] = found.remove
    assert set(found.frames[-1].sights) == {(each.cells[0], victim) for each in found.sets[1:]}


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("hidden-single", "Each cross on a band"),
        ("unique-rectangle", "The only other mark"),
        ("unique-rectangle", "Together they are"),
        ("unique-rectangle", "those two corners"),
        ("unique-rectangle", "opposite ones"),
        ("avoidable-rectangle", "The only other mark"),
        ("simple-colouring", "Two of"),
        ("multi-colouring", "Whichever of"),
    ],
)
def test_the_rarer_arguments_are_among_those_checked(name, words):
    assert any(words in shown(found.text) for _, found in uses(name))
