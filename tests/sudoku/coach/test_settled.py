"""What the marks show is not taught again: pencilled steps, and what filling them left out."""

import pytest

from games.engine.core.thought import finish
from games.sudoku.coach import hints
from games.sudoku.coach.route import route
from games.sudoku.model import codes, rules
from games.sudoku.model.rules import move_at
from games.sudoku.model.shape import digits_in
from games.sudoku.model.solver import solutions
from tests.sudoku.coach.positions import moves_of, opening, played, state_of
from tests.sudoku.samples import PUZZLE

KILLER = rules.opening(codes.read("killer246"))
FIVE_CAGE = 43, 44  # row 5, columns 8 and 9
TECHNIQUES = ["pointing", "hidden-pair", "xy-wing", "xy-chain", "cage-combinations", "innies"]


def unmarked(technique):
    """Give a drill's position with no marks written, and its easiest step."""
    state = state_of(technique)
    state = state._replace(
        pencil=rules.opening(state.board).pencil._replace(excluded=state.excluded)
    )
    return state, finish(hints.next_deduction(state))


def pencilling(state, step):
    left = hints.position_in(state).after((), step.remove).masks
    cells = sorted({cell for cell, _ in step.remove})
    return [move_at("mark", cell, digit) for cell in cells for digit in digits_in(left[cell])]


def marks(state, cell):
    return list(digits_in(state.marks[cell]))


@pytest.mark.parametrize("technique", TECHNIQUES)
def test_a_pencilled_step_is_made(technique):
    state, step = unmarked(technique)
    pencilled, made = played(state, pencilling(state, step)), played(state, moves_of(step))
    assert finish(hints.settled(pencilled)) == hints.position_in(made)
    assert finish(hints.next_deduction(pencilled)) == finish(hints.next_deduction(made)) != step
    assert finish(route(pencilled)) == finish(route(made))


@pytest.mark.parametrize("written", [("1234", ""), ("1234", "123"), ("1234", "12345")])
def test_marks_that_are_not_just_what_a_step_leaves_say_nothing(written):
    cells = zip(FIVE_CAGE, written, strict=True)
    state = played(KILLER, [move_at("mark", c, int(d)) for c, digits in cells for d in digits])
    assert finish(hints.settled(state)) == hints.position_in(KILLER)


def test_pencil_heeds_the_cages_and_fill_does_not():
    assert marks(played(KILLER, ["pencil"]), 43) == [1, 2, 3, 4]
    assert marks(played(KILLER, ["pencil", "fill"]), 43) == list(range(1, 10))
    assert played(opening(PUZZLE), ["pencil"]) == played(opening(PUZZLE), ["fill"])


def test_what_pencil_leaves_out_is_never_taught():
    state = played(KILLER, ["pencil"])
    assert not any(state.excluded)
    while "0" in state.digits:
        for step in finish(route(state)):
            assert all(state.marks[cell] >> digit & 1 for cell, digit in step.remove + step.place)
            state = played(state, moves_of(step))
    assert [state.digits] == solutions(KILLER.digits, shape=KILLER.shape)


def test_erasing_a_digit_brings_back_what_its_cage_allows_again():
    state = played(KILLER, ["place 5 8 2", "pencil"])
    assert marks(state, 44) == [3]
    state = played(state, ["place 5 8 0"])
    assert (
        marks(state, 44) == list(digits_in(finish(hints.settled(state)).masks[44])) == [1, 2, 3, 4]
    )


def test_a_cage_that_cannot_be_made_keeps_its_marks():
    assert marks(played(KILLER, ["place 5 8 9", "pencil"]), 44) == list(range(1, 9))
