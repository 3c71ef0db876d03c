"""What See it and Spot it say of a position, held against its marks and its solution."""

import re
from functools import cache

import pytest

from games.engine.api.model import english
from games.sudoku.coach.catalogue import TECHNIQUES
from games.sudoku.coach.training.drills import drill
from games.sudoku.lessons import seeing, spotting
from games.sudoku.lessons.spotting.scans.common import WHAT_GOES
from games.sudoku.model.solver import solutions
from tests.sudoku.coach.positions import state_of

each_technique = pytest.mark.parametrize("technique", TECHNIQUES, ids=lambda each: each.id)
HOUSE = r"(row \d|column \d|the [a-z ]+ box)"


def finished(thought):
    while True:
        try:
            next(thought)
        except StopIteration as stop:
            return stop.value


def numbers(text):
    return {int(n) for n in re.findall(r"\d+", text)}


class Board:
    """A drill as plain sets, read from the match that the player sees."""

    def __init__(self, technique, number):
        state = state_of(technique.id, number)
        self.shape, self.digits = state.shape, state.digits
        fitting = self.shape.candidates(self.digits)
        masks = [marks or fits for marks, fits in zip(state.marks, fitting, strict=True)]
        self.marks = [
            {d for d in range(1, 10) if mask >> d & 1 and self.digits[cell] == "0"}
            for cell, mask in enumerate(masks)
        ]
        self.units = [*map(set, self.shape.houses), *(set(c.cells) for c in self.shape.cages)]
        self.named = dict(zip(map(english, self.shape.house_names), self.units, strict=False))

    def places(self, digit, cells):
        return {cell for cell in cells if int(digit) in self.marks[cell]}

    def blanks(self, cells):
        return {cell for cell in cells if self.digits[cell] == "0"}

    def lines(self, text):
        kind = "row" if text.startswith("row") else "column"
        return set().union(*(self.named[f"{kind} {n}"] for n in numbers(text)))

    def around(self, subject, kind):
        if isinstance(subject, set):
            return subject
        return next(u for name, u in self.named.items() if kind in name and subject in u)

    def sees(self, cell, others):
        return all(other in self.shape.peers[cell] for other in others)


@cache
def searched(technique):
    task = finished(spotting.part(technique).task(0))
    masks = task.example.position.masks
    (number,) = (n for n in seeing.DRILLS if drill(technique.id, n).position.masks == masks)
    return task, Board(technique, number)


def solution(board):
    (only,) = solutions(board.digits, 2, board.shape)
    return only


def statements(b, sets):
    """Read sentences anew. Each gives whether it holds of a cell, or of a unit's cells."""

    def size(n):
        return 1 if n == "one" else int(n)

    def lettered(text):
        return set().union(*(sets[letter] for letter in re.findall(r"\b[A-H]\b", text)))

    objections = {
        r"That cell is filled already": lambda c: b.digits[c] != "0",
        r"That cell has no mark for (.*)": lambda c, ds: not b.marks[c] & numbers(ds),
        r"That cell has (\w+) marks?: (.*)": lambda c, n, ds: (
            b.marks[c] == numbers(ds) and len(b.marks[c]) == size(n)
        ),
        r"That cell can still be (.*)": lambda c, ds: b.marks[c] == numbers(ds),
        r"That cell holds no (\d)": lambda c, d: b.digits[c] != d,
        rf"That cell is not in {HOUSE}\.": lambda c, house: c not in b.named[house],
        rf"That cell is inside {HOUSE}\.": lambda c, house: c in b.named[house],
        r"That cell belongs to (\w)": lambda c, s: c in sets[s],
        r"That cell is not part of (.*)": lambda c, s: c not in lettered(s),
        r"That cell shares no .* with (?:any )?([A-H])\.": lambda c, s: (
            c not in sets[s] and not any(b.sees(c, [each]) for each in sets[s])
        ),
        r"That cell shares no .* with row (\d) column (\d)": lambda c, row, column: (
            not b.sees(c, [9 * int(row) + int(column) - 10])
        ),
        r"That (row|column|box) has (\w+) places? for the (\d)": lambda u, kind, n, d: (
            len(b.places(d, b.around(u, kind))) == size(n)
        ),
        r"That \w+ has its (\d) already": lambda u, d: d in {b.digits[c] for c in u},
        r"That \w+ has (\w+) blanks?\.": lambda u, n: len(b.blanks(u)) == size(n),
        r"That \w+ is full": lambda u: not b.blanks(u),
        r"That \w+ also has room for the (\d) in (.*)": lambda u, d, lines: (
            b.lines(lines) & u <= b.places(d, u)
        ),
    }
    prompts = {
        r"Pick a \w+ with just (\d) places for the (\d)\.": lambda u, n, d: (
            len(b.places(d, u)) == int(n)
        ),
        r"Pick a \w+ with just (\w+) blanks?": lambda u, n: len(b.blanks(u)) == size(n),
        r"whose marked (\d)s all lie in ((?:rows|columns) .*)": lambda u, d, lines: (
            u not in sets.values() and set() < b.places(d, u) <= b.lines(lines)
        ),
        rf"In {HOUSE}, pick a cell with just (\d) marks": lambda c, house, n: (
            c in b.named[house] and len(b.marks[c]) == int(n)
        ),
        rf"Pick each place for the (\d) in {HOUSE}": lambda c, d, house: (
            c in b.places(d, b.named[house])
        ),
        rf"cells? of {HOUSE} that ha\w+ no marks but (.*)": lambda c, house, ds: (
            c in b.named[house] - sets["A"] and set() < b.marks[c] <= numbers(ds)
        ),
        rf"Pick each cell of {HOUSE} that has a mark for (.*)": lambda c, house, ds: (
            c in b.named[house] and b.marks[c] & numbers(ds)
        ),
        r"marked (\d) that shares .* with (?:each of|every \d in) (.*)": lambda c, d, s: (
            int(d) in b.marks[c] and b.sees(c, b.places(d, lettered(s)))
        ),
        r"Pick a cell with just (.*) that shares .* with A": lambda c, ds: (
            b.marks[c] == numbers(ds) and b.sees(c, sets["A"])
        ),
    }
    return objections, prompts


