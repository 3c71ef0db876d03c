"""The games as a blind player meets them: the accessibility tree, and keys."""

import re

import pytest

from games.numbers.model import rules as numbers
from tests.browser.players import (
    SEEDED,
    SYMBOLS,
    mastermind_guesses,
    mastermind_turns,
    numbers_board,
    numbers_moves,
    sudoku_grid,
    sudoku_moves,
    until,
)
from tests.browser.reader import MOST_STOPS, Reader


@pytest.fixture
def reader(visit):
    reader = Reader(visit(script=SEEDED))
    reader.is_at("heading", "^Passatempo$")
    return reader


def sign(reader):
    reader.tab_to("textbox", "Your name")
    reader.type("Inês")
    reader.press("Enter")


def test_numbers_is_won(reader):
    reader.use("Play Numbers")
    reader.is_at("heading", "^Numbers$")
    reader.hears("Pick two numbers")
    reader.tab_to("gridcell")
    board, at = numbers_board(reader.cells()), reader.place()
    assert board[at].isdigit(), "The way in should lead to the numbers, not to unused rows."
    odd = next(
        c for c in range(107, 0, -1) if numbers.colour(board[c]) != numbers.colour(board[at])
    )
    reader.press("Enter")
    reader.hears(f"Selected {board[at]}, row {at // 9 + 1}, column {at % 9 + 1}")
    at = reader.walk(at, odd)
    reader.press("Space")
    reader.hears(f"Selected {board[odd]}, row {odd // 9 + 1}, column {odd % 9 + 1}")
    reader.press("Escape")
    moves, points = numbers_moves(reader.cells())
    assert None in moves
    for number, pair in enumerate(moves, 1):
        if pair is None:
            reader.press("r")
            reader.hears(r"Refilled\..* \d+ numbers left")
            board = numbers_board(reader.cells())
            continue
        for index in pair:
            at = reader.walk(at, index)
            reader.press("Enter")
        taken, (board, gone) = [board[index] for index in pair], numbers.take(board, *pair)
        if number == 1:
            reader.hears(r"Took {} and {}\. Score: 9, 52 numbers left".format(*taken))
        if gone and number < len(moves):
            reader.hears(r"rows? cleared")
            assert reader.focus()[0] == "gridcell", "The focus went with the row."
            at = reader.place()
    reader.hears(rf"Board cleared\. Score: {points}\b")
    reader.is_at("heading", "^Numbers$")
    assert str(points) in reader.names("cell")


