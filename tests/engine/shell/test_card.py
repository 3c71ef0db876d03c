"""The card of a hint that builds up: what stays in view, where its buttons are, what is heard."""

from gettext import NullTranslations

import pytest

from games.engine.api.scene import Card, Note, Reply
from games.engine.core.message import NOTHING, joined, pointing, render, verbatim
from tests.driver import DESKTOP, LOW, PHONE, SMALL, notes
from tests.play.test_every_screen import layout_faults
from tests.sudoku.screen.hands import playing

SENTENCES = tuple(
    verbatim(f"Sentence {letter} is long enough to need a second line on the card.")
    for letter in "abcdefghijk"
)


def reading(size, many):
    p, title, claim = playing(size=size), verbatim("Technique"), verbatim("The claim")
    built = (Note(SENTENCES[n], title, heading=claim, earlier=SENTENCES[:n]) for n in range(many))
    p.app.top.session.apply(Reply(card=Card((Note(verbatim("Look here.")), *built))))
    p.app.top.stale = True
    return p.send()


@pytest.mark.parametrize("size", [SMALL, LOW, PHONE, DESKTOP])
@pytest.mark.parametrize("many", [2, 4, 11])
def test_the_newest_sentence_is_in_view_and_the_buttons_keep_still(size, many):
    p, places = reading(size, many), set()
    for _ in notes(p, ""):
        assert p.app.setter.text(p.scene.card.note.text) in p.text
        assert (p.app.top.tree.overflow, list(layout_faults(p))) == (0, [])
        if p.scene.card.at < many:
            places.add(tuple(round(v, 2) for v in p.find("offer0").rect))
    assert len(places) == 1


@pytest.mark.parametrize(("size", "all_stay"), [(DESKTOP, True), (SMALL, False)])
def test_a_laptop_keeps_every_sentence_and_a_small_phone_the_latest(size, all_stay):
    p = reading(size, 11)
    list(notes(p, ""))
    kept = [p.app.setter.text(sentence) in p.text for sentence in SENTENCES]
    assert (kept == sorted(kept), all(kept), "The claim" in p.text) == (True, all_stay, True)


def test_a_screen_reader_hears_the_claim_and_each_sentence_once():
    p = reading(PHONE, 4)
    list(notes(p, ""))
    heard = " ".join(p.host.said)
    parts = ["Technique", "The claim", *map(p.app.setter.text, SENTENCES[:4])]
    assert [heard.count(part) for part in parts] == [1] * 6


def test_a_part_that_is_only_spoken_leaves_no_gap():
    aside = pointing(NOTHING, verbatim("b"))
    message = joined([aside, verbatim("a"), aside, verbatim("c"), aside])
    assert render(message, NullTranslations(), "shown") == "a c"
    assert render(message, NullTranslations()) == "b a b c b"
