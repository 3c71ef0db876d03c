"""The review on a result's page: the verdict, the time, one moment, and the techniques."""

from functools import partial

from games.engine.api import view as ui
from games.engine.api.model import Kind, Match, Thought, joined, say
from games.sudoku.coach.review.report import Moment, Need, Report, review
from games.sudoku.coach.review.verdict import besides, verdict
from games.sudoku.coach.training import skills
from games.sudoku.coach.training.workout.played import game_figures
from games.sudoku.coach.training.workout.record import GAME
from games.sudoku.model.rules import State
from games.sudoku.pages import diagram
from games.sudoku.pages.review import chart, story
from games.sudoku.pages.review.page import review_of

STRONG = ui.Style(bold=True)


def reviewed(match: Match[State]) -> Thought[ui.Reviewed]:
    """Review a match, and have what it shows of each technique remembered."""
    report = yield from review(match)
    if report is None:
        return ui.Reviewed(lambda flow: None)
    section = partial(_section, report, review_of(report, match.saved))
    played_on = match.saved.kind == Kind.PRACTICE and not match.times[0]
    if played_on or match.saved.kind == Kind.REPEATED or not match.policy.counted:
        return ui.Reviewed(section)  # a puzzle that was met before shows nothing new
    shown = (need for need in report.needs if need.found or need.held_up)
    seconds = {need.technique.id: None if need.held_up else need.usual_seconds for need in shown}
    entries = (skills.BOARD, skills.tried(seconds)), (GAME, game_figures(report))
    return ui.Reviewed(section, entries)


def _section(report: Report, page: ui.Review, flow: ui.Flow) -> None:
    """Add the review's two cards."""
    with flow.card(verdict(report)):
        flow.text(besides(report), ui.SMALL)
        if report.timed:
            flow.picture(story.pace_text(report), partial(chart.draw, report), 52)
        if moment := report.main_moment:
            _moment(flow, report, moment)
        for other in report.moments:
            if other.mistake and other != moment:
                text = story.moment_text(other, report)
                flow.text(joined([story.moment_title(other), text], ". "), ui.SMALL)
        flow.buttons(*_ways_in(report, page), height=ui.TOUCH)
    if report.needs:
        with flow.card(say("What this puzzle needed")):
            for need in report.needs:
                _need(flow, need)
            if not report.explained:
                flow.text(say("It also needed more than the coach can explain."), ui.SMALL)


def _ways_in(report: Report, page: ui.Review) -> list[ui.Control]:
    """Make the buttons that open the review's own page."""
    moment = report.main_moment
    label, position = (say("Show me"), moment.position) if moment else (say("Step through it"), 0)
    buttons = [ui.button(label, page.at(position), id="review")]
    if report.given_up:
        buttons.append(ui.button(say("The solution"), page.at(page.timeline.last), id="solution"))
    return buttons


def _moment(flow: ui.Flow, report: Report, moment: Moment) -> None:
    """Add a moment's picture beside its words."""
    side = min(150, flow.w * 0.44)
    picture, column = ui.Rect(flow.x, flow.y, flow.w, side).cut_left(side, 12)
    text = ui.Flow(flow.setter, column, "moment")
    text.text(story.moment_title(moment), STRONG, 2)
    text.text(story.moment_text(moment, report), ui.Style(14), 4)
    if moment.deduction:
        text.text(moment.deduction.look, ui.SMALL, 0)
    flow.take(max(side, text.height), 12)
    flow.controls.append(ui.Control("moment-picture", picture, look=ui.Drawing(_painter(moment))))
    flow.controls += text.controls[1:]


def _painter(moment: Moment) -> ui.Painter:
    """Give the picture of a moment: its deduction, or else its wrong digits."""
    state = moment.state
    if moment.deduction:
        sketch = diagram.diagram_of(moment.deduction, state.shape, state.digits)
    else:
        wrong = frozenset(moment.wrong + moment.struck)
        filled = frozenset(cell for cell, digit in enumerate(state.digits) if digit != "0")
        sketch = diagram.Diagram(state.shape, area=wrong, causes=filled - wrong, crosses=wrong)
    return partial(diagram.draw, sketch)


def _need(flow: ui.Flow, need: Need) -> None:
    """Add a line for a technique, or two where one is too short."""
    name, detail = need.technique.name, story.need_text(need)
    width = flow.setter.measure(name, ui.BODY) + flow.setter.measure(detail, ui.SMALL) + 44
    place = flow.take(28 if width <= flow.w else 44, 2)
    label = joined([name, detail], ": ")
    flow.controls.append(ui.drawn_text(flow.fresh_id(), place, label, partial(_draw_need, need)))


def _draw_need(need: Need, canvas: ui.Canvas, rect: ui.Rect) -> None:
    """Draw a technique after its sign: a tick if it was found, a bulb if it held the player up."""
    line, second = rect.cut_top(28)
    sign, name = line.cut_left(20, 8)
    if need.held_up:
        canvas.glyph(ui.icons.BULB, sign.centre, 20, ui.STALL)
    elif need.found:
        canvas.glyph(ui.icons.CHECK, sign.centre, 20, canvas.theme.good)
    else:
        canvas.disc(sign.centre, 5, canvas.theme.soft, 1.5)
    canvas.text(need.technique.name, name, ui.BODY)
    if second.h:
        canvas.text(story.need_text(need), name.moved(0, 19), ui.SMALL)
    else:
        canvas.text(story.need_text(need), name, ui.SMALL._replace(align="right"))
