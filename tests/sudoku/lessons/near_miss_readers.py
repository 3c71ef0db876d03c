"""A reader for each sentence that closes a near miss or a genuine pattern."""

import re

from tests.sudoku.lessons.reading import LETTERS, Facts, numbers

S = r"([^.]*?)"  # some words of one sentence


class Closing(Facts):
    """A case's position, with what its reason blames."""

    def __init__(self, case, claim, marks, solution):
        cells = case.drill.board.shape.cells
        by_cell = [{digit for each, digit in marks if each == cell} for cell in cells]
        super().__init__(
            case.drill.board.shape, case.drill.digits, by_cell, solution, claim.found.sets
        )
        self.found, self.links, self.grid = claim.found, claim.frame.links, case.drill.board.grid
        self.blamed = claim.flaw.cell if claim.flaw else None
        self.digit = claim.flaw.on[0][1] if claim.flaw and claim.flaw.on else None

    @property
    def own_cage(self):
        return self.cage(min(self.sets["A"]))

    def true(self, marks):
        return any(self.solution[cell] == digit for cell, digit in marks)

    def marks_in(self, text):
        parts = (part.split(" in ") for part in text.split("; "))
        return {
            (c, d) for digits, cells in parts for c in self.cells(cells) for d in numbers(digits)
        }

    def spare(self, cells):
        return len(self.options(cells)) - len(cells)


def checked_elsewhere(f, *words):
    """`check_reason` reads the opening of every reason."""
    return True


def fish(f, names, digit, lines):
    return f.places(digit, f.lettered(names)) <= f.area(lines) and all(
        int(digit) not in f.held(line) for line in f.each(names)
    )


def no_way_has(f, ways):
    return ways and not any(
        way.get(cell) == digit for way in ways for cell, digit in f.found.remove
    )


def keeps_room(f, name):
    ways = [way for way in f.ways(f.own_cage) if f.options(f.sets[name]) - set(way.values())]
    return no_way_has(f, ways)


