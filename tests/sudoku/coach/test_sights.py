"""Under a setter's rules, the older techniques stay right, and say why two cells see each other."""

import io
import random
import re
from functools import cache
from gettext import GNUTranslations

import pytest

from games.engine.core.message import render
from games.locale.catalogues import compiled
from games.sudoku.coach.catalogue import BY_ID, techniques_for
from games.sudoku.coach.position import position_of
from games.sudoku.model.constraints.kind import Constraint
from games.sudoku.model.shape import STANDARD, Shape
from tests.sudoku import mixtures
from tests.sudoku.coach.clues.samples import scattered, some_uses
from tests.sudoku.coach.positions import assert_sound, shown

PHRASES = {
    "anti-knight": "a knight’s move away",
    "anti-king": "a king’s move away",
    "disjoint-groups": "in the same place of another box",
    "extra-region": "extra region",
    "thermometer": "on the same thermometer",
    "renban": "on the same renban line",
    "whisper": "one step away on a whisper line",
    "between": "on a between line that ends in one of them",
    "entropic": "within two steps on an entropic line",
}
NAMES = {"disjoint-groups": "disjoint group", "thermometer": "thermometer", "renban": "renban line"}
CLASSIC = [technique for technique in techniques_for(STANDARD) if technique.effort < 7.4]


@cache
def uses(kind):
    rng = random.Random(kind)
    made = mixtures.planted(rng, 6, [kind], each=2 if kind == "extra-region" else 8)
    positions = [scattered(made, rng, filled, 0.5) for filled in (0.05, 0.25)]
    techniques = [t for t in (*CLASSIC, BY_ID["forcing-chain"]) if t.holds_on(made.shape)]
    return made, [(p, f) for p in positions for t in techniques for f in some_uses(t, p, 6)]


@pytest.mark.parametrize("kind", PHRASES)
def test_each_line_of_sight_that_crosses_no_house_has_its_rule_named(kind):
    (_, shape, solution), found = uses(kind)
    plain, named = Shape(shape.size).peers, 0
    for position, step in found:
        assert_sound(step, position.masks, [solution])
        for frame in step.frames:
            assert all(end in shape.peers[start] for start, end in frame.sights)
            if any(end not in plain[start] for start, end in frame.sights):
                told = shown(step.text)
                assert PHRASES[kind] in told or NAMES.get(kind, PHRASES[kind]) in told
                named += 1
    assert named


@pytest.mark.parametrize("kind", PHRASES)
def test_portuguese_agrees_with_a_masculine_rule(kind):
    catalogue = GNUTranslations(io.BytesIO(compiled("pt_BR")))
    masculine = "grupo|termômetro|renban|sussurro|traço|salto|passo"
    wrong = rf"(?i)\b(a|na|da|uma|mesma) ({masculine})|({masculine})( disjunto)? destacada"
    wrong += r"|\b(o|no|do|um|mesmo) (linha|coluna|região)"
    for _, step in uses(kind)[1]:
        for message in (step.look, step.claim, step.text):
            for form in ("shown", "spoken"):
                assert not re.search(wrong, render(message, catalogue, form))


def test_a_naked_single_tells_its_houses_from_its_other_rules():
    shape = Shape(4, constraints=(Constraint("anti-knight"),))
    [step, *_] = some_uses(BY_ID["naked-single"], position_of("0120003000000000", shape=shape))
    assert shown(step.text) == (
        "Its row, column and box already hold 1 and 2. It sees 3 a knight’s move away. "
        "Only 4 is left."
    )
