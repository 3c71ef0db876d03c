"""Ways to play drills. `walk` knows only roles, names and the shipped positions."""

from games.engine.api.actions import Enter
from games.engine.core.message import say
from games.sudoku.coach.training.drills import drill, drill_count
from games.sudoku.coach.training.lessons import ROUND
from games.sudoku.coach.training.skills import DRILL, progress_of, skill_at
from games.sudoku.lessons.drilling import BARE, FIRST_DRILL
from games.sudoku.screen.contents import surroundings
from tests.driver import Player, go
from tests.sudoku.lessons.first_steps_walk import cells


def press(player, template, **args):
    """Press a button by its name, in the player's language."""
    return player.click(player.app.setter.text(say(template, **args)))


def on_board(player, technique):
    """Give the number of the drill whose digits and cages the cells' names have."""
    text = player.app.setter.text
    names = [text(cell.label) for cell in cells(player)]
    digits = "".join(name[0] if name[0].isdigit() else "0" for name in names)
    for number in range(drill_count(technique)):
        example = drill(technique, number)
        if example.digits == digits:
            around = map(text, surroundings(example.board.shape))
            if all(map(str.endswith, names, around)):
                return number
    raise LookupError(f"no drill of {technique} is on the board")


def tap(player, candidates):
    """Press each cell and then its digit, with whatever tool is in hand."""
    for cell, digit in candidates:
        control = cells(player)[cell]
        if not control.on:
            player.click(control.id)
        player.click(f"digit:{digit}")
    return player


def solve(player, technique, answer=0):
    place, remove = drill(technique, on_board(player, technique)).answers[answer]
    for each in place or remove:
        if not any(control.id == "main" for control in player.controls):  # a shorter use is made
            tap(player, [each])
    return player


def walk(player, technique):
    """Go through a round, up to the way on from its last drill."""
    for turn in range(ROUND):
        yield f"drill-{turn + 1}"
        solve(player, technique)
        yield f"drill-{turn + 1}-solved"
        if turn == 0:
            press(player, "Explain")
            yield "drill-explained"
            press(player, "Close")
        if turn < ROUND - 1:
            press(player, "Next").wait(0.1)


def skip_to(player, technique, number):
    """Record that the player needed help with every drill that comes before one."""
    for earlier in range((number - FIRST_DRILL) % drill_count(technique)):
        player.app.post(Enter("sudoku", DRILL, str(earlier), {technique: ()}))
    return player.send()


def drilling(technique, player=None, turn=0, **options):
    """Open a technique's drills, straight at one turn of the round."""
    player = go(player or Player(reduced_motion=True, **options), f"sudoku/learn/{technique}")
    screen = player.app.top
    number = [part.id for part in screen.place.lesson.parts].index("drills")
    screen._open(screen.place._replace(number=number, task=turn))
    return player.send()


def try_drill(player, technique, passed):
    """Solve a drill on a bare board, or have its answer shown."""
    drilling(technique, player, BARE)
    return solve(player, technique) if passed else press(player, "Show the answer")


def skill(player, technique="pointing"):
    return skill_at(technique, player.app.player("sudoku").history.folded(progress_of))
