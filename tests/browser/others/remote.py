"""A player for the browsers that Playwright cannot drive. It knows only what the page names."""

import json

from tests.browser.players import (
    mastermind_guesses,
    numbers_moves,
    sudoku_moves,
    until,
)
from tests.browser.site import UNHURRIED
from web.chromium import MARK

CONTROLS = """[...document.querySelectorAll("[data-role=%s]")].map((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const name = element.getAttribute("aria-label") ?? element.textContent;
  return { name, at: [Math.round(x + width / 2), Math.round(y + height / 2)] };
})"""
NOTE_ERRORS = (
    UNHURRIED
    + """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
console.error = (text) => errors.push(String(text));"""
)


class Remote:
    """A subclass runs a script, clicks at points and types. A line end stands for Enter."""

    def run(self, code): ...

    def click_at(self, *points): ...

    def type(self, text): ...

    def evaluate(self, code):
        wrapped = f"Promise.resolve({code}).then((value) => JSON.stringify(value ?? null))"
        return json.loads(self.run(wrapped))

    def wait_for_the_game(self):
        self.evaluate(f"({MARK})('complete')")

    def controls(self, role):
        return self.evaluate(CONTROLS % role)

    def names(self, role):
        return [control["name"] for control in self.controls(role)]

    def find(self, role, name=""):
        """Wait for a control whose name starts so."""
        found = until(
            lambda: self.controls(role),
            lambda controls: any(control["name"].startswith(name) for control in controls),
        )
        return next(control for control in found if control["name"].startswith(name))

    def click(self, name):
        self.click_at(self.find("button", name)["at"])

    def cells(self):
        self.find("gridcell")
        return self.names("gridcell")


def win_numbers(player):
    player.click("Play Numbers")
    moves, _ = numbers_moves(player.cells())
    for pair in moves:
        before = player.controls("gridcell")
        if pair is None:
            player.type("r")
        else:
            player.click_at(*(before[cell]["at"] for cell in pair))
        until(lambda: player.names("gridcell"), lambda now, before=before: differ(before, now))
    player.find("heading", "Board cleared")


def differ(before, now):
    """Tell whether the numbers have changed, and not only which is selected."""
    return [c["name"].partition(",")[0] for c in before] != [n.partition(",")[0] for n in now]


def win_sudoku(player):
    player.click("Play Sudoku")
    moves = sudoku_moves(player.cells())
    places = player.controls("gridcell")
    for digit in sorted({digit for _, digit in moves}):
        player.click(f"Digit {digit}")
        player.click_at(*(places[cell]["at"] for cell, wanted in moves if wanted == digit))
    player.find("textbox")
    player.type("Ana\n")
    player.find("heading", "Solved in")


def win_mastermind(player):
    player.click("Play Mastermind")
    player.find("gridcell")

    def answers():
        return [name for name in player.names("gridcell") if "black" in name]

    for guess in mastermind_guesses(lambda: player.names("gridcell")):
        before = answers()
        player.type(f"{guess}\n")
        until(answers, lambda now, before=before: now != before)
    player.find("textbox")
    player.type("Ana\n")
    player.find("heading", "Found in")
