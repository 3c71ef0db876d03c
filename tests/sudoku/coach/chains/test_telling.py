"""What the hints of chains and groups show is read back, and held against the position."""

import re
from functools import cache
from itertools import islice

import pytest

from games.engine.core.message import CHIPS, english
from games.engine.core.rng import Rng
from games.sudoku.coach.catalogue import BY_ID, TECHNIQUES
from games.sudoku.coach.position import position_of
from games.sudoku.coach.technique import CHAINS, LAST_RESORT
from games.sudoku.coach.training.drills import drill
from games.sudoku.coach.training.syllabus import UNDER_RULES
from games.sudoku.model.shape import digits_in
from games.sudoku.model.solver import solutions
from tests.sudoku.coach.positions import shown
from tests.sudoku.samples import DIAGONAL, JIGSAW, KILLER

# Those of the setters' rules have readers of their own, in clues/ and across/.
CLASSIC = [technique for technique in TECHNIQUES if technique.id not in UNDER_RULES]
IDS = [technique.id for technique in CLASSIC if technique.family in (CHAINS, LAST_RESORT)]
SET = f"[{CHIPS}]"
KINDS = r"(?:(?:row|column|box|region|diagonal|cage)(?:, | or )?)+"
WHERE = rf"in ({SET}|the ringed cells?)"


def numbers(text):
    return {int(digit) for digit in re.findall(r"\d", text)}


@cache
def positions(source):
    """Drills, or a variant with few digits and few marks at random. Each has its solution."""
    if isinstance(source, str):
        drills = [drill(source, number) for number in (0, 7, 13)]
        return [(each.position, solutions(each.board.grid)[0]) for each in drills]
    rng, [solution] = Rng(0), solutions(source.grid, shape=source.shape)
    digits = "".join(digit if rng.below(4) == 0 else "0" for digit in solution)
    gone = [
        (rng.below(1024) | rng.below(1024) & rng.below(1024)) & ~(1 << int(d)) for d in solution
    ]
    return [(position_of(digits, gone, source.shape), solution)]


class Reader:
    """Looks up what a frame's words point at, as a player would."""

    def __init__(self, position, finding, frame):
        self.position, self.finding, self.frame = position, finding, frame
        self.text, shape = shown(frame.text), position.shape
        self.units = {
            "row": [shape.houses[house] for house in shape.rows],
            "column": [shape.houses[house] for house in shape.columns],
            "region" if shape.regions else "box": [shape.houses[house] for house in shape.boxes],
            "diagonal": [shape.houses[house] for house in shape.diagonal_houses],
            "cage": [cage.cells for cage in shape.cages],
        }

    def cells(self, name):
        if "ringed" in name:
            assert self.frame.ringed
            return set(self.frame.ringed)
        letters = re.findall(SET, name)
        return {cell for each in letters for cell in self.finding.sets[CHIPS.index(each)].cells}

    def digits(self, cells):
        return {digit for cell in cells for digit in digits_in(self.position.masks[cell])}

    def places(self, cells, digit):
        return {cell for cell in cells if int(digit) in self.digits([cell])}

    def within(self, kinds, cells):
        units = [unit for kind in re.split(", | or ", kinds) for unit in self.units[kind]]
        return any(cells <= set(unit) for unit in units)

    def share(self, kinds, some, others):
        pairs = [{a, b} for a in some for b in others]
        return pairs and all(len(pair) == 2 and self.within(kinds, pair) for pair in pairs)

    def house(self, name):
        shape = self.position.shape
        if name == "this region":
            assert self.frame.cells in [tuple(sorted(unit)) for unit in self.units["region"]]
            return set(self.frame.cells)
        return set(shape.houses[[english(each) for each in shape.house_names].index(name)])

    def false(self, digit):
        return {cell for cell, each in self.frame.off if each == int(digit)}


def group_has_one_to_spare(read, name, size, kind, more, digits):
    cells = read.cells(name)
    assert read.within(kind, cells)
    assert read.digits(cells) == numbers(digits)
    assert (
        (len(cells), len(numbers(digits))) == (int(size), int(more)) == (int(size), int(size) + 1)
    )


def group_needs_the_rest(read, size, name, kind, digits, so):
    cells, [digit] = read.cells(name), re.findall(r"\d", so)
    assert ("any of them" in so) == (read.places(cells, digit) == cells)
    assert ("the only cell" in so) == (len(read.places(cells, digit)) == 1)
    [lost] = read.digits(cells) - numbers(digits)
    assert read.places(cells, lost) <= read.false(lost)
    assert read.within(kind, cells)
    assert len(cells) == len(read.digits(cells)) - 1 == len(numbers(digits)) == int(size)
    assert int(digit) in numbers(digits)


def cell_has_one_left(read, name, digit):
    [cell] = read.cells(name)
    [lost] = read.digits([cell]) - {int(digit)}
    assert cell in read.false(lost)


