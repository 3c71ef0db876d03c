"""Reads a lesson's sentences anew, against a position held as plain sets."""

import re
from functools import cache
from itertools import combinations, product

from games.engine.api.model import english

LETTERS = r"([A-H](?:(?:,| and| or) [A-H])*)"


def numbers(text):
    return {int(n) for n in re.findall(r"\d+", text)}


def size(word):
    return 1 if word == "one" else int(word)


def read(table, text):
    """Give a reader and its words for each sentence. One that no reader knows is an error."""
    while text := text.strip():
        match, pattern = _opening(tuple(table), text)
        yield table[pattern], match.groups()
        text = text[match.end() :]


@cache
def _opening(patterns, text):
    for pattern in patterns:
        if match := re.match(rf"{pattern}(?= |$)", text):
            return match, pattern
    raise AssertionError(f"No checker reads: {text}")


class Facts:
    """A position's digits and marks, its solution, and the sets that a picture letters."""

    def __init__(self, shape, digits, marks, solution, sets):
        self.shape, self.digits, self.marks = shape, [*map(int, digits)], marks
        self.solution = [*map(int, solution)]
        self.sets = {"ABCDEFGHIJKLMNOP"[each.number]: set(each.cells) for each in sets}
        self.houses = [*map(set, shape.houses)]
        self.units = [*self.houses, *(set(cage.cells) for cage in shape.cages)]
        self.named = dict(zip(map(english, shape.house_names), self.houses, strict=False))

    def lettered(self, text=None):
        letters = self.sets if text is None else re.findall(r"\b[A-H]\b", text)
        return set().union(*(self.sets[letter] for letter in letters))

    def each(self, text):
        return [self.sets[letter] for letter in re.findall(r"\b[A-H]\b", text)]

    def cells(self, text):
        """Read addresses, such as "row 7 (columns 1 and 3) and row 9 column 1"."""
        found = set()
        for kind, line, one, many in re.findall(
            r"(row|column) (\d) (?:column (\d)|\((.*?)\))", text
        ):
            for other in numbers(one + many):
                row, column = (int(line), other) if kind == "row" else (other, int(line))
                found.add(self.shape.cell_at(row - 1, column - 1))
        assert found, text
        return found

    def cell(self, text):
        (only,) = self.cells(text)
        return only

    def area(self, text):
        """Read a cage's name, or those of some houses."""
        if cage := re.fullmatch(r"the (\d+) cage at (.*)", text):
            assert self.shape.cage_of[self.cell(cage[2])].total == int(cage[1])
            return self.cage(self.cell(cage[2]))
        names = [name for name in self.named if name.startswith("the") and name in text]
        for kind, lines in re.findall(r"(row|column)s? (\d(?:(?:,| and| or) \d)*)", text):
            names += [f"{kind} {n}" for n in numbers(lines)]
        assert names, text
        return set().union(*(self.named[name] for name in names))

    def kind(self, kind):
        return [house for name, house in self.named.items() if kind in name]

    def around(self, subject, kind):
        if isinstance(subject, set):
            return subject
        return next(house for house in self.kind(kind) if subject in house)

    def cage(self, cell):
        return set(self.shape.cage_of[cell].cells)

    def places(self, digit, cells):
        return {cell for cell in cells if int(digit) in self.marks[cell]}

    def options(self, cells):
        return set().union(*(self.marks[cell] for cell in cells))

    def held(self, cells):
        return {self.digits[cell] for cell in cells} - {0}

    def blanks(self, cells):
        return {cell for cell in cells if not self.digits[cell]}

    def sees(self, cell, others):
        return all(other in self.shape.peers[cell] for other in others)

    def reaches(self, cell, others):
        return any(other in self.shape.peers[cell] for other in others)

    def solved(self, cells):
        return [self.solution[cell] for cell in cells]

    def rest(self, cells):
        """Give what the blanks among some cells add up to."""
        return sum(self.solved(self.blanks(cells)))

    def fillings(self, cells):
        """Give every way to put marks in some blanks with no repeat."""
        cells = sorted(self.blanks(cells))
        peers = [(a, b) for a, b in combinations(cells, 2) if self.sees(a, [b])]
        for digits in product(*(self.marks[cell] for cell in cells)):
            way = dict(zip(cells, digits, strict=True))
            if all(way[a] != way[b] for a, b in peers):
                yield way

    def ways(self, cells):
        return [way for way in self.fillings(cells) if sum(way.values()) == self.rest(cells)]

    def value(self, terms, way):
        """Work out one side of an equation, such as "A + B − 4"."""
        total = 0
        for sign, term in re.findall(r"([+−]?) ?(\w+)", terms):
            worth = int(term) if term.isdigit() else sum(way[cell] for cell in self.sets[term])
            total += -worth if sign == "−" else worth
        return total

    def balancing(self, left, right):
        ways = self.fillings(self.lettered(f"{left} {right}"))
        return [way for way in ways if self.value(left, way) == self.value(right, way)]
