"""Plays whole games by the real rules, and has the real review make their entries' figures."""

from collections.abc import Callable

from games.engine.api.model import Figures, Kind, Match, Refusal, Rng, Saved, finish, replay
from games.sudoku.coach.bits import digits_of, members
from games.sudoku.coach.deduction import Deduction
from games.sudoku.coach.hints import easiest, position_in
from games.sudoku.coach.review import shown
from games.sudoku.coach.review.report import review
from games.sudoku.coach.training.workout.played import game_figures
from games.sudoku.coach.training.workout.scale import rating_of
from games.sudoku.model import rules
from games.sudoku.model.rules import Board, State, move_at
from games.sudoku.model.solver import solutions

Game = Match[State]
Stuck = Callable[[Game, Deduction, Rng], Game]  # what a player does at a step beyond them
SECONDS = 8  # that each step takes


def played(board: Board, skill: float, stuck: Stuck, rng: Rng) -> Figures:
    """Play a board to its end, making the steps that are within a skill."""
    game = replay(Saved("0", board.deal(), Kind.RANDOM), rules)
    while not game.over:
        step = finish(easiest(position_in(game.state), unique=True))
        assert step
        game = made(game, step) if rating_of(step.effort) <= skill else stuck(game, step, rng)
    report = finish(review(game))
    assert report
    return game_figures(report)


def made(game: Game, step: Deduction) -> Game:
    """Make a step."""
    moves = [move_at("put", *digit) for digit in step.place]
    return _after(game, moves or [move_at("exclude", *mark) for mark in step.remove])


def take_a_hint(game: Game, step: Deduction, rng: Rng) -> Game:
    """Have the coach show the step, and make it."""
    remark = game.remark("hint")
    game = game.helped(1).remarked(remark)
    return made(game.remarked(remark._replace(shown=shown.written(step, "all"))), step)


def guess(game: Game, step: Deduction, rng: Rng) -> Game:
    """Try the digits of a cell that has few, and undo each wrong one as if it were found out."""
    position, [solution] = position_in(game.state), solutions(game.state.board.grid)
    cell = rng.choice(list(members(position.with_count(2) or position.blanks)))
    for digit in rng.shuffled(digits_of(position.masks[cell])):
        game = _after(game, [move_at("put", cell, digit)])
        if str(digit) == solution[cell]:
            break
        game = game.at(game.saved.position - 1)
    return game


def _after(game: Game, moves: list[str]) -> Game:
    """Make some moves, after a moment's thought."""
    after = game.clocked(game.saved.seconds + SECONDS).play(tuple(moves))
    assert not isinstance(after, Refusal)
    return after
