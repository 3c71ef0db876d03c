"""Learn: what to practise next, and then every technique as a tile with its diagram."""

from collections.abc import Sequence
from functools import partial

from games.engine.api.model import NOTHING, Thought, joined, say
from games.engine.api.view import (
    HEADING,
    QUIET,
    SMALL,
    TOUCH,
    WHITE,
    Action,
    Canvas,
    Control,
    Custom,
    Drawing,
    Flow,
    Gesture,
    Page,
    Painter,
    Rect,
    Screen,
    Shell,
    Show,
    Style,
    Theme,
    Themed,
    button,
    icons,
    widgets,
    words,
)
from games.sudoku.coach.technique import Technique
from games.sudoku.coach.training import skills
from games.sudoku.coach.training.path import Stage, path, stages
from games.sudoku.coach.training.skills import Progress, Skill, Suggestion
from games.sudoku.pages import diagram
from games.sudoku.pages.diagram import Diagram
from games.sudoku.pages.training.technique import (
    Drill,
    TechniquePage,
    draw_strength,
    mastery,
    next_round,
)

TILE = 108  # the least width of a tile
WIDE = 400  # a column that has room for a technique's idea
GAP, PADDING = 8, 8
SCREENFUL = 12  # diagrams that are made before the page is drawn again
NAME = Style(14, bold=True)


class Unfold(Action):
    """Show the tiles of a stage that is mastered."""

    stage: int


def page_at(app: Shell, route: str) -> Screen | None:
    """Make the page for "learn", or for "learn/" and a technique's id."""
    if route == "learn":
        return Learn(app)
    named = (technique for technique in path() if route == f"learn/{technique.id}")
    return next((TechniquePage(technique, app) for technique in named), None)


