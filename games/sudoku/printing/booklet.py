"""Boards as a PDF, with their answers at the back."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from games.engine.api.model import NOTHING, Message, Thought, joined, say, verbatim, wrap
from games.engine.api.paper import PagePen, Pdf
from games.engine.api.view import Rect, Style
from games.sudoku.cover import COVER
from games.sudoku.model import deals
from games.sudoku.model.in_force import has_own_rules
from games.sudoku.model.plain_text import plain_line
from games.sudoku.model.rules import About, Board
from games.sudoku.model.shape import Shape
from games.sudoku.model.solver import search
from games.sudoku.printing import notes, sheets
from games.sudoku.printing.sheets import Slot
from games.sudoku.screen.draw import grid

ANSWERS_PER_PAGE = 6
# A board is drawn as on a screen and then scaled. A small one thus gets bolder lines and totals.
UNITS_PER_POINT, MOST_UNITS = 1.45, 420
NUMBER, LEVEL, FINE = Style(13, True), Style(11, False, "soft", "right"), Style(8, False, "soft")
CODE, LETTER_WIDTH = Style(9), 4.7  # a code that would not fit at this size takes two lines
LONGEST_CODE = 600  # letters. Nobody would type more, and a QR code of them would be too large.
LONGEST_TYPED = 120  # a longer code is for copying out of the file
NOTES_SHARE = 0.5  # a puzzle whose notes need more of its room than this gets a page to itself


class Order(NamedTuple):
    """How to print."""

    per_page: int
    paper: str
    answers: bool


class Stationery(NamedTuple):
    """What printing needs of the platform."""

    font: Callable[[bool], str]  # the path of the regular or the bold weight
    words: Callable[[Message], str]
    link: Callable[[str], str]  # the address of a route, or "" if the game has none


class Item(NamedTuple):
    """A puzzle to print."""

    number: int
    board: Board
    code: str  # empty if it is too long to be of use on paper
    address: str  # for its QR code, if it has one


def booklet(boards: Sequence[Board], order: Order, stationery: Stationery) -> Thought[bytes]:
    """Print boards that each have one solution."""
    document = Pdf("Sudoku", sheets.PAPERS[order.paper], stationery.font)
    yield
    numbered, waiting = list(enumerate(boards, 1)), list[Item]()
    new_pen = partial(PagePen, document, stationery.words)
    for number, board in numbered:
        item = _item(number, board, stationery)
        alone = not _fits(new_pen(), item, sheets.rooms(order.paper, order.per_page)[0])
        if waiting and (alone or len(waiting) == order.per_page):
            yield from _page(new_pen, document, waiting, order)
            waiting = []
        if alone:
            yield from _page(new_pen, document, [item], order._replace(per_page=1))
        else:
            waiting.append(item)
    if waiting:
        yield from _page(new_pen, document, waiting, order)
    if order.answers:
        yield from _answers(new_pen, document, numbered, order)
    return document.written()


def _item(number: int, board: Board, stationery: Stationery) -> Item:
    """Work out a puzzle's code. It leaves out the setter's words, which the sheet itself has."""
    code = wrap("sudoku", deals.encode(board._replace(about=About()).deal()))
    if len(code) > LONGEST_CODE:
        return Item(number, board, "", "")
    return Item(number, board, code, stationery.link(f"deal/{code}"))


def _notes(pen: PagePen, item: Item, room: Rect) -> list[notes.Row]:
    """Set a puzzle's notes, if it has more to explain than the foot of its page can."""
    return notes.rows(pen, item.board, room.w, item.code) if has_own_rules(item.board) else []


def _fits(pen: PagePen, item: Item, room: Rect) -> bool:
    """Tell whether a puzzle's notes leave enough of a room for its board."""
    return notes.height(_notes(pen, item, room)) <= room.h * NOTES_SHARE


