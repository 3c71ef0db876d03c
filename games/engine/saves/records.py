"""What is stored, and its text form. docs/saves.md describes the format."""

import json
import re
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable, Collection
from datetime import date
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple

from games.engine.core.kinds import Kind
from games.engine.core.names import LONGEST_NAME, printable
from games.engine.core.rules import Deal, Status
from games.engine.core.saved import Entry, Made, Remark, Result, Saved, match_id
from games.engine.saves import older
from games.engine.saves.seal import (
    ENTRY,
    FORMER,
    MATCH,
    PROGRESS,
    REPLAY,
    RESULT,
    SETTINGS,
    VERSION,
    Damaged,
    Newer,
    checksum,
    seal,
    unseal,
)

LARGEST = 2**53  # no stored number is negative or beyond this
DEEPEST = 8  # how far the lists and objects of a deal may nest
LONGEST_REPLAY = 2**25  # bytes, once unpacked
STORED_FIELDS = Result._fields.index("outdone")  # the rest of a result's fields are worked out
UNSOUND = (ValueError, TypeError, LookupError, AttributeError, RecursionError)

_ID = re.compile(r"[\w-]{1,64}")
_KINDS = MappingProxyType({kind.value: kind for kind in Kind})
_OUTCOMES = MappingProxyType({status.value: status for status in Status})


class Replay(NamedTuple):
    """A finished match with all its moves, compressed until somebody asks for it."""

    packed: str


Settings = dict[str, str]
Fact = Saved | Result | Entry
Record = Fact | Replay | Settings


class Games(NamedTuple):
    """What reading needs to know of the games."""

    names: Collection[str]
    knows: Callable[[Deal], bool]  # whether a deal has only rules that its game can play
    upgrade: Callable[[Saved, str], Saved]  # rewrites a match of format 1, given its draft


def keyed(fact: Fact) -> tuple[str, str]:
    """Give a fact's key and text. The key ends in its checksum, so it overwrites no other."""
    section = MATCH if isinstance(fact, Saved) else RESULT if isinstance(fact, Result) else ENTRY
    text = write(fact)
    return f"{section}{fact.id}/{checksum(text)}", text


def replay_key(result: Result) -> str:
    """Give the key of a result's moves. These keys sort by age."""
    key = f"{REPLAY}{result.ended:015.3f}-{result.id}"
    return f"{key}/{result.moves[:8]}" if result.moves else key


def write(record: Record) -> str:
    """Give a record's stored text."""
    if isinstance(record, Result):
        return seal(record[:STORED_FIELDS])
    if isinstance(record, Entry):
        return seal(record._asdict())
    return seal(fields_of(record) if isinstance(record, Saved) else record)


def read(key: str, text: str, games: Games) -> Record:
    """Read the text stored under a key. Raise Damaged, or Newer for an unknown game or rule."""
    key = key.removeprefix(FORMER)
    if not key.startswith((SETTINGS, RESULT, REPLAY, MATCH, ENTRY, PROGRESS)):
        raise Newer(key)
    version, data = unseal(text)
    try:
        record = _record(key, data if version == VERSION else older.converted(version, key, data))
        draft = _text(data["draft"]) if version == 1 and isinstance(record, Saved) else ""
    except UNSOUND as error:
        raise Damaged(key) from error
    if isinstance(record, Fact) and record.game not in games.names:
        raise Newer(key)
    if not isinstance(record, Saved):
        return record
    if not games.knows(record.deal):
        raise Newer(key)
    return games.upgrade(record, draft) if version == 1 else record


def pack(saved: Saved) -> Replay:
    """Compress a finished match."""
    import zlib  # not needed before a match ends

    packed = zlib.compress(json.dumps(fields_of(saved), separators=(",", ":")).encode())
    return Replay(b2a_base64(packed, newline=False).decode())


def unpack(replay: Replay) -> Saved | None:
    """Give back a finished match, if it can be read. One with no log is of format 2."""
    import zlib

    try:
        written = zlib.decompressobj().decompress(a2b_base64(replay.packed), LONGEST_REPLAY)
        fields = json.loads(written)
        return _saved(fields if "log" in fields else older.match(fields))
    except (zlib.error, Newer, *UNSOUND):
        return None


def trusted(data: Any) -> Result | Entry:
    """Make a result of its list, or an entry of its object. It was checked when it was stored."""
    return Entry(**data) if isinstance(data, dict) else trusted_result(data)


def trusted_result(row: Any) -> Result:
    """Make a result of its list. An unknown kind of match raises Newer."""
    name, game, mode, level, kind, outcome, *rest = row[:STORED_FIELDS]
    return Result(name, game, mode, level, _kind(kind), _OUTCOMES[outcome], *rest)


def fields_of(saved: Saved) -> dict[str, Any]:
    """Give a match as JSON data."""
    return saved._asdict() | {"deal": saved.deal._asdict()}


