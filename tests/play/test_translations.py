"""Every message has one Portuguese translation, with the same places and letters we can draw."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import pytest
from babel.messages import pofile

from games.engine.core.message import count, listing, render, say, verbatim
from tests.driver import TAUGHT, Player, translations
from web.assets.template import SAY
from web.tools import PAGE

GAMES = Path(__file__).parents[2] / "games"


@pytest.fixture(scope="module")
def templates():
    """The arguments of every call of say and count, which must be literals."""
    found = set(re.findall(SAY, (PAGE / "index.html").read_text("utf-8")))  # the loading page's
    for path in GAMES.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
            if name == "say":
                found.add(ast.literal_eval(node.args[0]))
            elif name == "count" and len(node.args) == 3:
                found.add(tuple(map(ast.literal_eval, node.args[:2])))
    return found


@pytest.fixture(scope="module")
def catalogue():
    found = defaultdict(set)
    for path in (GAMES / "locale" / "pt_BR").glob("*.po"):
        with path.open("rb") as file:
            for message in pofile.read_po(file, abort_invalid=True):
                if message.id:
                    assert not message.fuzzy
                    found[message.id].add(message.string)
    return found


def forms(text):
    return (text,) if isinstance(text, str) else text


def test_nothing_is_missing_and_nothing_is_left_over(templates, catalogue):
    assert templates - catalogue.keys() == set()
    assert catalogue.keys() - templates == set()


def test_the_player_reads_of_games_puzzles_and_marks(catalogue):
    # In Numbers, two numbers still match: that is the verb.
    nouns = r"\b(?:(?:a|the|this|your|each|every|no) match|matches|deals?|candidates?)\b"
    texts = [re.sub(r"{\w+}", "", text) for template in catalogue for text in forms(template)]
    assert not [text for text in texts if re.search(nouns, text, re.IGNORECASE)]


def test_each_has_one_translation_with_the_same_places(catalogue):
    font = Player().app.setter.font(16, False).font
    for template, (translation, *others) in catalogue.items():
        assert not others, template
        for source, target in zip(forms(template), forms(translation), strict=True):
            assert target, template
            places = [set(re.findall(r"{\w+}", text)) - {"{n}"} for text in (source, target)]
            assert places[0] == places[1], template
            assert None not in font.metrics(source + target), template


@pytest.mark.parametrize(
    ("n", "text"), [(0, "0 jogadas"), (1, "1 jogada"), (2, "2 jogadas"), (10**6, "1000000 jogadas")]
)
def test_plurals(n, text):
    assert render(count("{n} move", "{n} moves", n), translations("pt_BR")) == text


def test_a_players_text_is_neither_translated_nor_read_as_a_template():
    message = listing([verbatim("Give up"), verbatim("{n}"), say("Give up")])
    assert render(message, translations("pt_BR")) == "Give up, {n} e Desistir"


@pytest.mark.parametrize(("tag", "word"), [("pt-BR", "Jogar"), ("pt_PT", "Jogar"), ("fr", "Play")])
def test_the_language_follows_the_system(tag, word):
    assert word in Player(language=tag).text


def test_the_language_switches_in_mid_match_hint_and_all():
    player = Player("numbers", settings=TAUGHT).hint()
    before = player.scene.match.saved
    player.click("Menu").click("Settings").click("Português").click("Voltar")
    assert "Onde olhar" in player.text
    assert player.scene.match.saved == before
    assert player.host.page.language == "pt_BR"
    assert "Desistir" in Player("numbers", storage=player.storage).text


def test_words_agree_with_the_gender_of_an_argument():
    def off_the_grid(kind):
        message = say("One {kind} has cells that are off the grid.", kind=kind)
        return render(message, translations("pt_BR")).removesuffix(" tem casas fora da grade.")

    assert off_the_grid(say("thermometer")) == "Um termômetro"
    assert off_the_grid(say("arrow")) == "Uma seta"
    assert off_the_grid(listing([say("sandwich")])) == "Um sanduíche"
    assert off_the_grid(verbatim("[m]{x}")) == "Uma [m]{x}"
