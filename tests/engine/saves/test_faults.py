"""Faults at every write: the storage fails, or the program dies."""

import sys
from contextlib import suppress
from functools import cache
from itertools import count

import pytest

from games.engine.host import events
from games.engine.match.screen import MatchScreen
from games.engine.saves.seal import DAMAGED
from games.engine.saves.storage import StorageError
from tests.driver import Memory

from .support import (
    MASTERMIND,
    NUMBERS,
    SUDOKU,
    aside,
    copy,
    export_of,
    fresh,
    guess,
    mark,
    merge,
    put,
    result,
    saved,
    shelf_on,
    stored,
    take,
    text_of,
    warned,
    win_sudoku,
    window,
)

EVENING = (
    lambda p: p.start(NUMBERS),
    lambda p: take(p, 99),
    lambda p: p.press("u"),
    lambda p: p.start(SUDOKU),
    lambda p: mark(p, 0, 5),
    lambda p: put(p, 0),
    lambda p: put(p, 1),
    lambda p: put(p, 2),
    lambda p: p.start(MASTERMIND),
    lambda p: p.press("1"),
    lambda p: p.press("3"),
    lambda p: p.press("5"),
    lambda p: p.press("7"),
    lambda p: p.press("enter"),
    lambda p: p.wait(1).type("Bia").press("enter"),
)


class Death(BaseException):
    """Like a kill, it is caught by nothing in the game."""


class Mortal(Memory):
    def _write(self):
        if self.writes_left <= 0:
            raise Death
        return super()._write()


class Barred(Memory):
    """Reads fail too, once the writes have run out."""

    def _read(self):
        self.blocked = self.writes_left <= 0
        return super()._read()


def contents(storage):
    """Give what the next start finds."""
    shelf = shelf_on(copy(storage))
    assert not shelf.notices
    return shelf.matches, shelf.results


def unpainted(storage):
    """Open a window that lays its screens out but paints none, which is many times quicker."""
    player = window(storage)
    player.loop.display.frames.paint = lambda *_: []
    return player


@cache
def faultless():
    """Give the contents before each action and after the last, and the number of writes."""
    player = unpainted(fresh())
    states = [contents(player.storage), *(contents(act(player).storage) for act in EVENING)]
    assert [r.name for r in states[-1][1].values()] == ["ana", "Bia"]
    assert player.storage.writes > len(EVENING)
    return states, player.storage.writes


def test_death_at_any_write_costs_at_most_the_move_in_flight():
    states, writes = faultless()
    for allowed in range(writes):
        player, done = unpainted(fresh(kind=Mortal)), 0
        player.storage.writes_left = allowed
        with pytest.raises(Death):
            for act in EVENING:
                act(player)
                done += 1
        assert contents(player.storage) in states[done : done + 2], allowed


@pytest.mark.parametrize("kind", [Memory, Barred], ids=["full or read-only", "blocked"])
def test_play_goes_on_past_a_failure_at_any_write_and_saving_resumes(kind):
    states, writes = faultless()
    for allowed in range(writes):
        player = unpainted(fresh(kind=kind))
        player.storage.writes_left = allowed
        for act in EVENING:
            act(player)
        assert warned(player), allowed
        assert contents(player.storage) in states, allowed
        player.storage.writes_left, player.storage.blocked = float("inf"), False
        assert not warned(player.wait(4))
        assert contents(player.storage) == states[-1], allowed
        assert player.host.said[-1] == "Saving works again."


def test_storage_blocked_from_the_start_keeps_what_it_held():
    storage = fresh(stored(saved(), result()))
    storage.blocked = True
    player = window(storage)
    assert warned(player)
    player.app.shelf.configure({"theme": "dark"})
    guess(player.start(MASTERMIND), "1234")
    storage.blocked = False
    assert not warned(player.wait(4))
    shelf = shelf_on(storage)
    assert (len(shelf.matches), list(shelf.results)) == (2, ["r"])
    assert (shelf.settings["theme"], shelf.settings["sudoku.name"]) == ("dark", "ana")


