"""A setter's link in the trimmed site: from the paste to a hint, and a short link's one request."""

from games.sudoku.formats.links.short import FOR_PAGES
from games.sudoku.formats.links.writing import link
from tests.browser.players import NAMED, accept_help, button, heading, press, says, starting
from tests.browser.site import axe, origin, paste
from tests.sudoku.tour_setters import SHORT, made
from web.server import Handler, serving

BOARD, _ = made("anti-knight", "arrow", "sandwich", "thermometer", blanks=30)
# The real site is never asked: what is meant for it goes to a server of the test's own.
REROUTED = """
const fetchAnywhere = fetch;
globalThis.fetch = (address, options) =>
  fetchAnywhere(typeof address === "string" ? address.replace("%s", "%s") : address, options);
"""


def test_a_link_is_read_played_and_explained(visit):
    page = visit("open", storage=NAMED, phone=True)
    paste(page, link(BOARD))
    says(page, "It has one solution")
    assert not axe(page)
    button(page, "Play").click()
    button(page, "Rules").click()
    says(page, "Cells a knight’s move apart hold different digits.")
    assert not axe(page)
    press(page, "Escape")
    accept_help(page).get_by_text("Where to look").first.wait_for()


def test_a_short_link_is_asked_for_only_at_a_press(visit, tmp_path, problems):
    asked = []

    class Site(Handler):
        def end_headers(self):
            asked.append((self.path, self.headers["Referer"], self.headers["Cookie"]))
            self.send_header("Access-Control-Allow-Origin", "*")
            super().end_headers()

    (tmp_path / "abc123").write_text("fpuzzles" + link(BOARD).partition("load=")[2])
    with serving(tmp_path, handler=Site) as address:
        page = visit("open", storage=NAMED, script=REROUTED % (FOR_PAGES, address))
        paste(page, SHORT)
        ask = button(page, starting("Ask sudokupad.svencodes.com"))
        ask.wait_for()
        assert asked == []
        ask.click()
        heading(page, "Before you play").wait_for()
    assert asked == [("/abc123", None, None)]
    assert problems == [f"{origin(address)}/abc123"]
    problems.clear()
