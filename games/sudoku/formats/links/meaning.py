"""From a document to the puzzle that its fields, its drawing and its text mean."""

from games.engine.api.model import BadInput, Thought, say
from games.sudoku.formats.links import fpuzzles
from games.sudoku.formats.links.documents import Document
from games.sudoku.formats.puzzle import Puzzle


def puzzle_of(document: Document) -> Thought[Puzzle]:
    """Read a document of f-puzzles or of SudokuPad, or raise BadInput with what stood in the way.

    What was not understood goes in `unread` and `unread_drawings`. The caller has taken the
    setter's solution out, and afterwards lets it veto, sets the line, and makes all text plain.
    """
    if fpuzzles.suits(document):
        return (yield from fpuzzles.read(document))
    raise BadInput(say("This SudokuPad link is in a form that cannot be read here."))
