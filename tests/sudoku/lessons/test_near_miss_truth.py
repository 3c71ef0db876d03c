"""Holds every shipped near miss, and the words that a screen reader gets, against the solver."""

import re
from itertools import product

import pytest

from games.engine.core.message import english
from games.engine.core.thought import finish
from games.sudoku.coach.catalogue import BY_ID
from games.sudoku.coach.technique import LOCKED, SUBSETS, WINGS
from games.sudoku.coach.training.syllabus import UNDER_RULES
from games.sudoku.lessons.near_miss import cases, notes
from games.sudoku.lessons.near_miss.claims import claim_of
from games.sudoku.model.solver import solutions
from tests.sudoku.lessons.near_miss_readers import GENUINE, HARM, SPOILT, Closing
from tests.sudoku.lessons.reading import read
from tools.sudoku_near_misses import harvest

CELL = r"row (\d) column (\d)"


def cell_at(row, column):
    return (int(row) - 1) * 9 + int(column) - 1


def marks_of(drill):
    """Work out the marks from the rules alone."""
    shape, digits = drill.board.shape, drill.digits
    units = [*shape.houses, *(cage.cells for cage in shape.cages)]
    taken = {(c, int(digits[o])) for unit in units for c, o in product(unit, unit)}
    blanks = (cell for cell in range(81) if digits[cell] == "0")
    return set(product(blanks, range(1, 10))) - taken - set(drill.struck)


def check_reason(text, case, claim, marks):
    """Check what a reason says, and give the cell that it blames."""
    board, sets = case.drill.board, claim.found.sets
    corners = [cell for each in sets for cell in each.cells]
    if "four boxes" in text:
        assert len({(cell // 27, cell % 9 // 3) for cell in corners}) == 4
        return None
    if way := re.match(r"[A-C +]+ can be ([\d +]+)\.", text):
        digits, cage = [int(d) for d in way[1].split(" + ")], board.shape.cage_of[corners[0]]
        assert set(zip(corners, digits, strict=True)) <= marks and len(set(digits)) == len(digits)
        assert sum(digits) + sum(int(case.drill.digits[c]) for c in cage.cells) == cage.total
        if lacking := re.search(r"without the (\d)", text):
            assert int(lacking[1]) not in digits
        else:
            assert set(zip(corners, digits, strict=True)) & set(claim.found.remove)
        return None
    row, column, said = re.match(rf"The cell in {CELL} (.*?)\.", text).groups()
    check_blame(cell_at(row, column), said, case, claim, marks)
    return cell_at(row, column)


def check_blame(cell, said, case, claim, marks):
    board, sets = case.drill.board, claim.found.sets
    summed = {c for each in sets if each.summed for c in each.cells}
    counted = {c for each in summed for c in board.shape.cage_of[each].cells}
    if place := re.fullmatch(r"is another place for (\d) in (.*)", said):
        assert (cell, int(place[1])) in marks
        names = [english(each) for each in board.shape.house_names]
        assert cell in board.shape.houses[names.index(place[2])]
    elif also := re.fullmatch(r"can also be (\d)", said):
        assert (cell, int(also[1])) in marks
    elif said == "is a given":
        assert board.grid[cell] != "0" and cell in sets[0].cells
    else:
        assert case.drill.digits[cell] == "0" and all(cell not in each.cells for each in sets)
        assert {
            "is in the cage too": cell in board.shape.cage_of[sets[0].cells[0]].cells,
            "is outside those cages too": cell in claim.frame.cells and cell not in counted,
            "sticks out too": cell not in claim.frame.cells and cell in counted,
        }[said]


def answers(question, case, claim, marks):
    """Answer those of the questions that are about the marks of lettered sets."""
    shape, cells = case.drill.board.shape, {"ABCDEFGH"[s.number]: s.cells for s in claim.found.sets}
    lettered = r"([A-H](?:(?:,| and| or) [A-H])*)\?"

    def named(letters):
        return {cell for letter in re.findall("[A-H]", letters) for cell in cells[letter]}

    for digits, sets in re.findall(rf"Are ([^?]*) the only marks in {lettered}", question):
        yield {str(d) for cell, d in marks if cell in named(sets)} == set(re.findall(r"\d", digits))
    names = [english(each) for each in shape.house_names]
    for name, digits, sets in re.findall(
        rf"In ([^,?]*), do(?:es)? ([^?]*) fit only in {lettered}", question
    ):
        house = shape.houses[names.index(name)]
        yield {cell for cell, d in marks if cell in house and str(d) in digits} <= named(sets)


def check_sum(question, case, claim, solution):
    """The totals that the rule of 45 states are true. Its "if so" is true only if it is genuine."""
    if not (stated := re.search(r"make (\d+), against (\d+) .* If so, (.*) = (.*)\.", question)):
        return
    *blanks, summed = claim.found.sets
    counted = {case.drill.board.shape.cage_of[cell] for cell in summed.cells}
    assert int(stated[1]) == sum(cage.total for cage in counted)
    assert int(stated[2]) == sum(solution[cell] for cell in claim.frame.cells)
    values = {"ABC"[each.number]: solution[each.cells[0]] for each in blanks}
    left, right = (sum(values.get(t) or int(t) for t in stated[n].split(" + ")) for n in (3, 4))
    assert (left == right) == (case.victim is None)


def check_closing(case, claim, facts):
    """Every sentence of the answer has a reader, and is true."""
    tables = (SPOILT, HARM) if case.victim else (GENUINE,)
    for table, note in zip(tables, notes.answer(case, claim), strict=True):
        for reader, words in read(table, english(note.text)):
            assert reader(facts, *words), (case, english(note.text))


@pytest.mark.parametrize("technique", [each for each in BY_ID if each not in UNDER_RULES])
def test_every_case_is_what_it_is_said_to_be(technique):
    shipped = cases.cases_of(technique)
    assert sorted({case.victim is None for case in shipped}) == [False, True]
    assert 3 <= len({case.drill for case in shipped}) == len(shipped) <= 4
    for case in shipped:
        board, marks, claim = case.drill.board, marks_of(case.drill), finish(claim_of(case))
        (solution,) = ([*map(int, grid)] for grid in solutions(board.grid, 2, board.shape))
        true, found = set(enumerate(solution)), claim.found
        assert {*found.place, *found.remove, *claim.frame.on} <= marks
        sound = true.isdisjoint(found.remove) and true.issuperset(found.place)
        assert sound == (case.victim is None) == (claim.flaw is None)
        question = english(notes.question(case, claim).text)
        check_sum(question, case, claim, solution)
        assert all(answers(question, case, claim, marks)) or not sound
        if case.victim and BY_ID[technique].family in (LOCKED, SUBSETS, WINGS):
            assert not all(answers(question, case, claim, marks))
        check_closing(case, claim, Closing(case, claim, marks, solution))
        if not sound:
            reason, harm = (english(note.text) for note in notes.answer(case, claim))
            assert not found.claim or english(found.claim) not in question + reason + harm
            blamed = check_reason(reason, case, claim, marks)
            assert blamed == claim.flaw.cell and (blamed is None or blamed == case.spoiler[0])
            told = [(cell_at(r, c), int(d)) for r, c, d in re.findall(rf"{CELL} is (\d)", harm)]
            assert true.issuperset(told)
            assert told[-1] in found.remove or told[-1][0] == found.place[0][0]


@pytest.mark.parametrize("technique", ["full-house", "pointing", "xy-wing"])
def test_the_tool_makes_what_is_shipped(technique):
    assert tuple(harvest(technique)) == cases.cases_of(technique)
