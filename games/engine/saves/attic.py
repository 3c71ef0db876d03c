"""The texts that are never held in memory: finished matches' moves, and what cannot be read."""

from collections.abc import Mapping
from contextlib import suppress
from types import MappingProxyType

from games.engine.core.saved import Result, Saved
from games.engine.saves import records
from games.engine.saves.seal import DAMAGED, FORMER, REPLAY, is_intact
from games.engine.saves.storage import StorageError
from games.engine.saves.store import Store

FULL_MATCHES = 5000  # so many of the latest finished matches keep their moves
NO_TEXTS: Mapping[str, str] = MappingProxyType({})


class Attic:
    """All but `replay` and `contents` may raise StorageError."""

    def __init__(self, store: Store) -> None:
        """Use this store."""
        self._store = store

    def replay(self, result: Result, in_hand: Mapping[str, str] = NO_TEXTS) -> Saved | None:
        """Give a finished match with its moves, if they are still kept or are about to be."""
        key, record = records.replay_key(result), None
        with suppress(StorageError):
            unwritten = in_hand.get(key) or self._store.unwritten().get(key)
            if text := unwritten or self._store.storage.get(key):
                record = self._store.read(key, text)
        saved = records.unpack(record) if isinstance(record, records.Replay) else None
        if saved is None or saved.deal.game != result.game or result.deleted:
            return None
        helped = result.helped if result.assisted else 0
        return saved._replace(id=result.id, kind=result.kind, helped=helped)

    def lacking(self, texts: Mapping[str, str]) -> list[str]:
        """List those of some keys that are not here and would be kept, the latest moves first."""
        here = {*self._store.storage.names(REPLAY), *self._store.storage.names(DAMAGED)}
        replays = sorted(key for key in here.union(texts) if key.startswith(REPLAY))
        wanted = [*reversed(replays[-FULL_MATCHES:]), *(k for k in texts if k.startswith(DAMAGED))]
        return [key for key in wanted if key not in here]

    def add(self, texts: Mapping[str, str]) -> None:
        """Store some texts as they came."""
        self._store.commit(texts)

    def forget_moves(self, spared: int) -> int:
        """Keep the moves of only so many finished matches. Give how many lost theirs."""
        keys = self._store.storage.names(REPLAY)
        oldest = keys[: max(0, len(keys) - spared)]
        if oldest:
            self._store.commit({}, oldest)
        return len(oldest)

    def forget_damage(self) -> None:
        """Remove the copies of damaged texts."""
        self._store.commit({}, self._store.storage.names(DAMAGED))

    def contents(self) -> dict[str, str]:
        """Give all of it that can be read, with a later release's data."""
        store, storage = self._store, self._store.storage
        found = {k: t for k, t in store.unwritten().items() if k.startswith((REPLAY, DAMAGED))}
        try:
            for key, text in store.items(REPLAY).items():
                found[key] = text if is_intact(key, text) else storage.spare(key) or text
            found |= {key.removeprefix(FORMER): storage.get(key) or "" for key in store.foreign}
            found |= store.items(DAMAGED)
        except StorageError:
            store.unreadable = True
        return found
