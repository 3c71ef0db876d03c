"""Ways to play as the coach would, and the tour of Learn and of the review."""

from games.engine.api.actions import Enter
from games.engine.core.thought import finish
from games.sudoku.coach.hints import next_deduction
from games.sudoku.coach.training.drills import drill
from games.sudoku.coach.training.skills import WHOLE
from games.sudoku.model.rules import Board
from tests.driver import go, notes
from tests.sudoku.lessons.drilling import drilling
from tests.sudoku.tour import wrong_but_legal


def stuck_at(technique):
    """Give a board whose very first deduction is of this technique."""
    example = next(d for n in range(24) if not (d := drill(technique, n)).struck)
    return Board(0, example.board.difficulty, example.digits)


def follow_coach(player, turns=999, seconds=lambda turn: 2):
    """Make the coach's deductions by hand, without asking it."""
    for turn in range(turns):
        if player.scene.match.over:
            break
        found = finish(next_deduction(player.scene.state))
        player.wait(seconds(turn))
        for cell, digit in found.place or found.remove:
            player.click(f"cell{cell}").press(str(digit) if found.place else f"ctrl+{digit}")
    return player


def practised(player, *techniques, figures=(9, WHOLE)):
    """Enter a round of drills of each technique, today. With no figures, they needed help."""
    for technique in techniques:
        for number in range(5):
            subject = f"{technique} {player.host.day} {number}"
            player.app.post(Enter("sudoku", "drill", subject, {technique: figures}))
    return player.send()


def tour(p):
    go(p, "sudoku/learn")
    yield "learn"
    p.click("show:sudoku/learn/all")
    yield "all-lessons"
    p.click("unit:x-wing").wait(1)
    yield "technique"
    p.click("open-lesson-menu")
    yield "technique-menu"
    p.click("offer1")
    yield "technique-record"
    drilling("finned-x-wing", p)
    yield "drill"
    yield from notes(p.hint(), "drill-hint")
    p.click("offer0")
    yield "drill-done"
    go(p, "").start(stuck_at("pointing").deal()).press("f")
    follow_coach(p, 20, lambda turn: 2 if turn else 45)
    cell, digit = wrong_but_legal(p.hint().press("escape").scene.state)
    p.click(f"cell{cell}").press(str(digit)).give_up()
    yield "sudoku-given-up"
    p.click("review")
    yield "review-stop"
    p.click("next-moment")
    yield "review-stall"
    p.click("skip:1")
    yield "review-step"
    p.press("m")
    yield "review-hint"
    p.press("escape").click("solution")
    yield "review-solution"
    go(practised(p, "full-house", "hidden-single", "pointing"), "sudoku/learn").wait(1)
    yield "learn-in-use"