def readings(table, text, subject):
    matches = ((re.search(pattern, text), holds) for pattern, holds in table.items())
    return [bool(holds(subject, *match.groups())) for match, holds in matches if match]


@each_technique
def test_a_search_takes_just_what_it_asks_for_and_objects_truly(technique):
    (task, board), read = searched(technique), 0
    assert 3 <= len(task.asks) <= 6
    assert sum(ask.need for ask in task.asks) <= 7
    for ask in (ask for ask in task.asks if not ask.choices):
        sets = {"ABCDEFGH"[each.number]: set(each.cells) for each in ask.picture.shown.sets}
        objections, prompts = statements(board, sets)
        for answer in ask.units or range(81):
            subject, why = board.units[answer] if ask.units else answer, ask.objection(answer)
            fits = readings(prompts, english(ask.text), subject)
            true = readings(objections, english(why), subject)
            assert fits in ([], [not why]), (english(ask.text), answer)
            assert all(true), (english(why), answer)
            read += len(fits + true)
    assert read


@each_technique
def test_a_search_ends_in_what_the_solution_bears_out(technique):
    task, board = searched(technique)
    last, found, solved = task.asks[-1], task.example.found, solution(board)
    assert all(solved[cell] == str(digit) for cell, digit in found.place)
    assert all(d in board.marks[cell] and solved[cell] != str(d) for cell, d in found.remove)
    assert (last.heading == WHAT_GOES) == bool(found.remove)
    right = {each for each in last.choices or range(81) if not last.objection(each)}
    concluded = {mark[1 if last.choices else 0] for mark in found.place + found.remove}
    assert right and right <= concluded


@each_technique
def test_of_the_numbers_offered_just_one_is_right(technique):
    for ask in (ask for ask in searched(technique)[0].asks if ask.choices):
        assert 2 <= len(ask.choices) <= 5
        assert [not ask.objection(number) for number in ask.choices].count(True) == 1


@each_technique
def test_an_example_starts_with_the_idea_and_ends_with_a_true_gain(technique):
    notes = finished(seeing.part(technique).task(0)).notes
    board = Board(technique, finished(seeing.worked(technique)).lesson.number)
    assert board.marks != searched(technique)[1].marks
    gain, solved = notes[-1].picture, solution(board)
    assert notes[0].text == technique.idea
    assert gain.place or gain.remove
    assert all(board.digits[c] == "0" and solved[c] == str(d) for c, d in gain.place)
    assert all(d in board.marks[c] and solved[c] != str(d) for c, d in gain.remove)
    if told := re.search(r"Now the (\d) goes in row (\d) column (\d)", english(notes[-1].text)):
        digit, row, column = told.groups()
        assert solved[9 * int(row) + int(column) - 10] == digit