def _page(
    new_pen: Callable[[], PagePen], document: Pdf, items: Sequence[Item], order: Order
) -> Thought[None]:
    """Print a page of puzzles, all of one size. Notes that are too long go on to further pages."""
    pen, rooms = new_pen(), sheets.rooms(order.paper, order.per_page)
    noted = [_notes(pen, item, rooms[0]) for item in items]
    tallest = min(max(map(notes.height, noted)), rooms[0].h * NOTES_SHARE)
    longest = max(len(item.address) for item in items)
    for item, rows, room in zip(items, noted, rooms, strict=False):
        slot, under = sheets.with_notes(room, sheets.qr_side(longest) if longest else 0, tallest)
        yield from _puzzle(pen, slot, item)
        rest = notes.draw(pen, rows, item.board.shape, under)
        yield
    plain = [item.board.shape for item in items if not has_own_rules(item.board)]
    _finish(pen, document, order, joined([_rules(plain), _way_back(items)]))
    while rest:
        pen = new_pen()
        rest = notes.draw(pen, rest, items[-1].board.shape, rooms[0])
        _finish(pen, document, order, NOTHING)
        yield


def _puzzle(pen: PagePen, slot: Slot, item: Item) -> Thought[None]:
    """Draw a puzzle with its level, its code, and a QR code if it has an address."""
    title = say("Puzzle {number}", number=item.number)
    if own := plain_line(item.board.about.title, notes.HEADING_LETTERS):
        title = verbatim(f"{item.number}. {own}")  # its answer goes by the number
    _titled(pen, slot, title, item.board, item.board.grid)
    code = "" if has_own_rules(item.board) else item.code  # its notes then have it
    per_line = int(slot.code.w / LETTER_WIDTH)
    split = len(code) if len(code) <= per_line else (len(code) + 1) // 2
    for part, line in zip((code[:split], code[split:]), slot.code.cells(1, 2), strict=True):
        pen.text(part, line, CODE)
    yield
    if item.address:
        pen.qr_code(item.address, slot.qr)
        yield


def _answers(
    new_pen: Callable[[], PagePen], document: Pdf, numbered: list[tuple[int, Board]], order: Order
) -> Thought[None]:
    """Print the pages of solutions."""
    for first in range(0, len(numbered), ANSWERS_PER_PAGE):
        pen, slots = new_pen(), sheets.slots(order.paper, ANSWERS_PER_PAGE, with_qr=False)
        for slot, (number, board) in zip(slots, numbered[first:], strict=False):
            yield from _answer(pen, slot, number, board)
        _finish(pen, document, order, NOTHING)


def _answer(pen: PagePen, slot: Slot, number: int, board: Board) -> Thought[None]:
    """Draw a puzzle's solution."""
    (solution,) = yield from search(board.grid, 1, board.shape)
    _titled(pen, slot, say("Answer {number}", number=number), board, solution)
    yield


def _titled(pen: PagePen, slot: Slot, title: Message, board: Board, digits: str) -> None:
    """Draw a board under its title and level."""
    left, right = slot.heading.inset(1, 0).columns([2, 1] if board.about.title else [2, 3], 4)
    pen.text(title, left, NUMBER)
    pen.text(COVER.describe(board.shape.kind, board.difficulty), right, LEVEL)
    with pen.scaled(slot.board, min(MOST_UNITS, UNITS_PER_POINT * slot.board.w)) as rect:
        grid.board(pen, grid.fitted(board.shape, rect), board.grid, digits)


def _finish(pen: PagePen, document: Pdf, order: Order, remark: Message) -> None:
    """Write a page's foot, and add the page."""
    words, number = sheets.foot(order.paper).columns([7, 1], 8)
    pen.text(remark, words, FINE)
    pen.text(verbatim(f"Passatempo · {document.pages + 1}"), number, FINE._replace(align="right"))
    document.add_page(pen.drawing)


def _rules(shapes: list[Shape]) -> Message:
    """Tell what these boards add to the usual rules."""
    rules = []
    if any(shape.cages for shape in shapes):
        rules.append(say("A cage’s digits differ, and add up to its total."))
    if any(shape.regions for shape in shapes):
        rules.append(notes.REGIONS)
    if any(shape.diagonals for shape in shapes):
        rules.append(say("Each long diagonal holds each digit once."))
    return joined(rules)


def _way_back(items: Sequence[Item]) -> Message:
    """Tell how to get from paper to the coach, if every puzzle of a page has a code."""
    if not all(item.code for item in items):
        return NOTHING
    if items[0].address:
        return say("Stuck? Scan a puzzle’s QR code, and ask the coach.")
    if any(len(item.code) > LONGEST_TYPED for item in items):
        return say("Stuck? Copy a puzzle’s code from this PDF, and paste it into Passatempo.")
    return say(
        "Stuck? Type a puzzle’s code into “Bring a puzzle”, in Passatempo, and ask the coach."
    )
