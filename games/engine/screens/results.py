"""How a match ended, where it ranks, and the coach's review."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from games.engine.core.match import Match
from games.engine.core.message import NOTHING, Message, count, joined, say, verbatim
from games.engine.core.records import Origin, Result
from games.engine.core.scores import daily_streaks, why_unranked
from games.engine.screens import keeping
from games.engine.screens.app import App
from games.engine.screens.contract import Section, Start
from games.engine.screens.dialogs import NamePrompt
from games.engine.screens.screen import BACK, Page
from games.engine.screens.share import Share
from games.engine.screens.tables import score_table
from games.engine.ui import confetti, widgets
from games.engine.ui.canvas import Canvas
from games.engine.ui.controls import Action, Control, button
from games.engine.ui.flow import Flow
from games.engine.ui.text import CENTRED, Style

AROUND = 2  # how many records are shown above and below, in a table with no limit


def ask_name(app: App, result: Result) -> None:
    """Ask for the name that goes with a score in a table."""

    def accept(name: str) -> None:
        """Put the name to the result, and remember it."""
        app.shelf.rename(result, name)
        app.shelf.configure(f"{result.game}.name", name)

    why = say(
        "Your {score} points in {game} join the best scores.",
        score=result.score,
        game=app.cover(result.game).title,
    )
    app.open(NamePrompt(app, why, result.name, accept))


class Results(Page):
    """The end of a match."""

    width = 480.0

    def __init__(self, app: App, match: Match[Any], result_id: str) -> None:
        """Show a finished match and its recorded result."""
        super().__init__(app)
        self.match, self.id = match, result_id
        self.game = match.saved.deal.game
        self.scoring = app.game(self.game).scoring
        self.title, self.route = app.cover(self.game).title, f"{self.game}/{result_id}"
        self.review: Section | None = None
        self.since = app.host.monotonic()

    @property
    def result(self) -> Result:
        """The result, with its latest name."""
        return self.app.shelf.results[self.id]

    def opened(self) -> None:
        """Announce the outcome, start the review, and ask for a name if one is due."""
        result = self.result
        score = say("Score: {score}", score=result.score)
        self.app.announce(joined([self.scoring.headline(result), score], ". "))
        if self.scoring.review:
            self.app.think(self.scoring.review(self.match), partial(setattr, self, "review"), self)
        if result.unnamed:
            ask_name(self.app, result)

    def fill(self, flow: Flow) -> None:
        """Add the outcome, the table and the review."""
        result = self.result
        self.scoring.summary(flow, self.match.state)
        flow.text(self.scoring.headline(result), Style(24, True, align="centre"), 0, "heading")
        if result.score or not self.scoring.breakdown(result):
            flow.text(verbatim(result.score), Style(56, True, "accent", "centre"), 0)
        flow.text(self.scoring.breakdown(result), CENTRED, 4)
        flow.text(why_unranked(result.origin, result.assisted), CENTRED, 4)
        flow.text(self._streak(), CENTRED, 4)
        flow.gap()
        self._table(flow)
        if self.review:
            self.review(flow)
        again = Start(self.match.saved.deal, Origin.REPEATED, result.day)
        flow.buttons(
            button(say("Try this deal again"), Action("start", again), "quiet", id="again")
        )

    def footer(self, flow: Flow) -> None:
        """Add the ways on."""
        others = [button(say("Share"), Action("share")), button(say("Home"), BACK, id="home")]
        if self.app.host.native:
            others.append(button(say("Quit"), Action("quit")))
        again = button(say("Play again"), Action("new", self.game), "primary")
        if self.app.area.h < 480:
            return flow.buttons(*others, again, height=44)
        flow.buttons(*others, height=44)
        return flow.buttons(again)

    def draw(self, canvas: Canvas, controls: Sequence[Control]) -> None:
        """Draw the page, with confetti for a win."""
        widgets.draw(canvas, controls)
        if self.result.won:
            confetti.draw(canvas, self.app.area, self.since)

    def handle(self, action: Action) -> None:
        """Share the result."""
        if action.verb == "share":
            trace = self.scoring.trace(self.match.state)
            self.app.open(Share(self.app, self.match.saved.deal, self.result, trace))

    def _streak(self) -> Message:
        """Give the run of daily puzzles, after one of them."""
        streak = daily_streaks(keeping.results_of(self.app, self.game), self.app.host.today())[0]
        return (
            count("Streak: {n} day", "Streak: {n} days", streak)
            if self.result.day and streak
            else NOTHING
        )

    def _table(self, flow: Flow) -> None:
        """Add the table that this kind of result belongs in: all of it, or the part around it."""
        table = self.scoring.table_for(self.result)
        if table is None:
            return
        rows = list(enumerate(table.standings(keeping.results_of(self.app, self.game)), 1))
        rank = next((rank for rank, result in rows if result.id == self.id), 0)
        with flow.card(table.title):
            if table.size is None:
                flow.text(
                    say("You rank {rank} of {total}.", rank=rank, total=len(rows))
                    if rank
                    else NOTHING
                )
                rows = rows[max(0, rank - 1 - AROUND) :][: 2 * AROUND + 1]
            score_table(flow, table, rows, self.id)