def test_sudoku_is_won(reader):
    reader.use("Play Sudoku")
    reader.is_at("heading", "^Sudoku$")
    reader.tab_to("gridcell")
    assert reader.names("row") == [f"Row {row}" for row in range(1, 10)]
    grid, moves = sudoku_grid(reader.cells()), sudoku_moves(reader.cells())
    given, (blank, digit) = re.search("[1-9]", grid).start(), moves[0]
    at = reader.walk(reader.place(), given)
    reader.is_at("gridcell", f"^{grid[given]}, given")
    reader.press(digit)
    reader.hears("is given and cannot change")
    at, where = reader.walk(at, blank), f"row {blank // 9 + 1}, column {blank % 9 + 1}"
    reader.press(max(grid[blank // 9 * 9 :][:9]))
    reader.hears("This row already has its")
    reader.press("m", digit)
    reader.hears(f"marks {digit}, {where}")
    reader.press("m", digit)
    reader.hears(f"^{digit}, {where}")
    reader.press("Control+z")
    reader.hears("Undid")
    reader.is_at("gridcell", f"marks {digit}, {where}")
    for index, digit in moves:
        at = reader.walk(at, index)
        reader.press(digit)
    reader.hears(r"Solved in \d+:\d\d\. Score: \d+")
    reader.is_at("textbox", "Your name")
    sign(reader)
    assert "Inês" in reader.names("cell")
    reader.use("Play again")
    until(reader.cells, lambda names: names and sudoku_grid(names) != grid)


def test_mastermind_is_won(reader):
    reader.use("Play Mastermind")
    reader.is_at("heading", "^Mastermind$")
    reader.use("triangle")
    reader.hears("Place 1: triangle")
    reader.press("Enter")
    reader.hears("Colours cannot repeat")
    reader.press("Backspace")
    reader.hears("Took back: triangle")
    reader.tab_to("gridcell", key="Shift+Tab")
    for number, guess in enumerate(mastermind_guesses(reader.cells), 1):
        reader.press(*guess)
        reader.hears(f"Place 4: {SYMBOLS[int(guess[3]) - 1]}")
        assert reader.focus()[0] == "gridcell", "A screen reader takes digits only in a grid."
        reader.press("Enter")
        heard = reader.hears(r"(\d) black, (\d) white|Found in")
        if heard[1] not in (None, "4"):
            answer = mastermind_turns(reader.cells())[number - 1].answer
            assert answer == (int(heard[1]), int(heard[2]))
    reader.hears(rf"Found in {number} guesses\. Score: \d+")
    reader.is_at("textbox", "Your name")
    sign(reader)
    assert "Inês" in reader.names("cell")
    until(reader.text, lambda text: "Skill: " in text)


def test_hints_are_read_out_and_dialogs_give_the_focus_back(reader):
    reader.use("Play Numbers")
    reader.is_at("heading", "^Numbers$")
    reader.tab_to("gridcell")
    reader.press("ArrowDown", "ArrowRight")
    here = reader.focus()
    for key, title in ("?", "Keys"), ("n", "New game"):
        reader.press(key)
        assert reader.names("dialog") == [title] and not reader.cells()
        assert reader.focus()[0] in ("heading", "button")
        reader.press("Escape")
        assert reader.focus() == here
    reader.press("h")
    reader.hears(r"Where to look\. .*row \d+")
    reader.press("h")
    pair = reader.hears(r"(\d) \(row \d+, column \d\) and (\d) \(row \d+, column \d\)")
    assert reader.focus() == here
    reader.use("Do it")
    reader.hears(f"Took {pair[1]} and {pair[2]}")
    assert reader.focus()[0] == "gridcell"

    reader.use("Give up", "Shift+Tab")
    reader.is_at("button", "Keep playing")
    reader.press("Enter")
    reader.is_at("button", "Give up")
    reader.use("Menu")
    reader.use("Settings")
    reader.is_at("heading", "^Settings$")
    reader.press("Escape")
    reader.is_at("button", "Menu")
    reader.use("Home", "Shift+Tab")
    reader.is_at("heading", "^Passatempo$")


def test_a_sudoku_hint_is_heard_closed_and_followed_by_hand(reader):
    reader.use("Play Sudoku")
    reader.is_at("heading", "^Sudoku$")
    reader.tab_to("gridcell")
    index, digit = sudoku_moves(reader.cells())[0]
    reader.walk(reader.place(), index)
    reader.press("h", "Enter")
    reader.hears(r"Where to look\. .*(row|column|box)")
    reader.press("Escape", digit)
    assert reader.cells()[index].startswith(f"{digit}, row")


def way_out(reader, key):
    """Press a key until the focus leaves the game, and give the stops on the way."""
    stops = []
    while reader.press(key) or (found := reader.focus())[0] != "RootWebArea":
        stops.append(found)
        assert len(stops) < MOST_STOPS, stops
    return list(dict.fromkeys(stops))  # with no toolbar to go to, Chromium may first go round


def test_tab_reaches_every_control_and_is_never_trapped(reader):
    reader.use("Play Mastermind")
    reader.is_at("heading", "^Mastermind$")
    for keys in [], ["Tab", "?"]:
        reader.press(*keys)
        way_out(reader, "Shift+Tab")
        stops = way_out(reader, "Tab")
        controls = [item[:2] for item in reader.items() if item.role in ("button", "switch")]
        assert [stop for stop in stops if stop[0] != "gridcell"] == controls
        assert len(stops) - len(controls) == bool(reader.cells())
        assert way_out(reader, "Shift+Tab") == stops[::-1]
