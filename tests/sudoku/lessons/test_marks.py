"""Writing marks, played from the screen, with what it says checked by a plain solver."""

import re

import pytest

from games.engine.api.actions import Enter
from games.engine.api.lesson import LESSON
from games.engine.api.model import english
from games.engine.api.view import Gesture
from games.sudoku.lessons.marks.pages import PAIRED, POINTED
from games.sudoku.model.shape import STANDARD
from games.sudoku.screen.actions import Digit
from games.sudoku.screen.view import View
from tests.driver import SMALL, Player, go
from tests.play.test_every_screen import faint_text, layout_faults
from tests.sudoku.lessons.first_steps_walk import chosen, grid, pick, show_me, write
from tests.sudoku.lessons.marks_walk import at, marks, switch, walk
from tests.sudoku.lessons.test_first_steps import certain, fitting, houses, places
from tests.sudoku.variants import by_brute_force


def at_task(number, lesson="marks", **options):
    player = Player(reduced_motion=True, **options)
    player.app.post(Enter("sudoku", LESSON, f"{lesson}/steps", {"done": (number - 1,)}))
    return go(player, f"sudoku/learn/{lesson}").wait(0.2, 0.05)


def verdicts(player, cells, tool="digit"):
    """Give the task's reply to each digit in each of some cells, without making any move."""
    sitting = player.app.top.sitting
    for cell in cells:
        scene = sitting.session.scene._replace(view=View(selection=(cell,), tool=tool))
        for digit in scene.state.shape.digits:
            reply, _ = sitting.task.judge(scene, sitting.attempt, Digit(digit), Gesture())
            why = reply.refusal.reason if reply.refusal else reply.card and reply.card.note.text
            yield cell, str(digit), bool(reply.moves), english(why) if why else ""


def test_every_screen_fits_and_can_be_read():
    options = {"size": SMALL, "language": "pt", "settings": {"theme": "dark"}, "touch": True}
    p = Player("sudoku/learn/marks", reduced_motion=True, **options).wait(0.1)
    assert [(n, f) for n in walk(p) for f in (*layout_faults(p), *faint_text(p))] == []
    assert "0" not in grid(p)
    assert not p.results


@pytest.mark.parametrize("board", [POINTED, PAIRED])
def test_each_board_has_one_solution_and_no_single(board):
    assert len(by_brute_force(board.grid, STANDARD)) == 1
    assert not certain(board.grid)


def test_what_is_said_of_the_first_board_is_true():
    fits, (answers,) = fitting(POINTED.grid), by_brute_force(POINTED.grid, STANDARD)
    named = houses(POINTED.grid)
    assert (fits[at(8, 9)], fits[at(8, 6)]) == ({"4", "5"}, {"5", "6"})
    assert places(fits, named["the top right box"], "4") == [at(1, 9), at(2, 9)]
    assert places(fits, named["column 9"], "4") == [at(1, 9), at(2, 9), at(8, 9)]
    assert (answers[at(8, 9)], answers[at(8, 6)]) == ("5", "6")


def test_the_filled_marks_are_all_that_fits_and_row_2_has_the_pair():
    p, fits = at_task(8).press("f"), fitting(PAIRED.grid)
    assert {cell: set(map(str, held)) for cell, held in marks(p).items()} == fits
    row = ["".join(sorted(fits[cell])) for cell in houses(PAIRED.grid)["row 2"] if cell in fits]
    assert row == ["56", "56", "368", "67", "3678"]


@pytest.mark.parametrize(
    ("number", "wanted"),
    [
        (3, {(at(8, 6), "5"), (at(8, 6), "6")}),
        (4, {(at(1, 9), "4"), (at(2, 9), "4")}),
        (5, {(at(8, 9), "4")}),
        (10, {(at(2, 5), "6"), (at(2, 7), "6"), (at(2, 8), "6")}),
    ],
)
def test_only_the_right_marks_change_and_each_refusal_is_true(number, wanted):
    p = at_task(number)
    digits, written, made = grid(p), marks(p), set()
    fits, named = fitting(digits), houses(digits)
    for cell, digit, moved, why in verdicts(p, fits, "candidate"):
        if moved:
            made.add((cell, digit))
        elif said := re.fullmatch(rf"The {digit} is already in (.+)\.", why):
            assert cell in named[said[1]]
            assert digit in (digits[other] for other in named[said[1]])
        else:
            assert digit in fits[cell]
            assert why.startswith("Keep" if int(digit) in written[cell] else "That mark fits")
    assert made == wanted


