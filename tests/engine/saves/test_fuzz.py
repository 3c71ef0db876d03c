"""Whatever our readers are given, they read it or refuse it, and do nothing else."""

import json
from contextlib import suppress
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from games import catalog
from games.engine.core import codes
from games.engine.core.match import replay
from games.engine.core.message import BadInput
from games.engine.core.saved import Saved, entry
from games.engine.saves import records
from games.engine.saves.seal import Damaged, Newer, checksum
from tests.driver import Memory

from .support import GAMES, KNOWN, NUMBERS, SETTINGS, SUDOKU, merge, result, saved, shelf_on, stored

SOUND = {
    **dict(map(json.loads, Path(__file__).with_name("version-1.txt").read_text().splitlines()[1:])),
    "settings": SETTINGS,
    **dict(
        map(json.loads, Path(__file__).with_name("version-2.txt").read_text().splitlines()[1:-1])
    ),
    **records.replay_of(result("m"), saved("m", "1357")),
    **stored(
        saved("m", "1234"),
        saved("n", deal=NUMBERS, steps=(("pair 12 1 12 2",),)),
        saved("s", deal=SUDOKU, steps=(("mark 1 1 1", "put 1 2 2"),)),
        result("m"),
        result("r"),
        entry("sudoku", "drill", "m", (5, "2026-12-30"), {"x-wing": (3,)}),
    ),
}
TEXT = st.text(st.characters(exclude_categories=()), max_size=12)  # half surrogates too
WORDS = st.sampled_from([*GAMES, "daily", "won", "2026-12-30", "give-up", "no-refill"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=4,
)


def changed(draw, value):
    """Replace or drop one part of some JSON data."""
    if not value or not isinstance(value, dict | list) or draw(st.integers(0, 5)) == 5:
        return draw(JSON)
    part = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    if draw(st.integers(0, 7)) == 7:
        del value[part]
    else:
        value[part] = changed(draw, value[part])
    return value


@st.composite
def items(draw):
    key, text = draw(st.sampled_from(sorted(SOUND.items())))
    kind, at = draw(st.integers(0, 5)), draw(st.integers(0, len(text)))
    if kind == 5:
        return key, text[:at] + draw(TEXT) + text[at + draw(st.integers(0, 9)) :]
    data = json.loads(text)
    if kind == 4:
        return key, text
    if data["version"] == 1:
        return key, json.dumps(changed(draw, data))
    version, written = data["version"], json.dumps(changed(draw, data["data"]))
    crc = checksum(f"{version}{written}")
    return key, f'{{"version":{version},"crc":"{crc}","data":{written}}}'


@settings(max_examples=600)
@given(items())
def test_a_text_is_refused_or_can_be_written_back_and_replayed(item):
    key, text = item
    try:
        record = records.read(key, text, KNOWN)
    except (Damaged, Newer):
        return
    written = records.write(record)
    assert records.write(records.read(key, written, KNOWN)) == written
    if isinstance(record, Saved):
        with suppress(BadInput):
            assert not replay(record, catalog.commands(record.deal.game).rules).over


DAMAGED = st.tuples(TEXT.map("damaged/".__add__), TEXT)
LINES = st.lists((items() | DAMAGED | JSON).map(json.dumps) | TEXT, max_size=5)


@settings(max_examples=150)
@given(LINES)
def test_an_import_stores_only_sound_texts_loses_none_and_settles_at_once(lines):
    storage, text = (
        Memory(stored(saved("n"), result("r"))),
        "\n".join(["Passatempo export 2", *lines]).encode(errors="replace"),
    )
    merge(storage, text)
    once, shelf = dict(storage.data), shelf_on(storage)
    assert not shelf.notices and "n" in shelf.matches and shelf.results["r"].score == 5000
    assert "".join([*once, *once.values()]).encode()
    merge(storage, text)
    assert storage.data == once


PAYLOADS = st.text("0123456789abcdefnvzAZ", min_size=1, max_size=120)


@given(st.sampled_from(GAMES), PAYLOADS, TEXT, TEXT)
def test_a_code_is_found_in_any_message(game, payload, before, after):
    assert codes.find(f"{before} {codes.wrap(game, payload)}{after}", GAMES) == (game, payload)


@settings(max_examples=300)
@given(st.sampled_from([NUMBERS, SUDOKU, saved().deal]), st.integers(0, 120), TEXT | PAYLOADS)
def test_a_changed_code_never_opens_another_deal(deal, at, noise):
    deals = catalog.commands(deal.game).deals
    payload = deals.encode(deal)
    code = codes.wrap(deal.game, payload)
    typo = code[:at] + noise + code[at + 1 :]
    assert codes.find(typo, GAMES) in (None, (deal.game, payload))
    assert codes.resembles(code[:-1], GAMES)
    with suppress(BadInput):  # and one forged with a right checksum is refused or can be played
        forged = deals.decode(payload[:at] + noise + payload[at + 1 :])
        assert catalog.commands(deal.game).rules.begin(forged).status == "playing"
