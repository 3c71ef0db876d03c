"""What the killer and jigsaw hints say is true, and is enough for all that they cross out.

Each sentence is read back from the shown text and held against the position by plain counting.
"""

import random
import re
from functools import cache
from itertools import combinations, permutations, product
from operator import mul

import pytest

from games.engine.core.message import CHIPS, english, joined
from games.engine.core.thought import finish
from games.sudoku.coach.hints import all_deductions
from games.sudoku.coach.position import position_of
from games.sudoku.coach.training.drills import drill
from games.sudoku.model.shape import STANDARD, Cage, digits_in
from games.sudoku.model.solver import solutions
from tests.sudoku.coach.positions import shown
from tests.sudoku.coach.variants.test_techniques import OURS, random_position
from tests.sudoku.variants import LAYOUTS, full_grid

TERM = rf"[\d{CHIPS}]+"
SUM = rf"{TERM}(?: [+−×] {TERM})*"
FIGURE = rf"(?:{SUM} = )?\d+"
COMBINATIONS = r"[\d+]+(?:(?:,| or) [\d+]+)*"
USES = 8  # of a technique in one position


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text)]


def digit_sets(text):
    return {frozenset(numbers(each)) for each in re.findall(r"[\d+]+", text)}


def choices(text):
    found = numbers(text)
    return set(range(found[0], found[1] + 1) if text.startswith("from") else found)


def sums_of(marks, different):
    """Give what cells with these marks can add up to."""
    states = {(0, frozenset())}
    for own in marks:
        states = {
            (total + d, used | {d} if different else used)
            for total, used in states
            for d in own - used
        }
    return {total for total, _ in states}


def placeable(digits, marks):
    return any(all(map(set.__contains__, marks, order)) for order in permutations(digits))


