"""Every later release must open what version 2 wrote. Never change the two samples."""

import json
from datetime import date
from pathlib import Path

import pytest

from games.engine.saves.days import DayState
from games.sudoku.coach.training.skills import Skill, progress_of
from tests.driver import Memory

from .support import SUDOKU, drop, go, window

EXPORT = Path(__file__).with_name("version-2.txt").read_bytes()
STORED = json.loads(Path(__file__).with_name("version-2-stored.json").read_bytes())


@pytest.fixture(params=["imported", "stored"])
def player(request):
    if request.param == "imported":
        return drop(window(Memory()), EXPORT).press("enter")
    return window(Memory(STORED))


def test_its_match_goes_on(player):
    assert player.screen == "Home"
    match = go(player, "numbers").press("y").scene.match
    assert (match.state.board[99:], match.times) == ("vvvv37vvv", (2, 5))
    assert (match.saved.undone, match.saved.assisted) == (True, True)
    assert [(at, remark.topic, remark.shown) for at, remark in match.remarks()] == [(1, "", "")]


def test_its_results_open_with_their_moves(player):
    won = {result.game: result for result in player.results}
    assert [(r.name, r.score) for r in won.values()] == [("ana", 20768), ("Zé", 504)]
    for game, result in won.items():
        assert go(player, f"{game}/{result.id}").app.top.match.score == result.score


def test_its_progress_deals_and_dropped_daily_are_known(player):
    skills = player.app.shelf.history("sudoku").folded(progress_of).skills
    assert skills == {"full-house": Skill(1, 739980, 1, 1, 0, 0, 1)}
    assert player.app.shelf.history("sudoku").entries()[0].figures["x-wing"] == [3, 1]
    assert player.app.shelf.history("sudoku").times_met(SUDOKU) == 1
    assert player.app.shelf.history("numbers").day(date(2026, 12, 30)) == DayState.DELETED
