"""Windows, simulated: saves lie outside AppData, and those that were inside it follow."""

import json
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import platformdirs
import pytest

from games import native
from games.engine.core.message import english
from games.engine.host.desktop import database, folders
from games.engine.host.desktop.storage import DesktopStorage
from games.engine.pages.home.page import Home
from games.engine.saves import records
from games.engine.shell.loop import Loop
from tests.engine.saves import support

SAMPLES = Path(support.__file__).parent
STORED = json.loads((SAMPLES / "version-2-stored.json").read_bytes())
PLAIN = "AppData/Local/passatempo"
STORE = "AppData/Local/Packages/PythonSoftwareFoundation.Python.{}_qbz5n2kfra8p0/LocalCache/Local"
STORE_12, STORE_13 = (f"{STORE.format(version)}/passatempo" for version in ("3.12", "3.13"))


class Killed(BaseException):
    pass


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(folders, "ON_WINDOWS", True)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / PLAIN)
    return tmp_path


@pytest.fixture
def start(monkeypatch):
    """Start the game, and give its results, matches, settings and progress, and what it said."""
    seen = {}

    async def look(loop):
        shelf = loop.app.shelf
        results = (r for history in shelf.histories.values() for r in history.everything())
        seen["results"] = {
            r.id: (r._replace(deleted=bool(r.deleted)), shelf.attic.replay(r)) for r in results
        }
        seen["rest"] = dict(shelf.matches), shelf.history("sudoku").entries()
        seen["settings"] = dict(shelf.settings)
        loop.advance([])
        top = loop.app.top
        labels = (english(control.label) for control in top.tree.by_id.values())
        seen["said"] = "" if isinstance(top, Home) else " ".join(labels)

    def start(data=None):
        native.play(None, (), data)
        return dict(seen)

    monkeypatch.setattr(Loop, "run", look)
    return start


def left(folder, items):
    """Leave a folder as a killed game does, with every row still in the log, and no spare."""
    live = folder.with_name("live")
    with closing(DesktopStorage(live)) as storage:
        for key, text in items.items():
            storage.write({key: text})
        shutil.copytree(live, folder, ignore=shutil.ignore_patterns("*spare*", "*-shm", "*.lock"))
    shutil.rmtree(live)
    return folder


def won(*names):
    return {f"result/{name}": records.write(support.result(name)) for name in names}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def format_1():
    return dict(map(json.loads, (SAMPLES / "version-1.txt").read_text("utf-8").splitlines()[1:]))


def test_a_newcomer_saves_outside_appdata_and_is_told_nothing(home, start):
    assert not start()["said"]
    assert (home / ".passatempo/passatempo.sqlite3").exists()
    assert not (home / "AppData").exists()


@pytest.mark.parametrize("place", [PLAIN, STORE_12])
@pytest.mark.parametrize("items", [STORED, format_1()], ids=["0.2.0", "0.1.0"])
def test_released_saves_open_whole_and_outlive_their_python(home, start, place, items):
    expected = start(left(home / "as it was", items))
    before = contents(left(home / place, items))
    assert "were copied to" in start()["said"]
    assert contents(home / place) == before
    shutil.rmtree(home / "AppData")
    assert expected["results"]
    assert start() == expected


def test_every_pythons_saves_are_merged_with_the_latest_settings(home, start):
    for place, name, day in (PLAIN, "a", 1), (STORE_12, "b", 3), (STORE_13, "c", 2):
        settings = {"settings": records.write({"sudoku.name": name})}
        for path in left(home / place, won(name) | settings).iterdir():
            os.utime(path, (day * 86400, day * 86400))
    seen = start()
    assert (set(seen["results"]), seen["settings"]) == ({"a", "b", "c"}, {"sudoku.name": "b"})


def test_a_line_that_only_recordes_holds_comes_too(home, start):
    (home / STORE_12).mkdir(parents=True)
    (home / STORE_12 / "recordes").write_text("1\nana 77 500\n")
    assert [result.name for result, _ in start()["results"].values()] == ["ana"]
    assert "ana" in (home / ".passatempo/recordes").read_text()


def test_what_is_deleted_stays_deleted_but_later_play_in_an_old_release_follows(home, start):
    left(home / PLAIN, won("a"))
    start()
    with closing(DesktopStorage(home / ".passatempo")) as storage:
        storage.erase()
    assert not start()["results"]
    with closing(DesktopStorage(home / PLAIN)) as storage:
        storage.write(won("b"))
    assert "b" in start()["results"]


@pytest.mark.skipif(sys.platform == "win32", reason="links stand in for the package's overlay")
def test_a_database_is_never_read_with_the_log_of_the_one_it_hides(home, start):
    private, plain = left(home / STORE_12, won("store")), left(home / PLAIN, won("plain"))
    name = "passatempo.sqlite3"
    (plain / name).rename(home / "hidden")
    (plain / name).symlink_to(private / name)
    assert set(start()["results"]) == {"store"}
    (home / "hidden").replace(plain / name)  # as any other Python sees it
    assert set(start()["results"]) == {"store", "plain"}


@pytest.mark.parametrize("fault", [Killed, sqlite3.OperationalError])
@pytest.mark.parametrize("writes", [1, 2, 3, 5])
def test_an_interrupted_import_is_finished_next_time(home, start, monkeypatch, fault, writes):
    expected = start(left(home / "as it was", STORED))
    left(home / STORE_12, STORED)
    write, allowed = database.write, iter(range(writes))

    def failing(db, rows, *rest, **named):
        file = db.execute("PRAGMA database_list").fetchone()[2]
        if rows and Path(file).parent.name == ".passatempo" and next(allowed, None) is None:
            raise fault
        write(db, rows, *rest, **named)

    with monkeypatch.context() as patch:
        patch.setattr(database, "write", failing)
        if fault is Killed:
            with pytest.raises(Killed):
                start()
        else:
            assert "will try again" in start()["said"]
    start()
    assert start() == expected


def test_a_folder_that_cannot_be_copied_is_told_and_tried_again(home, start, monkeypatch):
    left(home / PLAIN, won("a"))
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copy2", lambda path, _: path.mkdir())
        assert "will try again" in start()["said"]
    assert set(start()["results"]) == {"a"}


def test_damage_is_told(home, start):
    left(home / PLAIN, won("a") | {"result/b": "{"})
    seen = start()
    assert set(seen["results"]) == {"a"}
    assert "damaged" in seen["said"]


def test_a_named_folder_and_other_systems_import_nothing(home, start, monkeypatch):
    left(home / STORE_12, won("a"))
    assert not start(home / "named")["results"]
    monkeypatch.setattr(folders, "ON_WINDOWS", False)
    assert not start()["results"]
    assert (home / PLAIN / "passatempo.sqlite3").exists()
    assert not (home / ".passatempo").exists()