def house_has_one_place(read, house, digit, name):
    places = read.places(read.house(house), digit)
    assert read.cells(name) <= places <= read.cells(name) | read.false(digit)


def lines_have_one_place(read, line, name, kind, one, other):
    [digit] = {digit for _, digit in read.frame.links[-1].end}
    lines = read.house(f"{kind} {one}") | read.house(f"{kind} {other}")
    places = read.places(lines - read.house(line), digit)
    assert read.cells(name) <= places <= read.cells(name) | read.false(digit)


def true_mark_sees_the_lost(read, digit, name, kinds):
    true = {cell for cell, each in read.frame.links[-1].start if each == int(digit)}
    assert read.share(kinds, true, read.places(read.cells(name), digit))


def subject_sees_the_marks(read, subject, shares):
    for kinds, digit, name in re.findall(rf"a ({KINDS}) with the (\d)s? in ({SET})", shares):
        assert read.share(kinds, read.cells(subject), read.places(read.cells(name), digit))


def groups_compete(read, digit, one, kinds, other):
    assert read.share(kinds, *(read.places(read.cells(name), digit) for name in (one, other)))


def cells_have_only(read, names, size, digits):
    assert (len(read.cells(names)), read.digits(read.cells(names))) == (int(size), numbers(digits))


def digits_lie_in_one_house(read, digits, names, house):
    others = {cell for each in read.finding.sets for cell in each.cells} - read.cells(names)
    assert not read.digits(others) & numbers(digits)
    assert read.cells(names) <= read.house(house)


def places_are_shut_out(read, house, digit, _):
    left = read.places(read.house(house), digit) - read.false(digit)
    goes = re.search(f"So the {digit} goes {WHERE}", read.text)
    assert left == (read.cells(goes[1]) if goes else set())


STATEMENTS = {
    rf"({SET}) is (\d) cells of one (\w+), with (\d) digits: (.*?)\.": group_has_one_to_spare,
    rf"the (\d) cells {WHERE}, all in one (\w+), have just (.*) left(.*)": group_needs_the_rest,
    r"Then (.*) must be (\d), its only other": cell_has_one_left,
    rf"Then (.*) must have its (\d) {WHERE}": house_has_one_place,
    rf"outside (.*)\. It must be {WHERE}: (\w+)s (\d) and (\d)": lines_have_one_place,
    rf"rules out the (\d)s? {WHERE}, as .* shares? a ({KINDS}) with it": true_mark_sees_the_lost,
    rf"(ringed cell|Now {SET}) shares (.*)": subject_sees_the_marks,
    rf"Any (\d) in ({SET}) would share a ({KINDS}) with any \1 in ({SET})": groups_compete,
    r"(.*) have (\d+) cells to fill, with only (.*) to choose": cells_have_only,
    r"Among those cells, (.*) (?:is|are) only in (.*), all in (.*?)\.": digits_lie_in_one_house,
    r"Now (.*) needs its (\d), but (.*)": places_are_shut_out,
}


def claim_holds(read, solution):
    claim = shown(read.finding.claim)
    held = lambda names: {int(solution[cell]) for cell in read.cells(names)}  # noqa: E731
    if "use all their digits" in claim:
        return held(claim) == read.digits(read.cells(claim))
    if "cannot be" in claim:
        return not held(claim) & numbers(claim)
    cases = [case.split(" must hold ") for case in claim.split(", or ")]
    return any(
        held(names) & numbers(digits) if " or " in digits else held(names) >= numbers(digits)
        for names, digits in cases
    )


def statements_checked(source, technique):
    """Check a few uses of a technique, and give the kinds of statement that they made."""
    checked = set()
    for position, solution in positions(source):
        for finding in islice(filter(None, BY_ID[technique].find(position)), 10):
            readers = [Reader(position, finding, frame) for frame in finding.frames]
            assert 0 < len(finding.sets) <= len(CHIPS)
            assert claim_holds(readers[0], solution)
            for read in readers:
                assert not re.search(r"row \d \(?column|column \d \(row|candidate", read.text)
                assert all(b in position.shape.peers[a] for a, b in read.frame.sights)
                for pattern, check in STATEMENTS.items():
                    if found := re.search(pattern, read.text):
                        check(read, *found.groups())
                        checked.add(check)
            assert english(position.words.cross_out(finding.remove)) in english(read.frame.text)
    return checked


def test_every_kind_of_statement_is_true_in_the_drills():
    checked = [statements_checked(technique, technique) for technique in IDS]
    assert all(checked)
    assert set().union(*checked) == set(STATEMENTS.values())


@pytest.mark.parametrize("board", [JIGSAW, DIAGONAL, KILLER], ids=lambda board: board.shape.kind)
def test_the_statements_are_true_on_a_variant(board):
    assert len(set().union(*(statements_checked(board, technique) for technique in IDS))) > 7
