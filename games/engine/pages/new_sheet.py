"""New: one sheet with a game's modes, their levels, and the name that results go under."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from games.engine.api.actions import Edit, New
from games.engine.api.dialogs import Choose, Choosing, field
from games.engine.api.showing import Mode
from games.engine.app.app import App
from games.engine.core.message import Message, joined, say
from games.engine.core.names import NAME_LIMIT, choice_key
from games.engine.pages.names import NAME_LABEL, remember_name
from games.engine.ui import widgets
from games.engine.ui.actions import Action, Gesture
from games.engine.ui.controls import Control, Custom, Strip, button, words
from games.engine.ui.flow import Flow
from games.engine.ui.geometry import Rect
from games.engine.ui.looks import PRIMARY
from games.engine.ui.paint.canvas import Canvas
from games.engine.ui.text import BODY, SMALL, Style

ACROSS = 4  # the most tiles to a row
MEMBERS_ACROSS = 2  # modes of a family to a row


class PickMode(Action):
    """Show the levels of one of the modes."""

    index: int


class NewSheet(Choosing):
    """Opens on the mode that was dealt last."""

    app: App
    title = say("New game")

    def __init__(self, app: App, game: str) -> None:
        """Ask a game what it offers."""
        super().__init__(app)
        found, player = app.catalog.game(game), app.player(game)
        self.game, self.modes, self.others = game, found.modes(player), found.choices(player)
        self.name = app.context.name(game) if found.scoring.named == "once" else None
        last = New(game, app.shelf.settings.get(choice_key(game), ""))
        dealt = (i for i, mode in enumerate(self.modes) if last in (o.action for o in mode.levels))
        self.route = f"menu/{game}"  # which gives it the game's colour
        self.has_field = self.name == ""  # it may well be typed in
        self.picked, self.focus = next(dealt, 0), "offer0"

    def height(self, width: float) -> float:
        """Measure the tallest mode, so that picking another moves nothing."""
        picked, heights = self.picked, [super().height(width)]
        for index in range(len(self.modes)):
            self.picked = index
            heights.append(super().height(width))
        self.picked = picked
        return max(heights)

    @property
    def width(self) -> float:  # type: ignore[override]
        """How wide the sheet is: enough for two columns, if the window is wide."""
        return 760 if self._beside else 440

    @property
    def _beside(self) -> bool:
        """Whether the levels go beside the modes, for want of height."""
        area = self.app.area
        crowded = len(self.modes) > ACROSS or area.h < 480
        return bool(self.modes) and crowded and area.w >= 1.25 * area.h

    def fill(self, flow: Flow) -> None:
        """Add the name and the modes, the picked mode's levels, and the other ways to a match."""
        if not self._beside:
            self._modes(flow)
            self._levels(flow)
            self._others(flow)
            return
        first, second = Rect(flow.x, flow.y, flow.w, 0).columns([1, 1], 24)
        left, right = Flow(flow.setter, first, "left"), Flow(flow.setter, second, "right")
        self._modes(left)
        self._levels(right)
        self._others(left)
        flow.controls += left.controls + right.controls
        flow.gap(max(left.height, right.height))

    def _levels(self, flow: Flow) -> None:
        """Add the picked mode's line and its levels. A lone level is the main button."""
        if not self.modes:
            return
        mode = self.modes[self.picked]
        if mode.family:
            self._members(flow, mode.family)
        flow.text(mode.line, SMALL, 4)
        if len(mode.levels) > 1:
            for number, level in enumerate(mode.levels):
                flow.row(level.label, Choose(level.action), level.detail, id=f"offer{number}")
            return
        [level] = mode.levels
        flow.text(level.detail, SMALL)
        caption = say("Play") if isinstance(level.action, New) else level.label
        label = joined([level.label, caption], ": ") if caption != level.label else caption
        flow.buttons(button(label, Choose(level.action), PRIMARY, id="offer0", caption=caption))

    def _others(self, flow: Flow) -> None:
        """Add the other ways to a match."""
        levels = len(self.modes[self.picked].levels) if self.modes else 0
        if levels and self.others:
            flow.divider()
        for number, offer in enumerate(self.others, levels):
            flow.row(offer.label, Choose(offer.action), offer.detail, id=f"offer{number}")

    def handle(self, action: Action, gesture: Gesture) -> None:
        """Follow the name, pick a mode, or close and deal."""
        match action:
            case Edit(text):
                self.name = text[:NAME_LIMIT]
            case PickMode(index):
                self.picked = index
                self.app.announce(self.modes[index].line)
            case Choose():
                super().handle(action, gesture)

    def closed(self) -> None:
        """Keep the name, if it was changed. A player who gives none is asked when they win."""
        if self.name is not None and self.name.strip() != self.app.context.name(self.game):
            remember_name(self.app, self.game, self.name)

    def _name(self, flow: Flow, name: str) -> None:
        """Add the field for the name, beside its label."""
        label, place = flow.take(48, 12).cut_left(flow.setter.measure(NAME_LABEL, BODY) + 1, 12)
        flow.controls.append(words("name", label, NAME_LABEL, BODY, role=""))
        flow.controls.append(field(NAME_LABEL, name).at(place))

    def _modes(self, flow: Flow) -> None:
        """Add the field for a name, if the game wants one, and a picture of each mode."""
        if self.name is not None:
            self._name(flow, self.name)
        if not self.modes:
            return
        tiles = {mode.family or mode.title: self._tile(mode) for mode in self.modes}
        slots = [tile for tile in tiles.values() for _ in range(int(tile.weight))]
        across = ceil(len(slots) / ceil(len(slots) / ACROSS))
        with flow.group("radiogroup", say("Mode")):
            for start in range(0, len(slots), across):
                places, row = flow.take(96).columns([1] * across, 8), slots[start : start + across]
                for tile in (tile for tile in tiles.values() if tile in row):
                    own = [place for place, each in zip(places, row, strict=False) if each is tile]
                    flow.controls.append(tile.at(own[0]._replace(w=own[-1].right - own[0].x)))

    def _family(self, name: Message) -> list[int]:
        """List the indexes of a family's modes."""
        return [index for index, mode in enumerate(self.modes) if mode.family == name]

    def _tile(self, mode: Mode) -> Control:
        """Make the button of a mode, or the one of twice the width that its family shares."""
        own = self._family(mode.family) if mode.family else [self.modes.index(mode)]
        look, on = Custom(partial(_draw_tile, [self.modes[i] for i in own])), self.picked in own
        pick = PickMode(self.picked if on else own[0])
        tile = button(mode.family or mode.title, pick, look, role="radio", on=on)
        return tile._replace(id=f"family{own[0]}", weight=2) if mode.family else tile

    def _members(self, flow: Flow, family: Message) -> None:
        """Add a low button for each mode of a family."""
        members = []
        for index in self._family(family):
            mode, on = self.modes[index], index == self.picked
            look = Custom(partial(_draw_member, mode))
            members.append(button(mode.title, PickMode(index), look, role="radio", on=on))
        with flow.group("radiogroup", family):
            for start in range(0, len(members), MEMBERS_ACROSS):
                flow.controls += Strip(members[start : start + MEMBERS_ACROSS]).place(flow.take(48))


