"""Each reason for a pair, held against a brute force that follows every number by name."""

import re
from functools import cache

import pytest

from games.engine.api.model import Rng, english, finish
from games.numbers.coach.futures import never_taken, present
from games.numbers.coach.hints import hint
from games.numbers.coach.search import plan
from games.numbers.model.board import COLUMNS, height, occupied, pairs, take
from games.numbers.model.rules import REFILL, State
from tests.numbers.support import board, brute, random_board


def taken(cells, names, pair):
    """Take a pair, moving each number's name with its row."""
    after, gone = take(cells, *pair)
    drop = {cell: sum(row > cell // COLUMNS for row in gone) for cell in names}
    return after, {c + COLUMNS * drop[c]: name for c, name in names.items() if c not in pair}


def named(cells):
    return {cell: cell for cell in occupied(cells)}


@cache
def takeable(cells):
    """Give the cells whose numbers some order of pairs takes."""
    found = set()
    for pair in pairs(cells):
        after, names = taken(cells, named(cells), pair)
        found |= {*pair, *(names[cell] for cell in takeable(after))}
    return found


def check_trap(state, advice):
    cells, rival = state.board, advice.grounds.rival
    assert rival in pairs(cells) and rival != advice.pair
    after, names = taken(cells, named(cells), rival)
    assert set(advice.grounds.stranded) == {names[c] for c in names.keys() - takeable(after)}
    assert not brute(after) and brute(take(cells, *advice.pair)[0])
    assert ("for good" in english(advice.text)) == (not state.may_refill)


def check_freed(state, advice):
    cells, freed = state.board, advice.grounds.freed
    after, names = taken(cells, named(cells), advice.pair)
    assert freed not in pairs(cells)
    assert freed in [(names[a], names[b]) for a, b in pairs(after)]
    for move in finish(plan(cells, state.refills_left)).line[1:]:
        assert move != REFILL
        if (names[move[0]], names[move[1]]) == freed:
            return
        after, names = taken(after, names, move)
    pytest.fail("the plan does not take the pair")


def check_way(state, advice):
    """Play the plan so far both with the hint's pair and without it."""
    [between] = map(int, re.findall(r"after (\d+) more", english(advice.text)))
    kept = state.board, named(state.board)
    gone = taken(*kept, advice.pair)
    *moves, last = finish(plan(state.board, state.refills_left)).line[1 : between + 2]
    for move in moves:
        names = {gone[1][cell] for cell in move}
        [same] = [pair for pair in pairs(kept[0]) if {kept[1][cell] for cell in pair} == names]
        kept, gone = taken(*kept, same), taken(*gone, move)
    assert tuple(gone[1][cell] for cell in last) == advice.grounds.freed
    assert advice.grounds.freed not in [(kept[1][a], kept[1][b]) for a, b in pairs(kept[0])]


def check(state, advice):
    cells, title = state.board, english(advice.title)
    after, gone = take(cells, *advice.pair)
    if advice.grounds.rival:
        check_trap(state, advice)
    if title == "It makes way":
        check_way(state, advice)
    elif advice.grounds.freed:
        check_freed(state, advice)
    if advice.grounds.cleared or title.startswith(("It clears", "It frees", "Found by")):
        assert sorted({cell // COLUMNS for cell in advice.grounds.cleared}) == gone
        assert ("Taking them clears row" in english(advice.text)) == (height(after) < height(cells))
    if title in ("The only pair", "The last pair"):
        assert pairs(cells) == [advice.pair]
        assert (title == "The last pair") == (not occupied(after))
    if title == "It keeps the most open":
        assert len(pairs(after)) == max(len(pairs(take(cells, *p)[0])) for p in pairs(cells))
    if title == "Found by search":
        assert brute(after, finish(plan(cells, state.refills_left)).refills)
    return title


def test_every_reason_for_a_pair_is_true():
    rng, titles = Rng(1), set()
    for number in range(500):
        allowed = 1 if number % 5 == 0 else 0
        state = State(random_board(rng, 1 + rng.below(4 if allowed else 8), 3), allowed)
        if (advice := finish(hint(state))).pair:
            titles.add(check(state, advice))
    assert titles >= {
        *("The last pair", "The only pair", "It keeps the most open", "Found by search"),
        *("Another pair is a trap", "It frees a pair", "It clears a row", "It makes way"),
    }


def test_numbers_are_called_stranded_only_once_every_order_is_tried():
    start = present(board("11v33v55v", "2v4v2v4vv"))
    assert never_taken(start, 100) == (99, 101, 103, 105)
    assert never_taken(start, 3) == ()


def test_without_the_picture_a_reason_gives_addresses():
    advice = finish(hint(State(board("7v4vv2vv2", "73v8v5vv5", "87vv34vv7"))))
    assert english(advice.text).endswith(
        "The board stays clearable. Taking 7 (row 10, column 1) with 7 (row 11, column 1) instead "
        "would strand 4 (row 10, column 3), 4 (row 12, column 6) and 7 (row 12, column 9) "
        "until a refill."
    )
