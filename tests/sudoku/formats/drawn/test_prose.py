"""Rule texts of our own making: what they state, and that a twist is never taken for the rule.

In stated.txt a line with # lists rules, each with its colours and number, and the lines under it
state just those. The last sentence of each line of twists.txt is no rule of ours.
"""

from collections import Counter
from pathlib import Path

import pytest

from games.engine.api.model import BadInput, finish
from games.sudoku.formats.links.prose import phrases, sentences, vocabulary
from games.sudoku.formats.links.prose.wordings import WORDINGS

STATED, TWISTS = (
    (Path(__file__).parent / name).read_text("utf-8") for name in ("stated.txt", "twists.txt")
)


def read(text, size=9):
    return finish(sentences.read(text, size))


def stated_cases():
    for line in STATED.splitlines():
        if line.startswith("#"):
            rules = set(filter(None, line[1:].strip().split(", ")))
        else:
            yield line, rules


def summary(prose):
    """Name each rule by its fullest statement."""
    said = {" ".join([s.rule, *s.colours, str(s.number or "")]).strip() for s in prose.statements}
    return {one for one in said if not any({*one.split()} < {*other.split()} for other in said)}


def test_a_rule_is_understood_however_it_is_put():
    for text, rules in stated_cases():
        prose = read(text)
        assert (prose.unread, summary(prose)) == ((), rules), text


def test_a_twist_is_not_understood():
    for text in TWISTS.splitlines():
        last = sentences.sentences_of(text)[-1]
        assert read(f"Normal sudoku rules apply. {text}").unread == (last,)


def test_one_more_word_of_any_meaning_spoils_a_rule():
    for text in [text for text, rules in stated_cases() if rules][::4]:
        first, rest = text.split(" ", 1)
        for word in ("prime", "17", "r4c4"):
            assert read(f"{first} {word} {rest}").unread, (word, text)


def test_the_digits_and_the_boxes_must_be_those_of_the_grid():
    text = "Put 1-6 in each row, column and 2x3 box."
    assert not read(text, 6).unread
    assert read(text, 9).unread == (text,)


def test_a_german_whisper_is_by_half_the_digits():
    assert summary(read("German whisper rules apply.", 6)) == {"whisper 3"}


def test_sentences_end_at_stops_and_lines_but_not_at_abbreviations():
    text = "1. One (e.g. this).Two!\\n- Three, i.e. a\nlong one. (Four.) Five"
    expected = ["One (e.g. this).", "Two!", "Three, i.e. a long one.", "(Four.)", "Five"]
    assert sentences.sentences_of(text) == expected


def test_an_unread_sentence_still_gives_a_guess():
    prose = read("Cells a knight's move apart abhor the same digit.")
    assert prose.unread and not prose.statements
    assert [guess.rule for guess in prose.guesses] == ["anti-knight"]


def test_what_lies_past_the_limits_is_reported():
    assert read("Have fun. " + " " * sentences.LONGEST_TEXT + "Cages lie.").unread == (
        "Cages lie.",
    )
    assert read("Cages show their sums" + " " * sentences.LONGEST_SENTENCE + "doubled").unread


@pytest.mark.parametrize("unit", ["all ", "(", "digit, ", "from ", "e.g. ", "9" * 50])
def test_a_hostile_text_takes_few_steps(unit):
    assert sum(1 for _ in sentences.read((unit * 9 + "\n") * 9000, 9)) < 30_000


def test_too_many_rules_are_refused():
    with pytest.raises(BadInput):
        read("Cages show their sums. " * 200)


def test_no_idiom_has_two_meanings():
    counts = Counter(idiom for idiom, _ in vocabulary.entries())
    assert [idiom for idiom, times in counts.items() if times > 1] == []


def test_every_term_of_a_wording_can_be_said():
    made = {term for terms in vocabulary.IDIOMS.values() for term in terms}
    made.update(*(line.partition(" > ")[2].split() for line in phrases.TABLE.splitlines()))
    used = {term.partition("=")[0] for wording in WORDINGS for term in wording.allows}
    assert used - {term.partition("=")[0] for term in made} == set()