def _record(key: str, data: Any) -> Record:
    """Check the data under a key."""
    if key.startswith(SETTINGS):
        return {_text(name): _text(value) for name, value in data.items()}
    if key.startswith(REPLAY):
        return Replay(*map(_text, _typed(data, list)))
    if key.startswith((ENTRY, PROGRESS)):
        return _entry(data)
    _, name, *_ = key.split("/")
    record = _saved(data) if key.startswith(MATCH) else _result(data)
    if record.id != match_id(name) or not _ID.fullmatch(record.id):
        raise ValueError(key)
    if record.kind == Kind.DAILY and not record.day:
        raise ValueError(key)
    return record


def _saved(f: Any) -> Saved:
    """Check the fields of a match. Its moves are checked when it is opened."""
    d, log = f["deal"], _log(f["log"])
    return Saved(
        id=_text(f["id"]),
        deal=Deal(_text(d["game"]), _shallow(d["start"]), _text(d["mode"]), _whole(d["level"])),
        kind=_kind(f["kind"]),
        day=_day(f["day"]),
        played=_number(f["played"]),
        log=log,
        position=min(_whole(f["position"]), log[-1].position + 1 if log else 0),
        seconds=_number(f["seconds"]),
        helped=_number(f["helped"]),
        remarks=tuple(map(_remark, _typed(f["remarks"], list))),
        undone=_typed(f["undone"], bool),
        begun=_day(f["begun"]),
        form=_text(f["form"]),
    )


def _log(rows: Any) -> tuple[Made, ...]:
    """Check a log, in which each step was made at a position that could be reached."""
    log: list[Made] = []
    for position, step, clock in _typed(rows, list):
        if _whole(position) > (log[-1].position + 1 if log else 0):
            raise ValueError(position)
        log.append(Made(position, tuple(map(_text, _typed(step, list))), _number(clock)))
    return tuple(log)


def _remark(row: Any) -> Remark:
    """Check the fields of a remark."""
    made, position, clock, topic, shown = _typed(row, list)
    return Remark(_whole(made), _whole(position), _number(clock), _text(topic), _text(shown))


def _entry(fields: Any) -> Entry:
    """Check the fields of an entry."""
    e = Entry(**fields)
    _text("".join((e.game, e.topic, e.subject, *e.figures)))
    for row in e.figures.values():
        for figure in _typed(row, list):
            _whole(figure)
    if not _ID.fullmatch(e.id) or e.date != _day(e.date):
        raise ValueError(e.id)
    return e._replace(at=_number(e.at))


def _result(row: Any) -> Result:
    """Check the fields of a result, several at a time: an import brings tens of thousands."""
    r = trusted_result(_typed(row, list))
    wholes = (r.level, r.score, r.seconds, r.revision, r.earlier, *r.details.values())
    flags = (r.unnamed, r.undone, r.untouched)
    if set(map(type, wholes)) != {int} or set(map(type, flags)) != {bool}:
        raise TypeError(r.id)
    if min(wholes) < 0 or max(wholes) > LARGEST or (r.outcome == Status.PLAYING and not r.deleted):
        raise ValueError(r.id)
    _number(r.ended), _number(r.helped)
    _text("".join((r.id, r.game, r.mode, r.name, r.deal, r.moves, r.form, *r.details)))
    dates = (r.date, r.day, r.begun)
    if dates != tuple(map(_day, dates)) or r.deleted not in ("", "here", "elsewhere"):
        raise ValueError(r.id)
    if r.name.isprintable() and len(r.name) <= LONGEST_NAME:
        return r
    return r._replace(name=printable(r.name))


def _kind(value: Any) -> Kind:
    """Pass a kind of match. One that we do not know is a later release's."""
    if value not in _KINDS:
        raise Newer(_text(value))
    return _KINDS[value]


def _typed(value: Any, *kinds: type) -> Any:
    """Pass a value of exactly one of these types."""
    if type(value) not in kinds:
        raise TypeError(value)
    return value


def _number(value: Any) -> Any:
    """Pass a number within range, which NaN is not."""
    if not 0 <= _typed(value, int, float) <= LARGEST:
        raise ValueError(value)
    return value


def _whole(value: Any) -> int:
    """Pass a whole number within range."""
    return int(_number(_typed(value, int)))


def _text(value: Any) -> str:
    """Pass a text that UTF-8 can hold, which half a surrogate pair is not."""
    return str(value.encode(), "utf-8")


def _shallow(value: Any, depth: int = DEEPEST) -> Any:
    """Pass JSON data that does not nest so deeply that writing it again could fail."""
    if isinstance(value, list | dict):
        if not depth:
            raise ValueError(depth)
        for item in value.values() if isinstance(value, dict) else value:
            _shallow(item, depth - 1)
    return value


@lru_cache(maxsize=64)  # results come in the order of their days
def _day(value: Any) -> str:
    """Pass a calendar date, or no date."""
    return "" if value == "" else date.fromisoformat(value).isoformat()
