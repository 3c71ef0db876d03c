"""The screens that look after the player's data, for the checks that hold on every screen."""

from games.engine.core.message import say
from games.engine.host import events
from games.engine.pages.data.working import Working
from games.engine.saves.transfer import Work
from tests.driver import go
from tests.engine.saves.support import NUMBERS, drop, exported, saved


def tour(p):
    p.host.lasting = "fleeting"
    p.start(NUMBERS)
    yield "tab-offer"
    go(p, "")
    yield "home-fleeting"
    p.host.lasting = "at-risk"
    go(p, "settings").click("erase")
    yield "erase"
    p.press("escape")
    yield "settings-at-risk"
    p.host.lasting = "safe"
    work = Work()
    work.done, work.total = 2, 5
    p.app.open(Working(p.app, say("Importing"), work))
    yield "working"
    drop(p.press("escape"), exported(saved("tour", "1234"))[:-5])
    yield "imported-in-part"
    go(p, "history/mastermind").click("delete:tour")
    yield "delete-match"
    p.storage.blocked = True
    p.click("yes").send(events.Quit())
    yield "unsaved"
    go(p, "settings")
    yield "settings-failing"
    p.storage.blocked = False
    p.wait(4)
