"""The player's matches, results and settings: in memory at once, in storage as soon as can be."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress

from games.engine.core.message import Message
from games.engine.core.saved import Entry, Result, Saved
from games.engine.core.thought import Thought
from games.engine.saves import records
from games.engine.saves.archive import Archive, Line
from games.engine.saves.attic import NO_TEXTS, Attic
from games.engine.saves.history import History
from games.engine.saves.reconcile import Story, covers, reconcile
from games.engine.saves.records import Games, Settings
from games.engine.saves.seal import (
    ENTRY,
    FORMER,
    LOCAL,
    MATCH,
    MEANWHILE,
    PROGRESS,
    RESULT,
    SETTINGS,
    UNSEALED,
    VOLUME,
)
from games.engine.saves.storage import Storage, StorageError
from games.engine.saves.store import WAS_DAMAGED, Store

LOOSE_LIMIT = 40  # a game's results and entries are packed once so many are loose
LAYERS = (FORMER + SETTINGS, SETTINGS, MEANWHILE)  # of the settings, the last on top


class Shelf:
    """Adds facts to the storage, and removes only those that others cover.

    So two windows need no lock and no turns: at worst both write, and the next to look reconciles.
    """

    def __init__(self, storage: Storage, games: Games) -> None:
        """Start empty. `reload` reads what is stored for these games."""
        self.storage, self.games = storage, games
        self._empty()

    def _empty(self) -> None:
        """Hold nothing."""
        self._store = Store(self.storage, self.games)
        self._notes: dict[str, str] = {}
        self.attic, self.notices = Attic(self._store), self._store.notices
        self.settings: Settings = {}
        # By name: the id for a match's latest copy, and the id and more for any other.
        self.matches: dict[str, Saved] = {}
        self.histories = {
            game: History(Archive(self._store, game), self.matches) for game in self.games.names
        }

    @property
    def unsaved(self) -> bool:
        """Whether closing the window now would lose something."""
        return bool(self._store.waiting) or self.storage.backlog() == "failing"

    @property
    def unread(self) -> bool:
        """Whether something may be stored that cannot be read just now."""
        return self._store.unreadable or self.storage.access() == "partial"

    @property
    def failing(self) -> bool:
        """Whether new play is not being saved."""
        return self._store.unreadable or self.unsaved or self.storage.access() == "cleared"

    def history(self, game: str) -> History:
        """Give one game's past."""
        return self.histories[game]

    def unnamed(self) -> list[Result]:
        """List the results that await a name."""
        loose = self._store.loose.values()
        return [record for record in loose if isinstance(record, Result) and record.unnamed]

    def copies(self, match_id: str) -> list[Saved]:
        """List a match's copies that can go on."""
        return [saved for saved in self.matches.values() if saved.id == match_id]

    def follow(self, saved: Saved) -> Saved | None:
        """Give a copy as it now stands, perhaps played on, unless it has ended or gone."""
        return next((copy for copy in self.copies(saved.id) if covers(copy, saved)), None)

    def has_moves_of(self, saved: Saved) -> bool:
        """Tell whether a copy that is here, finished or not, has every move of this one."""
        finished = map(self.attic.replay, self.histories[saved.game].endings(saved.id))
        return any(covers(each, saved) for each in (*self.copies(saved.id), *finished) if each)

    def name_of(self, saved: Saved) -> str:
        """Give the name that a copy goes by."""
        copy = self.follow(saved)
        return next((name for name, each in self.matches.items() if each is copy), saved.id)

    def notify(self, notice: Message) -> None:
        """Have the player told, once."""
        self._store.notify(notice)

    def noted(self, name: str) -> str:
        """Read a note of this device's own."""
        with suppress(StorageError):
            return self.storage.get(LOCAL + name) or self._notes.get(name, "")
        return self._notes.get(name, "")

    def note(self, name: str, text: str) -> None:
        """Keep a note on this device, or at least while this window is open."""
        if self.noted(name) != text:
            self._notes[name] = text
            with suppress(StorageError):
                self.storage.write({LOCAL + name: text})

    def flush(self) -> None:
        """Write what waits."""
        self._store.flush()

    def reload(self, *, at_start: bool = False) -> None:
        """Write what waits, and read what other windows have changed."""
        store = self._store
        store.flush()
        was_unreadable, store.unreadable = store.unreadable, False
        # In the order that facts move in, so that one is not missed as another window moves it.
        places = (SETTINGS, PROGRESS, MATCH, RESULT, ENTRY)
        changed = store.look(FORMER, *places) if at_start else store.look(*places)
        try:
            volumes = self.storage.names(VOLUME)
        except StorageError:
            store.unreadable = True
            return
        for history in self.histories.values():
            if history.archive.look(volumes) or was_unreadable:
                history.changed()
        if changed:
            self._unite()

    def refresh(self, match_id: str) -> None:
        """Read what another window has done to one match."""
        if self._store.look(MATCH + match_id, RESULT + match_id):
            self._unite()
            if not self.copies(match_id):
                self.reload()  # its result may be packed already
        for copy in self.copies(match_id)[:1]:
            self.add(copy)

    def add(self, part: Saved | Result, replay: Mapping[str, str] = NO_TEXTS) -> bool:
        """Save a copy or an ending of a match, in place of those that it covers.

        Tell whether the storage has it. If not, it waits, and is on the shelf all the same.
        """
        stored = self._settle(self._parts(part.id), [part], replay)
        self._arrange()
        return stored

    def record(self, result: Result, saved: Saved) -> bool:
        """Save an ending and its moves, and let go of the unfinished match, in one write."""
        return self.add(result, {records.replay_key(result): records.write(records.pack(saved))})

    def enter(self, entry: Entry) -> None:
        """Save an entry."""
        key, text = records.keyed(entry)
        self._store.hold(key, text, entry)
        self._store.write(key, {key: text})
        self._arrange()

    def store_all(self, game: str, results: Sequence[Result]) -> None:
        """Save new or revised results: in the archive if they are many, or revise it."""
        archive = self.histories[game].archive
        if len(results) >= LOOSE_LIMIT or any(archive.endings(result.id) for result in results):
            with suppress(StorageError):
                return self.pack(game, results)
        for result in results:
            self.add(result)
        return None

    def pack(self, game: str, more: Sequence[Line] = ()) -> None:
        """Move a game's loose results and entries, and some more, to its archive.

        A result that awaits a name stays loose. So do format 2's totals, which a window of that
        release may still add to. Raises StorageError.
        """
        loose = {
            key: line
            for key, line in self._store.loose.items()
            if isinstance(line, Result | Entry) and line.game == game
            if not key.startswith(PROGRESS) and not (isinstance(line, Result) and line.unnamed)
        }
        self.histories[game].archive.add([*loose.values(), *more], loose)
        self.histories[game].changed()
        self._arrange()

    def tidy(self) -> bool:
        """Pack what is due, and rewrite what format 1 left. Tell whether anything was packed."""
        store, packed = self._store, False
        old = {key: store.loose[key] for key in store.loose if self._is_of_format_1(key)}
        games = {record.game for record in old.values() if isinstance(record, Result)}
        for game, history in self.histories.items():
            if len(history.loose) >= LOOSE_LIMIT or game in games:
                self.pack(game)
                packed = bool(history.archive.index())
        for key, record in old.items():
            if isinstance(record, Saved | Result) and key in store.loose:
                self.add(record)
        for result in self.unnamed():
            self.add(result)  # which drops it, if it has been named on another device
        if not self.unread and (MEANWHILE in store.loose or FORMER + SETTINGS in store.loose):
            self.configure({})
        return packed

    def configure(self, changes: Settings) -> None:
        """Change some settings. If the others cannot be read, or are newer, keep these apart."""
        store = self._store
        if store.look(SETTINGS):
            self._arrange()
        apart = self.unread or SETTINGS in store.foreign
        key = MEANWHILE if apart else SETTINGS
        settings = (self._layer(MEANWHILE) if apart else self.settings) | changes
        folded = [] if apart else [layer for layer in LAYERS if layer in store.loose]
        if settings != store.loose.get(key) or len(folded) > 1:
            store.hold(key, text := records.write(settings), settings)
            store.write(SETTINGS, {key: text}, folded)
            self._arrange()

    def mend(self, saved: Saved, sound: Saved | None) -> None:
        """Set aside a copy that does not replay, and keep the part that does, if any."""
        store = self._store
        for key, part in self._parts(saved.id).items():
            if part == saved:
                store.set_aside(
                    key, store.texts[key], dict([records.keyed(sound)] if sound else [])
                )
        self.notify(WAS_DAMAGED)
        self._arrange()
        if sound:
            self.add(sound)

    def delete(self, trace: Result, others: Sequence[Result] = ()) -> None:
        """Put traces in the place of a copy or an ending, and of any others that go with it.

        If the storage is full, the moves go first, which may make the room.
        """
        store, before = self._store, set(self._parts(trace.id))
        self.store_all(trace.game, [*others, trace])
        store.write(trace.id, {}, [records.replay_key(trace)])
        if store.waiting:
            moves = [key for key in before - store.loose.keys() if key.startswith(MATCH)]
            with suppress(StorageError):
                store.commit({}, [records.replay_key(trace), *moves])
            store.flush()

    def confirming(self) -> Thought[None]:
        """Wait until all that was written would outlast the program, or raise StorageError."""
        while self.storage.backlog() == "writing":
            yield
        if self.failing:
            raise StorageError("not stored")

    def erasing(self) -> Thought[None]:
        """Remove everything, and wait until it is gone. Raises StorageError if it is not."""
        self.storage.erase()
        while self.storage.backlog() == "writing":
            yield
        if self.storage.names(""):
            raise StorageError("not erased")
        self._empty()

    def _parts(self, match_id: str) -> dict[str, Saved | Result]:
        """Give a match's loose copies and endings, by their keys."""
        return {
            key: record
            for key, record in self._store.loose.items()
            if isinstance(record, Saved | Result) and record.id == match_id
        }

    def _unite(self) -> None:
        """Reconcile each match of which more than one copy or ending was found."""
        loose = self._store.loose.values()
        found = Counter(record.id for record in loose if isinstance(record, Saved | Result))
        for match_id in (match_id for match_id, total in found.items() if total > 1):
            self._settle(self._parts(match_id), [], NO_TEXTS)
        self._arrange()

    def _settle(
        self,
        held: Mapping[str, Saved | Result],
        new: Sequence[Saved | Result],
        replay: Mapping[str, str],
    ) -> bool:
        """Reconcile one match, and write the difference. Tell whether the storage has it."""
        parts = [*held.values(), *new]
        archived = self.histories[parts[0].game].archive.endings(parts[0].id)
        story = self._story([*parts, *archived], replay)
        wanted: list[Saved | Result] = [*story.copies]
        wanted += (result for result in story.results if result not in archived)
        stale = [
            key for key, part in held.items() if part not in wanted or self._is_of_format_1(key)
        ]
        kept, texts = [part for key, part in held.items() if key not in stale], dict(replay)
        for part in (part for part in wanted if part not in kept):
            key, text = records.keyed(part)
            self._store.hold(key, text, part)
            texts[key] = text
        return not (texts or stale) or self._store.write(parts[0].id, texts, stale)

    def _story(self, parts: Sequence[Saved | Result], replay: Mapping[str, str]) -> Story:
        """Reconcile, with the moves of the endings if there is a copy to hold against them."""
        results = [part for part in parts if isinstance(part, Result)]
        needed = results if len(results) < len(parts) else []
        finished = (self.attic.replay(result, replay) for result in needed)
        return reconcile(parts, [saved for saved in finished if saved])

    def _arrange(self) -> None:
        """Sort the loose records into the settings, the unfinished matches and the histories."""
        loose = self._store.loose.values()
        self.settings = {k: v for layer in LAYERS for k, v in self._layer(layer).items()}
        self.matches.clear()
        for saved in sorted((r for r in loose if isinstance(r, Saved)), key=lambda r: -r.played):
            is_latest = saved.id not in self.matches
            self.matches[saved.id if is_latest else f"{saved.id}-{saved.moves[:8]}"] = saved
        lines = [record for record in loose if isinstance(record, Result | Entry)]
        for game, history in self.histories.items():
            history.hold([line for line in lines if line.game == game])

    def _layer(self, key: str) -> Settings:
        """Give the settings under one key."""
        settings = self._store.loose.get(key)
        return settings if isinstance(settings, dict) else {}

    def _is_of_format_1(self, key: str) -> bool:
        """Tell whether a loose record has no checksum yet, or lies where format 1 left it."""
        return key.startswith(FORMER) or self._store.texts[key].startswith(UNSEALED)
