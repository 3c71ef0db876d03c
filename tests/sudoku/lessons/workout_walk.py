"""Takes a player through the workout, reading each position from the names of its cells."""

import re

from games.engine.core.thought import finish
from games.sudoku.coach.hints import easiest
from games.sudoku.coach.position import position_of
from games.sudoku.model.shape import mask_of
from games.sudoku.model.solver import solutions


def on_the_board(player):
    """Give the position, in any language: a name starts with a digit, or else lists the marks."""
    digits, excluded = "", []
    for cell in range(81):
        name = player.app.setter.text(player.find(f"cell{cell}").label)
        held = re.split(r"row|linha|ruled out|sem ", name)[0]
        digits += held[0] if held[0].isdigit() else "0"
        marks = mask_of(map(int, re.findall(r"\d", held)))
        excluded.append(~marks if marks else 0)
    return position_of(digits, excluded)


def write(player, cell, digit, crossing_out=False):
    """Put a digit in, or cross a mark out."""
    player.click(f"cell{cell}").press(f"ctrl+{digit}" if crossing_out else str(digit))


def find_the_step(player):
    position = on_the_board(player)
    step, [solution] = finish(easiest(position, unique=True)), solutions(position.digits)
    assert all(solution[cell] == str(digit) for cell, digit in step.place)
    assert all(solution[cell] != str(digit) for cell, digit in step.remove)
    if step.place and position.masks != position_of(position.digits).masks:
        player.press("m")
    for cell, digit in step.place or step.remove:
        if "main" not in player.app.top.tree.by_id:
            write(player, cell, digit, crossing_out=not step.place)
    return step


def settled(player):
    """Wait for the next position to be made."""
    while player.app.jobs:
        player.wait(0.1)
    return player


def walk(player):
    for number in range(5):
        settled(player)
        yield f"workout-{number}"
        find_the_step(player)
        yield f"workout-{number}-found"
        player.click("main")
    yield "workout-summary"