class Reader:
    """Follows one hint, and crosses out only what a sentence has given a reason for."""

    def __init__(self, position, solution, found):
        self.position, self.solution, self.found = position, solution, found
        self.sets = {CHIPS[each.number]: each.cells for each in found.sets}
        self.marks = {c: set(digits_in(mask)) for c, mask in enumerate(position.masks)}
        self.gone, self.signs, self.total, self.blocked = set(), {}, 0, False
        self.different, self.ways = found.technique.startswith("cage"), None

    def cells(self, text):
        return [cell for letter in text for cell in self.sets.get(letter, ())]

    def others(self, cell):
        return [each for each in self.signs if each != cell]

    def keep(self, cells, test):
        self.gone |= {(c, d) for c in cells for d in self.marks[c] if not test(d)}

    def value(self, text):
        """Work out a sum with the solution's digits in place of its letters."""
        for letter, cells in self.sets.items():
            text = text.replace(letter, self.solution[cells[0]])
        return eval(text.replace("−", "-").replace("×", "*"))

    def read(self, text):
        for equation in re.findall(rf"{SUM}(?: = {SUM})+", text):
            assert len(set(map(self.value, equation.split(" = ")))) == 1
        for pattern, rule in RULES:
            for match in re.finditer(pattern, text):
                rule(self, *match.groups())

    def plain_equation(self, blanks, figure):
        self.signs, self.total = dict.fromkeys(self.cells(blanks), 1), numbers(figure)[-1]
        assert sum(int(self.solution[cell]) for cell in self.signs) == self.total

    def difference(self, larger, smaller):
        self.signs = dict.fromkeys(self.cells(larger), 1) | dict.fromkeys(self.cells(smaller), -1)
        self.total = sum(numbers(smaller))

    def cages(self, letter, figure):
        own = [cage for cage in self.position.shape.cages if {*cage.cells} & {*self.sets[letter]}]
        assert sum(cage.total for cage in own) == numbers(figure)[-1]

    def differ(self):
        assert all(a in self.position.shape.peers[b] for a, b in combinations(self.signs, 2))
        self.different = True

    def reach(self, cells, side, figure, without=0):
        """Check "at most" or "at least" of some cells, and give the figure."""
        sums = sums_of([self.marks[cell] - {without} for cell in cells], self.different)
        assert (max if side == "most" else min)(sums) == numbers(figure)[-1]
        return numbers(figure)[-1]

    def limit(self, cell, side, figure, reaches):
        """Check a limit against what the other cells, by their sign, were said to reach."""
        limit = self.signs[cell] * (self.total - sum(s * reach for s, reach in reaches.items()))
        assert limit == numbers(figure)[-1]
        self.keep([cell], lambda d: d <= limit if side == "most" else d >= limit)

    def bound(self, facts, letter, side, figure):
        [cell], reaches = self.sets[letter], {}
        assert sorted(self.cells(facts)) == sorted(self.others(cell))
        for blanks, end, reach in re.findall(rf"({SUM}) is at (\w+) ({FIGURE})", facts):
            sign = self.signs[self.cells(blanks)[0]]
            assert (end == side) == (sign != self.signs[cell])
            reaches[sign] = self.reach(self.cells(blanks), end, reach)
        self.limit(cell, side, figure, reaches)

    def shared_bound(self, letters, end, reach, side, figure):
        assert end != side
        for cell in self.cells(letters):
            self.limit(cell, side, figure, {1: self.reach(self.others(cell), end, reach)})

    def pooled_bound(self, end, reach, side, figure):
        pool = set().union(*map(self.marks.get, self.signs))
        sums = sums_of([pool] * (len(self.signs) - 1), self.different)
        assert end != side
        assert (max if end == "most" else min)(sums) == numbers(reach)[-1]
        for cell in self.signs:
            self.limit(cell, side, figure, {1: numbers(reach)[-1]})

    def slack(self, end, figure, slack=0):
        pick = min if end == "smallest" else max
        assert numbers(figure)[:-1] == [pick(self.marks[cell]) for cell in self.signs]
        assert abs(numbers(figure)[-1] - self.total) == int(slack)
        for cell in self.signs:
            self.keep([cell], lambda d, c=cell: abs(d - pick(self.marks[c])) <= int(slack))

    def fills(self, cell, digit):
        """Tell whether the equation can be met with a digit in a cell."""
        marks = [
            {self.signs[c] * d for d in self.marks[c] - {digit * self.different}}
            for c in self.others(cell)
        ]
        return self.total - self.signs[cell] * digit in sums_of(marks, self.different)

    def clash(self, digits, letters):
        for cell in self.cells(letters):
            assert self.blocked or not any(self.fills(cell, digit) for digit in numbers(digits))
            self.keep([cell], lambda d: d not in numbers(digits))

    def partner(self, digits, letter, last, needed):
        [cell], [other] = self.sets[letter], self.sets[last]
        pairs = zip(numbers(digits), numbers(needed), strict=True)
        assert all(self.signs[cell] * a + self.signs[other] * b == self.total for a, b in pairs)
        self.unmarked(last, needed)

    def allowed(self, digits, letter, between, ways, apart):
        [cell], order = self.sets[letter], list(self.signs)
        marks = {each: self.marks[each] for each in self.cells(between)} | {cell: numbers(digits)}
        [last] = self.signs.keys() - marks
        every = product(*(marks.get(each, self.position.shape.digits) for each in order))
        real = {way for way in every if sum(map(mul, way, self.signs.values())) == self.total}
        real = {way for way in real if not apart or len(set(way)) == len(way)}
        if " in " in ways:
            assert {way[order.index(last)] for way in real} == set(numbers(ways))
        else:
            assert real == {tuple(numbers(way)) for way in re.split(", | or ", ways)}

    def unmarked(self, letter, digits):
        assert not self.marks[self.sets[letter][0]] & {*numbers(digits)}

    def squeezed(self, digit, letters, rest, side, figure):
        for cell in self.cells(letters):
            reach = self.reach(self.others(cell), side, figure, int(digit))
            assert int(rest) == self.total - int(digit)
            assert reach < int(rest) if side == "most" else reach > int(rest)

    def short_without(self, digit, side, figure):
        reach = self.reach(self.signs, side, figure, int(digit))
        assert reach < self.total if side == "most" else reach > self.total

    def doubled(self, digit):
        assert self.different
        assert 2 * int(digit) == self.total
        self.keep(self.signs, lambda d: d != int(digit))

    def listed(self, barred, total, digit, sums):
        assert self.different
        assert int(total) == self.total
        every = combinations(self.position.shape.digits, len(self.signs))
        self.ways = {frozenset(way) for way in every if sum(way) == self.total}
        self.ways = {way for way in self.ways if not digit or int(digit) in way}
        self.barred(barred or "", sums)

    def barred(self, digits, sums):
        assert not any(self.marks[cell] & {*numbers(digits)} for cell in self.signs)
        self.ways = {way for way in self.ways if not way & {*numbers(digits)}}
        self.leaves(sums)

    def leaves(self, sums):
        assert self.ways == digit_sets(sums)
        self.keep(self.signs, lambda d: any(d in way for way in self.ways))

    def unused(self, digits):
        assert not any(way & {*numbers(digits)} for way in self.ways)

    def cage_of(self, letter, total):
        [cell] = self.sets[letter]
        assert [c.total for c in self.position.shape.cages if cell in c.cells] == [int(total)]

    def failing(self, faults):
        marks = [self.marks[cell] for cell in self.signs]
        for way in digit_sets(" ".join(re.findall(r"\d(?:\+\d)+", faults))):
            assert not placeable(way, marks)
            self.ways.remove(way)
        self.keep(self.signs, lambda d: any(d in way for way in self.ways))

    def unplaced(self, digits, letter):
        [cell] = self.sets[letter]
        marks = [self.marks[other] for other in self.others(cell)]
        for digit in numbers(digits):
            assert not any(
                placeable(way - {digit}, marks) for way in self.ways or () if digit in way
            )

    def rival(self, sums, letter):
        cells = self.sets[letter]
        assert all(b in self.position.shape.peers[a] for a in cells for b in self.signs)
        total = sum(int(self.solution[cell]) for cell in cells)
        for way in digit_sets(sums):
            sums_left = sums_of([self.marks[cell] - way for cell in cells], True)
            assert total not in sums_left if len(cells) > 1 else not sums_left
            self.ways.remove(way)
        self.blocked = True

    def only_ways(self, ways):
        filled = [numbers(way) for way in re.split(r", | or ", ways)]
        for index, cell in enumerate(self.signs):
            digits = {way[index] for way in filled}
            assert digits == {digit for digit in self.marks[cell] if self.fills(cell, digit)}
            self.keep([cell], digits.__contains__)

    def needed(self, digit, letters):
        assert all(int(digit) in way for way in self.ways or ())
        assert self.cells(letters) == [c for c in self.signs if int(digit) in self.marks[c]]

    def seen(self, digit):
        frame = self.found.frames[-1]
        assert str(digit) in {self.solution[cell] for cell, _ in frame.on}
        assert all(c in self.position.shape.peers[r] for c, _ in frame.on for r in frame.ringed)
        self.keep(frame.ringed, lambda d: d != int(digit))

    def elsewhere(self, digit, letters):
        self.keep(self.cells(letters), lambda d: d != int(digit))

    def lacking(self, side, digits, other):
        for digit in numbers(digits):
            here, there = ([self.position.digits[c] for c in self.sets[s]] for s in (side, other))
            assert not any(digit in self.marks[cell] for cell in self.sets[side])
            assert here.count(str(digit)) <= there.count(str(digit))
        self.keep(self.sets[other], lambda d: d not in numbers(digits))

    def left(self, cell):
        return self.marks[cell] - {digit for at, digit in self.found.remove if at == cell}

    def outcome(self, parts):
        for letters, digits in (re.split(" is | are ", part) for part in parts.split("; ")):
            assert all(self.left(cell) == choices(digits) for cell in self.cells(letters))

    def each_blank(self, letter, digits):
        assert set().union(*map(self.left, self.sets[letter])) == choices(digits)


