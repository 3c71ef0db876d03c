"""A reader for each sentence of Spot it. Each takes the question, an answer, and its own words.

One for a question's sentence tells whether that lets the answer through, and asserts what it
states. One for an objection tells whether it is true of the answer.
"""

import re

from games.engine.api.model import english
from tests.sudoku.lessons.reading import LETTERS, Facts, numbers, size

UNITS = r"row, column(?:, box)? (?:or|and) (?:box|cage|region)"
S = r"([^.?:]*?)"  # some words of one sentence
NINE = set(range(1, 10))


class Question(Facts):
    """A position, as one question shows it."""

    def __init__(self, board, solution, found, ask):
        shown = ask.picture.shown
        super().__init__(
            board.shape, board.digits, board.marks, solution, (*found.sets, *shown.sets)
        )
        self.text, self.drawn = english(ask.text), {c for each in shown.sets for c in each.cells}
        self.tinted = set(shown.area or ask.picture.tint)
        self.links, self.sights = (
            (shown.frame.links, shown.frame.sights) if shown.frame else ((), ())
        )
        self.givens = {cell for cell, char in enumerate(board.grid) if char != "0"}
        self.tried = found.remove  # in a forcing chain
        self.off, self.clues = shown.frame.off if shown.frame else (), shown.clues

    def said(self, pattern):
        return re.search(pattern, self.text).groups()

    @property
    def lost(self):
        """The set that has just lost a digit, and that digit."""
        if supposed := re.search(r"there is no (\d) in (\w)", self.text):
            return self.sets[supposed[2]], int(supposed[1])
        name, digit = self.said(r"(\w) loses its (\d)")
        return self.sets[name], int(digit)

    @property
    def own_cage(self):
        return self.tinted if self.tinted in self.units[27:] else self.cage(min(self.sets["A"]))

    @property
    def sums(self):
        """The sums that the question lists."""
        return [numbers(way) for way in re.findall(r"\d(?:\+\d)+", self.text)]

    def supposed(self):
        """Give the marks that the supposed digits leave. Each but the first must be forced."""
        marks = [set(each) for each in self.marks]
        for n, (name, digit) in enumerate(re.findall(r"\b([A-H]) is (\d)", self.text)):
            (cell,), digit = self.sets[name], int(digit)
            rooms = ({c for c in h if digit in marks[c]} for h in self.houses if cell in h)
            assert digit in marks[cell] and (not n or marks[cell] == {digit} or {cell} in rooms)
            for peer in self.shape.peers[cell]:
                marks[peer].discard(digit)
            marks[cell] = {digit}
        return marks

    def room(self, digit, area):
        marks = self.supposed()
        return {cell for cell in area if int(digit) in marks[cell]}

    def mostly_inside(self, cell):
        return len(set(self.shape.houses[self.shape.houses_of[cell][2]]) & self.tinted) > 4

    def paired(self, cell, digit, houses):
        return any(cell in house and len(self.places(digit, house)) == 2 for house in houses)

    def corner(self, cell):
        corners = self.lettered()
        return cell // 9 in {c // 9 for c in corners} and cell % 9 in {c % 9 for c in corners}

    def opposite(self):
        (blank,) = self.blanks(self.lettered())
        (far,) = (c for c in self.lettered() if c // 9 != blank // 9 and c % 9 != blank % 9)
        return self.digits[far]

    def lines_of(self, name):
        (cell,) = self.sets[name]
        return self.around(cell, "row") | self.around(cell, "column")

    def bridges(self, unit, digit):
        a, b, ends = self.sets["A"], self.sets["B"], sorted(self.places(digit, unit))
        orders = (ends, ends[::-1]) if len(ends) == 2 else ()
        return any(self.sees(p, a) and self.sees(r, b) for p, r in orders)

    def spread(self, digit, cells, kind):
        return sum(bool(self.places(digit, cells & house)) for house in self.kind(kind))

    def together(self, digit, names):
        return any(self.places(digit, self.lettered(names)) <= house for house in self.houses)

    def working(self):
        """List the ways to fill the blanks that the question adds up."""
        equation = re.match(r"([A-H +−]+) = (-?\d+)\.", self.text)
        return self.balancing(*equation.groups()) if equation else self.ways(self.own_cage)


def fact(holds):
    """Make the reader of a statement, which must be true whatever the answer."""

    def reader(q, answer, *words):
        assert holds(q, *words), q.text
        return True

    return reader


def along(q, name, verb, digit):
    """The arrows end in that mark. Dashed ones join rivals, and a solid one has a true end."""
    for link in q.links:
        if link.strong:
            assert any(q.solution[cell] == d for cell, d in link.start + link.end)
        else:
            pairs = ((one, other) for one in link.start for other in link.end)
            assert all(a == b if d != e else q.sees(a, [b]) for (a, d), (b, e) in pairs)
    end = {(cell, int(digit)) for cell in q.places(digit, q.sets[name])}
    return q.links[-1].strong == (verb == "gets the") and set(q.links[-1].end) == end


def ruled_out(q, cell, digit):
    (name,) = q.said(r"(\w) gets the")
    new = int(digit) in q.marks[cell] and cell not in q.drawn
    return new and q.sees(cell, q.places(digit, q.sets[name]))


def only_as(q, total, keep=lambda way: True):
    ways = [set(way.values()) for way in q.ways(q.own_cage) if keep(set(way.values()))]
    totals = {sum(each) for each in q.sums}
    return totals == {q.rest(q.own_cage)} == {int(total)} and all(w in q.sums for w in ways)


def counted(q, total, inner="", outer=""):
    cells = (q.tinted - q.lettered(inner)) | q.lettered(outer)
    return sum(q.solved(cells)) == int(total)


def spare(q, names):
    return all(len(q.options(each)) == len(each) + 1 for each in q.each(names))


def wing(q, cell, digit, shared):
    marks = q.marks[cell]
    two = len(marks) == 2 and int(digit) in marks
    return two and q.sees(cell, q.sets["A"]) and len(marks & q.options(q.sets["A"])) == shared


def fin(q, unit, digit, lines):
    extra = q.places(digit, unit) - q.area(lines)
    fits = q.places(digit, unit & q.area(lines)) and q.spread(digit, extra, "box") == 1
    return fits and unit not in [q.sets[name] for name in q.sets if q.sets[name] <= q.drawn]


def level(q, unit, digits):
    known = q.sets["A"]
    across = (q.around(c, kind) for c in known for kind in ("row", "column"))
    cells = unit & set().union(*(line for line in across if not known <= line))
    clear = not unit & q.around(min(known), "box")
    return clear and all(numbers(digits) <= q.marks[cell] for cell in cells)


STATED = {
    r"Only the marks for (\d) are drawn\.": lambda q, d: q.places(d, q.shape.cells),
    rf"{LETTERS} must hold the digit (\d)\.": lambda q, s, d: int(d) in q.solved(q.lettered(s)),
    r"(?:Along the arrows,|So) (\w) (gets the|loses its) (\d)\.": along,
    r"Suppose that there is no (\d) in (\w)\.": lambda q, d, s: q.places(d, q.sets[s]),
    rf"Suppose that \w is \d\.(?: Then {S}\.)?": lambda q, _: q.supposed(),
    r"It needs the (\d) of B, and the mark of A that B lacks\.": lambda q, d: (
        int(d) in q.options(q.sets["B"])
        and numbers(q.said(r"with just (.*) that")[0])
        == {int(d)} | (q.options(q.sets["A"]) - q.options(q.sets["B"]))
    ),
    r"Every (\w) is (\d), or every (\w) is\.": lambda q, a, d, b: any(
        set(q.solved(q.sets[team])) == {int(d)} for team in (a, b)
    ),
    r"A second web has its own teams\.": lambda q: len(q.sets) == 4,
    r"Every empty cell but one has two marks\.": lambda q: (
        sum(len(q.marks[cell]) != 2 for cell in q.blanks(range(81))) == 1
    ),
    rf"Four corners with just {S} would give two solutions\.": lambda q, ds: (
        q.spread(min(numbers(ds)), q.sets["A"], "box") == 2
        and all(numbers(ds) <= q.marks[cell] for cell in q.sets["A"])
    ),
    rf"Still missing from {S}: {S}\.": lambda q, h, ds: NINE - q.held(q.area(h)) == numbers(ds),
    rf"The cage’s marks can make (\d+) only as {S}\.": lambda q, total, _: only_as(q, total),
    rf"With the (\d), this cage’s empty cells can make (\d+) only as {S}\.": lambda q, d, t, _: (
        only_as(q, t, lambda way: int(d) in way)
    ),
    rf"To leave a digit for {S}, the cage’s empty cells must be {S}\.": lambda q, cell, _: only_as(
        q, q.rest(q.own_cage), lambda way: q.marks[q.cell(cell)] - way
    ),
    r"The empty cells must make (\d+)\.": lambda q, total: q.rest(q.own_cage) == int(total),
    r"The cage must add up to (\d+)\.": lambda q, total: sum(q.solved(q.tinted)) == int(total),
    r"([A-H +−]+) = (-?\d+)\.": lambda q, terms, total: q.value(terms, q.solution) == int(total),
    rf"The cells of {S} make (\d+)\.": lambda q, h, n: (
        q.area(h) == q.tinted and sum(q.solved(q.tinted)) == int(n)
    ),
    rf"Without {LETTERS}, the cages and digits there make (\d+)\.": lambda q, s, n: counted(
        q, n, s
    ),
    rf"With {LETTERS} added, the cages and digits make (\d+)\.": lambda q, s, n: counted(
        q, n, "", s
    ),
    rf"With {LETTERS} and without {LETTERS}, the cages and digits make (\d+)\.": (
        lambda q, outer, inner, n: counted(q, n, inner, outer)
    ),
    rf"{LETTERS} (?:has|each have) one digit more than (?:it has|they have) cells\.": spare,
    r"Look for a second such group\.": lambda q: spare(q, "A B"),
    rf"{LETTERS} have (\d) cells, and use up all \2 of their digits\.": lambda q, s, n: (
        len(q.lettered(s)) == int(n) and set(q.solved(q.lettered(s))) == q.options(q.lettered(s))
    ),
    r"A is where a box and a line cross\.": lambda q: sum(q.sets["A"] <= h for h in q.houses) == 2,
    rf"A takes the (\d) of {S}\.": lambda q, d, h: int(d) in q.solved(q.sets["A"] & q.area(h)),
    rf"A uses up {S}\.": lambda q, ds: (
        q.options(q.sets["A"]) == numbers(ds) == {*q.solved(q.sets["A"])}
    ),
    r"(\d(?:(?:,| and) \d)+) fill A\.": lambda q, ds: set(q.solved(q.sets["A"])) == numbers(ds),
    r"A was filled in, not given\.": lambda q: q.held(q.sets["A"]) and not q.givens & q.sets["A"],
    r"A and B must hold the same digits\.": lambda q: (
        sorted(q.solved(q.sets["A"])) == sorted(q.solved(q.sets["B"]))
    ),
    r"The (\d) cells of (\w) then have just \1 digits, and need them all\.": lambda q, n, s: (
        len(q.sets[s]) == len(q.options(q.sets[s]) - {q.lost[1]}) == int(n)
    ),
    rf"One is needed in each of {S}, and only one can be in {S}\.": lambda q, lines, _: (
        q.lost[1] not in q.held(q.area(lines))
    ),
    r"If B is (\d), C has none\.": lambda q, d: all(
        q.sees(cell, q.places(d, q.sets["C"])) for cell in q.places(d, q.sets["B"])
    ),
    rf"In {S}, one marked (\d) is on team (\w)\.": lambda q, h, d, s: (
        len(q.places(d, q.area(h))) == 2 and len(q.sets[s] & q.area(h)) == 1
    ),
    r"That cannot be, so the mark that we tried must go\.": lambda q: all(
        q.solution[cell] != digit for cell, digit in q.tried
    ),
    r"Only one of them can have the (\d)\.": lambda q, d: q.together(d, "A B"),
    r"Whatever A is, one group loses its spare digit\.": lambda q: all(
        any(
            q.places(d, group) and q.sees(min(q.sets["A"]), q.places(d, group))
            for name, group in q.sets.items()
            if name != "A"
        )
        for d in q.options(q.sets["A"])
    ),
    r"Either (\w) is (\d), or (\w) has the (\d)\.": lambda q, a, d, b, e: (
        int(d) in q.solved(q.sets[a]) or int(e) in q.solved(q.sets[b])
    ),
    r"That one has two\.": lambda q: (
        sorted(len(q.places(d, q.tinted)) for d in q.options(q.sets["A"])) == [2, 2, 3]
    ),
    r"Each circled (\d) rules out the empty cells in line with it\.": lambda q, d: all(
        q.digits[sight.start] == int(d) for sight in q.sights
    ),
    r"If C took the other mark of A, the corners could swap\.": lambda q: all(
        q.options(q.sets["A"]) <= q.marks[cell] for cell in q.lettered()
    ),
}
OF_CELLS = {
    rf"In {S}, pick a cell with just (\d) marks\.": lambda q, c, h, n: (
        c in q.area(h) and len(q.marks[c]) == int(n)
    ),
    rf"Pick each place for the (\d) in {S}\.": lambda q, c, d, h: c in q.places(d, q.area(h)),
    rf"Besides A, pick the (?:\d )?cells? of {S} that ha\w+ no marks but {S}\.": (
        lambda q, c, h, ds: c in q.area(h) - q.sets["A"] and set() < q.marks[c] <= numbers(ds)
    ),
    rf"In {S}, pick (?:another cell|\d more cells) with no marks but {S}\.": lambda q, c, h, ds: (
        c in q.area(h) - q.drawn and set() < q.marks[c] <= numbers(ds)
    ),
    rf"Pick each cell of {S} that has a mark for {S}\.": lambda q, c, h, ds: (
        c in q.area(h) and q.marks[c] & numbers(ds)
    ),
    rf"Pick another cell of {S} with a mark for {S}\.": lambda q, c, h, ds: (
        c in q.area(h) - q.drawn and q.marks[c] & numbers(ds)
    ),
    rf"Pick another cell of {S} that has one of those marks\.": lambda q, c, h: (
        c in q.area(h) - q.drawn and q.marks[c] & q.options(q.sets["A"])
    ),
    rf"Pick another marked (\d) that shares a {UNITS} with (?:each of|every \d in) {LETTERS}\.": (
        lambda q, c, d, s: int(d) in q.marks[c] and q.sees(c, q.places(d, q.lettered(s)))
    ),
    rf"Pick another marked (\d) that shares a {UNITS} with one of each\.": lambda q, c, d: (
        c in q.places(d, range(81)) - q.lettered(q.text)
        and all(q.reaches(c, team) for team in q.each(q.text))
    ),
    r"Pick another marked (\d) there\.": lambda q, c, d: c in q.places(d, q.tinted) - q.drawn,
    rf"Pick a cell with just {S} that shares a {UNITS} with A\.": lambda q, c, ds: (
        q.marks[c] == numbers(ds) and q.sees(c, q.sets["A"])
    ),
    rf"Pick another cell with just {S}, which shares no {UNITS} with A\.": lambda q, c, ds: (
        q.marks[c] == numbers(ds) and c not in q.drawn and not q.sees(c, q.sets["A"])
    ),
    rf"Pick a cell that shares a {UNITS} with A and has two marks: (\d), and (one|another) {S}\.": (
        lambda q, c, d, other, _: wing(q, c, d, 1 if other == "one" else 2)
    ),
    r"Pick a new (\d) that it rules out, in a cell with two marks\.": lambda q, c, d: (
        ruled_out(q, c, d) and len(q.marks[c]) == 2
    ),
    rf"Pick a new (\d) that it rules out, and that is one of just two in a {UNITS}\.": (
        lambda q, c, d: ruled_out(q, c, d) and q.paired(c, d, q.houses)
    ),
    r"Pick another place for it in those two lines\.": lambda q, c: (
        c in q.places(q.lost[1], q.tinted) - q.lost[0] - q.area(q.said(r"can be in (.*?)\.")[0])
    ),
    rf"Pick the (?:only place|\d places) left for it in {S}\.(?: They count as one\.)?": (
        lambda q, c, h: c in q.places(q.lost[1], q.area(h)) - q.lost[0]
    ),
    r"Pick one that can take the (\d)\.": lambda q, c, d: (
        c in q.places(d, q.sets[q.said(r"cells of (\w)")[0]])
    ),
    rf"Pick the only empty cell of {S} that is left\.": lambda q, c, h: (
        c in q.blanks(q.area(h)) and int(q.said(r"(\d)")[0]) not in q.held(q.shape.peers[c])
    ),
    r"Pick the one that has three\.": lambda q, c: len(q.marks[c]) == 3,
    r"Pick the corner with another mark: it must lose those two\.": lambda q, c: (
        c in q.sets["A"] and q.marks[c] > numbers(q.text) and q.solution[c] not in numbers(q.text)
    ),
    rf"Pick a place that is then left for it in {S}\.": lambda q, c, h: (
        c in q.places(q.said(r"(\d)")[0], q.area(h)) - q.sets["C"]
    ),
    rf"In the same box and (\w+) as A, pick another cell that has both {S}\.": (
        lambda q, c, kind, ds: (
            c not in q.drawn
            and q.drawn <= q.around(c, "box") & q.around(c, kind)
            and numbers(ds) <= q.marks[c]
        )
    ),
    r"Pick the other, which joins team \w\.": lambda q, c: (
        c in q.places(q.said(r"marked (\d)")[0], q.tinted) - q.drawn
    ),
    rf"In {S}, pick a marked (\d) outside {LETTERS}\.": lambda q, c, h, d, s: (
        c in q.places(d, q.area(h)) - q.lettered(s)
    ),
    rf"In {S}, pick a marked (\d) outside ((?:rows|columns) [^.]*)\.": lambda q, c, h, d, lines: (
        c in q.places(d, q.area(h)) - q.area(lines)
    ),
    r"It must be in the box of the fin, (\w)\.": lambda q, c, s: q.sets[s] <= q.around(c, "box"),
    r"In the (\w+) of B, pick another (\d) that is one of just two in its (\w+)\.": (
        lambda q, c, joint, d, kind: (
            c in q.places(d, q.around(min(q.sets["B"]), joint)) - q.drawn
            and q.paired(c, d, q.kind(kind))
        )
    ),
    rf"(?:Now p|P)ick each cell (in|out)side {S} whose region lies mostly \w+\.": (
        lambda q, c, side, h: (c in q.area(h)) == (side == "in") != q.mostly_inside(c)
    ),
    r"Pick an empty cell of the cage that has a mark for (\d)\.": lambda q, c, d: (
        c in q.places(d, q.own_cage)
    ),
    rf"Pick any (\d) on the board that shares a {UNITS} with an empty cell of {S}\.": (
        lambda q, c, d, h: q.digits[c] == int(d) and q.reaches(c, q.blanks(q.area(h)))
    ),
    rf"Pick each empty cell of {S} that lies (in|out)side {S}\.": lambda q, c, cage, side, h: (
        c in q.blanks(q.area(cage)) and (c in q.area(h)) == (side == "in")
    ),
    r"Pick the fourth corner of the rectangle that A begins\.": lambda q, c: (
        q.corner(c) and c not in q.drawn
    ),
    rf"Pick the last empty cell of {S}\.": lambda q, c, h: q.blanks(q.area(h)) == {c},
    rf"Pick an empty cell there whose {UNITS} rule out all but one\.": lambda q, c: (
        c in q.blanks(q.tinted) and len(q.held(q.shape.peers[c])) == 8
    ),
    rf"Pick the only place left for the (\d) in {S}\.": lambda q, c, d, h: (
        q.room(d, q.area(h)) == {c}
    ),
    r"Pick its cell\.": lambda q, c: c in dict(q.tried),
    rf"Pick a cell that shares a {UNITS} with all of A, and whose marks are all in one of {S}\.": (
        lambda q, c, _: q.sees(c, q.sets["A"]) and any(set() < q.marks[c] <= s for s in q.sums)
    ),
    r"Pick a mark in them that goes if A is (\d)\.": lambda q, c, d: (
        c in q.places(d, q.drawn) and q.sees(c, q.sets["A"])
    ),
    rf"Pick a cell of team (\w) that shares a {UNITS} with one of (\w)\.": lambda q, c, a, b: (
        c in q.sets[a] and q.reaches(c, q.sets[b])
    ),
    r"So were the (\d)s in its row and column\. Pick both\.": lambda q, c, d: (
        c in q.lines_of("A") - q.givens and q.digits[c] == int(d)
    ),
}
OF_UNITS = {
    r"Pick a \w+ with just (\d) places for the (\d)\.": lambda q, u, n, d: (
        len(q.places(d, u)) == int(n)
    ),
    r"Pick a \w+ with just (\w+) empty cells?\.": lambda q, u, n: len(q.blanks(u)) == size(n),
    rf"Pick {S} whose marked (\d)s all lie in ((?:rows|columns) {S})\.": lambda q, u, _, d, h, __: (
        not u <= q.drawn and set() < q.places(d, u) <= q.area(h)
    ),
    r"Pick a \w+ whose marked (\d)s all lie in one (\w+)\.": lambda q, u, d, kind: (
        q.spread(d, u, kind) == 1
    ),
    rf"Pick a box whose marked (\d)s make a cross: some in {S}, the rest in one (\w+)\.": (
        lambda q, u, d, h, kind: (
            q.places(d, u & q.area(h)) and q.spread(d, u - q.area(h), kind) == 1
        )
    ),
    rf"Pick a \w+ with just two places for the (\d): one that shares a {UNITS} with A, {S}\.": (
        lambda q, u, d, _: q.bridges(u, d)
    ),
    rf"Pick a cage that lies partly inside {S}, and partly outside\.": lambda q, u, h: (
        u & q.area(h) and u - q.area(h)
    ),
    r"Pick a cage whose (\d) empty cells must make (\d+)\.": lambda q, u, n, total: (
        (len(q.blanks(u)), q.rest(u)) == (int(n), int(total))
    ),
    rf"Pick a \w+ that has room for the (\d) in {S}, and elsewhere in just one box\.": fin,
    rf"Pick a \w+ that misses the box of A, and has both {S} in each cell that is level with A\.": (
        level
    ),
}
OF_NUMBERS = {
    r"Try each of these in (\w)\. Which one cannot work\?": lambda q, n, s: all(
        way[min(q.sets[s])] != n for way in q.working()
    ),
    r"Which digit must it be then\?": lambda q, n: q.options(q.lost[0]) - {q.lost[1]} == {n},
    r"Which mark of (\w) goes in both cases\?": lambda q, n, s: (
        str(n) == q.said(r"has the (\d)")[0]
        and q.sees(min(q.sets[s]), q.places(n, q.sets[q.said(r"(\w) has the")[0]]))
    ),
    r"If \w is (\d), how much is left for the rest of the empty cells\?": lambda q, n, d: (
        n + int(d) == q.rest(q.own_cage)
    ),
    r"Which mark must go\?": lambda q, n: (
        n in q.options(q.sets["A"]) and q.places(n, q.lines_of("C") - q.lettered())
    ),
    r"In the row and column of C, which of these fits only in the corners\?": lambda q, n: (
        set() < q.places(n, q.lines_of("C")) <= q.lettered()
    ),
    rf"In {S}, which of these also fits only in A\?": lambda q, n, h: (
        set() < q.places(n, q.area(h)) <= q.sets["A"]
    ),
    rf"In {S}, which of these digits fits in only one cage\?": lambda q, n, h: (
        len({q.shape.cage_of[cell] for cell in q.places(n, q.area(h))}) == 1
    ),
    rf"Look along the {UNITS} of the cell in {S}\.": lambda q, n, cell: (
        q.tinted == {q.cell(cell), *q.shape.peers[q.cell(cell)]}
    ),
    rf"Which digit is missing(?: from {S})?\?": lambda q, n, h: (
        n == q.rest(q.tinted) if "cage" in q.text else NINE - q.held(q.tinted) == {n}
    ),
    r"Which other digit do both have\?": lambda q, n: (
        n not in numbers(q.text) and all(q.places(n, each) for each in q.each("A B"))
    ),
    rf"Which digit has no place left in {S}\?": lambda q, n, h: (
        n not in q.held(q.area(h)) and not q.room(n, q.area(h))
    ),
    rf"Which mark of A has three places in {S}\? It goes in A\.": lambda q, n, h: (
        len(q.places(n, q.area(h))) == 3 and q.solved(q.sets["A"]) == [n]
    ),
    r"Which of these digits is then of no use\?": lambda q, n: all(n not in s for s in q.sums),
    r"Which of these digits is it sure to hold\?": lambda q, n: all(n in s for s in q.sums),
    rf"(?:How much is in|What is left for) {LETTERS}\?": lambda q, n, s: n == q.rest(q.lettered(s)),
    r"How far apart are the two totals\?": lambda q, n: (
        n == abs(q.rest(q.drawn & q.tinted) - q.rest(q.drawn - q.tinted))
    ),
    r"Which of these do they all have\?": lambda q, n: all(
        q.places(n, group) for name, group in q.sets.items() if name != "A"
    ),
    r"Which digit in \w would match the opposite corner, so that the four could swap\?": (
        lambda q, n: n == q.opposite()
    ),
    rf"Which digit is in both A and B, with all those marks in one {UNITS}\?": lambda q, n: (
        all(q.places(n, each) for each in q.each("A B")) and q.together(n, "A B")
    ),
    rf"Which of these digits does {S} still need\?": lambda q, n, h: n not in q.held(q.area(h)),
    rf"Which of these digits has just (\d) places in {S}\?": lambda q, n, k, h: (
        len(q.places(n, q.area(h))) == int(k)
    ),
    r"Which of these marks is left with no room there\?": lambda q, n: (
        n in q.options(q.sets["A"]) - numbers(q.text)
    ),
    r"Which mark of (\w) is nowhere in (\w), as a digit or a mark\?": lambda q, n, a, b: (
        n in q.options(q.sets[a]) - q.options(q.sets[b]) - q.held(q.sets[b])
    ),
}
QUESTIONS = {pattern: fact(holds) for pattern, holds in STATED.items()}
QUESTIONS |= OF_CELLS | OF_UNITS | OF_NUMBERS


def places_told(q, subject, kind, n, digit):
    unit = q.tinted if "Which" in q.text else q.around(subject, kind)
    return len(q.places(digit, unit)) == size(n)


def works(q, n, facts):
    way = {min(q.sets[name]): int(d) for name, d in re.findall(r"(\w) is (\d)", facts)}
    return way in q.working() and way[min(q.sets[q.said(r"these in (\w)")[0]])] == n


OBJECTIONS = {
    r"That cell is filled already\.": lambda q, c: q.digits[c],
    rf"That cell has no mark for {S}\.": lambda q, c, ds: not q.marks[c] & numbers(ds),
    rf"That cell has (\w+) marks?: {S}\.": lambda q, c, n, ds: (
        q.marks[c] == numbers(ds) and len(q.marks[c]) == size(n)
    ),
    rf"That cell can still be {S}\.": lambda q, c, ds: q.marks[c] == numbers(ds),
    rf"That cell could still be {S}\.": lambda q, c, ds: q.supposed()[c] == numbers(ds),
    r"That cell would have no mark left\.": lambda q, c: not q.supposed()[c],
    r"That cell holds no (\d)\.": lambda q, c, d: q.digits[c] != int(d),
    rf"That cell is not in {S}\.": lambda q, c, h: c not in q.area(h),
    rf"That cell is inside {S}\.": lambda q, c, h: c in q.area(h),
    r"That cell belongs to (\w)\.": lambda q, c, s: c in q.sets[s],
    r"Look for another\.": lambda q, answer: True,
    r"You have that one\.": lambda q, u: u <= q.drawn,
    rf"That cell is not part of {LETTERS}\.": lambda q, c, s: c not in q.lettered(s),
    rf"That cell shares no {UNITS} with (?:any )?([A-H])\.": lambda q, c, s: (
        c not in q.sets[s] and not q.reaches(c, q.sets[s])
    ),
    rf"That cell shares no {UNITS} with (row \d column \d)\.": lambda q, c, other: (
        not q.sees(c, q.cells(other))
    ),
    r"That cell shares a (\w+) with ([A-H])\.": lambda q, c, kind, s: (
        q.sets[s] <= q.around(c, kind)
    ),
    rf"That cell shares a (\w+) with the (\d) in {S}\.": lambda q, c, kind, d, other: (
        q.cell(other) in q.around(c, kind) and q.digits[q.cell(other)] == int(d)
    ),
    r"That cell is in another cage\.": lambda q, c: (
        c not in (q.area(q.said(r"of (the .*) that")[0]) if "cage at" in q.text else q.own_cage)
    ),
    r"That cell is not a corner\.": lambda q, c: not q.corner(c),
    r"Its region lies mostly (in|out)side\.": lambda q, c, side: (
        q.mostly_inside(c) == (side == "in")
    ),
    rf"That (\d) is not one of just two in any {UNITS}\.": lambda q, c, d: (
        not q.paired(c, d, q.houses)
    ),
    rf"That (\d) shares no {UNITS} with an empty cell of {S}\.": lambda q, c, d, h: (
        q.digits[c] == int(d) and not q.reaches(c, q.blanks(q.area(h)))
    ),
    r"We began by supposing that (\w) is (\d)\.": lambda q, c, s, d: (
        q.tried == ((min(q.sets[s]), int(d)),)
    ),
    r"That (row|column|box) has (\w+) places? for the (\d)\.": places_told,
    r"That (\w+) has its (\d) already\.": lambda q, u, kind, d: int(d) in q.held(q.around(u, kind)),
    r"That \w+ has (\w+) empty cells?\.": lambda q, u, n: len(q.blanks(u)) == size(n),
    r"That \w+ is full\.": lambda q, u: not q.blanks(u),
    rf"That \w+ also has room for the (\d) in {S}\.": lambda q, u, d, h: (
        q.area(h) & u <= q.places(d, u)
    ),
    rf"That \w+ has no marked (\d) in {S}\.": lambda q, u, d, h: not q.places(d, u & q.area(h)),
    r"That \w+ has marked (\d)s in more than one (\w+)\.": lambda q, u, d, k: q.spread(d, u, k) > 1,
    rf"Outside {S}, that box’s (\d)s are not in just one (\w+)\.": lambda q, u, h, d, kind: (
        q.spread(d, u - q.area(h), kind) != 1
    ),
    r"Its two places do not reach A and B, one each\.": lambda q, u: (
        not q.bridges(u, q.said(r"(\d)")[0])
    ),
    r"That \w+ runs through the box of A\.": lambda q, u: u & q.around(min(q.sets["A"]), "box"),
    r"That cage lies wholly inside\.": lambda q, u: u <= q.tinted,
    r"That cage lies wholly outside\.": lambda q, u: not u & q.tinted,
    r"That cage’s (\w+) empty cells? must make (\d+)\.": lambda q, u, n, total: (
        (len(q.blanks(u)), q.rest(u)) == (size(n), int(total))
    ),
    rf"The cell in {S} does not have both marks\.": lambda q, u, cell: (
        q.cell(cell) in u and not numbers(q.text) <= q.marks[q.cell(cell)]
    ),
    r"(\d+) \+ (\d+) is (\d+), not (\d+)\.": lambda q, n, a, b, made, total: (
        int(b) == n and int(a) + n == int(made) != int(total)
    ),
    r"(\d+) − (\d+) = (\d+)\.": lambda q, n, a, b, rest: int(a) - int(b) == int(rest) == n,
    r"Every other digit is there already\.": lambda q, n: q.held(q.tinted) == NINE - {n},
    r"(\w) has no such mark\.": lambda q, n, s: n not in q.options(q.sets[s]),
    r"(\w) has that one too\.": lambda q, n, s: n in q.options(q.sets[s]) | q.held(q.sets[s]),
    rf"Its marks in A and B are not all in one {UNITS}\.": lambda q, n: not q.together(n, "A B"),
    r"That is one of the digits that A must hold\.": lambda q, n: n in q.solved(q.sets["A"]),
    r"That is the mark that it has lost\.": lambda q, n: n == q.lost[1],
    rf"That one works: {S}\.": works,
    rf"The (\d) also fits in {S}\.": lambda q, n, d, cells: (
        int(d) == n and q.cells(cells) == q.places(n, q.tinted) - q.drawn
    ),
    rf"The (\d) could go in {S}\.": lambda q, n, d, cells: q.cells(cells) == q.room(d, q.tinted),
    r"The (\d) fits in more than one cage there\.": lambda q, n, d: (
        len({q.shape.cage_of[cell] for cell in q.places(d, q.tinted)}) > 1
    ),
    r"The (\d) in \w does not rule that one out\.": lambda q, n, d: n != int(d),
    rf"The (\d) is in {S}\.": lambda q, n, d, way: (
        int(d) in numbers(way) and numbers(way) in q.sums
    ),
    r"There is no (\d) in ([\d+]+)\.": lambda q, n, d, way: (
        int(d) not in numbers(way) and numbers(way) in q.sums
    ),
    r"The (\d) is the one that keeps to the corners, and it stays\.": lambda q, n, d: (
        q.places(d, q.lines_of("C")) <= q.lettered()
    ),
    rf"The (\d) is there already, in {S}\.": lambda q, n, d, cell: (
        q.cell(cell) in q.tinted and q.digits[q.cell(cell)] == int(d) == n
    ),
    r"The opposite corner holds the (\d)\.": lambda q, n, d: q.opposite() == int(d),
    rf"There is no marked (\d) in {LETTERS}\.": lambda q, n, d, s: not q.places(d, q.lettered(s)),
}
