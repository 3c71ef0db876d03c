"""Storage on the desktop: one SQLite file, and plain files beside it."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from games.engine.core.files import FILE_LIMIT
from games.engine.core.storage import StorageError

FILE, SPARE = "passatempo.sqlite3", "passatempo.spare.sqlite3"
SCHEMA = "CREATE TABLE IF NOT EXISTS items (key TEXT PRIMARY KEY NOT NULL, text TEXT NOT NULL)"
PUT = "INSERT INTO items VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET text = excluded.text"
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
SALVAGE_GAP = 5000  # give up on a damaged file after this many rows in a row that cannot be read

Row = tuple[str, str]


class DesktopStorage:
    """Opens on first use and after any failure, so that saving resumes when it can."""

    def __init__(self, folder: Path) -> None:
        """Keep everything in this folder."""
        self.path = folder / FILE
        self._db: sqlite3.Connection | None = None
        self._lock: sqlite3.Connection | None = None
        self._rescued = ""

    def get(self, key: str) -> str | None:
        """Read one key."""
        return dict(self._select("key = ?", key)).get(key)

    def items(self, prefix: str) -> dict[str, str]:
        """Read every key that starts with the prefix."""
        return dict(self._select("substr(key, 1, length(?1)) = ?1", prefix))

    def put(self, key: str, text: str) -> None:
        """Write one key."""
        with self._open() as db:
            db.execute(PUT, (key, text))

    def delete(self, key: str) -> None:
        """Remove one key."""
        with self._open() as db:
            db.execute("DELETE FROM items WHERE key = ?", (key,))

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Hold the write lock of a second, empty database, so that each write still commits alone."""
        if self._lock:
            yield
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(self.path.with_suffix(".lock"), timeout=1, isolation_level=None)
            with closing(lock) as self._lock:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN IMMEDIATE")
                yield
        except (sqlite3.Error, OSError) as error:
            raise StorageError(str(error)) from error
        finally:
            self._lock = None

    def rescued(self) -> str:
        """Name, once, the copy made of a damaged file."""
        name, self._rescued = self._rescued, ""
        return name

    def close(self) -> None:
        """Bring the spare copy up to date, and let go of the file."""
        if self._db:
            with closing(self._db) as db:
                self._db = None
                _copy_to_spare(db, self.path.with_name(SPARE))

    def _select(self, where: str, value: str) -> list[Row]:
        """Read rows. In a read-only folder SQLite can open the file only as immutable."""
        query = f"SELECT CAST(key AS TEXT), CAST(text AS TEXT) FROM items WHERE {where}"
        try:
            with self._open() as db:
                return db.execute(query, (value,)).fetchall()
        except StorageError:
            with suppress(sqlite3.Error), closing(_connect(self.path, "immutable=1")) as db:
                return db.execute(query, (value,)).fetchall()
            raise

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        """Lend the connection, and turn its failures into StorageError."""
        try:
            if self._db is None:
                with self.exclusive():
                    self._db = self._checked()
            yield self._db
        except (sqlite3.Error, OSError) as error:
            if self._db:
                self._db.close()
            self._db = None
            raise StorageError(str(error)) from error

    def _checked(self) -> sqlite3.Connection:
        """Open the file, rebuilding it first if it is damaged."""
        rows = [] if _is_sound(self.path) else self._rescue()
        db = _connect(self.path, "mode=rwc")
        # With these a killed program loses no commit, and a move does not wait for the disk.
        db.executescript(f"PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; {SCHEMA}")
        with db:
            db.execute("BEGIN")
            db.executemany(PUT, rows)
        _copy_to_spare(db, self.path.with_name(SPARE))
        return db

    def _rescue(self) -> list[Row]:
        """Move a damaged file aside whole. Give the spare copy's rows, then its own sound ones."""
        aside = self.path.with_name(f"passatempo.damaged-{time.time_ns()}.sqlite3")
        for ending in "", "-wal":
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{self.path}{ending}", f"{aside}{ending}")
        rows = [*_salvage(self.path.with_name(SPARE)), *_salvage(self.path)]
        for ending in "", "-wal", "-shm":
            Path(f"{self.path}{ending}").unlink(missing_ok=True)
        self._rescued = aside.name
        return rows


def _connect(path: Path, options: str) -> sqlite3.Connection:
    """Connect in autocommit mode. Bytes that are not UTF-8 are left for the reader to refuse."""
    uri = f"{path.absolute().as_uri()}?{options}"
    db = sqlite3.connect(uri, uri=True, timeout=1, isolation_level=None)
    db.text_factory = lambda data: data.decode(errors="backslashreplace")
    return db


def _is_sound(path: Path) -> bool:
    """Check a file. A missing one is sound, an emptied one with a spare copy is not."""
    if not path.exists():
        return True
    if path.stat().st_size == 0:
        return not path.with_name(SPARE).exists()
    try:
        with closing(_connect(path, "mode=ro")) as db:
            return bool(db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in DAMAGE:
            return False
        raise


def _salvage(path: Path) -> Iterator[Row]:
    """Read one by one the rows that can still be reached."""
    query = "SELECT rowid, key, text FROM items WHERE rowid > ? ORDER BY rowid LIMIT 1"
    with suppress(sqlite3.Error), closing(_connect(path, "mode=ro")) as db:
        db.execute("PRAGMA writable_schema = ON")  # or a file cut short is refused whole
        last, failures = 0, 0
        while failures < SALVAGE_GAP:
            try:
                row = db.execute(query, (last,)).fetchone()
            except sqlite3.DatabaseError:
                last, failures = last + 1, failures + 1
                continue
            if row is None:
                return
            last, failures = max(row[0], last + 1), 0
            yield from [row[1:]] if all(isinstance(text, str) for text in row[1:]) else []


def _copy_to_spare(db: sqlite3.Connection, spare: Path) -> None:
    """Replace the spare copy, if the database is sound enough to be copied."""
    with suppress(sqlite3.Error, OSError), tempfile.TemporaryDirectory(dir=spare.parent) as folder:
        fresh = Path(folder, spare.name)
        db.execute("VACUUM INTO ?", (str(fresh),))
        fresh.replace(spare)


class DesktopFolder:
    """Plain files in the data folder."""

    def __init__(self, folder: Path) -> None:
        """Use this folder."""
        self.folder = folder

    def read(self, name: str) -> bytes | None:
        """Read a file, if it is there, up to one byte past the limit."""
        try:
            with (self.folder / name).open("rb") as file:
                return file.read(FILE_LIMIT + 1)
        except FileNotFoundError:
            return None
        except OSError as error:
            raise StorageError(str(error)) from error

    def write(self, name: str, data: bytes) -> None:
        """Replace a file atomically. The caller holds the storage's lock."""
        fresh = self.folder / f".{name}.new"
        try:
            with fresh.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            fresh.replace(self.folder / name)
        except OSError as error:
            raise StorageError(str(error)) from error
