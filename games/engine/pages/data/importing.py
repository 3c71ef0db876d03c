"""Bringing in an export or a link from another device, and the true account of what came."""

from functools import partial

from games.engine.api.actions import Ask, Back, Go
from games.engine.api.dialogs import Choose, Notice
from games.engine.api.screens import OpenPage
from games.engine.app import carrying
from games.engine.app.app import App
from games.engine.core.message import NOTHING, BadInput, Message, count, joined, say
from games.engine.core.saved import Entry, Saved
from games.engine.core.thought import Thought
from games.engine.pages.data.actions import DataAction
from games.engine.pages.data.working import Working
from games.engine.pages.words import match_line
from games.engine.saves import days
from games.engine.saves.transfer import is_export, merging, reading
from games.engine.saves.transfer.merging import Incoming, Report
from games.engine.ui.actions import Offer
from games.engine.ui.controls import button
from games.engine.ui.flow import Flow
from games.engine.ui.looks import PRIMARY


class Merge(DataAction):
    """Take in what a link has brought or, `restoring`, the deleted matches that were left out."""

    incoming: Incoming
    restoring: bool = False


class Imported(Notice):
    """Says what was stored, and offers back the matches that were left out."""

    def __init__(self, app: App, report: Report) -> None:
        """Put the report in words."""
        whole = not (report.stopped or report.cut_short)
        title = say("Imported") if whole else say("Imported in part")
        super().__init__(app, title, *account(report))
        self.left_out = report.left_out

    def footer(self, flow: Flow) -> None:
        """Add the way to have them back, beside OK."""
        deleted = len({fact.id for fact in self.left_out.facts})
        label = count("Bring it back", "Bring them back", deleted)
        back = [button(label, Choose(Merge(self.left_out, True)), id="restore")] if deleted else []
        flow.buttons(*back, button(say("OK"), Back(), PRIMARY, id="dismiss"))


def open_text(app: App, text: str) -> None:
    """Open an export, or a link from Carry on elsewhere. May raise BadInput."""
    if is_export(text):
        _bring_in(app, text)
    else:
        _offer_carried(app, text)


def _bring_in(app: App, text: str, route: str | None = None) -> None:
    """Import an export, or raise BadInput. With a route, go there, and report only trouble."""
    report = Report()
    _run(app, reading.merge(app.shelf, text, report), report, route)


def arrive(app: App, saves: bytes, route: str) -> None:
    """Go on in this tab from where a frame was."""
    text = saves.decode(errors="replace")
    if is_export(text):
        _bring_in(app, text, route)
    else:
        app.post(Go(route))


def _offer_carried(app: App, text: str) -> None:
    """Say what another device's link holds, and ask before taking it. May raise BadInput."""
    app.shelf.reload()
    incoming = carrying.read(app, text)
    if not incoming.facts:
        raise BadInput(say("This link has no match, and no day that your streaks lack."))
    lines = [match_line(app, f) for f in incoming.facts if isinstance(f, Saved)]
    entries = (fact for fact in incoming.facts if isinstance(fact, Entry))
    if total := sum(len(entry.figures[days.CARRIED]) for entry in entries):
        lines.append(
            count("{n} more day for your streaks", "{n} more days for your streaks", total)
        )
    text_shown = say(
        "From your other device: {things}. Nothing that you have here is lost.",
        things=joined(lines, "; "),
    )
    yes = Offer(say("Carry on here"), Merge(incoming))
    app.post(Ask(say("Carry on here?"), text_shown, yes, grave=False, no=say("Not now")))


def merge(app: App, action: Merge) -> None:
    """Merge some facts. If they are one match to go on with, open it."""
    report, facts = Report(), action.incoming.facts
    work = merging.restoring if action.restoring else merging.merging
    matches = [] if action.restoring else [fact for fact in facts if isinstance(fact, Saved)]
    _run(app, work(app.shelf, action.incoming, report), report, matches[0] if matches else None)


def _run(app: App, work: Thought[Report], report: Report, then: Saved | str | None) -> None:
    """Save what is open, and show the work's progress."""
    for screen in app.stack:
        screen.save()
    dialog = Working(app, say("Importing"), report)
    app.open(dialog)
    app.think(work, partial(_imported, app, dialog, then), None)


def _imported(app: App, dialog: Working, then: Saved | str | None, report: Report) -> None:
    """Show what has come. Go on to a route or a match, unless there is something to tell."""
    app.close(dialog)
    for name in app.catalog.names:
        app.sync(name)
    app.restyle()
    for screen in app.stack:
        screen.refresh()
    if then is None or report.stopped or report.left_out.facts:
        app.open(Imported(app, report))
    elif isinstance(then, str):
        app.post(Go(then))
    else:
        app.post(Go(f"{then.game}/{app.shelf.name_of(then)}"))
        if remark := _remark(app, then, report):
            app.post(OpenPage(lambda _: Notice(app, say("Carry on here"), remark)))


def _remark(app: App, sent: Saved, report: Report) -> Message:
    """Say why the match that opens is not just as it was sent, if it is not."""
    here = app.shelf.follow(sent)
    if here is None:
        return say("You have already finished that match here.")
    if report.counts["apart"]:
        return say("It was also played on here, with other moves. Both copies are kept.")
    if len(here.log) > len(sent.log):
        return say("You have since played on here, so this is where it stands.")
    return NOTHING


def account(report: Report) -> list[Message]:
    """Put a report in words."""
    deleted = len({fact.id for fact in report.left_out.facts})
    troubles = [
        (report.cut_short, say("This file is incomplete: some of it is missing.")),
        (report.stopped, say("The storage would take no more. Make room, and import it again.")),
        (n := report.counts["damaged"], say("Damaged lines left out: {total}.", total=n)),
        (n := report.counts["newer"], say("Items that need a newer Passatempo: {total}.", total=n)),
        (deleted, say("Matches left out, as you deleted them here: {total}.", total=deleted)),
    ]
    told = [text for applies, text in troubles if applies]
    nothing = say("Nothing was added.") if told else say("You already had everything in this file.")
    return [*(_gains(report) or [nothing]), *told]


def _gains(report: Report) -> list[Message]:
    """Say all that an import has changed."""
    counts = report.counts
    added, known = counts["results"], counts["known"] + counts["revised"]
    lines = [
        (added, say("Results added: {total}.", total=added)),
        (added and known, say("Results that were here already: {total}.", total=known)),
        (n := counts["revised"], say("Results with a new name, or found assisted: {n}.", n=n)),
        (not added and counts["moves"], say("The moves of some finished matches were added.")),
        (n := counts["matches"], say("Unfinished matches brought in: {total}.", total=n)),
        (n := counts["apart"], say("Played apart, and so kept as two copies: {n}.", n=n)),
        (n := counts["days"], say("Days added to your streaks: {total}.", total=n)),
        (counts["training"], say("Your training there was added to your training here.")),
        (counts["settings"], say("Settings that you had not chosen here came from the file.")),
    ]
    texts = [text for applies, text in lines if applies]
    rest = say("No match was new, but the rest was brought in.")
    return [rest] if counts["other"] and not texts else texts