class Learn(Page):
    """The path. A stage that is mastered folds away."""

    title = say("Learn Sudoku")
    route = "sudoku/learn"
    width = 920.0

    def __init__(self, app: Shell) -> None:
        """Start with empty grids for diagrams."""
        super().__init__(app)
        self.diagrams: dict[str, Diagram] = {}
        self.unfolded: set[int] = set()

    def opened(self) -> None:
        """Work out the suggestion's diagram, and then the others in order."""
        progress = self.app.player("sudoku").history.folded(skills.progress_of)
        today = self.app.host.today()
        self._draw_next([skills.suggest(path(), progress, today).technique, *path()])

    def _draw_next(self, waiting: Sequence[Technique]) -> None:
        """Show the diagrams so far, and think of the next few."""
        self.stale = True
        if waiting:
            self.app.think(self._diagrams(waiting), self._draw_next, self)

    def _diagrams(self, waiting: Sequence[Technique]) -> Thought[Sequence[Technique]]:
        """Make about a screenful of diagrams, and give the techniques that are left."""
        for technique in waiting[:SCREENFUL]:
            self.diagrams[technique.id] = yield from diagram.example_of(technique)
        return waiting[SCREENFUL:]

    def fill(self, flow: Flow) -> None:
        """Add the suggestion, and the stages."""
        progress = self.app.player("sudoku").history.folded(skills.progress_of)
        self._suggestion(flow, skills.suggest(path(), progress, self.app.host.today()))
        done = _mastered(path(), progress)
        flow.text(say("{done} of {all} techniques mastered", done=done, all=len(path())), SMALL, 4)
        for number, stage in enumerate(stages()):
            self._stage(flow, number, stage, progress)

    def handle(self, action: Action, gesture: Gesture) -> None:
        """Begin drills, or show a folded stage."""
        if isinstance(action, Drill):
            self.app.post(next_round(action.technique, self.app.player("sudoku")))
        elif isinstance(action, Unfold):
            self.unfolded.add(action.stage)
            self.focus = _tile_id(stages()[action.stage].techniques[0])

    def _suggestion(self, flow: Flow, suggestion: Suggestion) -> None:
        """Add the one thing to practise next, on a card in the game's colour."""
        technique, side = suggestion.technique, min(168, flow.w * 0.38)
        picture, column = Rect(flow.x, flow.y, flow.w, side + 28).inset(14).cut_left(side, 14)
        text = _suggesting(Flow(flow.setter, column, "next"), suggestion)
        text.gap(max(0, side - text.height - TOUCH))
        place = text.take(TOUCH, 0)._replace(w=min(column.w, 280))
        card = flow.take(text.height + 28, 12)
        ground = Control("next-ground", card, look=Drawing(_draw_accent_card))
        painter = partial(diagram.draw, self.diagrams.get(technique.id, Diagram()))
        picture = picture.moved(0, (text.height - side) / 2)
        flow.controls += [
            Control("next-card", card, look=Themed(_calm), children=(ground, *text.controls)),
            Control("next-diagram", picture, look=Drawing(partial(_on_paper, painter))),
            button(say("Five drills"), Drill(technique.id), id="practise").at(place),
        ]

    def _stage(self, flow: Flow, number: int, stage: Stage, progress: Progress) -> None:
        """Add a stage's heading, and its tiles unless it is folded."""
        done, total = _mastered(stage.techniques, progress), len(stage.techniques)
        tally = say("{done} of {all}", done=done, all=total)
        end, title = flow.take(TOUCH, 0).cut_right(104, GAP)
        flow.controls.append(words(f"stage{number}", title, stage.title, HEADING, "heading"))
        if done == total and number not in self.unfolded:
            label = say("{stage}: all mastered. Show them", stage=stage.title)
            unfold = button(label, Unfold(number), QUIET, icon=icons.CHECK, caption=tally)
            flow.controls.append(unfold.at(end))
            return
        flow.controls.append(words(f"tally{number}", end, tally, SMALL._replace(align="right")))
        across = max(2, int((flow.w + GAP) // (max(TILE, flow.w / 7) + GAP)))
        for first in range(0, total, across):
            self._tiles(flow, stage.techniques[first : first + across], across, progress)

    def _tiles(self, flow: Flow, row: Sequence[Technique], across: int, progress: Progress) -> None:
        """Add a row of tiles, as tall as its longest name needs."""
        inside = (flow.w + GAP) / across - GAP - 2 * PADDING
        names = max(flow.setter.height(technique.name, NAME, inside) for technique in row)
        places = flow.take(inside + names + 2 * PADDING + 20).columns([1] * across, GAP)
        for technique, place in zip(row, places, strict=False):
            skill = skills.skill_at(technique.id, progress)
            look = Custom(partial(_draw_tile, self.diagrams.get(technique.id, Diagram()), skill))
            label = joined([technique.name, mastery(skill)], ", ")
            show = Show(f"sudoku/learn/{technique.id}")
            tile = button(label, show, look, id=_tile_id(technique), caption=technique.name)
            flow.controls.append(tile.at(place))


def _suggesting(flow: Flow, suggestion: Suggestion) -> Flow:
    """Add the words of the suggestion, with the technique's idea where there is room."""
    technique, small = suggestion.technique, Style(14, colour="on_accent")
    flow.text(say("Practise next"), small, 0)
    flow.heading(technique.name, Style(20, bold=True, colour="on_accent"))
    flow.text(joined([suggestion.reason, technique.idea if flow.w > WIDE else NOTHING]), small)
    return flow


def _calm(theme: Theme) -> Theme:
    """Give the suggestion's colours. On a dark page it stays dark, so as not to glare."""
    if theme.card == WHITE:
        return theme
    return theme._replace(accent=theme.faint, on_accent=theme.ink)


def _tile_id(technique: Technique) -> str:
    """Give the id of a technique's tile."""
    return f"technique:{technique.id}"


def _mastered(techniques: Sequence[Technique], progress: Progress) -> int:
    """Count those of the techniques that the player has mastered."""
    return sum(skills.skill_at(technique.id, progress).mastered for technique in techniques)


def _draw_accent_card(canvas: Canvas, rect: Rect) -> None:
    """Draw the suggestion's card."""
    canvas.box(rect, canvas.theme.accent, 16)


def _on_paper(painter: Painter, canvas: Canvas, rect: Rect) -> None:
    """Draw a picture on a plain patch, which parts its frame from the accent colour."""
    canvas.box(rect, canvas.theme.card, 8)
    painter(canvas, rect.inset(4))


def _draw_tile(example: Diagram, skill: Skill, canvas: Canvas, control: Control) -> None:
    """Draw a technique's diagram over its name and its strength."""
    widgets.face(canvas, control)
    inside = control.rect.inset(PADDING)
    picture, rest = inside.cut_top(inside.w, 6)
    strength, name = rest.cut_bottom(8)
    diagram.draw(example, canvas, picture)
    canvas.paragraph(control.shown, name, NAME)
    draw_strength(skill, canvas, strength)
