from datetime import date

import pytest

from games.engine.api.model import Kind, finish
from games.engine.host import events
from games.numbers.coach.verdict import verdict
from games.numbers.model import deals, journey
from games.numbers.model.board import pairs
from tests.driver import TAUGHT, Player
from tests.numbers.tour import get_stuck, numbers_deal, stage, take, win_numbers


def spoiled():
    p = Player(settings=TAUGHT, reduced_motion=True).start(deals.daily(date(2026, 1, 11)))
    return get_stuck(p).give_up().wait(1)


def test_playing_on_starts_just_before_the_move_that_spoiled_the_board():
    p = spoiled()
    text = p.text
    match = p.click("play-on").scene.match
    assert f"Move {match.saved.position + 1} spoiled the board" in text
    assert text.index("spoiled the board") < text.index("You took") < text.index("Better:")
    assert finish(verdict(match.state.board)).clearable
    assert match.can_reach(0)
    assert [result.ranked for result in win_numbers(p).results] == [True, False]


def test_the_board_steps_by_buttons_keys_and_the_timeline():
    p = spoiled().click("review")
    page, turning = p.app.top, p.app.top.position
    assert "Better:" in p.text
    assert "Better:" not in p.click("A step back").text
    assert p.host.said[-1].startswith(f"Move {turning} of {page.review.timeline.last}. You took")
    p.press(*["y"] * 40)
    assert "At the end" in p.text
    assert p.click("next-moment").app.top.position == turning
    track = p.find("timeline").rect
    x, y = track.centre
    p.send(*(events.Pointer(*at) for at in [("down", x, y), ("move", 0, y), ("up", 0, y)]))
    assert page.position == 0
    assert p.press("pagedown").click("play-on").scene.match.saved.position == 1


def test_a_match_that_is_over_cannot_be_played_on_from_its_end():
    p = Player(settings=TAUGHT).start(numbers_deal("12vvvvv89", "5vvvvvvv5"))
    assert "Flawless" in win_numbers(p).wait(1).text
    assert not p.click("review").press("y", "y", "y").find("play-on").enabled


def test_a_stage_won_by_playing_on_earns_one_star():
    p = Player(settings=TAUGHT, reduced_motion=True)
    get_stuck(stage(p, 100)).give_up().wait(1).click("play-on")
    assert p.scene.match.saved.kind == Kind.PRACTICE
    assert journey.progress_of(win_numbers(p).results) == {100: 1}


@pytest.mark.parametrize(("hint", "undo"), [(False, False), (True, False), (False, True)])
def test_only_a_stage_with_all_its_stars_is_flawless(hint, undo):
    p = stage(Player(settings=TAUGHT, reduced_motion=True), 1)
    if hint:
        p.hint().press("escape")
    if undo:
        take(p, *pairs(p.scene.state.board)[0]).press("u")
    text = win_numbers(p).wait(1).text
    assert ("Flawless" in text) == ("3 stars" in text) == (not hint and not undo)


def test_the_review_tells_every_question_and_what_was_taken_back():
    p = Player(settings=TAUGHT, reduced_motion=True).start(deals.daily(date(2026, 1, 11)))
    first, second, *_ = pairs(p.scene.state.board)
    take(p.hint().press("escape"), *first).hint().press("escape").press("u")
    take(p, *second).click("Menu").click("Can it be cleared without a refill?").wait(1)
    p.give_up().wait(1).click("review").press("home")
    assert "You played on from here, and took that back." in p.text
    assert "a hint here" in p.text and "a hint, and then went back to here" in p.text
    assert "You asked the coach a question here." in p.press("right").text
