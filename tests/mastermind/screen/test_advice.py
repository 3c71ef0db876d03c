"""Whatever the coach shows is true of what is on the screen now."""

import random
import re
from functools import cache

import pytest

from games.engine.core.message import english
from games.mastermind.model.codes import NAMES
from games.mastermind.model.shape import BOARD_GAME, COURSE
from games.mastermind.screen import art
from tests.driver import DESKTOP, PHONE, SMALL, Player
from tests.mastermind.reading import check_clue
from tests.mastermind.support import codes_of, pegs, remaining
from tests.mastermind.tour import guess, playing

fitting = cache(remaining)
SYMBOLS = [english(name) for name in NAMES]


def colours(text):
    return "".join(
        str(SYMBOLS.index(word) + 1) if word != "empty" else "0"
        for word in re.findall("|".join([*SYMBOLS, "empty"]), text)
    )


def row_read(p):
    number = len(p.scene.state.turns) + 1
    return colours(" ".join(re.findall(rf"^Guess {number}, place \d: .*", p.text, re.M)))


def row_seen(p):
    index = len(p.scene.state.turns)
    return pegs_seen(p, [p.find(f"peg{index}-{place}").rect for place in range(4)])


def pegs_seen(p, cells):
    """Read pegs off the pixels, by the colour at the edge of each."""
    fills = {paint.fill: str(number) for number, paint in enumerate(art.PAINTS, 1)}
    seen = ""
    for cell in cells:
        x, y = cell.centre
        edge = x - min(cell.w, cell.h) * 0.34
        pixel = p.host.pixels.get_at((round(edge * p.app.zoom), round(y * p.app.zoom)))
        seen += fills.get(pixel.r << 16 | pixel.g << 8 | pixel.b, "0")
    return seen


def claims_checked(p):
    """Check each claim on the card against brute force, and list the kinds that it makes."""
    state, row, text, kinds = p.scene.state, row_read(p), p.text, set()
    fit = fitting(state.shape, state.turns)
    if "This cannot be the secret" in text:
        number, due = re.search(r"Guess (\d+) got .* would have got (\w+)", text).groups()
        would = pegs(row, state.turns[int(number) - 1].guess)
        assert "0" not in row and row not in fit
        assert int(due.replace("no", "0")) in (would.black, would.total)
        kinds.add("cannot")
    if "This guess fits" in text:
        assert row in fit
        kinds.add("fits")
    if "Fill the row" in text:
        assert "0" in row
        kinds.add("fill")
    for count in re.findall(r"([\d,]+) secrets? (?:are |is )?still", text):
        assert count == f"{len(fit):,}"
        kinds.add("count")
    if clue := re.search(r"^(The secret has|Place \d has) .*", text, re.M):
        check_clue(clue[0], state.shape, state.turns, p.scene.picture.turns)
        kinds.add("clue")
    return kinds


def ask(p, question):
    p.click("Menu").click(question)
    return p.agree()


def wander(p, rng):
    """Do one thing that a player might, and give the player, who may have reloaded."""
    state = p.scene.state
    match rng.randrange(12):
        case 0 | 1:
            p.hint()
        case 2:
            ask(p, "Could my guess")
        case 3:
            ask(p, "What is certain")
        case 4:
            p.press(rng.choice("uuy"))
        case 5:
            return Player("mastermind", storage=p.storage, reduced_motion=True)
        case 6:
            p.press(rng.choice(["backspace", "l", "r"]))
        case 7 | 8:
            p.press(*"." * rng.randint(1, 4), rng.choice(state.shape.palette))
        case 9 | 10:
            codes = fitting(state.shape, state.turns) if rng.randrange(2) else codes_of(state.shape)
            p.press(*["backspace"] * 4, *rng.choice(codes))
        case 11 if (
            "0" not in (shown := row_seen(p)) and shown != state.secret and len(state.turns) < 4
        ):
            assert p.press("enter").wait(1.1).scene.state.turns[-1].guess == shown
    return p


@pytest.mark.parametrize(("shape", "secret"), [(COURSE, "7316"), (BOARD_GAME, "3366")])
def test_the_coach_says_nothing_false_through_edits_undos_and_reloads(shape, secret):
    rng, kinds = random.Random(1), set()
    p = guess(guess(playing(secret, shape, reduced_motion=True), "1234"), "1245")
    for _ in range(90):
        p = wander(p, rng)
        kinds |= claims_checked(p)
        assert row_seen(p) == row_read(p)
    assert kinds >= {"cannot", "fits", "count", "clue"}


def test_an_objection_goes_when_the_guess_changes():
    p = guess(guess(playing("7316"), "1234"), "3167").press(*"7315").hint()
    assert "This cannot be the secret" in p.text
    assert "This cannot be the secret" not in p.press("backspace", "6").hint().text
    assert "This guess fits" in ask(p, "Could my guess").text
    assert "This guess fits" not in p.press("backspace", "5").text


def test_what_the_row_shows_is_what_is_played():
    p = guess(playing("7316", reduced_motion=True), "1234").press(*"5671").hint()
    while "Try" not in english(p.scene.card.note.text)[:3]:
        p.press("h")
    assert row_seen(p) == "5671" != p.scene.picture.guess
    assert p.click("Confirm").scene.state.turns[-1].guess == "5671"


def test_a_clue_stays_while_the_player_acts_on_it():
    p = ask(guess(playing("4567"), "1234"), "What is certain")
    assert "The secret has a star, a bar and a heart." in p.text
    assert "The secret has a star," in p.press("5", "6").text


@pytest.mark.parametrize(("shape", "secret"), [(COURSE, "6152"), (BOARD_GAME, "6161")])
def test_following_hints_wins(shape, secret):
    p = playing(secret, shape)
    for _ in range(6):
        if not p.scene.match.over:
            p.hint().press("h", "h", "enter")
    assert p.results[0].won


def test_a_hint_leads_with_a_clue_on_its_rows_and_offers_the_others():
    p = guess(guess(playing("5612"), "1234"), "1235").hint()
    assert "What is certain" in p.text
    assert "The secret has a star. The secret has no cross. Guess 2 has star" in p.text
    assert (p.scene.picture.turns, set(p.scene.picture.colours)) == ((0, 1), {"4", "5"})
    assert [note.shows[:4] for note in p.scene.card.notes] == ["clue", "all "]
    p = guess(guess(playing("1657"), "1234"), "1356").hint()
    assert "Clue 1 of" in p.click("All clues").text


def test_with_no_clue_a_hint_says_what_the_last_answer_makes_certain():
    p = guess(playing("5731"), "1234").hint()
    assert "so the secret has 2 of triangle, square, diamond and cross" in p.text
    assert (p.scene.picture.turns, p.scene.card.note.shows) == ((0,), "look")


@pytest.mark.parametrize("size", [DESKTOP, PHONE, SMALL])
def test_on_the_last_try_the_hint_stands_under_the_rows_and_leaves_the_lids(size):
    p = playing("7316", size=size, reduced_motion=True)
    for _ in range(9):
        guess(p, "1234")
    p.hint().press("h")
    assert row_seen(p) == "0000"
    assert pegs_seen(p, [p.find(f"cover{place}").rect for place in range(4)]) == "0000"
    last = [p.find(f"peg9-{place}").rect for place in range(4)]
    below = [cell.moved(0, cell.h).inset(cell.h * 0.06) for cell in last]
    assert pegs_seen(p, below) == p.scene.picture.guess
    assert below[0].bottom <= p.find("board").rect.bottom
