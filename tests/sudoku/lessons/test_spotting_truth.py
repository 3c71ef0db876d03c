"""What See it and Spot it say of a position, held against its marks and its solution."""

import re
from functools import cache

import pytest

from games.engine.api.model import english
from games.sudoku.coach.catalogue import TECHNIQUES
from games.sudoku.coach.training.drills import drill
from games.sudoku.coach.training.syllabus import UNDER_RULES
from games.sudoku.lessons import seeing, spotting
from games.sudoku.lessons.spotting.scans.common import WHAT_GOES
from games.sudoku.model.solver import solutions
from tests.sudoku.coach.positions import state_of
from tests.sudoku.lessons import rule_readers, spotting_readers
from tests.sudoku.lessons.reading import numbers, read
from tests.sudoku.lessons.spotting_readers import OBJECTIONS, Question

each_technique = pytest.mark.parametrize("technique", TECHNIQUES, ids=lambda each: each.id)


def finished(thought):
    while True:
        try:
            next(thought)
        except StopIteration as stop:
            return stop.value


class Board:
    """A drill as plain sets, read from the match that the player sees."""

    def __init__(self, technique, number):
        state = state_of(technique.id, number)
        self.shape, self.digits, self.grid = state.shape, state.digits, state.board.grid
        fitting = self.shape.candidates(self.digits)
        masks = [marks or fits for marks, fits in zip(state.marks, fitting, strict=True)]
        self.marks = [
            {d for d in range(1, 10) if mask >> d & 1 and self.digits[cell] == "0"}
            for cell, mask in enumerate(masks)
        ]


@cache
def searched(technique):
    task = finished(spotting.part(technique).task(0))
    masks = task.example.position.masks
    (number,) = (n for n in seeing.DRILLS if drill(technique.id, n).position.masks == masks)
    return task, Board(technique, number)


@cache
def solution(board):
    (only,) = solutions(board.digits, 2, board.shape)
    return only


def question(task, board, ask):
    return Question(board, solution(board), task.example.found, ask)


def holds(table, q, text, subject):
    verdicts = [reader(q, subject, *words) for reader, words in read(table, english(text))]
    return all(verdicts)


@each_technique
def test_a_search_takes_just_what_it_asks_for_and_objects_truly(technique):
    task, board = searched(technique)
    readers = rule_readers if technique.id in UNDER_RULES else spotting_readers
    assert 3 <= len(task.asks) <= 6
    assert sum(ask.need for ask in task.asks) <= 7
    for ask in task.asks:
        q = question(task, board, ask)
        assert not numbers(english(ask.heading))
        for answer in ask.choices or ask.units or board.shape.cells:
            subject, why = q.units[answer] if ask.units else answer, ask.objection(answer)
            assert holds(readers.QUESTIONS, q, ask.text, subject) == (not why), (q.text, answer)
            assert holds(readers.OBJECTIONS, q, why or ask.why, subject), (english(why), answer)
        if tinted := re.search(r"The tinted cells are (.*?)\.", english(ask.lead)):
            assert q.cells(tinted[1]) == q.tinted
        if "the only" in q.text:
            assert sum(not ask.objection(cell) for cell in board.shape.cells) == 1


def test_a_sentence_that_no_checker_reads_is_an_error():
    with pytest.raises(AssertionError, match="No checker reads: It is late"):
        list(read(OBJECTIONS, "That cell holds no 4. It is late."))


@each_technique
def test_a_search_ends_in_what_the_solution_bears_out(technique):
    task, board = searched(technique)
    last, found, solved = task.asks[-1], task.example.found, solution(board)
    assert all(solved[cell] == str(digit) for cell, digit in found.place)
    assert all(d in board.marks[cell] and solved[cell] != str(d) for cell, d in found.remove)
    assert (last.heading == WHAT_GOES) == bool(found.remove)
    right = {each for each in last.choices or board.shape.cells if not last.objection(each)}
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
        assert solved[board.shape.cell_at(int(row) - 1, int(column) - 1)] == digit