LETTER, AT = f"([{CHIPS}])", rf"at (most|least) ({FIGURE})"
BLANKS, LETTERS = rf"[{CHIPS}](?: \+ [{CHIPS}])*", rf"([{CHIPS}](?:(?:,| and| or) [{CHIPS}])*)"
DIGITS, APART = r"(\d(?:(?:,| or) \d)*)", "(?: with no digit twice)?"
WAYS = "(.*?)( with no digit twice)?, (?:but|which)"
RULES = (
    (rf"(?:cage,|so|So) ({BLANKS}) = ({FIGURE})\.$", Reader.plain_equation),
    (rf"blanks {LETTER} must add up to ({FIGURE})", Reader.plain_equation),
    (rf"^To get .*, so ({BLANKS}) = ({SUM})\.", Reader.difference),
    (rf"cages? {LETTER}.* makes? ({FIGURE})\.", Reader.cages),
    ("so their digits differ", Reader.differ),
    (rf"^([{CHIPS}].*), so {LETTER} is {AT}", Reader.bound),
    (
        rf"[Ee]ach of {LETTERS}(?: is|, the others make) {AT}{APART}, so .* is {AT}",
        Reader.shared_bound,
    ),
    (rf"of them (?:is|make) {AT}, so the other is {AT}", Reader.pooled_bound),
    (rf"Their (\w+) marks make ({FIGURE}), just (\d+)", Reader.slack),
    (rf"^With {DIGITS} in {LETTERS},", Reader.clash),
    (rf"^With {DIGITS} in {LETTER}, {LETTER} would have to be {DIGITS}", Reader.partner),
    (rf"^With {DIGITS} in {LETTER}, the rest", Reader.unplaced),
    (rf"^With {DIGITS} in {LETTER}, the marks of {LETTERS} allow only {WAYS}", Reader.allowed),
    (r"Their (\w+) marks (?:already|only just) make ([^,]*),", Reader.slack),
    (rf"but {LETTER} has no mark for {DIGITS}", Reader.unmarked),
    (rf"With (\d) in {LETTERS}, the others must make (\d+), .* {AT}", Reader.squeezed),
    (rf"With no (\d), different digits make {AT}", Reader.short_without),
    (r"^(\d) \+ \1 would repeat", Reader.doubled),
    (
        rf"(?: is {DIGITS}, so d|^D)ifferent digits make (\d+)"
        rf"(?: with the (\d))? only as ({COMBINATIONS})",
        Reader.listed,
    ),
    (rf"No mark in .* is {DIGITS}, which leaves ({COMBINATIONS})", Reader.barred),
    (rf"No such sum uses the digit {DIGITS}", Reader.unused),
    (rf"{LETTER} \(of the (\d+) cage\)", Reader.cage_of),
    (r"^But (.*)", Reader.failing),
    (rf"^({COMBINATIONS}) would take .*{LETTER}", Reader.rival),
    (rf"^That leaves ({COMBINATIONS})", Reader.leaves),
    (r"Their marks fit .* only as (.*)", Reader.only_ways),
    (rf"they need the (\d), and only {LETTERS}", Reader.needed),
    (r"[Tt]hat (\d) shares a .*, where it is thus ruled out", Reader.seen),
    (rf"so (\d) cannot also be in {LETTERS}", Reader.elsewhere),
    (rf"^{LETTER} has no (?:mark for another )?{DIGITS}[, ].*{LETTER}", Reader.lacking),
    (rf"^So far, then, ([{CHIPS}][^=]*)\.$", Reader.outcome),
    (rf"blank of {LETTER} is (.*)\.", Reader.each_blank),
)


