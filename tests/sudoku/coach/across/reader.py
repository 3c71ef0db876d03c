"""Reads a supposition's sentences as they are shown, and holds each against the board.

It shares no code with the coach: a rule is checked by trying every way to fill its cells.
"""

import re

from games.engine.core.message import CHIPS
from games.sudoku.model.constraints.primitives import Sum
from tests.sudoku.coach.positions import shown

SPOT = rf"[{CHIPS}]|a ringed cell|\d+ ringed cells"
DIGITS = r"from \d to \d|\d(?:, \d)*(?: (?:or|and) \d)?"
STATED = r"So the sum of the ringed blanks? (?:is (\d+)|equals)"


def digits(text):
    found = [int(each) for each in re.findall(r"\d", text)]
    return set(range(found[0], found[1] + 1)) if text.startswith("from") else set(found)


def check_arithmetic(text):
    for terms, result in re.findall(r"(−?\d+(?: [+−] \d+)+) = (−?\d+)(?!\d| [+×])", text):
        numbers = re.findall(r"-?\d+", f"{terms} = {result}".replace("− ", "-").replace("−", "-"))
        assert sum(map(int, numbers[:-1])) == int(numbers[-1]), text


class Reader:
    def __init__(self, position, solution, step):
        self.shape, self.solution, self.step = position.shape, solution, step
        self.start = [{d for d in self.shape.digits if m >> d & 1} for m in position.allowed]
        self.off, self.sums, self.supposed = set(), {}, []
        self.read = []  # the kinds of sentence met

    def marks(self, cell):
        return {d for d in self.start[cell] if (cell, d) not in self.off}

    def spot(self, name):
        """Give a letter's cells. Rings do not tell which of them are meant."""
        return set(self.step.sets[CHIPS.index(name)].cells if name in CHIPS else self.frame.ringed)

    def check(self):
        for frame in self.step.frames:
            self.frame, text = frame, shown(frame.text)
            check_arithmetic(text)
            if stated := re.match(STATED, text):
                self.state(int(stated[1] or 0))
            elif text.startswith("By "):
                self.listing(text)
            elif text.startswith("Suppose"):
                self.suppose(text)
            elif text.startswith("Now"):
                self.infer(text)
            elif text.startswith("That is impossible"):
                assert self.dead, text
                self.off, marks = self.supposed.pop()
                self.off, self.dead = self.off | marks, False
                assert set(self.frame.off) == self.off
            elif text.startswith("That leaves"):
                self.off = set()
                assert self.sets_in(text) == [s for s in self.listed if s not in self.supposed]
                left = [way for way in self.ways if self.filling(way) not in self.supposed]
                self.goes(self.step.remove, left)
        return self.read

    def state(self, total):
        cells = self.frame.cells
        weights = tuple(1 if cell in self.frame.ringed else -1 for cell in cells)
        self.sums.setdefault(frozenset(cells), []).append(stated := Sum(cells, weights, total))
        assert not stated.broken(self.solution)

    def sets_in(self, text):
        listed = text.split("can only be ")[-1].removeprefix("That leaves ")
        return [
            tuple(map(int, re.findall(r"\d", s))) for s in re.findall(r"\(.*?\)|[\d+]+", listed)
        ]

    def filling(self, way):
        parts = self.step.sets[: self.parts]
        return tuple(d for part in parts for d in sorted(way[cell] for cell in part.cells))

    def listing(self, text):
        self.parts, self.listed = len(re.findall(f"[{CHIPS}]", text)), self.sets_in(text)
        self.ways = list(self.fillings(self.rules(text)))
        assert set(map(self.filling, self.ways)) <= set(self.listed), text

    def suppose(self, text):
        self.dead = False
        if hasattr(self, "listed"):
            [filling] = self.sets_in(text.split(" is ")[1].split(".")[0])
            self.supposed.append(filling)
            self.off, ways = set(), [way for way in self.ways if self.filling(way) == filling]
        else:
            name, these = re.search(rf"that ({SPOT}) is ({DIGITS})\.", text).groups()
            [cell] = self.spot(name)
            self.supposed.append((set(self.off), {(cell, d) for d in digits(these)}))
            ways = [{cell: digit} for digit in digits(these)]
        self.take(text, ways)

    def infer(self, text):
        cells = self.frame.cells
        if found := re.match(
            r"Now (?:the (\d) of .* fits only in (.*?)\.|.* no place for its (\d))", text
        ):
            digit = int(found[1] or found[3])
            assert set(cells) in map(set, self.shape.houses)
            ways = [{cell: digit} for cell in cells if digit in self.marks(cell)]
            assert all(found[2] and set(way) <= self.spot(found[2]) for way in ways), text
            self.read.append("house")
        elif found := re.match(rf"Now only ({DIGITS}) are left for ({SPOT}),", text):
            crowd = self.spot(found[2])
            assert crowd <= set(cells) and all(self.marks(c) <= digits(found[1]) for c in crowd)
            ways = list(self.fillings([], sorted(crowd)))
            self.read.append("crowd")
        elif re.match(rf"Now ({SPOT}) (can only be|has no digit)", text):
            ways = list(self.fillings([]))
            self.read.append("cell")
        else:
            ways = list(self.fillings(self.rules(text)))
            self.bounds(text)
            self.read.append("rule")
        self.claims(text, ways)
        self.dead = (
            not re.search(r"fits only|loses them|, so|be \d[. ]|Now,", text.split(". ")[0] + ".")
            or "could only" in text
        )
        assert not (self.dead and ways), text
        self.take(text, ways)

    def rules(self, text):
        cells = set(self.frame.cells)
        if "that sum" in text:
            return self.sums[frozenset(cells)]
        return [each for each, _ in self.shape.demands if set(each.cells) <= cells]

    def fillings(self, rules, cells=None, way=None):
        cells, way = self.frame.cells if cells is None else cells, way or {}
        grid = "".join(str(way.get(cell, 0)) for cell in self.shape.cells)
        if any(rule.broken(grid) for rule in rules):
            return
        if not cells:
            yield way
            return
        seen = {digit for cell, digit in way.items() if cell in self.shape.peers[cells[0]]}
        for digit in self.marks(cells[0]) - seen:
            yield from self.fillings(rules, cells[1:], way | {cells[0]: digit})

    def bounds(self, text):
        if found := re.search(r"makes at (least|most) (\d+) and needs (\d+)", text):
            made = [sum(way.values()) for way in self.fillings([])]
            sign = 1 if found[1] == "least" else -1
            assert all(sign * total >= sign * int(found[2]) for total in made), text
            assert int(found[3]) == sum(int(self.solution[cell]) for cell in self.frame.cells)
            self.read.append("bound")

    def claims(self, text, ways):
        for name, verb, these in re.findall(
            rf"({SPOT}) (can only be|cannot be|must hold) ({DIGITS})", text
        ):
            spot, wanted = self.spot(name), digits(these)
            if verb == "must hold":
                assert all(wanted <= {way.get(cell) for cell in spot} for way in ways), text
                continue
            taken = [{way[cell] for way in ways} for cell in spot if cell in self.frame.cells]
            assert any(t <= wanted if verb == "can only be" else not t & wanted for t in taken), (
                text
            )

    def take(self, text, ways):
        new = set(self.frame.off) - self.off
        self.goes(new, ways)
        if found := re.search(rf"rules out (?:the|each) ({DIGITS}) in sight", text):
            assert self.frame.sights and digits(found[1]) <= {d for _, d in self.frame.off}, text
        self.off |= new

    def goes(self, marks, ways):
        for (cell, digit), way in ((mark, way) for mark in marks for way in ways):
            seen = {d for other, d in way.items() if other in self.shape.peers[cell]}
            assert way.get(cell, digit) != digit or digit in seen, (
                cell,
                digit,
                shown(self.frame.text),
            )
