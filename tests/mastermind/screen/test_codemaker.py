import pytest

from games.mastermind.screen.view import row
from tests.driver import TAUGHT, Player
from tests.mastermind.support import pegs
from tests.mastermind.tour import give


def codemaker(rules="Board game"):
    return Player("mastermind/codemaker", settings=TAUGHT).click(rules).click("Play").send()


def answer_truly(p, secret):
    return give(p, *pegs(secret, row(p.scene)))


@pytest.mark.parametrize(("rules", "secret"), [("Classic", "7316"), ("Large game", "88188")])
def test_the_coach_finds_the_secret_says_why_and_stays_out_of_the_statistics(rules, secret):
    p = codemaker(rules)
    assert "Any answer tells how many of its" in p.text
    for _ in range(7):
        if not p.scene.match.over:
            answer_truly(p, secret)
    assert p.scene.state.secret == secret
    assert p.wait(1).screen == "Results"
    assert not p.results[0].kind.policy.counted
    assert p.click("Play again").scene.state.codemaker


def test_a_contradiction_is_shown_and_corrected():
    p = give(codemaker().click("My own guess").press(*"1122"), 0, 0)
    give(p.click("My own guess").press(*"3344"), 1, 0)
    give(p.click("My own guess").press(*"1111"), 1, 0)
    assert "No secret gives answers 1 and 3 together" in p.text
    assert p.scene.picture.turns == (0, 2)
    assert "If this is your secret\nGuess 1 got no peg." in p.press(*"1365").text
    assert "No secret fits" in give(p, 0, 0).text and len(p.scene.state.turns) == 3
    give(p.click("answer0"), 1, 0)
    assert "This guess fits every answer so far." in p.text
    assert "No secret gives" not in give(p, 4, 0).text
    assert p.results[0].won


def test_an_answer_is_undone_and_survives_a_reload():
    p = answer_truly(codemaker(), "5656")
    second = row(p.scene)
    again = Player("mastermind", storage=p.storage)
    assert (len(again.scene.state.turns), row(again.scene)) == (1, second)
    assert (again.press("u").scene.state.turns, row(again.scene)) == ((), "1123")


def test_impossible_answers_are_refused_and_a_double_press_gives_one():
    p = give(codemaker(), 3, 1)
    assert "nowhere else to go" in p.text
    assert "at most 4 pegs" in p.press("b").text
    p.press(*["backspace"] * 4).wait(1).press("enter", "enter")
    assert [turn.answer for turn in p.scene.state.turns] == [(0, 0)]


def test_leaving_a_correction_keeps_the_answer():
    p = give(codemaker(), 1, 1)
    proposed = row(p.scene)
    p.click("answer0").press("b", "escape")
    assert (p.scene.state.turns[0].answer, row(p.scene)) == ((1, 1), proposed)


def test_a_new_match_does_not_rejoin_the_last():
    p = give(codemaker(), 1, 1)
    again = Player("mastermind/codemaker", storage=p.storage, seed=2)
    assert again.click("Play").scene.state.turns == ()
