"""First steps: from a 4 × 4 to a whole 9 × 9, for someone who has never seen Sudoku."""

from collections.abc import Sequence
from functools import partial

from games.engine.api import view as ui
from games.engine.api.model import CLASSIC, Kind, Thought, say
from games.sudoku.lessons.first_steps.pages import PAGES, Ask, Page
from games.sudoku.lessons.guided.singles import Single, singles
from games.sudoku.lessons.guided.tasks import Guided, Whole, kept, writing
from games.sudoku.model import solver
from games.sudoku.model.rules import Board, State, opening
from games.sudoku.model.shape import Grid
from games.sudoku.screen.tutorial import TAUGHT
from games.sudoku.screen.view import View

ID = "first-steps"
LEARN_MORE = ui.Offer(say("Learn more"), ui.Go("sudoku/learn"))
LEAVE = ui.Ask(
    say("Leave First steps?"),
    say("Your place is kept. You can go on at any time, from Learn on the home screen."),
    ui.Offer(say("Leave"), ui.Back()),
    grave=False,
    no=say("Stay"),
)


def lesson(app: ui.Shell) -> ui.Lesson:
    """Give the lesson."""
    title = say("First steps")
    part = ui.Part("steps", title, len(PAGES), partial(_task, app))
    onward = ui.Offer(say("Play an easy game"), _easy_game(app)), LEARN_MORE
    return ui.Lesson(ID, title, [part], onward=onward, skip=ui.Offer(LEAVE.yes.label, LEAVE))


def _easy_game(app: ui.Shell) -> ui.Action:
    """Go back to an easy game that is untouched and waiting, or deal one."""
    for saved in app.player("sudoku").unfinished:
        easy = (saved.kind, saved.deal.mode, saved.deal.level) == (Kind.RANDOM, CLASSIC, 0)
        if easy and not saved.log:
            return ui.Resume(saved)
    return ui.New("sudoku", "0")


def _task(app: ui.Shell, number: int) -> Thought[ui.Task[State, View]]:
    """Make a task. Whoever is past the first needs neither the offer nor a beginner's tips."""
    if number:
        app.remember(TAUGHT, "yes")
    page, board = PAGES[number], PAGES[number].board
    (solution,) = yield from solver.search(board.grid, shape=board.shape)
    earlier = (ask for each in PAGES[:number] if each.board == board for ask in each.asks)
    filled = [_cell(board, ask) for ask in earlier]
    if page.asks:
        asked = _singles(page, solution, filled)
        return Guided(board, writing(board, solution, filled), page.script, asked, page.lines)
    setting = f"sudoku.{ID}.{board.shape.size}"
    own = kept(app.context.settings.get(setting, ""), solution)
    return Whole(board, writing(board, solution, filled + own), page.script, setting, bool(own))


def _cell(board: Board, ask: Ask) -> int:
    """Give the cell that is asked for."""
    return board.shape.cell_at(ask.row - 1, ask.column - 1)


def _singles(page: Page, solution: Grid, filled: Sequence[int]) -> list[Single]:
    """Have the coach find each of a page's singles, with the earlier ones written in."""
    board, found = page.board, list[Single]()
    for ask in page.asks:
        cell, known = _cell(board, ask), {*filled, *(single.cell for single in found)}
        digits = "".join(solution[c] if c in known else board.grid[c] for c in board.shape.cells)
        wanted = ask.idea, cell, board.shape.houses_of[cell][ask.house]
        every = singles(opening(board)._replace(digits=digits))
        found.append(next(each for each in every if (each.idea, each.cell, each.house) == wanted))
    return found
