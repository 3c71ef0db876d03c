"""A setter's puzzles, and the screens that lead from a link to a result."""

import random

from games.engine.app.links import code
from games.engine.host import events
from games.sudoku.formats.links.writing import link
from games.sudoku.model.rules import About, Board
from tests.driver import go
from tests.sudoku import mixtures
from tests.sudoku.tour import blanks, put, win_sudoku

ABOUT = About(
    "The knight who climbed a very tall thermometer",
    "Conceição {0}",
    "Normal sudoku rules apply.\n\nDigits {rise} along thermometers. Have fun!",
)
UNREAD = ("Cells of the same colour are friends.",)
SHORT = "https://sudokupad.app/abc123"


def made(*kinds, size=6, blanks=0, seed=1):
    """Give a board with one solution, and that solution."""
    rng = random.Random(seed)
    planted = mixtures.planted(rng, size, kinds, each=2)
    planted = mixtures.with_blanks(rng, planted, blanks) if blanks else planted
    grid, shape, solution = mixtures.with_one_solution(rng, planted)
    return Board(0, 0, grid, shape, ABOUT), solution


def breaking(state):
    """Give digits that are not refused and that break a rule, each with its cell."""
    shape, tries = state.shape, random.Random(1)
    for _ in range(500):
        digits, moves = state.digits, []
        for cell in tries.sample(blanks(state), len(blanks(state))):
            free = [d for d in shape.digits if shape.candidates(digits)[cell] >> d & 1]
            moves += [(cell, tries.choice(free))] if free else []
            digits = digits[:cell] + str(moves[-1][1] if free else 0) + digits[cell + 1 :]
            if shape.broken(digits):
                return [move for move in moves if move[0] in shape.broken(digits)[0][0].cells]
    raise AssertionError("no rule was broken")


def shared(p, board):
    return go(p, f"deal/{code(p.app, board.deal())}")


def tour(p):
    board, _ = made("anti-knight", "entropic", "sandwich", "thermometer", blanks=24)
    go(p, "").send(events.Pasted(link(board)))
    yield "setter-opening"
    p.click("accept")
    yield "setter-first"
    p.press("r")
    yield "setter-rules"
    p.press("escape")
    yield "setter-unseen"
    for move in breaking(p.scene.state):
        put(p, *move)
    yield "setter-broken"
    yield from _other_ways(p, board)


def _other_ways(p, board):
    shared(p, made("arrow", "white-dot", blanks=3)[0]._replace(unread=UNREAD))
    yield "setter-unread"
    p.click("accept")
    yield "setter-tip"
    win_sudoku(p)
    yield "setter-won"
    shared(p, board._replace(grid=board.shape.empty, shape=board.shape.layout, unread=UNREAD))
    yield "setter-refused"
    go(p, "").send(events.Pasted(f"{link(board)}\n{SHORT}\n{link(board)[:90]}"))
    yield "setter-list"
    p.click("pick-puzzle:1")
    yield "setter-short"
    p.click("ask-site").send(events.Fetched(p.host.fetches[-1], "", "failed"))
    yield "setter-short-failed"
