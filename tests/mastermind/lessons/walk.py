"""Takes a player through a lesson of Mastermind, once wrong and then right at each position."""

import re

from games.mastermind.model.shape import COURSE
from tests.mastermind.support import codes_of, groups, pegs, remaining
from tests.short_lessons import grid, press, says, through, words

LESSONS = "reading", "comparing", "splitting"
COLOURS = "triangle", "square", "diamond", "cross", "star", "bar", "heart"
OUT = "This time the change lost a peg. Pick the colour that cannot be in the secret."


def walk(player):
    return through(player, solve)


def rows(player):
    """Read each row of the board as a code, with 0 for anything but a colour, and its answer."""
    digits = {words(player, name): str(digit) for digit, name in enumerate(COLOURS, 1)}
    read = []
    for row in grid(player):
        said = [name.split(": ")[1] for _, name in row]
        answer = tuple(map(int, re.findall(r"\d", said[4]))) if len(said) > 4 else ()
        read.append(("".join(digits.get(name, "0") for name in said[:4]), answer))
    return read


def turns(player):
    return [(code, answer) for code, answer in rows(player) if answer]


def kind(player):
    if says(player, "Add a black peg"):
        return "answer"
    if says(player, "The secrets that are left"):
        return "split"
    if words(player, "Confirm") in player.text.splitlines():
        return "fit"
    if words(player, "heart") not in player.text.splitlines():
        return "placed"
    return "out" if says(player, OUT) else "in"


def solve(player):
    act, right, wrong = choices(player)
    act(player, wrong[0])
    yield "wrong"
    act(player, right[0])


def choices(player):
    """Give the way to answer the position, its right answers and its wrong ones."""
    act, options, holds = _question(player)
    return act, [o for o in options if holds(o)], [o for o in options if not holds(o)]


def _question(player):
    asked, read = kind(player), rows(player)
    if asked == "answer":
        answers = [(black, white) for black in range(5) for white in range(5 - black)]
        return give, answers, lambda given: given == pegs(read[1][0], read[0][0])
    if asked == "split":
        secrets = [code for code, _ in read[:-1]]
        act, guesses = (choose, offered(player)) if offered(player) else (build, codes_of(COURSE))
        return act, guesses, lambda guess: len(groups(secrets, guess)) == len(secrets)
    left = remaining(COURSE, turns(player))
    if asked == "fit":
        return build, codes_of(COURSE), left.__contains__
    if asked == "placed":
        spots = [(row, place) for row in (0, 1) for place in range(4)]
        return point, spots, lambda at: all(s[at[1]] == read[at[0]][0][at[1]] for s in left)
    return pick, "1234567", lambda colour: all((colour in s) == (asked == "in") for s in left)


def offered(player):
    """Give the button of each guess that is on offer."""
    names = {words(player, name): str(digit) for digit, name in enumerate(COLOURS, 1)}
    buttons = [player.app.setter.text(c.label) for c in player.controls if c.role == "button"]
    codes = {"".join(names.get(w, "") for w in re.findall(r"\w+", b)): b for b in buttons}
    return {code: name for code, name in codes.items() if len(code) == 4}


def choose(player, guess):
    player.click(offered(player)[guess], "button")


def pick(player, colour):
    press(player, COLOURS[int(colour) - 1])


def point(player, spot):
    row, place = spot
    player.click(grid(player)[row][place][1], "gridcell")


def _empty(player):
    while player.find(words(player, "Take back")).enabled:
        press(player, "Take back")


def build(player, code):
    _empty(player)
    for colour in code:
        pick(player, colour)
    press(player, "Confirm")


def give(player, answer):
    _empty(player)
    for name, times in zip(("Add a black peg", "Add a white peg"), answer, strict=True):
        for _ in range(times):
            press(player, name)
    press(player, "Confirm")
