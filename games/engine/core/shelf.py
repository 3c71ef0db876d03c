"""The player's matches, results and settings: in memory at once, in storage as soon as can be."""

from collections.abc import Callable, Collection
from functools import partial

from games.engine.core import records
from games.engine.core.message import Message, say
from games.engine.core.records import (
    DAMAGED,
    MATCH,
    RESULT,
    SETTINGS,
    Origin,
    Record,
    Result,
    Saved,
    Settings,
)
from games.engine.core.storage import Storage, StorageError

WAS_DAMAGED = say("Some saved data was damaged. A copy is kept aside, and the rest has loaded.")
IS_NEWER = say("Some saved data comes from a newer Passatempo. It is left as it is.")


class Shelf:
    """Writes wait in order until the storage takes them, and none overwrites newer play."""

    def __init__(self, storage: Storage, games: Collection[str]) -> None:
        """Start empty. `reload` reads what is stored for these games."""
        self.storage = storage
        self.games = games
        self.matches: dict[str, Saved] = {}
        self.results: dict[str, Result] = {}
        self.settings: Settings = {}
        self.notices: list[Message] = []
        self.forks: dict[str, str] = {}  # a match's id, and that of its fork
        self.texts: dict[str, str] = {}  # each key's text when we last read or wrote it
        self._waiting: dict[str, Callable[[], None]] = {}
        self._changed_settings: Settings = {}
        self._unreadable = False

    @property
    def failing(self) -> bool:
        """Whether something is not being saved."""
        return self._unreadable or bool(self._waiting)

    def reload(self) -> None:
        """Write what waits, and read what other windows have changed."""
        self._flush()
        try:
            stored = self.storage.items("")
        except StorageError:
            self._unreadable = True
            return
        self._unreadable = False
        if copy := self.storage.rescued():
            self.notify(
                say(
                    "The save file was damaged. It is kept as {file}, and what was sound has loaded.",
                    file=copy,
                )
            )
        for key in [*stored, *(self.texts.keys() - stored.keys())]:
            self._take(key, stored.get(key))
        for ended in self.matches.keys() & self.results.keys():
            self.record(self.results[ended])
        self._flush()

    def refresh(self, match_id: str) -> None:
        """Read what another window has done to one match."""
        try:
            for key in MATCH + match_id, RESULT + match_id:
                self._take(key, self.storage.get(key))
        except StorageError:
            self._unreadable = True

    def keep(self, saved: Saved) -> None:
        """Save an unfinished match."""
        self.matches[saved.id] = saved
        self.later(MATCH + saved.id, partial(self._write_match, saved))

    def record(self, result: Result) -> None:
        """Save a result, unless its match has one, and only then forget the match."""
        if result.id not in self.results:
            self.results[result.id] = result
            self.later(RESULT + result.id, partial(self._write_result, result))
        if self.matches.pop(result.id, None):
            self._waiting.pop(MATCH + result.id, None)
            self.later(MATCH + result.id, partial(self._delete, MATCH + result.id))

    def rename(self, result: Result, name: str) -> None:
        """Put a name to a recorded result."""
        named = self.results[result.id] = result._replace(name=name, unnamed=False)
        self.later(f"name/{result.id}", partial(self._put, RESULT + result.id, named))

    def configure(self, name: str, value: str) -> None:
        """Change one setting."""
        self.settings[name] = self._changed_settings[name] = value
        self.later(SETTINGS, self._write_settings)

    def set_aside(self, key: str, text: str) -> None:
        """Keep a damaged text whole under another key, remove it from its own, and say so."""
        self.notify(WAS_DAMAGED)
        self.later(DAMAGED + key, partial(self._move_aside, key, text))

    def later(self, purpose: str, write: Callable[[], None]) -> None:
        """Write now if the storage allows, else when it does. One write waits for each purpose."""
        self._waiting[purpose] = write
        self._flush()

    def _flush(self) -> None:
        """Do the waiting writes in order, stopping at the first that fails."""
        for purpose, write in list(self._waiting.items()):
            try:
                with self.storage.exclusive():
                    write()
            except StorageError:
                return
            del self._waiting[purpose]

    def _take(self, key: str, text: str | None) -> None:
        """Bring a key's stored text into memory, unless ours is yet to be written."""
        if text == self.texts.get(key) or key in self._waiting:
            return
        if key.startswith(MATCH):
            self.matches.pop(key.removeprefix(MATCH), None)
        if text is None:
            del self.texts[key]
            return
        self.texts[key] = text
        if key == SETTINGS or key.startswith((MATCH, RESULT)):
            self._load(key, text)

    def _load(self, key: str, text: str) -> None:
        """Read one record into its place."""
        try:
            record = records.read(key, text)
        except records.Newer:
            return self.notify(IS_NEWER)
        except records.Damaged:
            return self.set_aside(key, text)
        if isinstance(record, dict):
            self.settings = record | self._changed_settings
        elif isinstance(record, Saved) and record.deal.game in self.games:
            self.matches[record.id] = record
        elif isinstance(record, Result) and record.game in self.games:
            self.results[record.id] = record
        return None

    def _write_match(self, saved: Saved) -> None:
        """Write a match in its place or, if another window has played on, as a match apart."""
        key = MATCH + saved.id
        stored = self.storage.get(key)
        ended = self.storage.get(RESULT + saved.id) is not None
        if not ended and stored in (None, self.texts.get(key)):
            return self._put(key, saved)
        theirs, known = _sound_match(key, stored), _sound_match(key, self.texts.get(key))
        if not ended and theirs and known and same_play(theirs, known):
            return self._put(key, saved._replace(seconds=max(saved.seconds, theirs.seconds)))
        return self._fork(saved)

    def _fork(self, saved: Saved) -> None:
        """Keep our copy of an overtaken match under an id of its own."""
        mark = records.fingerprint(records.write(saved))
        fork = saved._replace(id=mark, origin=Origin.FORKED)
        self._put(MATCH + fork.id, fork)
        self.forks[saved.id] = fork.id
        self.matches[fork.id] = fork
        self.matches.pop(saved.id, None)
        self.texts.pop(MATCH + saved.id, None)

    def _write_result(self, result: Result) -> None:
        """Write a result, unless another window was first."""
        if self.storage.get(RESULT + result.id) is None:
            self._put(RESULT + result.id, result)

    def _write_settings(self) -> None:
        """Write our changes over the stored settings, unless a later release owns them."""
        text = self.storage.get(SETTINGS)
        try:
            stored = {} if text is None else records.read(SETTINGS, text)
        except records.Newer:
            return
        except records.Damaged:
            stored = {}
            self._move_aside(SETTINGS, text or "")
        self.settings = (stored if isinstance(stored, dict) else {}) | self._changed_settings
        self._put(SETTINGS, self.settings)
        self._changed_settings = {}

    def _move_aside(self, key: str, text: str) -> None:
        """Copy a text, then remove it if it is still in place."""
        self.storage.put(f"{DAMAGED}{key}/{records.fingerprint(text)}", text)
        if self.storage.get(key) == text:
            self._delete(key)

    def _put(self, key: str, record: Record) -> None:
        """Write a record."""
        text = records.write(record)
        self.storage.put(key, text)
        self.texts[key] = text

    def _delete(self, key: str) -> None:
        """Remove a record."""
        self.storage.delete(key)
        self.texts.pop(key, None)

    def notify(self, notice: Message) -> None:
        """Have the player told, once."""
        if notice not in self.notices:
            self.notices.append(notice)


def same_play(a: Saved, b: Saved) -> bool:
    """Tell whether two copies of a match differ in their clocks at most."""
    return a._replace(seconds=0) == b._replace(seconds=0)


def _sound_match(key: str, text: str | None) -> Saved | None:
    """Read a match if there is one and it can be read."""
    try:
        record = records.read(key, text or "")
    except (records.Damaged, records.Newer):
        return None
    return record if isinstance(record, Saved) else None
