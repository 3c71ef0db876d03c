"""Takes a player through First steps by roles and names, in any language."""

import re
from math import isqrt

from games.sudoku.model.shape import Shape
from games.sudoku.model.solver import solutions
from tests.short_lessons import press, words

TASKS = 12


def offered(player, english):
    buttons = [player.app.setter.text(c.label) for c in player.controls if c.role == "button"]
    return words(player, english) in buttons


def cells(player):
    return [control for control in player.controls if control.role == "gridcell"]


def grid(player):
    """Read the board from the cells' names, each of which starts with its digit if it has one."""
    names = (player.app.setter.text(cell.label) for cell in cells(player))
    return "".join(re.match(r"\d?", name)[0] or "0" for name in names)


def solution(player):
    (only,) = solutions(grid(player), shape=Shape(isqrt(len(cells(player)))))
    return only


def chosen(player):
    return next((number for number, cell in enumerate(cells(player)) if cell.on), None)


def pick(player, cell):
    return player.click(player.app.setter.text(cells(player)[cell].label), "gridcell")


def write(player, digit):
    return press(player, "Digit {digit}", digit=digit)


def show_me(player):
    return press(player, "Show me")


def solve(player, name):
    """Solve the task on the screen. The first digit of each meets a refusal and Show me."""
    answers, erring = solution(player), True
    while offered(player, "Show me"):
        if chosen(player) is None:
            pick(player, grid(player).index("0"))
        if chosen(player) is None:  # it asks for one digit's place, and that was not it
            yield f"{name}-wrong-cell"
            show_me(player)
        answer = int(answers[chosen(player)])
        if erring:
            write(player, answer % 4 + 1)
            yield f"{name}-wrong-digit"
            show_me(player)
            yield f"{name}-shown"
        write(player, answer)
        erring = False


def walk(player):
    """Go through every task, and stop at the last one's ways on."""
    for number in range(1, TASKS + 1):
        name = f"first-steps-{number}"
        yield name
        yield from solve(player, name)
        yield f"{name}-solved"
        if number < TASKS:
            press(player, "Next").wait(0.1)