def test_a_write_that_never_fits_holds_up_no_other():
    class Cramped(Memory):
        def admit(self, texts, removals):
            if any(len(text) > 1000 for text in texts.values()):
                raise StorageError("full")

    storage = fresh({"match/huge": "x" * 2000}, Cramped)
    guess(window(storage).press("enter").start(MASTERMIND), "1234")
    assert [m.steps[-1] for m in shelf_on(storage).matches.values()] == [("guess 1234",)]
    assert storage.data["match/huge"] == "x" * 2000


def deaths(data, act):
    """Yield the storage as left by dying at each write, and last by living."""
    for allowed in count():
        storage = Mortal(data)
        storage.writes_left = allowed
        with suppress(Death):
            act(storage)
            yield copy(storage)
            assert allowed >= 2
            return
        yield copy(storage)


def test_death_while_mending_loses_neither_the_copy_nor_the_sound_part():
    data = fresh({**stored(saved("m", "1234", "9999")), "result/x": "{"}).data
    for storage in deaths(data, lambda storage: window(storage, "mastermind/m")):
        assert window(storage, "mastermind/m").scene.match.saved.steps == (("guess 1234",),)
        assert aside(storage) == sorted([text_of(Memory(data), "match/"), "{"])


def test_a_damaged_text_is_not_replaced_before_it_is_copied():
    class NoCopies(Memory):
        def admit(self, texts, removals):
            if any(key.startswith(DAMAGED) for key in texts):
                raise StorageError("full")

    data = {**stored(saved("m", "1234", "9999")), "settings": "{"}
    player = window(NoCopies(data), "mastermind/m").press("enter")
    player.app.shelf.configure({"theme": "dark"})
    assert warned(guess(player, "2345"))
    assert player.storage.data.items() >= data.items()


def test_an_import_that_died_can_be_done_again():
    data = export_of(fresh(stored(saved("a"), result("b"), result("c"))))
    for storage in deaths(stored(saved("d")), lambda storage: merge(storage, data)):
        merge(storage, data)
        matches, results = contents(storage)
        assert matches == {"a": saved("a"), "d": saved("d")}
        assert results == {"b": result("b"), "c": result("c")}


def test_a_kill_never_parts_a_result_from_its_moves():
    for storage in deaths(fresh().data, lambda s: win_sudoku(unpainted(s))):
        shelf = shelf_on(storage)
        assert all(map(shelf.attic.replay, shelf.results.values()))
        assert len(shelf.results) + len(shelf.matches) <= 1
    assert shelf.results


def test_a_win_is_recorded_once_if_the_program_dies_before_the_name_is_asked():
    died = copy(guess(window().start(MASTERMIND), "1357").storage)
    assert window(copy(died)).screen == "NamePrompt"
    player = window(died).type("Bia").press("enter")
    assert [(r.name, r.score) for r in player.results] == [("Bia", 400)]
    again = window(died)
    assert (again.screen, again.results, again.app.shelf.matches) == ("Home", player.results, {})


def test_being_hidden_writes_what_waits():
    player = window().start(MASTERMIND)
    player.storage.blocked = True
    guess(player, "1234").storage.blocked = False
    player.send(events.Visible(False))
    assert [m.steps[-1] for m in contents(player.storage)[0].values()] == [("guess 1234",)]


@pytest.mark.parametrize("method", ["handle", "draw", "tick", "layout"])
def test_an_unexpected_exception_is_told_and_leads_home_with_the_save(method, monkeypatch):
    player, logged = put(window(forgiving=True).start(SUDOKU), 0), []
    before = dict(player.storage.data)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "excepthook", lambda kind, *_: logged.append(kind))
        patch.setattr(MatchScreen, method, lambda *_: 1 / 0)
        player.press("2")
    assert "Something went wrong" in player.text
    assert (logged, player.storage.data) == ([ZeroDivisionError], before)
    assert player.press("enter").screen == "Home"
    assert player.click("Continue Sudoku").scene.state.digits[:3] == "100"
