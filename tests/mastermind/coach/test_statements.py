"""What hints and clues say, read back from their words and held against brute force."""

import re

import pytest

from games.engine.core.message import english, render
from games.engine.core.rng import Rng
from games.engine.core.thought import finish
from games.mastermind.coach.clues.telling import clues, leading, short_of_a_clue
from games.mastermind.coach.hints import hint
from games.mastermind.coach.pool import fitting
from games.mastermind.coach.settling import settles
from games.mastermind.model.shape import BOARD_GAME, COURSE, Shape
from tests.driver import translations
from tests.mastermind.reading import check_clue, check_effect, copies_in, how_many, numbers
from tests.mastermind.support import SMALL, codes_of, groups, played, random_turns, remaining

SHAPES = (COURSE, BOARD_GAME, SMALL, Shape(5, 4, True, 8), Shape(3, 8, False, 7))


def test_what_any_guess_is_said_to_settle_holds_for_each_of_its_answers():
    rng, kinds = Rng(1), set()
    for shape in SHAPES * 40:
        turns = random_turns(rng, shape, 1 + rng.below(3))
        secrets, guess = finish(fitting(shape, turns)), rng.choice(codes_of(shape))
        if len(groups(secrets.codes, guess)) > 1:
            text, gist = map(english, settles(secrets, guess, turns))
            kinds |= check_effect(text, secrets.codes, guess, turns)
            check_effect(gist, secrets.codes, guess, turns)
    assert kinds == {
        *("which colours", "which colour", "how many", "whether the", "Yes if the"),
        *("Any answer proves", "It is the", "Whatever the answer,"),
    }


@pytest.mark.parametrize("shape", SHAPES)
def test_each_clue_holds_by_the_rows_that_it_shows(shape):
    rng = Rng(2)
    for _ in range(15):
        turns = random_turns(rng, shape, 1 + rng.below(4))
        for clue in finish(clues(shape, turns)):
            check_clue(english(clue.text), shape, turns, clue.turns)


def check_nudge(nudge, guess, last):
    kept = set(guess) & set(last)
    assert {
        "Try the pegs": sorted(guess) == sorted(last),
        "Try the colours": set(guess) == set(last) and sorted(guess) != sorted(last),
        "Try none of": not kept,
        f"Try keeping {len(kept)}": True,
    }[" ".join(nudge.split()[:3])]


def check_lead(shape, turns, secrets):
    if clue := leading(finish(clues(shape, turns))):
        check_clue(english(clue.text), shape, turns, clue.turns)
        return
    total, named = english(short_of_a_clue(turns)).split("has")[1].split(" of ")
    assert {how_many(copies_in(named), code) for code in secrets} == set(numbers(total))


def follow(shape, turns, secrets):
    """Check the hints all the way to each of these secrets, and count the secrets found."""
    found = finish(hint(shape, turns))
    check_effect(english(found.effect), secrets, found.guess, turns)
    if turns:
        check_nudge(english(found.nudge), found.guess, turns[-1].guess)
    if turns and len(secrets) > 3:
        check_lead(shape, turns, secrets)
    onward = {}
    for secret in secrets:
        if secret != found.guess:
            onward.setdefault(played(secret, found.guess), []).append(secret)
    rest = sum(follow(shape, turns + turn, group) for turn, group in onward.items())
    return rest + (found.guess in secrets)


def test_hints_tell_pegs_from_colours_on_the_way_to_every_secret_of_the_board_game():
    assert follow(BOARD_GAME, (), remaining(BOARD_GAME, ())) == 1296


def test_a_repeat_is_never_spoken_of_as_another_colour_or_as_ruled_out():
    shape, rng = BOARD_GAME, Rng(3)
    for _ in range(25):
        turns = played(rng.choice(codes_of(shape)), "4433", "5544", "3566", "3113")
        for clue in finish(clues(shape, turns)):
            assert not re.search(
                r"other colours|\d of (its|the secret's) colours", english(clue.text)
            )
            portuguese = render(clue.text, translations("pt_BR"))
            assert not re.search(r"pela \w+ vez|descartamos[^.]*(segunda|terceira)", portuguese)
