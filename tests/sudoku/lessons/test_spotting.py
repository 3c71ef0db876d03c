"""See it and Spot it, as they are played."""

import pytest

from games.engine.api.lesson import LESSON
from games.engine.host import events
from games.sudoku.coach.catalogue import BY_ID
from tests.driver import DESKTOP, LOW, PHONE, SMALL, Player
from tests.play.test_every_screen import faint_text, layout_faults
from tests.sudoku.lessons.seeing_and_spotting import offers, walk


def opened(technique, **more):
    return Player(f"sudoku/learn/{technique}", reduced_motion=True, **more).wait(0.5, step=0.05)


def spotting(technique, **more):
    return opened(technique, **more).click("Spot it", "radio").wait(0.5, step=0.05)


def pick(player, row, column):
    return player.wait(1).click(f"cell{9 * row + column - 10}")


@pytest.mark.parametrize(
    ("technique", "size", "language", "dark"),
    [
        ("x-wing", PHONE, "en", True),
        ("hidden-pair", SMALL, "pt_BR", False),
        ("innie", LOW, "pt_BR", False),
        ("full-house", DESKTOP, "en", False),
    ],
)
def test_both_parts_fit_and_only_progress_is_remembered(technique, size, language, dark):
    player = opened(technique, size=size, language=language, dark=dark)
    for name in walk(player, BY_ID[technique]):
        assert list(layout_faults(player)) == [], name
    assert list(faint_text(player)) == []
    entries = player.app.shelf.history("sudoku").entries()
    assert sorted((entry.topic, entry.subject) for entry in entries) == [
        (LESSON, f"{technique}/see"),
        (LESSON, f"{technique}/spot"),
    ]
    assert player.results == []


def test_a_fish_is_found_through_wrong_answers_and_another_right_one():
    player = spotting("x-wing", size=PHONE, touch=True)
    assert "That column has 4 places for the 7." in pick(player, 2, 1).text
    assert "Yes, that fits too. We will use column 2." in pick(player, 1, 5).text
    assert "That column also has room for the 7 in rows 1 and 6." in pick(player, 9, 1).text
    assert "You have that one." in pick(player, 1, 2).text
    assert "3 of 3" in pick(player, 7, 5).text
    assert "That cell belongs to A." in pick(player, 2, 2).text
    assert "That’s it!" in pick(player, 9, 4).text
    assert not offers(player, "Show me")
    assert "3 of 3" in player.click("Previous").text


def test_several_cells_are_each_counted_once_and_the_board_stays_put():
    player = spotting("hidden-pair", size=SMALL)
    board = player.find("board").rect
    assert "Pick 1, 2, 4, 5 or 8." in pick(player, 1, 3).text
    assert "That column has 5 places for the 1." in player.press("1").text
    assert "Pick a cell on the board." in player.press("2").wait(1).press("2").text
    assert "Yes. One more to find." in pick(player, 1, 3).text
    assert "You have that one. One more to find." in pick(player, 1, 3).text
    assert player.find("board").rect == board
    assert "3 of 4" in pick(player, 5, 3).text


def test_a_double_press_is_one_answer():
    player = spotting("full-house")
    x, y = (v * player.app.zoom for v in player.find("cell62").rect.centre)
    for _ in range(2):
        player.send(*(events.Pointer(phase, x, y, False, False) for phase in ("down", "up")))
    assert "2 of 3" in player.text


def test_keys_alone_find_the_pattern_and_a_screen_reader_hears_addresses():
    player = spotting("claiming")
    while not player.app.top.focus.startswith("cell"):
        player.press("tab")
    player.press("enter", "right", "enter")
    assert "Yes. Pick each place for the 3 in column 2." in player.host.said[-1]
    player.press(*["down"] * 6, *["enter", "down"] * 3, "h")
    assert player.host.said[-1] == "The answer is row 7 column 1."
    player.press("enter")
    assert "So cross out 3 in" in player.host.said[-1]


def test_show_me_works_a_total_out():
    player, shown = spotting("sums-across"), []
    for _ in range(3):
        shown.append(player.click("Show me").text)
        player.click("Next")
    assert "holds 1 to 6, which add up to 21." in shown[0]
    assert "The answer is 7. The clue gives that total." in shown[1]
    assert "The answer is 13. 21 − 7 − 1 = 13." in shown[2]
