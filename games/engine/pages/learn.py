"""Where Learn leads: each game's lessons and training, and its rules."""

from functools import partial

from games.engine.api.actions import Show
from games.engine.api.screens import Page
from games.engine.api.short_lessons import ShortLesson
from games.engine.app.app import App
from games.engine.core.message import NOTHING, Message, joined, say
from games.engine.pages.words import other_name
from games.engine.ui import widgets
from games.engine.ui.controls import Control, Custom, button
from games.engine.ui.flow import Flow
from games.engine.ui.geometry import Rect
from games.engine.ui.looks import Drawing, Themed
from games.engine.ui.paint import icons
from games.engine.ui.paint.canvas import Canvas
from games.engine.ui.text import BODY, SMALL, TITLE
from games.engine.ui.theme import accented


class Learning(Page):
    """A card for each game, or for one alone."""

    app: App
    title = say("Learn")
    route = "learn"

    def __init__(self, app: App, game: str = "") -> None:
        """Show every game, or only this one."""
        super().__init__(app)
        self.games = [game] if game else app.catalog.names
        if game:
            self.route, self.parent = f"{game}/learn", "learn"

    def fill(self, flow: Flow) -> None:
        """Add the cards. A game with a whole path of its own, and so no short lessons, is first."""
        catalog = self.app.catalog
        for game in sorted(self.games, key=lambda name: bool(catalog.cover(name).lessons)):
            look = Themed(partial(accented, accent=catalog.cover(game).accent))
            with flow.group("", NOTHING, look), flow.card():
                self._game(flow, game)

    def _game(self, flow: Flow, game: str) -> None:
        """Add a game's picture and name, over the ways to learn it."""
        cover = self.app.catalog.cover(game)
        picture, beside = Rect(flow.x, flow.y, flow.w, 84).cut_left(84, 16)
        flow.controls.append(Control(game, picture, look=Drawing(cover.picture)))
        text = Flow(flow.setter, beside.moved(0, 4), f"{game}-words")
        text.text(joined([cover.title, other_name(self.app, cover)], " · "), TITLE, 0, "heading")
        text.text(cover.blurb, SMALL)
        flow.controls += text.controls
        flow.gap(max(picture.h, text.height) + 8)
        for lesson in cover.lessons:
            _lesson_row(flow, lesson, lesson.done(self.app.shelf.history(game)))
        if cover.lessons:
            flow.divider()
        for link in cover.links:
            flow.row(link.label, link.action, link.detail)
        flow.row(say("How to play {game}", game=cover.title), Show(f"help/{game}"))


def _lesson_row(flow: Flow, lesson: ShortLesson, done: int) -> None:
    """Add a lesson's line, which says how far it has been taken once it is begun."""
    finished = done == lesson.length
    state = say("{done} of {all}", done=done, all=lesson.length) if done else NOTHING
    state = say("done") if finished else state
    look = Custom(partial(_draw_lesson_row, state, finished))
    row = button(
        joined([lesson.title, state], ", "), lesson.link.action, look, caption=lesson.title
    )
    flow.controls.append(row.at(flow.take(48, 0).inset(-8, 0)))


def _draw_lesson_row(state: Message, finished: bool, canvas: Canvas, row: Control) -> None:
    """Draw a lesson's title and its state, and then a tick if it is finished, or else an arrow."""
    theme = canvas.theme
    if (shade := widgets.touched(canvas, row, theme.card)) != theme.card:
        canvas.box(row.rect, shade, 10)
    end, rest = row.rect.inset(8, 0).cut_right(16, 4)
    figures, title = rest.cut_right(canvas.setter.measure(state, SMALL) + 1, 4)
    ink = theme.good if finished else theme.soft
    canvas.text(row.shown, title, BODY)
    canvas.text(state, figures, SMALL, ink)
    canvas.glyph(icons.CHECK if finished else icons.FORWARD, end.centre, 16, ink)
