"""A beginner's board: a question mark in the chosen cell, and no tool but the digits."""

from games.engine.api import view as ui
from games.engine.api.model import say, verbatim
from games.sudoku.model.rules import State
from games.sudoku.model.shape import Shape
from games.sudoku.screen.actions import Digit
from games.sudoku.screen.controls import pad
from games.sudoku.screen.draw import grid, match
from games.sudoku.screen.view import SudokuScene, View

MOST_ABREAST = 5  # digits in a row of the pad, in the narrowest window


def plain(game: ui.Game[State, View], shape: Shape, view: View) -> ui.Game[State, View]:
    """Give the game with this board and its digits' keys, opening with a view."""
    digits = {str(digit): Digit(digit) for digit in shape.digits}
    keys = ui.Binding(digits, verbatim(f"1–{shape.size}"), say("Write a digit"))
    return game._replace(view=view, draw=draw, keys=(keys,))


def draw(canvas: ui.Canvas, scene: SudokuScene, board: ui.Control) -> None:
    """Draw the board with no numbers in its margin, which a beginner would take for digits."""
    match.draw(canvas, scene, board, numbered=False)
    plan = grid.Plan(scene.state.shape, board.rect)
    for cell in scene.view.selection:
        if scene.state.digits[cell] == "0":
            grid.digit(canvas, plan, cell, "?", True, canvas.theme.accent)


def digit_pad(shape: Shape, room: ui.Room, enabled: bool) -> list[ui.Strip]:
    """Give the digits in one row, or in two where they are too many."""
    keys = [key._replace(enabled=enabled) for key in pad.keys(shape)]
    height, gap = (ui.TOUCH, 4) if room == "tight" else (56, 8)
    across = len(keys) if len(keys) <= MOST_ABREAST else (len(keys) + 1) // 2
    return [ui.Strip(keys[n : n + across], height, gap) for n in range(0, len(keys), across)]
