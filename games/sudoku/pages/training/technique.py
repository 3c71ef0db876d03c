"""One technique: its diagram, its idea, how the player stands with it, and ways to practise."""

from datetime import date
from functools import partial

from games.engine.api.model import NOTHING, Kind, Message, count, joined, say
from games.engine.api.view import (
    PRIMARY,
    SMALL,
    Action,
    Begin,
    Canvas,
    Flow,
    Gesture,
    Page,
    Player,
    Rect,
    Shell,
    Show,
    Start,
    button,
    clock_text,
)
from games.sudoku.coach.technique import Technique
from games.sudoku.coach.training import skills
from games.sudoku.coach.training.drills import drill, drill_count
from games.sudoku.coach.training.skills import MASTERED, Skill
from games.sudoku.pages import diagram

KEY = say(
    "Dots and rings are the pattern, and squares are filled cells. "
    "A cross is ruled out, and a tick is put in."
)


class Drill(Action):
    """Begin a round of a technique's drills."""

    technique: str


class WholeBoard(Action):
    """Deal a board that needs the technique."""


def next_round(technique: str, player: Player) -> Show:
    """Open the technique's lesson."""
    return Show(f"sudoku/learn/{technique}")


def whole_board(technique: str, player: Player) -> Begin:
    """Deal the easiest of the least played boards that the technique's drills come from."""
    boards = (drill(technique, number).board for number in reversed(range(drill_count(technique))))
    board = min(
        boards, key=lambda board: (player.history.times_met(board.deal()), board.difficulty)
    )
    return Begin(Start(board.deal(), Kind.PRACTICE))


def mastery(skill: Skill) -> Message:
    """Say how near a technique is to being mastered."""
    if skill.mastered:
        return say("Mastered")
    if not skill.tries:
        return say("Not tried yet")
    return say("{strength} of {needed} to master it", strength=skill.strength, needed=MASTERED)


def draw_strength(skill: Skill, canvas: Canvas, rect: Rect) -> None:
    """Draw a bar for each point up to mastery: thick if it is earned, and thin if not."""
    for point, bar in enumerate(rect.columns([1] * MASTERED, 4)):
        if point < skill.strength:
            canvas.box(bar.middle(bar.w, 7), canvas.theme.good, 3.5)
        else:
            canvas.box(bar.middle(bar.w, 3), canvas.theme.line, 1.5)


class TechniquePage(Page):
    """A technique, and the ways to practise it."""

    width = 480.0

    def __init__(self, technique: Technique, app: Shell) -> None:
        """Show a technique. Its diagram follows a moment later."""
        super().__init__(app)
        self.technique, self.title = technique, technique.name
        self.route = f"sudoku/learn/{technique.id}"
        self.diagram = diagram.Diagram()

    def opened(self) -> None:
        """Work the diagram out."""
        self.app.think(diagram.example_of(self.technique), self._drawn, self)

    def _drawn(self, example: diagram.Diagram) -> None:
        """Show the diagram."""
        self.diagram, self.stale = example, True

    def fill(self, flow: Flow) -> None:
        """Add the diagram with the idea, and the player's record."""
        progress = self.app.player("sudoku").history.folded(skills.progress_of)
        skill = skills.skill_at(self.technique.id, progress)
        with flow.card():
            flow.gap(4)
            side = min(flow.w, max(160, self.app.area.h - 480), 280)
            flow.picture(NOTHING, partial(diagram.draw, self.diagram), side)
            flow.text(self.technique.idea)
            flow.text(KEY, SMALL)
        with flow.card(mastery(skill)):
            flow.picture(NOTHING, partial(draw_strength, skill), 8)
            flow.text(_record(skill, self.app.host.today()), SMALL)

    def footer(self, flow: Flow) -> None:
        """Add the two ways to practise."""
        board = button(say("A whole board"), WholeBoard())
        flow.buttons(board, button(say("Five drills"), Drill(self.technique.id), PRIMARY))

    def handle(self, action: Action, gesture: Gesture) -> None:
        """Begin drills, or a whole board."""
        player = self.app.player("sudoku")
        if isinstance(action, Drill):
            self.app.post(next_round(action.technique, player))
        elif isinstance(action, WholeBoard):
            self.app.post(whole_board(self.technique.id, player))


def _record(skill: Skill, today: date) -> Message:
    """Say what is remembered of a technique, and when it comes back."""
    if not skill.tries:
        return say("Find it three times without help, in drills or in a game.")
    parts = [say("Tries: {tries}. Unaided: {unaided}.", tries=skill.tries, unaided=skill.unaided)]
    if skill.unaided:
        parts.append(say("You find it in about {time}.", time=clock_text(skill.usual_seconds)))
    if skill.held_up:
        parts.append(skills.held_up_text(skill))
    if days := skill.days_to_return(today):
        parts.append(count("It comes back tomorrow.", "It comes back in {n} days.", days))
    return joined(parts)
