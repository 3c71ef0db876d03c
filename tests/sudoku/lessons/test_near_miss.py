"""Plays Near miss."""

import pytest

from games.sudoku.lessons.near_miss.cases import cases_of
from tests.driver import DESKTOP, LOW, PHONE, SMALL, Player
from tests.play.test_every_screen import faint_text, layout_faults
from tests.sudoku.lessons.near_miss import buttons, wait_for_the_task, walk

YES, NO = "Yes, it is safe", "No, it is not"


def opened(technique, **options):
    player = Player(f"sudoku/learn/{technique}", reduced_motion=True, **options).wait(1)
    wait_for_the_task(player.click("Near miss"))
    return player


def at_first(technique, overlooked, **options):
    """Go to a technique's first case in which this is overlooked."""
    player = opened(technique, **options)
    for case in cases_of(technique):
        if case.overlooked == overlooked:
            return player, case
        while YES in buttons(player) or "Next" not in buttons(player):
            player.press("h")
        while YES not in buttons(player):
            wait_for_the_task(player.click("Next"))
    raise LookupError(overlooked)


def test_picking_the_spoiler_gives_the_reason_and_then_the_harm():
    player, case = at_first("x-wing", "mark")
    player.click(NO).click(f"cell{case.victim[0]}")
    assert "That cell does not spoil the pattern." in player.text and "Next" not in buttons(player)
    player.click(f"cell{case.spoiler[0]}")
    assert f"is another place for {case.spoiler[1]}" in player.text
    assert "That’s it!" in player.text and "does not spoil" not in player.text
    assert "We would have crossed out" in player.click("Next").text
    assert "is another place" in player.click("Previous").text


def test_the_spoiler_may_be_picked_at_once():
    player, case = at_first("avoidable-rectangle", "given")
    assert "is a given" in player.click(f"cell{case.spoiler[0]}").text


def test_falling_for_a_near_miss_leads_to_its_spoiler():
    player, _ = at_first("pointing", "mark")
    player.click(YES)
    assert "Look again" in player.text and "Pick the cell" in player.text
    assert "not locked" in player.click("Show me").text and "That’s it!" not in player.text


def test_no_is_wrong_for_a_genuine_pattern():
    player, _ = at_first("naked-pair", "nothing")
    assert "Look again" in player.click(NO).text and "Next" not in buttons(player)
    assert "Answer with Yes or No." in player.click("cell0").text
    assert "This one is real" in player.click(YES).text


@pytest.mark.parametrize(
    ("technique", "overlooked"), [("unique-rectangle", "boxes"), ("naked-single", "mark")]
)
def test_no_is_enough_where_no_other_cell_is_to_blame(technique, overlooked):
    player, _ = at_first(technique, overlooked)
    assert "Look again" in player.click(YES).text
    assert "a near miss" in player.click(NO).text


def test_keys_alone_reach_the_spoiler_and_write_nothing():
    player, case = at_first("hidden-single", "mark")
    state = player.scene.state
    while player.app.top.focus != player.find(NO).id:
        player.press("tab")
    player.press("enter", "5", "f", "ctrl+z", "delete")
    (row, column), start = divmod(case.spoiler[0], 9), divmod(case.victim[0], 9)
    player.press(*["down" if row > start[0] else "up"] * abs(row - start[0]))
    player.press(*["right" if column > start[1] else "left"] * abs(column - start[1]), "enter")
    assert "a near miss" in player.text and player.scene.state == state
    assert "What would have gone wrong" in player.wait(1).press("enter").text


def test_it_resumes_after_the_last_task_that_was_read_to_its_end():
    player = opened("pointing").press("h", "h")
    assert "2 of" in opened("pointing", storage=player.storage).text


@pytest.mark.parametrize(
    ("technique", "size", "dark"),
    [
        ("death-blossom", SMALL, False),
        ("innie-outie-difference", LOW, True),
        ("hidden-single", PHONE, True),
        ("finned-jellyfish", DESKTOP, False),
    ],
)
def test_every_screen_fits_and_can_be_read(technique, size, dark):
    player = opened(technique, size=size, dark=dark)
    for name in walk(player):
        assert not [*layout_faults(player), *faint_text(player)], name
    tasks = len(cases_of(technique))
    assert f"{tasks} of {tasks}" in player.text or "gone wrong" in player.text


def test_the_ring_stays_on_the_asked_cell_and_the_praise_comes_first():
    player, case = at_first("hidden-single", "mark")
    ringed = player.app.top.sitting.scene.picture.frame.ringed
    player.click(f"cell{case.spoiler[0]}")
    assert player.app.top.sitting.scene.picture.frame.ringed == ringed != (case.spoiler[0],)
    assert "That’s it! It is a near miss." in player.text
