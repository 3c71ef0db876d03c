"""Today's puzzles and their streaks, at the top of the home screen."""

from functools import partial
from typing import NamedTuple

from games.engine.api.actions import Go, OpenDaily
from games.engine.app.app import App
from games.engine.core.message import NOTHING, Message, count, joined, say
from games.engine.pages.daily.states import OPEN, SIGNS
from games.engine.pages.words import weekday_name
from games.engine.saves.days import DayState
from games.engine.ui import widgets
from games.engine.ui.actions import Action
from games.engine.ui.controls import TOUCH, Control, Custom, Strip, button, words
from games.engine.ui.flow import Flow
from games.engine.ui.geometry import Rect
from games.engine.ui.looks import LINK
from games.engine.ui.paint import icons
from games.engine.ui.paint.canvas import Canvas
from games.engine.ui.text import HEADING, SMALL, Style
from games.engine.ui.theme import GOLD, NIGHT, WHITE, Accent, accented, mix
from games.engine.ui.widgets import LABEL

FLAME = 0xD9640A
COUNT = Style(13, True)


class Today(Action):
    """Open today's puzzle or, once that has ended, its result."""

    game: str


class Chip(NamedTuple):
    """What one game's button shows."""

    title: Message
    accent: Accent
    state: DayState
    streak: int
    figure: Message  # how a first try that was won went


def opening(app: App, game: str) -> Action:
    """Give what a press on a game's button leads to."""
    day, history = app.host.today(), app.shelf.history(game)
    if history.day(day) in OPEN:
        return OpenDaily(game, day)
    result = history.of_day(day)
    return Go(f"{game}/{result.address}" if result else f"daily/{game}")


def add(app: App, flow: Flow, roomy: bool) -> None:
    """Add the date, the way to the calendar, and a button for each game."""
    day, chips = app.host.today(), {}
    for game in app.catalog.names:
        cover, history = app.catalog.cover(game), app.shelf.history(game)
        result = history.of_day(day)
        figure = cover.brief(result) if result and result.won else NOTHING
        chips[game] = Chip(cover.title, cover.accent, history.day(day), history.streak(day), figure)
    keenest = max(chips, key=lambda game: chips[game].streak)
    _heading(flow, weekday_name(day), Go(f"daily/{keenest}"))
    buttons = [_button(game, chip) for game, chip in chips.items()]
    flow.controls += Strip(buttons, gap=20 if roomy else 8).place(
        flow.take(64, 20 if roomy else 12)
    )


def _heading(flow: Flow, date: Message, calendar: Action) -> None:
    """Add "Today", the date if there is room for it, and the link."""
    measure, today, name = flow.setter.measure, say("Today"), say("Calendar")
    link, rest = flow.take(TOUCH, 0).cut_right(measure(name, LABEL) + 12)
    first, rest = rest.cut_left(measure(today, HEADING) + 1, 8)
    flow.controls.append(words("today", first, today, HEADING, "heading"))
    if measure(date, Style(12)) <= rest.w:
        flow.controls.append(words("date", rest.moved(0, 1), date, SMALL))
    flow.controls.append(button(name, calendar, LINK, id="calendar").at(link.moved(6, 0)))


def _button(game: str, chip: Chip) -> Control:
    """Make a game's button."""
    state = SIGNS[chip.state].spoken
    streak = count("Streak: {n} day", "Streak: {n} days", chip.streak) if chip.streak else NOTHING
    label = joined([say("Today’s {game}: {state}", game=chip.title, state=state), streak], ". ")
    return button(label, Today(game), Custom(partial(_draw, chip)))


def _draw(chip: Chip, canvas: Canvas, control: Control) -> None:
    """Draw a button in its game's colour: filled once won, and else outlined."""
    theme, won = accented(canvas.theme, chip.accent), chip.state == DayState.WON
    ink, soft = (theme.on_accent, theme.on_accent) if won else (theme.ink, theme.soft)
    canvas.box(control.rect, widgets.touched(canvas, control, theme.accent if won else theme.card))
    if not won:
        canvas.box(control.rect, theme.accent if chip.state in OPEN else theme.line, stroke=2)
    top, line = control.rect.inset(12 if control.rect.w > 104 else 8, 9).cut_top(24)
    canvas.text(chip.title, top, Style(16, True), ink)
    sign = SIGNS[chip.state]
    if chip.streak:
        line = _draw_streak(canvas, chip.streak, line)
    if sign.icon:
        place, line = line.cut_left(14, 4)
        canvas.glyph(sign.icon, place.centre, 15, soft)
    name = chip.figure or (sign.name if sign.icon or not chip.streak else say("Play"))
    if canvas.setter.measure(name, Style(12)) <= line.w:
        canvas.text(name, line, Style(14), soft)


def _draw_streak(canvas: Canvas, days: int, line: Rect) -> Rect:
    """Draw a flame and a count at the right of a line, and give the rest of it."""
    width = canvas.setter.width(str(days), COUNT.size, COUNT.bold) + 26
    pill, rest = line.moved(2, 0).cut_right(width, 4)
    canvas.box(pill.middle(pill.w, 20), mix(GOLD, WHITE, 0.65), 10)
    flame, figure = pill.inset(4, 0).cut_left(14, 1)
    canvas.glyph(icons.FLAME, flame.centre, 14, FLAME)
    canvas.text(str(days), figure, COUNT, NIGHT)
    return rest.moved(-2, 0)