@cache
def positions():
    rng = random.Random(20)
    return [random_position(layout, rng) for layout in [*LAYOUTS, STANDARD] * 3]


@cache
def uses(technique):
    drills = [drill(technique.id, number) for number in range(6)]
    solved = [(d.position, solutions(d.board.grid, shape=d.board.shape)[0]) for d in drills]
    return [
        (position, solution, found)
        for position, solution in solved + positions()
        if technique.needs(position.shape)
        for found in spread(finish(all_deductions(technique, position)))
    ]


def spread(found):
    return found[:: max(1, len(found) // USES)]


def follow(position, solution, found):
    reader = Reader(position, solution, found)
    for frame in found.frames:
        reader.read(shown(frame.text))
        assert set(frame.off) <= reader.gone
    assert set(found.remove) <= reader.gone


every_technique = pytest.mark.parametrize("technique", OURS, ids=lambda each: each.id)


@every_technique
def test_every_sentence_is_true_and_together_they_cover_every_mark_that_goes(technique):
    for position, solution, found in uses(technique):
        follow(position, solution, found)


def test_the_positions_bring_out_every_kind_of_sentence():
    texts = {shown(f.text) for each in OURS for *_, found in uses(each) for f in found.frames}
    assert not [pattern for pattern, _ in RULES if not any(re.search(pattern, t) for t in texts)]


@every_technique
def test_the_words_point_at_the_picture_and_what_is_spoken_needs_none(technique):
    for position, _, found in uses(technique):
        words = joined([found.look, found.claim, found.text])
        assert 0 < len(shown(found.claim)) <= 70
        assert set(shown(words)) & set(CHIPS) == set(CHIPS[: len(found.sets)])
        assert found.sets
        assert not re.search(r"row \d column \d|(row|column) \d \(|\ba 8", shown(words))
        assert not re.search(f"ringed|coloured|[{CHIPS}]", english(words))
        drawn = [mark for frame in found.frames for mark in frame.on + frame.off]
        assert all(position.masks[cell] >> digit & 1 for cell, digit in drawn)


def test_a_cage_with_more_blanks_than_letters_is_explained():
    solution = full_grid(STANDARD, random.Random(1))
    shape = STANDARD.with_cages(tuple(Cage(STANDARD.houses[row], 45) for row in STANDARD.rows))
    wrong = [(8, digit) for digit in shape.digits if str(digit) != solution[8]]
    position = position_of("0" * 81, shape=shape).after((), wrong)
    [technique] = [each for each in OURS if each.id == "cage-fit"]
    [found] = finish(all_deductions(technique, position))
    assert len(found.sets) == len(CHIPS)
    assert "the blank with no letter" in shown(found.text)
    assert "row 1 column 9" in english(found.text)
    assert {mark for frame in found.frames for mark in frame.off} == set(found.remove)
