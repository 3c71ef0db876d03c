"""The commands on setters' links. A local server stands in for the site of short links."""

import json

import pytest

from games.engine.api.model import say
from games.sudoku import formats
from games.sudoku.formats.links import fpuzzles, meaning, short
from games.sudoku.model import solver
from games.sudoku.model.solving.budget import Budget
from tests.cli.commands import call, saved
from tests.local_site import serving
from tests.sudoku.formats.links.made import GIVENS, SOLUTION, document, link, payload, puzzle

SOUND, OPEN = link(document(title="Warm-up", author="Ana")), link(document("0" * 16))
SHORT = "https://sudokupad.app/ana/warm-up"


@pytest.fixture(autouse=True)
def site(monkeypatch):
    pages = {
        "/ana/warm-up": f"fpuzzles{payload(document())}\n",
        "/bare": json.dumps(document()),
        "/page": "<html>Hello</html>",
        "/again": "https://sudokupad.app/again",
    }
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving(pages) as local:
        monkeypatch.setattr(short, "FOR_PROGRAMS", f"{local.address}/")
        yield local


@pytest.fixture
def half_understood(monkeypatch):
    def read(made, budget):
        found = yield from fpuzzles.read(made)
        return found._replace(unread=("Owls\x1b {n} fly.",), unread_drawings=(say("A cage."),))

    monkeypatch.setattr(meaning, "puzzle_of", read)


def test_each_line_gives_one_result_or_one_refusal(tmp_path):
    path = saved(tmp_path, SOUND[:80], SOUND, link(document(clone=[1])), SHORT, SOUND)
    result = call("sudoku", "solve", path, "--json")
    assert [(each["line"], each["solution"]) for each in result.objects] == [
        (2, SOLUTION),
        (5, SOLUTION),
    ]
    assert [line.split(": ")[1] for line in result.err.splitlines()] == [
        f"line {n}" for n in (1, 3, 4)
    ]
    assert result.status == 2


def test_every_refusal_is_named_when_no_link_can_be_read(tmp_path):
    result = call("sudoku", "solve", saved(tmp_path, SOUND[:80], SOUND[:90]))
    assert (result.status, result.out, result.err.count("cut short")) == (2, "", 2)


def test_a_result_holds_all_its_rules(tmp_path):
    result = call("sudoku", "solve", saved(tmp_path, SOUND), "--json")
    [found] = result.objects
    assert (result.status, result.err, found["puzzle"]) == (0, "", GIVENS)
    assert found["about"] == {"title": "Warm-up", "setter": "Ana", "text": ""}
    assert len(found["understood"]) == 2 and not found.keys() & {"game_id", "unread"}
    assert formats.read(found["link"])[0].shape == puzzle(document()).shape


def test_people_get_the_credit_the_rules_and_the_clues(tmp_path):
    out = call("sudoku", "explain", saved(tmp_path, SOUND)).out
    assert "“Warm-up”, by Ana" in out and "from its bulb.\n    r1c1 r1c2 r1c3 r1c4\n" in out
    assert "    5: r2c1 r3c1\n" in out and "  1. " in out


def test_a_search_past_the_budget_is_not_decided(tmp_path, monkeypatch):
    monkeypatch.setattr(solver, "Budget", lambda: Budget(0))
    result = call("sudoku", "solve", saved(tmp_path, SOUND), "--json")
    assert (result.status, result.out) == (
        2,
        "",
    ) and "line 1: This puzzle is not decided" in result.err


@pytest.mark.usefixtures("half_understood")
def test_what_was_not_understood_is_always_said(tmp_path):
    path, pdf = saved(tmp_path, SOUND), tmp_path / "out.pdf"
    said = "not understood: “Owls {n} fly.” A cage."
    as_json = call("sudoku", "solve", path, "--json")
    assert as_json.objects[0]["unread"] == ["Owls {n} fly.", "A cage."] and said in as_json.err
    assert said in call("sudoku", "explain", path).out
    assert said in call("sudoku", "print", path, "--output", pdf).err and pdf.exists()
    for words in (("solve", path, "--strict"), ("print", path, "--strict", "--output", "-")):
        strict = call("sudoku", *words)
        assert (strict.status, strict.out) == (2, "") and said in strict.err
    dealt = call("sudoku", "--boards", path)
    assert dealt.status == 2 and said in dealt.err


@pytest.mark.usefixtures("half_understood")
def test_several_solutions_are_no_verdict_if_a_rule_may_be_missing(tmp_path):
    result = call("sudoku", "solve", saved(tmp_path, OPEN), "--json")
    assert (result.status, result.out) == (2, "")
    assert "rules that were understood" in result.err and "Owls" in result.err


def test_no_site_is_asked_without_the_option(tmp_path, site):
    path = saved(tmp_path, SHORT)
    for words in (("solve",), ("explain",), ("print", "--output", tmp_path / "out.pdf")):
        result = call("sudoku", *words, path)
        assert result.status == 2 and "long link" in result.err and "--fetch" in result.err
    assert not site.asked


def test_fetch_asks_once_for_each_short_link(tmp_path, site):
    names = ("ana/warm-up", "bare", "gone", "page", "again")
    path = saved(tmp_path, *(f"sudokupad.app/{name}" for name in names), SOUND)
    result = call("sudoku", "solve", path, "--json", "--fetch")
    assert [each["line"] for each in result.objects if each["solution"] == SOLUTION] == [1, 2, 6]
    assert [path for path, _ in site.asked] == [f"/{name}" for name in names]
    gone, *others = result.err.splitlines()
    assert "no puzzle of that name" in gone and result.err.count("long link") == 3
    assert all("holds no puzzle" in line for line in others)


def test_print_fetches_only_what_it_prints(tmp_path, site):
    path, pdf = saved(tmp_path, SHORT, SHORT), tmp_path / "out.pdf"
    assert call("sudoku", "print", path, "--fetch", "--count", 1, "--output", pdf).status == 0
    assert pdf.read_bytes().startswith(b"%PDF") and len(site.asked) == 1


def test_a_setters_text_stays_text_in_every_output(tmp_path):
    nasty = "\x1b[2J{n}\u202e) Tj (\\ Ⓐ 数 " + "w" * 9000
    path = saved(tmp_path, link(document(title=nasty, author=nasty, ruleset=nasty)))
    pdf = tmp_path / "out.pdf"
    for words in (("explain",), ("solve", "--json"), ("print", "--output", pdf)):
        status, out, err = call("sudoku", *words, path)
        assert status == 0 and "[2J{n}) Tj (\\ A 数 w" in out + err
        assert not {*"\x1b\u202eⒶ"} & {*out, *err} and "\\u001b" not in out
        assert "w" * 4001 not in out + err
    assert pdf.read_bytes().startswith(b"%PDF")
