"""Every later release must open what version 3 wrote. Never change the two samples."""

import json
from pathlib import Path

import pytest

from games.engine.saves.days import DayState
from games.sudoku.coach.training.skills import progress_of
from tests.driver import Memory

from .support import TODAY, drop, go, window

EXPORT = Path(__file__).with_name("version-3.txt").read_bytes()
STORED = json.loads(Path(__file__).with_name("version-3-stored.json").read_bytes())


@pytest.fixture(params=["imported", "stored"])
def player(request):
    if request.param == "imported":
        return drop(window(Memory(), seed=9), EXPORT).press("enter")
    return window(Memory(STORED), seed=9)


def test_its_match_goes_on_with_its_hint_and_what_was_taken_back(player):
    match = go(player, "numbers").press("y").scene.match
    assert (match.state.board[99:], match.times) == ("vv28vvvvv", (2, 6))
    assert [position for position, _, _ in match.detours()] == [1]
    assert [remark.shown for _, remark in match.remarks()] == ["", "look pair 12 5 12 6"]


def test_its_results_open_with_their_moves_and_one_ending_of_two_is_ranked(player):
    listed = [(r.name, r.score, r.ranked) for r in player.results]
    assert sorted(listed) == [("", 0, False), ("Zé", 504, True), ("ana", 20768, True)]
    for result in player.results:
        assert go(player, f"{result.game}/{result.address}").app.top.match.score == result.score


def test_its_training_carried_days_and_dropped_daily_are_known(player):
    sudoku = player.app.shelf.history("sudoku")
    skill = sudoku.folded(progress_of).skills["full-house"]
    assert (skill.drills, skill.boards, skill.unaided, sudoku.streak(TODAY)) == (2, 1, 2, 2)
    assert player.app.shelf.history("numbers").day(TODAY) == DayState.DELETED
