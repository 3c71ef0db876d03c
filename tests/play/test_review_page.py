"""The review's page, and the test for a personal best, are the same in every game."""

from datetime import date

import pytest

from games.engine.api.bests import against_best_time
from games.engine.core.kinds import Kind
from games.engine.core.message import english
from games.engine.core.rules import Status
from games.engine.core.saved import Result
from games.engine.host import events
from games.mastermind.model import deals as secrets
from games.mastermind.model.shape import COURSE
from games.numbers.model import deals
from games.numbers.model.board import pairs
from tests.driver import PHONE, Player, go
from tests.mastermind.tour import guess
from tests.numbers.tour import take
from tests.sudoku.screen.hands import BOARD, NAMED
from tests.sudoku.tour_coach import follow_coach

GUESSES = ("1234", "1243", "2134", "5671", "6571", "7561")
GAMES = {
    "sudoku": (BOARD.deal(), lambda p, _: follow_coach(p, 1, lambda _: 0)),
    "numbers": (
        deals.daily(date(2026, 1, 11)),
        lambda p, _: take(p, *pairs(p.scene.state.board)[0]),
    ),
    "mastermind": (secrets.hiding(COURSE, "5612"), lambda p, turn: guess(p, GUESSES[turn])),
}
each_game = pytest.mark.parametrize("game", GAMES)


def reviewing(game):
    """Make six moves, with a hint before the third and a stall before the fifth."""
    deal, move = GAMES[game]
    p = Player(settings=NAMED, reduced_motion=True, size=PHONE).start(deal)
    for turn in range(6):
        if turn == 2:
            p.hint().press("escape")
        move(p.wait(40 if turn == 4 else 2), turn)
    return p.give_up().wait(1).click("review")


@each_game
def test_the_same_keys_step_and_the_timeline_has_the_hint_and_the_stall(game):
    p = reviewing(game)
    page, line = p.app.top, p.app.top.review.timeline
    keys = ("home", "right", "y", "pagedown", "left", "u", "pageup", "left", "end", "right")
    assert [p.press(key).app.top.position for key in keys] == [
        *(0, 1, 2, 3, 2, 1, 0, 0),
        *(line.last, line.last),
    ]
    assert {(2, "hint"), (4, "stall")} <= {(each.position, each.kind) for each in line.moments}
    assert [p.press("m").app.top.position for _ in line.stops] == line.stops
    assert p.press("shift+m").app.top.position == line.stops[-2]
    track = p.wait(1).find("timeline").rect  # so that the press is no double of "review"
    x = track.x + 10 + (track.w - 20) * 2 / line.last + 8
    p.send(*(events.Pointer(phase, x, track.centre[1]) for phase in ("down", "up")))
    assert page.position == 2 and "a hint" in p.text and "a hint" in p.host.said[-1]


@each_game
def test_playing_on_is_practice_from_that_position(game):
    p = reviewing(game)
    board = p.app.stack[-2].match.history
    match = p.press("home", "y", "y").click("Play on from here").scene.match
    assert (match.saved.kind, match.saved.position, match.saved.assisted) == (
        Kind.PRACTICE,
        2,
        False,
    )
    if game == "mastermind":
        assert match.state.turns == board[-1].turns[:2] and match.state.secret != "5612"
    else:
        assert match.state == board[2]


def test_a_sudoku_that_was_played_on_sets_no_time_and_tells_learn_nothing():
    p = reviewing("sudoku")
    told = len(p.app.shelf.history("sudoku").entries())
    assert not p.press("end").find("play-on").enabled
    follow_coach(p.press("left", "p")).wait(1)
    assert "solved in practice" in p.text and "Your first" not in p.text
    assert len(p.app.shelf.history("sudoku").entries()) == told
    assert "Times by level" not in go(p, "statistics/sudoku").text


class Past(list):
    def results(self, mode):
        return self


def win(ended, seconds, kind=Kind.RANDOM, level=0, **more):
    fields = (f"id{ended}", "sudoku", "classic", level, kind, Status.WON, 0, ended, {})
    return Result(*fields, seconds=seconds, **more)


@pytest.mark.parametrize(
    ("result", "said", "best"),
    [
        (win(1, 70), "Your first at this level", True),
        (win(1, 70, Kind.SHARED), "", False),
        (win(10, 50), "Your best by 0:10", True),
        (win(10, 60), "As good as your best", True),
        (win(10, 61), "Your best is 1:00", False),
        (win(10, 50, helped=1), "Your best is 1:00", False),
    ],
)
def test_a_best_is_a_fair_win_on_the_same_terms_that_came_before(result, said, best):
    unfair = [win(3, 1, Kind.REPEATED), win(4, 1, helped=1), win(5, 1, outdone=True)]
    past = Past([win(2, 60), *unfair, win(6, 1, level=1), result, win(11, 1)])
    compared, proud = against_best_time(result, past)
    assert (english(compared), proud) == (said, best)
