"""Takes a player through A killer's sums by roles and names, in any language."""

import re
from math import isqrt

from games.sudoku.model.shape import Cage, Shape
from games.sudoku.model.solver import solutions
from tests.short_lessons import press
from tests.sudoku.lessons.first_steps_walk import (
    cells,
    chosen,
    grid,
    offered,
    pick,
    show_me,
    write,
)

TASKS = 12


def shape(player):
    """Read the cages from the cells' names: each ends with a total, a corner and a size."""
    cages = {}
    for cell, control in enumerate(cells(player)):
        total, *corner, _ = re.findall(r"\d+", player.app.setter.text(control.label))[-4:]
        cages.setdefault((int(total), *corner), []).append(cell)
    made = tuple(Cage(tuple(members), key[0]) for key, members in cages.items())
    return Shape(isqrt(len(cells(player)))).with_cages(made)


def solve(player, name):
    """Solve the task on the screen. Its first digit meets a refusal and Show me."""
    if offered(player, "It depends"):
        press(player, "It depends")
        yield f"{name}-wrong"
        player.click("10", "button")
        return
    (answers,) = solutions(grid(player), shape=shape(player))
    if chosen(player) is None:
        pick(player, grid(player).index("0"))
    write(player, int(answers[chosen(player)]) % 4 + 1)
    yield f"{name}-wrong"
    show_me(player)
    yield f"{name}-shown"
    while offered(player, "Show me"):
        if chosen(player) is None:
            pick(player, grid(player).index("0"))
        write(player, int(answers[chosen(player)]))


def walk(player):
    """Go through every task, and stop at the last one's ways on."""
    for number in range(1, TASKS + 1):
        name = f"sums-{number}"
        yield name
        yield from solve(player, name)
        yield f"{name}-solved"
        if number < TASKS:
            press(player, "Next").wait(0.2, 0.05)
