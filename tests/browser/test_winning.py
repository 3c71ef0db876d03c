"""Each game won in Chromium, with a mouse and as a phone, and its score found again."""

import re

import pytest

from tests.browser.players import (
    SEEDED,
    SYMBOLS,
    at_home,
    button,
    cell,
    cell_names,
    centres,
    expect,
    heading,
    mastermind_guesses,
    numbers_moves,
    says,
    shown_cells,
    sign,
    starting,
    sudoku_moves,
    table_rows,
    until,
)
from tests.browser.site import reload, settle

NAME = "Conceição"


class Mouse:
    def __init__(self, page):
        self.page, self.at = page, page.mouse.click

    def press(self, control):
        control.click()

    def sign(self):
        sign(self.page, NAME)

    def resize(self, width, height):
        """Change the window, and wait until the board has followed and lies within it."""
        grid, names = self.page.get_by_role("grid"), cell_names(self.page)
        before = grid.bounding_box()
        self.page.set_viewport_size({"width": width, "height": height})
        box = until(grid.bounding_box, lambda box: box != before)
        assert 0 <= box["x"] < box["x"] + box["width"] <= width
        assert 0 <= box["y"] < box["y"] + box["height"] <= height
        assert cell_names(self.page) == names


class Finger(Mouse):
    def __init__(self, page):
        self.page, self.at = page, page.touchscreen.tap

    def press(self, control):
        control.tap()

    def sign(self):
        """Enter the name as a phone's keyboard does, with no key events."""
        field = self.page.get_by_role("textbox", name="Your name")
        field.tap()
        expect(field).to_be_focused()
        self.page.keyboard.insert_text(NAME)
        button(self.page, "OK").tap()


@pytest.fixture(params=["mouse", "touch"])
def hand(request, visit):
    """A player at the home screen. With a mouse everything is animated, as it is by default."""
    if request.param == "touch":
        return Finger(visit(script=SEEDED, phone=True))
    return Mouse(visit(script=SEEDED, reduced_motion="no-preference"))


def turn(hand):
    """Turn the phone on its side, or make the window as narrow as it gets."""
    hand.resize(*((844, 390) if isinstance(hand, Finger) else (320, 568)))


def score_survives(hand, game):
    """Give the one row of the results' table, after finding it again from home in a new load."""
    page = hand.page
    (row,) = table_rows(page)
    hand.press(button(page, "Back"))
    at_home(page)
    page.set_viewport_size({"width": 390, "height": 844})
    reload(page)
    expect(button(page, f"Play {game}")).to_be_attached()
    hand.press(button(page, "Progress"))
    hand.press(page.get_by_role("radio", name=game))
    until(lambda: page.get_by_role("cell").all_text_contents(), row.__eq__)
    return row


def test_numbers(hand):
    page = hand.page
    hand.press(button(page, "Play Numbers"))
    moves, points = numbers_moves(cell_names(page))
    for part in moves[:-5], moves[-5:]:
        places = centres(page.get_by_role("gridcell"))
        for pair in part:
            if pair is None:
                hand.press(button(page, starting("Refill")))
            for index in pair or ():
                hand.at(*places[index])
        if part == moves[:-5]:
            turn(hand)
    expect(heading(page, starting("Board cleared"))).to_be_attached()
    refills = str(moves.count(None))
    assert score_survives(hand, "Numbers") == ["1", "Won", refills, str(points)]


def wheel_to(page, digit):
    """Turn the wheel a notch at a time until a digit is the current value."""
    key = page.get_by_role("button", name=f"Digit {digit}")
    for _ in range(10):
        if key.get_attribute("aria-pressed") == "true":
            return
        page.mouse.wheel(0, 100)
        settle(page)
    pytest.fail(f"The wheel never reached {digit}.")


def fill_the_courses_way(hand, moves):
    """Pick each value with the wheel, toggle a mark with the right button, put with the left."""
    page, places = hand.page, centres(hand.page.get_by_role("gridcell"))
    page.mouse.move(*places[40])
    for digit in sorted({digit for _, digit in moves}):
        wheel_to(page, digit)
        blanks = [index for index, wanted in moves if wanted == digit]
        for content in f"marks {digit},", "empty,":
            hand.at(*places[blanks[0]], button="right")
            expect(cell(page, blanks[0])).to_have_text(starting(content))
        for index in blanks:
            hand.at(*places[index])


def fill_by_touch(hand, moves):
    """Tap a cell and then its digit, after trying a mark in the first."""
    page = hand.page
    places = centres(page.get_by_role("gridcell"))
    keys = centres(page.get_by_role("button", name=starting("Digit")))
    marks, (first, digit) = page.get_by_role("switch", name="Marks"), moves[0]
    marks.tap()
    hand.at(*places[first])
    hand.at(*keys[int(digit) - 1])
    expect(cell(page, first)).to_have_text(starting(f"marks {digit},"))
    marks.tap()
    for index, digit in moves:
        hand.at(*places[index])
        hand.at(*keys[int(digit) - 1])


def test_sudoku(hand):
    page = hand.page
    hand.press(button(page, "Play Sudoku"))
    moves = sorted(sudoku_moves(cell_names(page)), key=lambda move: move[1])
    fill = fill_by_touch if isinstance(hand, Finger) else fill_the_courses_way
    fill(hand, moves[:-3])
    turn(hand)
    fill(hand, moves[-3:])
    hand.sign()
    says(page, "You rank 1 of 1.")
    expect(page.get_by_role("heading", name="Solved in")).to_be_attached()
    rank, name, board, points = score_survives(hand, "Sudoku")
    assert (rank, name) == ("1", NAME)
    assert int(board) > 0 and int(points) > 0


def test_mastermind(hand):
    page, made = hand.page, 0
    hand.press(button(page, "Play Mastermind"))
    page.get_by_role("grid").wait_for()
    for guess in mastermind_guesses(lambda: shown_cells(page)):
        if made == 1:
            turn(hand)
        for colour in guess:
            name = re.compile(rf"\b{SYMBOLS[int(colour) - 1]}\b")
            hand.at(*centres(page.get_by_role("button", name=name))[0])
        hand.press(button(page, "Confirm"))
        made += 1
    hand.sign()
    assert made > 1
    expect(heading(page, f"Found in {made} guesses")).to_be_attached()
    assert score_survives(hand, "Mastermind")[:3] == ["1", NAME, str(made)]