def _draw_frame(canvas: Canvas, control: Control) -> None:
    """Draw the ground of a mode's button. The picked one has a ring."""
    theme, picked = canvas.theme, bool(control.on)
    canvas.box(
        control.rect, widgets.touched(canvas, control, theme.faint if picked else theme.card)
    )
    canvas.box(control.rect, theme.accent if picked else theme.line, stroke=2 if picked else 1)


def _draw_tile(modes: Sequence[Mode], canvas: Canvas, control: Control) -> None:
    """Draw the pictures of some modes over their tile's name, which is bold if it is picked."""
    _draw_frame(canvas, control)
    name, pictures = control.rect.inset(2, 6).cut_bottom(20, 2)
    for mode, place in zip(modes, pictures.inset(4, 0).columns([1] * len(modes), 3), strict=True):
        mode.picture(canvas, place.fitting(1))
    canvas.text(control.label, name, Style(14, bool(control.on), align="centre"))


def _draw_member(mode: Mode, canvas: Canvas, control: Control) -> None:
    """Draw a mode's picture beside its name."""
    _draw_frame(canvas, control)
    picture, name = control.rect.inset(6).cut_left(32, 6)
    mode.picture(canvas, picture.fitting(1))
    canvas.text(mode.title, name, Style(14, bool(control.on)))
