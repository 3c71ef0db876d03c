from datetime import date

import pytest

from games.engine.api.model import Rng, Status, english, finish
from games.numbers.coach import search
from games.numbers.coach.review import fewest_refills, review
from games.numbers.coach.words import pair_at
from games.numbers.model import deals, rules
from games.numbers.model.board import pairs
from games.numbers.model.rules import State
from tests.numbers.support import board, brute, follow, play, random_board, random_match


def reviewed(state, *moves):
    made = [move for move in moves if move != "give-up"]
    found = finish(review(play(state, *moves), made))
    return english(found.verdict), " ".join(map(english, found.reasons))


def by_hints(state):
    return [rules.read(advice.move) for advice in follow(state)[1]]


@pytest.mark.parametrize("allowed", [0, None])
def test_the_turning_point_loses_the_goal_and_the_better_move_keeps_it(allowed):
    rng, seen = Rng(9), 0
    for _ in range(120):
        start = State(random_board(rng, 4 if allowed is None else 6, 2), allowed)
        states, moves = random_match(rng, start, refills=2 if allowed is None else 0)
        found, last = finish(review(states, moves)), states[-1]
        goal = finish(fewest_refills(start, last)).enough
        missed = goal is not None and (last.status, last.refills) != (Status.WON, goal)
        assert bool(found.turning_point) == missed
        if not missed:
            continue
        at, played, better, certain = found.turning_point
        spoiled, kept = states[at + 1], play(states[at], better)[-1]
        assert certain and played == moves[at] != better
        assert spoiled.refills > goal or not brute(spoiled.board, goal - spoiled.refills)
        assert brute(kept.board, goal - kept.refills)
        assert english(found.verdict).startswith(f"Move {at + 1} ")
        seen += 1
    assert seen > 15


def test_two_pairs_that_share_a_number_are_told_apart():
    start = State(board("v9vvvvvvv", "219v8vv1v"), allowed=0)
    named = {english(pair_at(start.board, pair)) for pair in pairs(start.board)}
    assert len(named) == len(pairs(start.board)) == 4
    assert "9 (row 11, column 2) with 1 (row 12, column 2)" in named


def test_a_review_tells_how_refills_were_used():
    easy = State(board("vvvvv1122"))
    assert reviewed(easy, *by_hints(easy))[0] == "Flawless: cleared with no refill"
    verdict, reasons = reviewed(easy, "refill", *by_hints(play(easy, "refill")[-1]))
    assert verdict == "Move 1 cost a refill"
    assert "could be cleared as it was" in reasons
    assert reviewed(easy, "give-up")[0] == "You gave up on a board that could be cleared"
    odd = State(board("vvvvvv115"))
    verdict, reasons = reviewed(odd, *by_hints(odd))
    assert verdict == "Flawless: the fewest refills possible"
    assert "The 5s" in reasons
    crowded = State(board(*["112233445"] * 7, "5vvvvvvvv"))
    verdict, reasons = reviewed(crowded, "refill")
    assert verdict == "Move 1 lost the game"
    assert "no room, while there was a pair" in reasons


def test_the_fewest_is_claimed_only_when_proved(monkeypatch):
    start = rules.begin(deals.daily(date(2026, 1, 11)))._replace(allowed=None)
    monkeypatch.setattr(search, "THOROUGH", (3,))
    monkeypatch.setattr(search, "PLANNING", (3,))
    won = start._replace(status=Status.WON, refills=1)
    fewest = finish(fewest_refills(start, won))
    assert (fewest, fewest.proved) == ((0, 1), False)
    assert english(finish(review([start, won], ["refill"])).verdict).startswith("I found no way")


def test_a_long_match_takes_bounded_work():
    stuck = [State(board("1212vvvvv"), refills=i) for i in range(1, 50_000)]
    states = [*play(State(board("1212vvv55")), (106, 107)), *stuck]
    assert sum(1 for _ in review(states, [(106, 107)] + ["refill"] * 49_999)) < 200
