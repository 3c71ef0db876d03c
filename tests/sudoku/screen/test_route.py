"""Hint follows the route to a digit, and the player may leave it after any step."""

import re
from functools import cache

import pytest

from games.engine.core.thought import finish, ready
from games.sudoku.coach import hints
from games.sudoku.coach.review.shown import written
from games.sudoku.coach.route import route
from games.sudoku.coach.training.drills import drill
from games.sudoku.model import rules
from games.sudoku.model.shape import digits_in
from games.sudoku.model.steps import left_to_strike, possible
from games.sudoku.screen import advice
from games.sudoku.screen.contents import contents
from games.sudoku.screen.way import Way
from tests.driver import DESKTOP, PHONE, SMALL, notes
from tests.play.test_every_screen import faint_text, layout_faults
from tests.sudoku.screen.hands import playing
from tests.sudoku.screen.test_advice import DEDUCTION, STUCK


@cache
def far_from_a_digit():
    """Give a killer whose route starts with several routine steps, and that route."""
    for example in (drill("cage-fit", number) for number in range(12)):
        state = rules.opening(board := example.board._replace(grid=example.digits))
        steps = finish(route(state))
        if 2 <= len(Way(steps, hints.position_in(state)).routine) < len(steps) <= 5:
            return board, steps
    raise LookupError


def follow(p):
    """Press the main button until a digit is in. Give each time its place and its words."""
    digits, pressed = p.scene.state.digits, []
    while p.scene.state.digits == digits:
        assert [*layout_faults(p), *faint_text(p)] == []
        pressed.append((p.find("offer0").rect, p.app.setter.text(p.find("offer0").label)))
        p.click("offer0")
    return pressed


def shown_in_full(p):
    return {each.shown for each in p.scene.match.saved.remarks if each.shown.startswith("all")}


@pytest.mark.parametrize(
    ("size", "theme"), [(SMALL, "dark"), (PHONE, "light"), (DESKTOP, "contrast")]
)
def test_one_button_that_keeps_still_leads_to_the_digit(size, theme):
    board, steps = far_from_a_digit()
    p = playing(board, {"theme": theme}, size=size).hint()
    assert f"{len(steps)} steps to a digit" in p.text
    places, labels = zip(*follow(p), strict=True)
    assert (len(set(places)), labels[-1]) == (1, f"Put the {steps[-1].place[0][1]}")
    assert shown_in_full(p) == {written(step, "all") for step in steps}


def test_routine_steps_take_one_press_and_only_what_was_shown_is_kept():
    board, steps = far_from_a_digit()
    p = playing(board).hint()
    assert shown_in_full(p) == set()
    routine = Way(steps, hints.position_in(p.scene.state)).routine
    assert f"Steps 1 to {len(routine)} of {len(steps)}" in p.hint().text
    assert not re.search(r"\(\d\)", p.app.setter.shown(p.scene.card.note.text))  # reads as a digit
    p.click("Keep what is left")
    assert f"Step {len(routine) + 1} of {len(steps)}" in p.text
    assert not any(left_to_strike(p.scene.state, step.remove) for step in routine)
    assert shown_in_full(p.press("escape")) == {written(step, "all") for step in routine}
    assert [each.position for each in p.scene.match.saved.remarks][-1] == 1


def test_routine_steps_are_explained_one_by_one_when_asked():
    board, steps = far_from_a_digit()
    p = playing(board).hint().hint().click("Explain each step")
    assert f"Step 1 of {len(steps)}" in p.text
    assert "routine steps" in p.click("Take the rest together").text
    labels = [label for _, label in follow(p.click("Explain each step"))]
    assert sum(label.startswith(("Cross", "Keep", "Put")) for label in labels) == len(steps)


def test_a_killer_shows_what_is_left_and_not_what_is_gone():
    board, steps = far_from_a_digit()
    state = playing(board).hint().hint().click("Keep what is left").scene.state
    for cell, _ in steps[0].remove:
        assert contents(state)[cell].candidates == possible(state)[cell]


def test_pencilling_what_a_step_leaves_makes_it():
    p = playing(STUCK).hint()
    goal = p.scene.view.goal
    p.press("escape")
    left = hints.position_in(p.scene.state).after((), goal.remove).masks
    for cell in sorted(dict(goal.remove)):
        assert "That’s it" not in p.text
        p.click(f"cell{cell}").press(*(f"ctrl+{digit}" for digit in digits_in(left[cell])))
    assert "That’s it" in p.text


def test_a_route_that_reaches_no_digit_says_so(monkeypatch):
    monkeypatch.setattr(advice, "route_from", lambda position: ready((DEDUCTION,)))
    p = playing(STUCK).hint()
    assert "No digit in reach" in p.text
    list(notes(p, ""))
    assert "Ruled out" in p.click("Cross them out").text


def test_a_digit_can_be_looked_up_at_once_where_none_is_in_reach(monkeypatch):
    monkeypatch.setattr(advice, "route_from", lambda position: ready((DEDUCTION,)))
    p = playing(STUCK).hint().click("Look a digit up")
    blanks = p.scene.state.digits.count("0")
    assert "I can look up the one in row" in p.text
    assert p.click("Put it in").scene.state.digits.count("0") == blanks - 1
