"""Keeps the course's `recordes` file, in the data folder, in step with the Sudoku table."""

from collections import Counter
from contextlib import suppress

from games.engine.core import files
from games.engine.core.message import BadInput, say
from games.engine.core.records import Origin, Result, fingerprint
from games.engine.core.rules import CLASSIC, Status
from games.engine.core.shelf import Shelf
from games.engine.core.storage import Folder, StorageError
from games.sudoku import records_file
from games.sudoku.records_file import Record
from games.sudoku.scoring import RECORDS, board_id

FILE = "recordes"


def sync(shelf: Shelf, folder: Folder | None) -> None:
    """Adopt the file's lines that we lack, then write it whole. A failure waits for the next sync."""
    if folder is None:
        return None
    with suppress(StorageError), shelf.storage.exclusive():
        data = folder.read(FILE)
        shelf.reload()
        if data is not None and len(data) > files.FILE_LIMIT:
            return shelf.notify(say("The recordes file is too large to read. It is left as it is."))
        ours = _text(shelf).encode()
        if data is not None and data != ours:
            _adopt(shelf, _read(shelf, folder, data))
            ours = _text(shelf).encode()
        # A line whose result is not stored yet would look like a stranger's to another window.
        if ours != (data or b"0\n") and not shelf.failing:
            folder.write(FILE, ours)


def _text(shelf: Shelf) -> str:
    """Write the table in the course's format."""
    results = RECORDS.standings(r for r in shelf.results.values() if r.game == "sudoku")
    return records_file.write(Record(r.name, board_id(r), r.score) for r in results)


def _read(shelf: Shelf, folder: Folder, data: bytes) -> list[Record]:
    """Give the file's sound lines. If it has any others, first copy it aside and say so."""
    try:
        found, faults = records_file.read(files.decode(data))
    except BadInput as fault:
        found, faults = [], [fault]
    if faults:
        aside = f"{FILE}.damaged-{fingerprint(data.hex())}"
        folder.write(aside, data)
        shelf.notify(
            say(
                "The recordes file was damaged. It is kept as {file}, and its good lines have loaded.",
                file=aside,
            )
        )
        shelf.notify(faults[0].message)
    return found


def _adopt(shelf: Shelf, found: list[Record]) -> None:
    """Record each line beyond those that we have. Its id depends on it alone, so it joins once."""
    known, seen = Counter(records_file.read(_text(shelf))[0]), Counter[Record]()
    for order, line in enumerate(found):
        seen[line] += 1
        if seen[line] > known[line]:
            name = f"adopted-{fingerprint([*line, seen[line]])}"
            # The file has no dates: its lines count as older than ours, in their own order.
            won = Result(
                name,
                "sudoku",
                CLASSIC,
                0,
                Origin.ADOPTED,
                Status.WON,
                line.points,
                order,
                {"board": line.board},
            )
            shelf.record(won._replace(name=line.name))