def test_the_last_board_takes_just_the_digits_that_its_marks_settle():
    p, (answers,) = at_task(11), by_brute_force(PAIRED.grid, STANDARD)
    while left := marks(p):
        fits, named = {cell: set(map(str, left[cell])) for cell in left}, houses(answers)
        for cell, digit, moved, why in verdicts(p, left) if len(left) % 5 == 1 else ():
            alone = any(places(fits, house, digit) == [cell] for house in named.values())
            assert moved == (fits[cell] == {digit} or alone)
            assert not moved or digit == answers[cell]
            if said := re.fullmatch(r"This is the only place for the (\d) in (.+)\.", why):
                assert places(fits, named[said[2]], said[1]) == [cell]
            elif "still fit" in why:
                assert set(re.findall(r"\d", why)) == fits[cell]
            elif not moved:
                assert digit not in fits[cell]
        write(p, left[chosen(show_me(p))][0])
    assert grid(p) == answers
    assert p.find("Next lesson").action.lesson == "pointing"
    p.click("Play a hard game").wait(0.3, 0.05)
    assert (p.screen, p.scene.state.board.difficulty) == ("MatchScreen", 2)


def test_one_mark_settles_nothing_where_the_others_were_never_written():
    p = write(pick(at_task(7), at(1, 9)), 4)
    said = re.search(r"Not all its marks are written: (.+) fit here", p.text)
    assert set(re.findall(r"\d", said[1])) == fitting(grid(p))[at(1, 9)]


def test_the_keys_are_a_games_own():
    assert marks(at_task(2).press("m", "4", "5"))[at(8, 9)] == [4, 5]
    assert marks(at_task(2).press("ctrl+4", "ctrl+5"))[at(8, 9)] == [4, 5]
    p = at_task(2).press("x", "shift+4", "v", "4", "f")
    assert not any(marks(p).values())
    assert "That comes soon" in p.text


@pytest.mark.parametrize("entry", ["auto", "digit"])
def test_a_digit_in_hand_marks_each_cell_that_is_pressed(entry):
    p = write(at_task(4, settings={"sudoku.entry": entry}), 4)
    assert "That’s it!" in pick(pick(p, at(1, 9)), at(2, 9)).text


def test_a_double_press_and_erase_leave_a_right_mark_alone():
    p = at_task(3).press("5", "5")
    assert "Keep" not in p.text
    assert "Keep that 5" in p.press("delete").text
    assert marks(p)[at(8, 6)] == [5]


def test_a_digit_tidies_here_even_if_the_setting_is_off():
    p = write(switch(at_task(6, settings={"sudoku.tidy": "off"})), 5)
    assert marks(p)[at(8, 6)] == [6]


def test_a_cell_with_two_other_marks_is_no_twin():
    assert "No other cell of this row has just 6 and 7" in pick(at_task(9), at(2, 7)).text


def test_show_me_makes_no_move():
    for number in (1, 2, 7, 8, 9):
        p = at_task(number)
        before = grid(p), marks(p), p.text
        assert show_me(p).text != before[2]
        assert (grid(p), marks(p)) == before[:2]


def test_a_mark_in_another_cell_is_called_back_to_the_ringed_one():
    p = write(pick(at_task(2).press("m"), at(1, 9)), 4)
    assert "it is the wrong cell. Pick the ringed cell first." in p.text
    assert p.app.top.sitting.scene.picture.frame.ringed == (at(8, 9),)


def test_the_last_board_is_kept_through_a_reload():
    p = at_task(11)
    fresh = grid(p)
    for _ in range(3):
        write(p, re.search(r"Only the (\d) is left", show_me(p).text)[1])
    again = Player("sudoku/learn/marks", storage=p.storage).wait(0.2, 0.05)
    assert (grid(again), marks(again)) == (grid(p), marks(p))
    assert grid(again) != fresh and "Your digits are still here." in again.text
