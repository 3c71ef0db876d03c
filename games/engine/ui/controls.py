"""A screen is a tree of controls. Every way of pressing one ends in the same action."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from games.engine.core.message import NOTHING, Message, say
from games.engine.ui.geometry import NOWHERE, Rect
from games.engine.ui.text import Style

Via = Literal["mouse", "touch", "key"]
TOUCH = 44  # the least size of a button


class Action(NamedTuple):
    """What the player asks for. "key" stands for a screen reader too."""

    verb: str
    arg: Any = None
    via: Via = "key"
    secondary: bool = False


class Control(NamedTuple):
    """Anything on the screen that has a name, an action or a look.

    `role` is as in ARIA; a control with none is decoration. `look` picks the painter in
    widgets.py, and `data` is for that painter. `caption` is shown where it differs from `label`.
    """

    id: str
    rect: Rect
    role: str = ""
    label: Message = NOTHING
    action: Action | None = None
    look: str = ""
    data: Any = None
    children: tuple["Control", ...] = ()
    on: bool | None = None
    enabled: bool = True
    icon: str = ""
    caption: Message | None = None
    weight: float = 1  # its share of a strip's width

    def at(self, rect: Rect) -> "Control":
        """Give the control a place."""
        return Control(self.id, rect, *self[2:])


class Binding(NamedTuple):
    """Keys, their action and their line in the list of keys. A None argument becomes the key."""

    keys: tuple[str, ...]
    action: Action
    shown: Message = NOTHING
    help: Message = NOTHING


class Offer(NamedTuple):
    """A labelled action."""

    label: Message
    action: Action
    detail: Message = NOTHING


class Option(NamedTuple):
    """A setting. With no choices it is a switch, stored as "on" or "off"."""

    key: str
    label: Message
    default: str
    choices: tuple[tuple[str, Message], ...] = ()
    note: Message = NOTHING


class Strip(NamedTuple):
    """Controls side by side, yet to be placed."""

    controls: Sequence[Control]
    height: float = 48
    gap: float = 8

    def place(self, rect: Rect) -> list[Control]:
        """Share a rectangle's width by the controls' weights."""
        parts = rect.columns([control.weight for control in self.controls], self.gap)
        return [control.at(part) for control, part in zip(self.controls, parts, strict=True)]


def button(label: Message, action: Action, look: str = "plain", **more: Any) -> Control:
    """Make a button, yet to be placed, whose id comes from its action."""
    name = more.pop("id", None) or f"{action.verb}:{action.arg}"
    return Control(name, NOWHERE, more.pop("role", "button"), label, action, look, **more)


def icon_button(
    icon: str, label: Message, action: Action, look: str = "bare", **more: Any
) -> Control:
    """Make a button that shows only an icon. Its label becomes its tooltip."""
    return button(label, action, look, icon=icon, caption=NOTHING, **more)


def words(name: str, rect: Rect, label: Message, style: Style, role: str = "paragraph") -> Control:
    """Make one line of text."""
    return Control(name, rect, role, label, look="line", data=style)


def grid(name: str, rect: Rect, label: Message, cells: Sequence[Control], columns: int) -> Control:
    """Make a grid of rows of cells. Whoever makes one also draws it."""
    rows: list[Control] = []
    for start in range(0, len(cells), columns):
        row = tuple(cells[start : start + columns])
        place = Rect(rect.x, row[0].rect.y, rect.w, row[0].rect.h)
        number = say("Row {row}", row=len(rows) + 1)
        rows.append(Control(f"{name}-row{start}", place, "row", number, children=row))
    return Control(name, rect, "grid", label, children=tuple(rows))


def cell_label(content: Message, cell: int, columns: int) -> Message:
    """Name something by the cell of a grid that it is in."""
    row, column = divmod(cell, columns)
    return say(
        "{content}, row {row}, column {column}", content=content, row=row + 1, column=column + 1
    )


def walk(controls: Sequence[Control]) -> Iterator[Control]:
    """Visit controls in reading order, parents first."""
    for control in controls:
        yield control
        if control.children:
            yield from walk(control.children)
