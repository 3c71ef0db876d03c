"""Everything in one file, to move between devices. docs/saves.md describes it."""

import json
from collections import Counter
from functools import partial
from typing import Literal

from games.engine.core import records
from games.engine.core.message import BadInput, say
from games.engine.core.records import DAMAGED, MATCH, RESULT, SETTINGS, Result, Saved
from games.engine.core.shelf import Shelf
from games.engine.core.thought import Thought

HEADING = "Passatempo export "
Fate = Literal["result", "match", "known", "damaged", "newer"]


def export(shelf: Shelf) -> bytes:
    """Write out all that is stored, and all that is waiting to be."""
    shelf.reload()
    texts = dict(shelf.texts)
    texts.update({MATCH + key: records.write(saved) for key, saved in shelf.matches.items()})
    texts.update({RESULT + key: records.write(result) for key, result in shelf.results.items()})
    texts[SETTINGS] = records.write(shelf.settings)
    lines = (json.dumps(item) for item in sorted(texts.items()))
    return "\n".join([f"{HEADING}{records.VERSION}", *lines, ""]).encode()


def is_export(text: str) -> bool:
    """Tell an export from other files."""
    return text.lstrip("\ufeff \t\r\n").startswith(HEADING)


def merge(shelf: Shelf, text: str) -> Thought[Counter[Fate]]:
    """Add what an export has that the shelf lacks, and count what became of its lines."""
    heading, *lines = text.lstrip("\ufeff \t\r\n").splitlines()
    if heading.split()[2:] != [str(records.VERSION)]:
        raise BadInput(say("This export comes from a newer Passatempo. Nothing was changed."))
    shelf.reload()
    fates: Counter[Fate] = Counter()
    for line in filter(str.strip, lines):
        fates[_merge_line(shelf, line)] += 1
        yield
    return fates


def _merge_line(shelf: Shelf, line: str) -> Fate:
    """Merge one key and its text."""
    try:
        key, text = json.loads(line)
        if key.startswith(DAMAGED) and (key + text).encode():
            shelf.later(key, partial(shelf.storage.put, key, text))
            return "known"
        if key != SETTINGS and not key.startswith((MATCH, RESULT)):
            return "newer"
        record = records.read(key, text)
    except records.Newer:
        return "newer"
    except (records.Damaged, ValueError, TypeError, AttributeError, RecursionError):
        return "damaged"
    if not isinstance(record, dict):
        return _merge_play(shelf, record)
    for name in record.keys() - shelf.settings.keys():
        shelf.configure(name, record[name])
    return "known"


def _merge_play(shelf: Shelf, record: Saved | Result) -> Fate:
    """Of two copies of a match the finished one wins, else the one played last."""
    if (record.game if isinstance(record, Result) else record.deal.game) not in shelf.games:
        return "newer"
    if record.id in shelf.results:
        return "known"
    if isinstance(record, Result):
        shelf.record(record)
        return "result"
    ours = shelf.matches.get(record.id)
    if ours is None and MATCH + record.id in shelf.texts:
        return "newer"  # what is stored under its key, we cannot read
    if ours and (ours.played, ours.seconds) >= (record.played, record.seconds):
        return "known"
    shelf.keep(record)
    return "match"
