"""What is saved is the match: after any input, a restart finds it as it was."""

from random import Random

import pytest

from games.engine.core.rules import Deal
from games.engine.host import events
from games.numbers.model import board as numbers
from games.sudoku.model.rules import Board

from .support import (
    MASTERMIND,
    NUMBERS,
    SOLUTION,
    SUDOKU,
    copy,
    go,
    guess,
    mark,
    put,
    shelf_on,
    show,
    take,
    win_sudoku,
    window,
)

ROWS = ["n" * 9] * 9 + ["192837465", "556473829", "112233441"]
DEALS = {
    "numbers": (Deal("numbers", ROWS), "uuyr"),
    "no-refill": (Deal("numbers", ROWS, "no-refill"), "uuy"),
    "sudoku": (Board(5, 0, "0" * 18 + SOLUTION[18:]).deal(), "123456789mfuuy"),
    "mastermind": (MASTERMIND, [*"1234567xruu", "enter", "enter", "backspace"]),
}


def act(player, random, keys):
    roll = random.random()
    if player.screen != "MatchScreen":
        player.press("enter")
    elif roll < 0.03:
        player.hint().press("escape")
    elif roll < 0.15:
        player.wait(random.uniform(0, 3))
    elif roll < 0.6 or "enter" in keys:
        player.press(random.choice(keys))
    elif "f" in keys:
        player.click(f"cell{random.randrange(18)}", secondary=roll < 0.75)
    elif pairs := numbers.pairs(player.scene.state.board):
        for cell in random.choice(pairs):
            player.click(f"cell{cell}")


@pytest.mark.parametrize("name", DEALS)
def test_a_restart_at_any_step_gives_the_same_match(name):
    (deal, keys), random = DEALS[name], Random(name)
    player, seen = window().start(deal), []
    for _ in range(100):
        act(player, random, keys)
        match = player.scene.match
        if match.over:
            assert match.saved.id in shelf_on(copy(player.storage)).results
            player.wait(1).start(deal)
            continue
        restarted = window(copy(player.storage), deal.game)
        again = restarted.scene.match
        assert again.saved._replace(seconds=0) == match.saved._replace(seconds=0)
        assert again.states == match.states
        assert again.saved.seconds >= max(match.times, default=0) - 0.1
        if name in ("sudoku", "no-refill"):
            assert 0 <= match.saved.seconds - again.saved.seconds < 2
        seen.append(match.saved)
        if random.random() < 0.1:  # and play goes on from a loaded match as well
            restarted.host.rng, player = player.host.rng, restarted
    assert any(s.assisted for s in seen) and any(s.position > 1 for s in seen)
    assert any(s.position < len(s.steps) for s in seen)
    assert any(made.clock for s in seen for made in s.log)


def test_slip_onto_new_game():
    player = put(put(window().start(SUDOKU), 0), 1)
    first = player.scene.match.saved
    assert player.press("n").click("offer0").scene.match.saved.id != first.id
    player = window(copy(player.storage))
    assert "Other unfinished games" in player.text
    assert player.click(f"resume:{first.id}").scene.match.saved == first


def test_continue_opens_the_match_played_last_even_if_the_system_clock_went_back():
    player = window().start(NUMBERS)
    player.host.wall -= 86400
    last = take(player.start(NUMBERS), 99).scene.match.saved
    assert window(copy(player.storage)).click("Continue Numbers").scene.match.saved == last


def test_notes_not_saved():
    player = mark(window().start(SUDOKU), 2, 3)
    assert window(copy(player.storage), "sudoku").scene.state.marks[2] == 1 << 3


def test_history_not_saved():
    player = take(take(window().start(NUMBERS), 99), 101).press("u")
    player = window(copy(go(player, "").storage), "numbers")
    assert player.press("u", "u").scene.state.board[99:] == "192837vvv"
    assert player.press("y", "y", "y").scene.state.board[99:] == "vvvv37vvv"


def test_reloading_wins_back_no_guess_and_keeps_a_half_made_one():
    player = guess(window().start(MASTERMIND), "1234").press("5", "6", "x", "2")
    again = window(copy(player.storage), "mastermind").press("u", "y")
    assert [turn.guess for turn in again.scene.state.turns] == ["1234"]
    assert (again.scene.state.draft.row, again.scene.state.draft.crossed) == ("5600", {"2"})


def test_finishing_twice():
    player = win_sudoku(window())
    (won,) = player.results
    player.press("u", "y").wait(5).press("u", "y").send(events.Visible(False))
    restarted = window(show(player).storage, f"sudoku/{won.id}")
    assert restarted.screen == "Results"
    assert player.results == restarted.results == [won]
    assert (won.seconds, won.score) == (10, 1285 + 97418 * 2 // 10)
    assert not player.storage.items("match/")


def hide(player):
    show(player.send(events.Visible(False)).wait(600, 60))


def set_back(player):
    player.host.wall -= 3600


def suspend(player):
    player.wait(3600, 3600)


UNSEEN = {
    "hidden": (hide, 0),
    "suspended": (suspend, 1.5),
    "paused": (lambda p: p.press("p").wait(600, 60).press("enter"), 0),
    "dialog": (lambda p: p.press("?").wait(600, 60).press("escape"), 0),
    "home": (lambda p: go(p, "").wait(600, 60).click("Continue Sudoku"), 0),
    "set back": (set_back, 0),
}


@pytest.mark.parametrize("way", UNSEEN)
def test_clock_runs_unseen(way):
    player, (leave, slack) = window().start(SUDOKU).wait(5), UNSEEN[way]
    leave(player)
    assert 10 <= player.wait(5).scene.match.saved.seconds <= 10 + slack


def test_pause_hides_the_board():
    other = Board(77, 1, SOLUTION[:78] + "000").deal()
    players = [window(size=(1000, 700)).start(deal) for deal in (SUDOKU, other)]

    def boards():
        rects = [p.app.stack[0].tree.grid.rect for p in players]
        parts = (p.host.pixels.subsurface(*r).copy() for p, r in zip(players, rects, strict=True))
        return {part.get_buffer().raw for part in parts}

    assert len(boards()) == 2
    for player in players:
        player.press("p")
    assert len(boards()) == 1


def test_reloading_wins_back_under_two_seconds_and_hiding_none():
    player = window().start(SUDOKU)
    for tenths in range(7, 100, 7):
        (kept,) = shelf_on(copy(player.wait(0.7).storage)).matches.values()
        assert 0 <= tenths / 10 - kept.seconds < 2
    (kept,) = shelf_on(player.send(events.Visible(False)).storage).matches.values()
    assert kept.seconds == 9.8


def test_playing_on_after_undo_keeps_the_hints_and_what_was_given_up():
    player = take(take(window().start(NUMBERS).wait(2), 99).wait(3), 101)
    first, second, third = player.scene.match.history
    take(player.hint().press("escape", "u", "u").wait(4), 103)
    match = window(copy(player.storage), "numbers").scene.match
    assert (list(match.detours()), match.times) == ([(0, first, second), (0, second, third)], (9,))
    asked = [(at, remark.position, remark.topic, remark.shown) for at, remark in match.remarks()]
    assert asked == [(0, 2, "hint", ""), (0, 2, "hint", "look pair 12 5 12 6")]