SPOILT = {
    rf"The cell in row \d column \d {S}\.": checked_elsewhere,
    r"[A-C +]+ can be [\d +]+\.": checked_elsewhere,
    r"The corners lie in four boxes\.": checked_elsewhere,
    r"So the cage can do without the (\d)\.": lambda f, d: any(
        int(d) not in way.values() for way in f.ways(f.own_cage)
    ),
    r"That way needs a mark that we were about to cross out\.": lambda f: (
        not no_way_has(f, f.ways(f.own_cage))
    ),
    rf"If it goes there, {LETTERS} do not use up the (\d)s of {S}\.": lambda f, s, d, lines: (
        f.blamed in f.places(d, f.lettered(s)) - f.area(lines)
    ),
    r"If it goes there, A has room for another digit\.": lambda f: (
        f.blamed not in f.sets["A"] and f.digit in f.options(f.sets["A"])
    ),
    r"If it is, neither wing has to be (\d)\.": lambda f, d: (
        {f.blamed} == f.sets["A"] and all(f.options(w) - {f.digit, int(d)} for w in f.each("B C"))
    ),
    r"So nothing forces that wing to be (\d)\.": lambda f, d: (
        f.blamed in f.lettered() and len(f.marks[f.blamed] - {int(d)}) > 1
    ),
    r"It can never swap, so there is no second solution to avoid\.": lambda f: (
        f.grid[f.blamed] != "0"
    ),
    r"Swapping their digits would break each box, so there is no second solution to avoid\.": (
        lambda f: all(len(box & f.lettered()) < 2 for box in f.kind("box"))
    ),
    r"It is in (\w), so (\w) may have one too\.": lambda f, a, b: (
        f.blamed in f.sets[a] and f.places(f.digit, f.sets[b])
    ),
    r"Its row, column and box do not hold that digit\.": lambda f: (
        f.digit not in f.held(f.shape.peers[f.blamed])
    ),
    r"Nothing shuts it out there, so choosing would be a guess\.": lambda f: (
        f.digit not in f.held(f.shape.peers[f.blamed])
    ),
    r"So ([\d +]+) would still leave it a digit\.": lambda f, way: f.marks[f.blamed] - numbers(way),
    r"So both ends of a solid arrow can be wrong\.": lambda f: any(
        link.strong and not f.true(link.start + link.end) for link in f.links
    ),
    r"So (?:it is no dead end after all|that step is not forced)\.": lambda f: (
        f.true(f.found.remove) and f.true([(f.blamed, f.digit)])
    ),
    r"So it is not locked in A\.": lambda f: f.blamed not in f.sets["A"],
    r"So it is not locked in the cage\.": lambda f: f.blamed not in f.cage(f.found.remove[0][0]),
    r"So its digit belongs in the sum\.": lambda f: f.blanks({f.blamed} - f.lettered()),
    r"So its group has two digits to spare, and losing one forces nothing\.": lambda f: any(
        f.blamed in group and f.spare(group) == 2 for group in f.sets.values()
    ),
    r"So two cells have three marks, and either could break the pattern\.": lambda f: (
        [len(marks) for marks in f.marks if len(marks) > 2] == [3, 3]
    ),
    r"That is another way out of the rectangle\.": lambda f: f.true([(f.blamed, f.digit)]),
    r"That is a fourth case, which we never tried\.": lambda f: len(f.marks[f.blamed]) == 4,
    r"That is one digit more than there are cells, so not every digit is used\.": lambda f: (
        f.spare(f.lettered()) == 1
    ),
    r"That makes (\d) digits for (\d) cells, so one digit is left over\.": lambda f, digits, n: (
        (len(f.options(f.sets["A"])), len(f.sets["A"])) == (int(digits), int(n))
    ),
    r"With three marks, losing one does not force another\.": lambda f: len(f.marks[f.blamed]) == 3,
    r"With two empty cells, we must work out which digit goes where\.": lambda f: (
        len(f.blanks(f.found.area)) == 2
    ),
}
HARM = {
    rf"In the solution, {S}\.": lambda f, facts: all(
        f.true([(f.cell(cell), int(d))])
        for cell, d in re.findall(r"(row \d column \d) is (\d)", facts)
    ),
    r"We would have crossed out that (\d)!": lambda f, d: f.true(
        mark for mark in f.found.remove if mark[1] == int(d)
    ),
    rf"The (\d) in {S} would have been a mistake!": lambda f, d, cell: (
        f.found.place == ((f.cell(cell), int(d)),) and not f.true(f.found.place)
    ),
}
GENUINE = {
    r"Nothing spoils it\.": lambda f: not f.true(f.found.remove),
    rf"So cross out {S}\.": lambda f, marks: (
        f.marks_in(marks) == set(f.found.remove) and not f.true(f.marks_in(marks))
    ),
    rf"So (\d) goes in the cell in {S}\.": lambda f, d, cell: f.true([(f.cell(cell), int(d))]),
    rf"(\w) cannot (?:be|take) {S}\.": lambda f, s, ds: numbers(ds).isdisjoint(
        f.solved(f.blanks(f.sets[s]))
    ),
    r"(\w) must hold (\d), or (\w) must hold (\d)\.": lambda f, a, d, b, e: (
        int(d) in f.solved(f.sets[a]) or int(e) in f.solved(f.sets[b])
    ),
    rf"{LETTERS} must hold (?:the digit )?(\d)\.": lambda f, s, d: (
        int(d) in f.solved(f.lettered(s))
    ),
    rf"A must hold {S}\.": lambda f, ds: set(f.solved(f.sets["A"])) == numbers(ds),
    rf"{LETTERS} use up the (\d)s of {S}\.": fish,
    rf"A uses up {S}\.": lambda f, ds: (
        f.options(f.sets["A"]) == numbers(ds) and not f.spare(f.sets["A"])
    ),
    rf"Between them, {LETTERS} use all their digits\.": lambda f, s: (
        set(f.solved(f.lettered(s))) == f.options(f.lettered(s))
    ),
    r"Every (\w) is (\d), or every (\w) is\.": lambda f, a, d, b: any(
        set(f.solved(f.sets[team])) == {int(d)} for team in (a, b)
    ),
    rf"One (?:blank|empty cell) is left in {S}\.": lambda f, h: len(f.blanks(f.area(h))) == 1,
    rf"Only one digit fits in the cell in {S}\.": lambda f, cell: len(f.marks[f.cell(cell)]) == 1,
    rf"There is one place for (\d) in {S}\.": lambda f, d, h: len(f.places(d, f.area(h))) == 1,
    rf"The (\d) of {S} must be in A\.": lambda f, d, h: int(d) in f.solved(f.sets["A"] & f.area(h)),
    r"Only some digits can make this cage’s (\d+)\.": lambda f, total: (
        sum(f.solved(f.own_cage)) == int(total) and no_way_has(f, f.ways(f.own_cage))
    ),
    r"This cage’s total limits \w\.": lambda f: no_way_has(f, f.ways(f.own_cage)),
    rf"Only the other marks can make {S} = {S}\.": lambda f, left, right: no_way_has(
        f, f.balancing(left, right)
    ),
    rf"This cage holds the (\d) of {S}\.": lambda f, d, h: (
        f.places(d, f.area(h)) <= f.cage(f.found.remove[0][0])
    ),
    r"This cage must hold the digit (\d)\.": lambda f, d: all(
        int(d) in way.values() for way in f.ways(f.own_cage)
    ),
    r"This cage must leave room for (\w)\.": keeps_room,
    r"Whether or not (\w) has the (\d), (?:one|\d) other \2s? (?:is|are) ruled out\.": (
        lambda f, s, d: all(f.sees(c, f.sets[s]) and gone == int(d) for c, gone in f.found.remove)
    ),
}
