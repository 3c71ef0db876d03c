"""Sets the words of a note, and leaves out the oldest where they do not all fit."""

from collections.abc import Iterator

from games.engine.api.scene import Note
from games.engine.core.message import NOTHING
from games.engine.ui.flow import Flow
from games.engine.ui.geometry import Rect
from games.engine.ui.text import Setter, Style


def set_note(setter: Setter, note: Note, column: Rect, size: float) -> Flow:
    """Set a note's title, its heading, the earlier sentences, its text and its link."""
    flow, gap = Flow(setter, column, "note-text"), size - 12
    if note.heading or note.earlier:
        flow.text(note.title, Style(max(12, size - 2), True, "accent"), gap=gap / 2)
    else:
        flow.text(note.title, Style(size, True, "accent"), gap=size - 13)
    flow.text(note.heading, Style(size + 2, True), gap=gap)
    for sentence in note.earlier:
        flow.text(sentence, Style(size, colour="soft"), gap=gap * 1.5)
    flow.text(note.text, Style(size, True, "danger") if note.tone == "refusal" else Style(size), 0)
    if note.link:
        flow.link(note.link, "note-link")
    return flow


def ever_shorter(note: Note) -> Iterator[Note]:
    """Give a note with less and less of what has been read before. Its own text always stays."""
    for dropped in range(len(note.earlier) + 1):
        yield note._replace(earlier=note.earlier[dropped:])
    if note.earlier:
        yield note._replace(earlier=(), title=NOTHING)
        yield note._replace(earlier=(), title=NOTHING, heading=NOTHING)
