"""Every later release must open what version 1 wrote. Never change `version-1.txt`."""

import json
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

import pytest

from games.engine.core.saved import fingerprint
from games.engine.host import events
from games.engine.host.desktop.storage import DesktopFolder, DesktopStorage
from games.engine.saves.seal import UNSEALED
from tests.driver import Memory

from .support import aside, copy, drop, fresh, go, shelf_on, show, window
from .test_faults import Death, Mortal

EXPORT = Path(__file__).with_name("version-1.txt").read_bytes()
ITEMS = dict(map(json.loads, EXPORT.splitlines()[1:]))
WON, GUESSING = "result/beeb8da1658eec67", "match/85e7bb0f12278575"
YEARS = {f"result/{n}": ITEMS[WON].replace("beeb8da1658eec67", str(n)) for n in range(300)}


def former(items):
    return {f"{key}/former": text for key, text in items.items()}


def left_over(storage):
    return [key for key in storage.names("") if key.endswith("/former")]


@pytest.fixture(params=["imported", "stored", "in a browser"])
def player(request, tmp_path):
    if request.param == "imported":
        yield window(Memory()).send(events.Opened("old", len(EXPORT), EXPORT)).press("enter")
        return
    if request.param == "in a browser":
        yield window(Memory(former(ITEMS)))
        return
    with closing(sqlite3.connect(tmp_path / "passatempo.sqlite3")) as db, db:
        db.execute("CREATE TABLE items (key TEXT PRIMARY KEY NOT NULL, text TEXT NOT NULL)")
        db.executemany("INSERT INTO items VALUES (?, ?)", ITEMS.items())
    (tmp_path / "recordes").write_text("2\nana 77 20768\nzé 4321 900\n", "utf-8")
    with closing(DesktopStorage(tmp_path)) as storage:
        yield window(storage, folder=DesktopFolder(tmp_path))


def test_its_matches_go_on(player):
    numbers = go(player, "numbers").press("y").scene
    assert (numbers.state.board[99:], numbers.state.may_refill) == ("vvvv37vvv", False)
    sudoku = go(player, "sudoku").scene
    assert (sudoku.state.digits[:4], sudoku.state.marks[1]) == ("1004", 1 << 2)
    assert (sudoku.match.saved.seconds, sudoku.match.saved.assisted) == (6, True)
    assert player.press("u").scene.state.marks[1] == 1 << 1 | 1 << 2
    turns = go(player, "mastermind").press("7", "1", "enter").scene.state.turns
    assert [turn.guess for turn in turns] == ["1234", "5671"]


def test_its_results_are_listed(player):
    assert "1\nWon\n0\n136" in go(player, "scores/numbers").text
    assert "1\nana\n77\n20768\n2\nzé\n4321\n900" in go(player, "scores/sudoku").text
    assert "1\nBia\n2\n504" in go(player, "scores/mastermind").text
    assert "30 December 2026" in player.text and len(player.results) == 5
    assert fingerprint("1357") in {result.deal for result in player.results}


def test_marks_that_a_digit_tidied_away_are_not_the_players_eliminations(player):
    state = go(player, "sudoku").scene.state
    assert not any(state.struck) and not any(state.excluded)


def test_its_results_gain_a_checksum_and_a_browser_is_rid_of_its_keys(player):
    assert len(shelf_on(player.storage).results) == 5
    texts = player.storage.items("").items()
    assert not [key for key, text in texts if UNSEALED in text and key != "settings"]
    assert not left_over(player.storage)


@pytest.mark.parametrize("place", [dict, former], ids=["natively", "in a browser"])
def test_a_migration_that_dies_at_any_write_loses_and_doubles_nothing(place):
    whole = window(Memory(place(ITEMS | YEARS)))
    assert len(whole.results) == 305 and len(whole.storage.data) < 15
    for allowed in count():
        storage = Mortal(place(ITEMS | YEARS))
        storage.writes_left = allowed
        with suppress(Death):
            window(storage)
            break
        again = window(copy(storage))
        assert sorted(again.results) == sorted(whole.results)
        assert again.app.shelf.matches == whole.app.shelf.matches
    assert allowed > 4


@pytest.mark.parametrize("place", [dict, former], ids=["natively", "in a browser"])
def test_with_no_room_to_migrate_everything_opens_and_stays(place):
    storage = Memory(place(ITEMS | YEARS))
    storage.writes_left = 0
    player = window(storage).wait(4)
    assert (len(player.results), len(player.app.shelf.matches)) == (305, 3)
    assert storage.data == place(ITEMS | YEARS)
    storage.writes_left = float("inf")
    assert not left_over(show(player).storage) and len(shelf_on(storage).results) == 305


def test_what_an_old_tab_wrote_is_taken_up_at_the_next_start_and_costs_no_move():
    player = window(Memory(former(ITEMS)), "mastermind").press("7", "1", "enter")
    ours, theirs = player.scene.match.saved, json.loads(ITEMS[GUESSING]) | {"draft": ""}
    for code in "2345", "3456":
        theirs["steps"].append([f"guess {code}"])
        theirs["position"] += 1
        player.storage.data |= former({GUESSING: json.dumps(theirs, separators=(",", ":"))})
        again = window(player.storage, seed=2)
    assert [len(each.steps) for each in masterminds(again.app.shelf)] == [len(ours.steps), 3]
    assert not left_over(again.storage)


def test_what_a_browser_cannot_take_over_is_set_aside_or_left():
    storage = fresh(former({WON: "{", "result/later": '{"version":4}'}))
    assert "damaged" in window(storage).text
    assert (aside(storage), left_over(storage)) == (["{"], ["result/later/former"])


def masterminds(shelf):
    return [saved for saved in shelf.matches.values() if saved.game == "mastermind"]


def test_an_export_from_mid_match_adds_nothing_to_its_result():
    player = window(Memory(former(ITEMS)), "mastermind").press("backspace", "backspace")
    player.press(*"1357", "enter").wait(1).press("enter")
    earlier = EXPORT.replace(b"5600 2", b"5000 2")
    assert len(player.results) == 6 and not masterminds(drop(player, earlier).app.shelf)


def test_an_imported_result_with_no_moves_leaves_the_moves_made_here():
    player = window(Memory(former(ITEMS)))
    (before,) = masterminds(player.app.shelf)
    ended = json.loads(ITEMS["result/71c18690ee42c90b"]) | {"id": before.id, "ended": 2e9}
    line = json.dumps([f"result/{before.id}", json.dumps(ended)])
    export = b"\n".join([EXPORT.splitlines()[0], line.encode()])
    for _twice in range(2):
        (after,) = masterminds(drop(player, export).press("enter").app.shelf)
        assert (after, len(player.results)) == (before, 6)
