"""Whatever the coach shows is true of the board on the screen now."""

import re

import pytest

from games.engine.api.model import Deal, Kind, Rng
from games.engine.api.view import Consult, GoTo
from games.numbers.model import board
from games.numbers.screen.actions import Clearable, Refill, Take
from games.numbers.screen.view import InTheWay, Shown
from tests.driver import TAUGHT, Player
from tests.numbers.support import brute, random_board
from tests.numbers.tour import REASONS, numbers_deal, take


def check(p, seen):
    """Hold each claim in the words and the picture against brute force."""
    note, state = p.scene.card.note, p.scene.state
    if note is None:
        return
    cells, left = state.board, state.refills_left or 0
    text = p.app.setter.text(note.title) + " " + p.app.setter.text(note.text)
    for digit, row, column in re.findall(r"(\d) \(row (\d+), column (\d)\)", text):
        assert cells[9 * int(row) + int(column) - 10] == digit
    if isinstance(note.picture, InTheWay):
        assert all(cells[cell].isdigit() for cell in note.picture.cells)
    if "Look for a pair" in text:
        assert any(set(pair) & set(note.picture.area) for pair in board.pairs(cells))
    if "No pair is left" in text:
        assert not board.pairs(cells)
    if "Still clearable" in text or "No way" in text:
        assert brute(cells, left) == ("Still clearable" in text)
        seen.add("verdict")
    for offer in note.offers:
        check_offer(p, offer.action, text)
        seen.add(type(offer.action).__name__)


def check_offer(p, action, text):
    state = p.scene.state
    match action:
        case Take(pair):
            assert pair in board.pairs(state.board)
            assert p.scene.picture.pair == pair
            after, _ = board.take(state.board, *pair)
            assert "stays clearable" not in text or brute(after)
            assert "win with 1 refill" not in text or brute(after, 1)
        case Refill():
            assert state.may_refill
            assert "After this refill" not in text or brute(board.refilled(state.board))
        case GoTo(position):
            earlier = p.scene.match.history[position]
            assert brute(earlier.board, earlier.refills_left or 0)


def meddle(p, rng):
    """Do one thing that a player may do between two notes, and give the player."""
    cells = p.scene.state.board
    match rng.below(10):
        case 0:
            return Player(p.app.top.route, storage=p.storage, reduced_motion=True)
        case 1:
            return p.press(rng.choice("uy"))
        case 2 | 3 if board.pairs(cells) and board.size(cells) > 2:
            return take(p, *rng.choice(board.pairs(cells)))
        case 4 if board.size(cells) > 2:
            return p.click(f"cell{rng.choice(board.occupied(cells))}")
        case 5 if not p.scene.state.refills and board.size(cells) <= 4:
            return p.press("r")
        case 6:
            p.app.post(Consult(Clearable()))
            return p.send()
    return p.press("h")


@pytest.mark.parametrize(
    ("mode", "offers"),
    [("classic", {"Refill"}), ("no-refill", {"GoTo"}), ("journey", {"Refill", "GoTo"})],
)
def test_notes_stay_true_through_edits_undo_and_reloads(mode, offers):
    rng, seen = Rng(mode), set()
    for _ in range(8):
        cells = random_board(rng, 6 if mode == "no-refill" else 3, 2)
        cells = cells if mode == "no-refill" else cells[:-1] + "5"
        start = {"board": board.rows(cells), "refills": 1} if mode == "journey" else None
        deal = Deal("numbers", start or board.rows(cells), mode)
        p = Player(settings=TAUGHT, reduced_motion=True).start(deal, Kind.PRACTICE)
        for _ in range(40):
            p = meddle(p, rng)
            if p.scene.match.over:
                break
            check(p, seen)
    assert seen >= {"verdict", "Take", *offers}


@pytest.mark.parametrize(
    ("name", "words", "drawn"),
    [
        ("frees", "Then the 8 and 2 with a + become a pair", {"freed": (85, 103)}),
        ("clears", "Taking them clears row 10.", {"area": tuple(range(81, 90))}),
        ("trap", "the 3 flagged numbers", {"rival": (81, 90), "stranded": (83, 104, 107)}),
        ("way", "in the way of the 8 and 2 with a +", {"freed": (83, 100)}),
        ("search", "I have no simple reason", {}),
    ],
)
def test_the_reason_for_a_pair_is_drawn_and_the_words_point_at_it(name, words, drawn):
    p = Player(settings=TAUGHT, reduced_motion=True)
    p.start(numbers_deal(*REASONS[name], mode="no-refill"), Kind.PRACTICE).hint().press("h")
    assert words in p.app.setter.shown(p.scene.card.note.text)
    assert p.scene.picture == Shown(pair=p.scene.picture.pair, **drawn)
