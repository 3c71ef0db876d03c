"""What a clue's hint says is true, and is enough for all that it crosses out.

Each sentence is read back from the shown text and held against the position by plain counting.
"""

import re
from itertools import combinations, permutations, product
from math import ceil, floor

import pytest

from games.engine.core.message import CHIPS, english, joined
from games.sudoku.coach.clues.clue import clues_of
from games.sudoku.model.constraints.catalogue import KINDS
from games.sudoku.model.constraints.primitives import Sum
from games.sudoku.screen import stages
from games.sudoku.screen.draw import cast
from tests.sudoku.coach.clues.samples import OURS, marks_of, uses
from tests.sudoku.coach.clues.test_soundness import ways_by_brute_force
from tests.sudoku.coach.positions import shown
from tests.sudoku.coach.variants.test_reasons import choices, numbers, sums_of

SET = f"[{CHIPS}]"
SETS = rf"{SET}(?:(?:,| and) {SET})*"
DIGITS = r"(?:from \d+ to \d+|\d+(?:(?:,| or| and) \d+)*)"
TERM = rf"(?:\d+ × )?[\d{CHIPS}]+"
SIDE = rf"{TERM}(?: \+ {TERM})*"
LISTS = r"\([\d, ]+\)(?:(?:,| or) \([\d, ]+\))*"
FIGURES = r"\d+(?: [+−=] \d+)*"
SORTS = r"(?:low|middle|high)(?: or (?:low|middle|high))?"


def lists(text):
    return {tuple(numbers(each)) for each in re.findall(r"\(.*?\)", text)}


def within(word, limit):
    return range(limit, 46) if word == "least" else range(limit + 1)


def worked(figures):
    [value] = {eval(each.replace("−", "-")) for each in figures.split(" = ")}
    return value


class Reader:
    """Follows one hint, and crosses out only what a sentence has given a reason for."""

    def __init__(self, position, solution, found):
        self.position, self.solution, self.found = position, solution, found
        self.sets = {CHIPS[each.number]: each.cells for each in found.sets}
        self.start, self.marks = marks_of(position), marks_of(position)
        self.peers, self.digits = position.shape.peers, set(position.shape.digits)
        rules = shown(found.frames[0].text)
        quoted = (c for c in clues_of(position.geometry) if shown(c.rule) in rules)
        self.clues = [clue for clue in quoted if {*clue.area} <= {*found.area}]
        self.frame, self.sides, self.barred = None, (), set()
        self.held = {}
        self.extremes, self.bounds = {}, {}  # as they were stated, by side or letter and word

    def cells(self, text):
        return [cell for letter in text for cell in self.sets.get(letter, ())]

    def keep(self, cells, digits):
        for cell in cells:
            self.marks[cell] = self.marks[cell] & set(digits)

    def keep_ways(self, cells, ways):
        for index, cell in enumerate(cells):
            self.keep([cell], (way[index] for way in ways))

    def ways(self, cells=()):
        """Give every way to fill the clue, as a digit by cell."""
        clue = next(c for c in self.clues if {*c.area} == {*self.found.area})
        if cells:
            clue = next(p for p in (*clue.pieces, clue) if {*cells} == self.blanks(p.cells))
        found = ways_by_brute_force(self.position, clue.cells, clue.primitives)
        return [dict(zip(clue.cells, way, strict=True)) for way in found]

    def blanks(self, cells):
        return {cell for cell in cells if self.position.digits[cell] == "0"}

    def partners(self, start, digits, end):
        """Give what a cell may be by the rules quoted, beside any of another's digits."""
        both = [r for c in self.clues for r in c.relations if {*r.cells} == {start, end}]
        assert both
        return {
            other
            for digit, other in product(digits, self.digits)
            if not any(r.broken({start: digit, end: other}) for r in both)
            and (digit != other or end not in self.peers[start])
        }

    def own_rule(self, letter, digits):
        if self.found.technique == "own-rule":
            [parity] = {digit % 2 for digit in choices(digits)}
            assert ("odd" in shown(self.found.frames[0].text)) == parity
            assert choices(digits) == {digit for digit in self.digits if digit % 2 == parity}
            self.keep(self.sets[letter], choices(digits))
        assert all(self.marks[c] <= choices(digits) for c in self.blanks(self.sets[letter]))

    def never(self, digits):
        for relation in (r for clue in self.clues for r in clue.relations):
            for start, end in permutations(relation.cells):
                self.keep(
                    [end], self.partners(start, self.digits, end) | self.digits - choices(digits)
                )

    def cannot_take(self, letter, digits):
        assert not any(self.marks[cell] & choices(digits) for cell in self.sets[letter])

    def passed_on(self, start, own, ends, verb, digits):
        [cell] = self.sets[start]
        assert self.marks[cell] == choices(own)
        for end in self.cells(ends):
            self.limit(end, self.partners(cell, choices(own), end), verb, digits)

    def limit(self, cell, allowed, verb, digits):
        assert allowed == choices(digits) if verb == "can only" else not allowed & choices(digits)
        self.keep([cell], choices(digits) if verb == "can only" else self.digits - choices(digits))

    def beside(self, own, start, end, verb, digits):
        [cell] = self.sets.get(end) or self.frame.ringed
        if self.found.place:
            assert sorted(numbers(own)) == sorted(int(self.solution[c]) for c in self.sets[start])
            assert (int(self.solution[cell]) in choices(digits)) == (verb == "can only")
            self.keep(
                [cell], choices(digits) if verb == "can only" else self.digits - choices(digits)
            )
        else:
            [(anchor, _)] = self.frame.sights
            assert self.position.digits[anchor] == own
            self.limit(cell, self.partners(anchor, [int(own)], cell), verb, digits)

    def likewise(self):
        for start, end in self.frame.sights:
            assert start in self.sets["Ⓐ"]
            self.keep([end], self.partners(start, self.start[start], end))

    def one_left(self, digit):
        assert self.marks[self.sets["Ⓐ"][0]] == {int(digit)}

    def both_would_be(self, own, digit):
        start, one, other = self.cells("ⒶⒷⒸ")
        assert one in self.peers[other]
        for end, each in product((one, other), numbers(own)):
            assert self.partners(start, [each], end) & self.start[end] == {int(digit)}
        self.keep([start], self.digits - choices(own))

    def ladder(self, start, word, digits):
        line = self.found.area if start == "Ⓐ" else self.found.area[::-1]
        sign, last = (1, 0) if word == "least" else (-1, -10)
        for cell, limit in zip(line, numbers(digits), strict=True):
            last = min(sign * d for d in self.start[cell] if sign * d > last)
            assert limit == sign * last
            self.keep([cell], (d for d in self.digits if sign * d >= last))

    def room(self, below, above, digits):
        inner, self.cases = self.sets["Ⓒ"], []
        least = int(digits.replace("a", "1").split()[0])
        for way in ways_by_brute_force(self.position, inner, []):
            assert min(way) <= int(below) and max(way) >= int(above) and len(set(way)) >= least
        self.suits = lambda low, high: low < int(below) and high > int(above) and high - low > least

    def low_end(self, low, outcome=""):
        high = "Ⓑ" if low == "Ⓐ" else "Ⓐ"
        [one], [other] = self.sets[low], self.sets[high]
        pairs = [p for p in product(self.start[one], self.start[other]) if self.suits(*p)]
        told = {k: choices(v) for k, v in re.findall(rf"({SET}) is ({DIGITS})", outcome)}
        left = {low: {a for a, _ in pairs}, high: {b for _, b in pairs}}
        assert told == {k: v for k, v in left.items() if pairs and self.blanks(self.sets[k])}
        self.cases.append(pairs if low == "Ⓐ" else [pair[::-1] for pair in pairs])

    def already(self, letter, digits):
        assert numbers(digits) == [int(self.position.digits[c]) for c in self.sets[letter]]
        self.held[letter] = numbers(digits)

    def gives(self, left, right):
        [cell], [primitive] = self.sets["Ⓐ"], self.sums_in_play()
        known = [int(n) for n in re.findall(r"\b\d+\b(?! ×)", f"{left} {right}")]
        weights = dict(zip(primitive.cells, primitive.weights, strict=True))
        placed = zip(self.sets.get("Ⓑ", ()), self.held.get("Ⓑ", ()), strict=True)
        sources = [abs(primitive.total), *(abs(weights[c]) * digit for c, digit in placed)]
        assert sorted(filter(None, known)) == sorted(filter(None, sources))
        true = int(self.solution[cell])
        assert self.value(left, lambda _: true) == self.value(right, lambda _: true)

    def sums_in_play(self):
        cells = {*self.cells("ⒶⒷ")}
        every = (p for clue in self.clues for p in clue.primitives if isinstance(p, Sum))
        return [each for each in every if {*each.cells} == cells][:1]

    def inside(self, digits):
        both = len(self.held) == 2
        pairs = [(*self.held["Ⓐ"], *self.held["Ⓑ"])] if both else self.cases[0] + self.cases[1]
        assert choices(digits) == {d for pair in pairs for d in range(min(pair) + 1, max(pair))}
        self.keep(self.sets["Ⓒ"], choices(digits))
        self.keep_ways(self.cells("ⒶⒷ"), pairs)

    def sorts(self, text):
        spans = re.findall(r"(\d)–(\d)", shown(self.found.text))
        names = ("low", "middle", "high") if spans[2:] else ("low", "high")
        return {
            n: set(range(int(a), int(b) + 1))
            for n, (a, b) in zip(names, spans, strict=True)
            if n in text
        }

    def in_turn(self):
        every = self.sorts("low middle high").values()
        for cells in self.sets.values():
            assert any({int(self.solution[cell]) for cell in cells} <= sort for sort in every)

    def not_that_sort(self, letter, digits, sorts):
        assert choices(digits) in [
            self.start[c] for c in self.frame.ringed if c in self.sets[letter]
        ]
        for name, sort in self.sorts(sorts).items():
            assert not choices(digits) & sort
            self.barred.add((letter, name))

    def too_few(self, letter, size, sorts):
        ringed = [cell for cell in self.frame.ringed if cell in self.sets[letter]]
        for name, sort in self.sorts(sorts).items():
            assert any(
                all(a in self.peers[b] for a, b in combinations(cells, 2))
                and len(set().union(*(self.start[cell] for cell in cells)) & sort) < int(size)
                for cells in combinations(ringed, int(size))
            )
            self.barred.add((letter, name))

    def is_of_sort(self, letter, sorts):
        every = self.sorts("low middle high")
        orders = [dict(zip(self.sets, order, strict=True)) for order in permutations(every)]
        left = {order[letter] for order in orders if self.barred.isdisjoint(order.items())}
        assert left == set(self.sorts(sorts))
        self.keep(
            self.sets[letter], self.digits.difference(*(every[n] for n in every.keys() - left))
        )

    def totals(self, letter):
        return sums_of([self.start[cell] for cell in self.sets[letter]], different=True)

    def value(self, side, pick):
        text = re.sub(SET, lambda letter: str(pick(letter[0])), side)
        return eval(text.replace("×", "*"))

    def equation(self, *sides):
        self.sides = sides
        true = {
            letter: sum(int(self.solution[c]) for c in own) for letter, own in self.sets.items()
        }
        assert self.value(sides[0], true.get) == self.value(sides[1], true.get)
        for own in self.sets.values():
            assert all(a in self.peers[b] for a, b in combinations(own, 2))

    def extreme(self, side, word, figures):
        if side not in self.sides:
            return
        pick = min if word == "least" else max
        assert {eval(each) for each in figures.split(" = ")} == {
            self.value(side, lambda letter: pick(self.totals(letter)))
        }
        self.extremes[side, word] = int(figures.split(" = ")[-1])

    def must_make(self, side, word, total):
        assert total == str(eval(next(each for each in self.sides if each != side)))
        other = "most" if word == "least" else "least"
        self.extremes[next(each for each in self.sides if each != side), other] = int(total)
        if side in self.sets:
            self.bound(side, other, int(total))

    def keep_totals(self, letter, totals):
        ways = ways_by_brute_force(self.position, self.sets[letter], [])
        self.keep_ways(self.sets[letter], [way for way in ways if sum(way) in totals])

    def solutions(self):
        every = (
            dict(zip(self.sets, t, strict=True)) for t in product(*map(self.totals, self.sets))
        )
        return [t for t in every if len({self.value(side, t.get) for side in self.sides}) == 1]

    def bound(self, letter, word, limit):
        """Note a letter's limit. That crosses out marks only if the letter is one cell."""
        self.bounds[letter, word] = limit
        if len(self.sets[letter]) == 1:
            self.keep(self.sets[letter], within(word, limit))

    def limits(self, text):
        """Take a limit only if it is just what the stated least and most leave."""
        clause = rf"(?:(\d+) × )?({SET}) is at (least|most) ({FIGURES})(?: \(so {SET} .*? (\d+)\))?"
        for weight, letter, word, figures, divided in re.findall(clause, text):
            own, across = self.sides if letter in self.sides[0] else self.sides[::-1]
            other, pick = ("least", min) if word == "most" else ("most", max)
            rest = self.extremes[own, other] - int(weight or 1) * pick(self.totals(letter))
            room = self.extremes[across, word] - rest
            assert worked(figures) == room and numbers(figures)[0] == self.extremes[across, word]
            limit = (floor if word == "most" else ceil)(room / int(weight or 1))
            assert int(divided or room) == limit
            self.bound(letter, word, limit)

    def each_cell(self, letter, word, figures):
        cells, (total, rest, _) = self.sets[letter], numbers(figures)
        assert total == self.bounds[letter, word]
        for cell in cells:
            others = sums_of([self.start[c] for c in cells if c != cell], different=True)
            assert min(others) >= rest if word == "most" else max(others) <= rest
        self.keep(cells, within(word, worked(figures)))

    def with_these(self, digits, letter, word="", figures=""):
        [cell], cells = self.frame.ringed, self.sets[letter]
        marks = [choices(digits) if c == cell else self.start[c] for c in cells]
        totals = sums_of(marks, different=True)
        if word == "least":
            assert min(totals) == worked(figures) > self.bounds[letter, "most"]
        elif word == "most":
            assert max(totals) == worked(figures) < self.bounds[letter, "least"]
        assert cell in cells and bool(totals) == bool(word)
        self.keep([cell], self.digits - choices(digits))

    def can_make(self, text):
        for letter, totals in re.findall(rf"({SET}) is ({DIGITS})", text):
            assert choices(totals) == self.totals(letter)

    def comes_out(self, text):
        for letter, totals in re.findall(rf"({SET}) is ({DIGITS})", text):
            assert choices(totals) == {each[letter] for each in self.solutions()}
            self.keep_totals(letter, choices(totals))

    def runs(self, listed):
        ways = self.ways()
        assert lists(listed) == {tuple(sorted(way.values())) for way in ways}
        self.keep_by(ways)

    def keep_by(self, ways):
        for cell in ways[0]:
            self.keep([cell], (way[cell] for way in ways))

    def absent(self, digits):
        assert not any(self.start[cell] & choices(digits) for cell in self.sets["Ⓐ"])

    def suit(self, digits):
        assert choices(digits) in [self.start[cell] for cell in self.frame.ringed]

    def still_needs(self, digits):
        wanted = list(self.clues[0].source.numbers)
        for digit in (int(self.position.digits[cell]) for cell in self.found.area):
            if digit in wanted:
                wanted.remove(digit)
        assert sorted(wanted) == numbers(digits)

    def fill(self, digits):
        places = {c for c in self.blanks(self.found.area) if self.start[c] & choices(digits)}
        assert places == {*self.sets["Ⓐ"]} and len(places) == len(numbers(digits))
        self.keep(places, choices(digits))

    def sandwich(self, digits, letters):
        ways = self.ways()
        assert {c for way in ways for c in way if way[c] in choices(digits)} == {
            *self.cells(letters)
        }
        self.keep_by(ways)

    def listed(self, letters, listed):
        cells = self.cells(letters)
        ways = self.ways(cells)
        assert lists(listed) == {tuple(way[cell] for cell in cells) for way in ways}
        self.keep_by(ways)

    def repeating(self, digits, letters, listed):
        cells = self.cells(letters)
        for way in lists(listed):
            pairs = combinations(zip(cells, way, strict=True), 2)
            assert any(one == other and a in self.peers[b] for (a, one), (b, other) in pairs)
        self.tried(digits, cells)

    def tried(self, digits, cells=()):
        [cell], cells = self.sets["Ⓐ"], cells or self.blanks(self.cells("ⒶⒷ"))
        assert not any(way[cell] in choices(digits) for way in self.ways(cells))
        self.keep([cell], self.digits - choices(digits))

    def blanks_hold(self, listed):
        blanks = self.blanks(self.frame.cells)
        assert lists(listed) == {tuple(sorted(way[c] for c in blanks)) for way in self.ways(blanks)}

    def needs(self, digits):
        blanks = self.blanks(self.frame.cells)
        for digit in numbers(digits):
            assert {cell for cell in blanks if digit in self.start[cell]} == {*self.sets["Ⓐ"]}
            assert all(digit in map(way.get, blanks) for way in self.ways(blanks))

    def other_end(self, placed, digit):
        assert placed in (self.position.digits[cell] for cell in self.found.area)
        places = {cell for way in self.ways() for cell in way if way[cell] == int(digit)}
        assert places == {*self.sets["Ⓐ"]} == self.blanks(places)
        self.keep({*self.found.area} - places, self.digits - {int(digit)})

    def in_house(self, digit):
        places = {cell for cell in self.blanks(self.found.area) if int(digit) in self.start[cell]}
        assert places == {*self.sets["Ⓐ"]}

    def out_of_sight(self, digits):
        assert all(self.peers[cell] >= {*self.sets["Ⓐ"]} for cell in self.frame.ringed)
        self.keep(self.frame.ringed, self.digits - choices(digits))

    def spoilt(self, digit):
        seen, ways = self.sets["Ⓑ"], self.ways(self.blanks(self.frame.cells))
        assert all(self.peers[cell] >= {*seen} for cell in self.sets["Ⓐ"])
        assert all(int(digit) in map(way.get, seen) for way in ways)
        self.keep(self.sets["Ⓐ"], self.digits - {int(digit)})


VERB = rf"(can only|cannot) be ({DIGITS})"
TRIED = rf"With ({DIGITS}) in the ringed cell,"
RULES = (
    (rf"({SET}) already holds ({DIGITS})", Reader.already),
    (rf"(?:then gives|only one cell, so) ({SIDE}) = ({SIDE})", Reader.gives),
    (rf"blank of ({SET}) is ({DIGITS})", Reader.own_rule),
    (rf"could be the partner of ({DIGITS})", Reader.never),
    (rf"({SET}) is ({DIGITS}), so (?:each of )?({SETS}) {VERB}", Reader.passed_on),
    (rf"With ({DIGITS}) in ({SET}), ({SET}|a ringed cell) {VERB}", Reader.beside),
    (r"In the same way", Reader.likewise),
    (r"Of its marks, only (\d)", Reader.one_left),
    (rf"With ({DIGITS})(?: in Ⓐ)?, both (?:Ⓑ and Ⓒ )?would be (\d)", Reader.both_would_be),
    (rf"from ({SET}) to {SET}, the cells are at (least|most) ({DIGITS})", Reader.ladder),
    (r"below (\d) and the high end above (\d), with room for (a |\d )", Reader.room),
    (r"(Ⓐ) cannot be the low end", Reader.low_end),
    (rf"With ({SET}) as the low end, (.*?)\.", Reader.low_end),
    (r"(Ⓑ) cannot be the low end", Reader.low_end),
    (rf"So each cell of Ⓒ is ({DIGITS})", Reader.inside),
    (r"take turns|take one sort each", Reader.in_turn),
    (rf"In ({SET}), a ringed cell is ({DIGITS}), so {SET} is not ({SORTS})", Reader.not_that_sort),
    (rf"In ({SET}), (\d) ringed cells must all differ, and have too few ({SORTS})", Reader.too_few),
    (rf"(?:So|;) ({SET}) is ({SORTS})", Reader.is_of_sort),
    (rf"Here, ({SIDE}) = ({SIDE})", Reader.equation),
    (rf"(?:^|, and )({SIDE}) is at (least|most) (\d+(?: [+=] \d+)*)", Reader.extreme),
    (rf"^({SIDE}) is at (least|most) {FIGURES}, and must make (\d+)", Reader.must_make),
    (rf"So ({TERM} is at [^.]*)", Reader.limits),
    (rf"each cell of ({SET}) is at (least|most) ({FIGURES})", Reader.each_cell),
    (rf"{TRIED} ({SET}) would be at (least|most) ({FIGURES})", Reader.with_these),
    (rf"{TRIED} the cells of ({SET}) could not all differ", Reader.with_these),
    (rf"By the marks, ({SET} is .*)", Reader.can_make),
    (r"comes out only if (.*)", Reader.comes_out),
    (rf"(?:That leaves|By the marks, it holds) ({LISTS})", Reader.runs),
    (rf"No cell of Ⓐ can be ({DIGITS})", Reader.absent),
    (rf"a ringed cell that is ({DIGITS})", Reader.suit),
    (rf"still needs ({DIGITS})", Reader.still_needs),
    (rf"The digits ({DIGITS}) fit only in Ⓐ", Reader.fill),
    (rf"Then ({DIGITS}) fit only in (.*)", Reader.sandwich),
    (rf"so the marks fit \((.*?)\) only as ({LISTS})", Reader.listed),
    (rf"With ({DIGITS}) in Ⓐ, the marks fit \((.*?)\) only as ({LISTS})", Reader.repeating),
    (rf"Try ({DIGITS}) in Ⓐ", Reader.tried),
    (rf"the blanks here hold ({LISTS})", Reader.blanks_hold),
    (rf"these cells need ({DIGITS})", Reader.needs),
    (r"(?<!from the \d, )the (\d) fits only in Ⓐ", Reader.in_house),
    (r"Counting from the (\d), the (\d) fits only in Ⓐ", Reader.other_end),
    (rf"all of Ⓐ.*, so it cannot be ({DIGITS})", Reader.out_of_sight),
    (r"With no (\d) in Ⓑ", Reader.spoilt),
    (rf"So ({SET}) cannot (?:take|be) ({DIGITS})", Reader.cannot_take),
)
MOST_FILLINGS = 2_000  # that are gone through to check one hint
BY_COUNTING = (
    "sandwich-ends",
    "sandwich-cases",
    "rule-forcing",
    "rule-must-hold",
    "runs-left",
    "least-and-most",
    "exact-sum",
)


def countable(position, found):
    fillings = 1
    for cell in found.area:
        fillings *= len(marks_of(position)[cell])
    return found.technique not in BY_COUNTING or fillings < MOST_FILLINGS


def readable(name):
    return [use for use in uses(name) if countable(use[0], use[2])]


@pytest.mark.parametrize("name", OURS)
def test_every_sentence_is_true_and_together_they_cover_every_mark_that_goes(name):
    assert readable(name)
    for position, solution, found in readable(name):
        reader = Reader(position, solution, found)
        for reader.frame in found.frames:
            for pattern, rule in RULES:
                for match in re.finditer(pattern, shown(reader.frame.text)):
                    rule(reader, *match.groups())
        assert not [(c, digit) for c, digit in found.remove if digit in reader.marks[c]]


def test_the_positions_bring_out_every_kind_of_sentence():
    texts = {shown(f.text) for name in OURS for *_, found in readable(name) for f in found.frames}
    assert not [pattern for pattern, _ in RULES if not any(re.search(pattern, t) for t in texts)]


@pytest.mark.parametrize("name", OURS)
def test_a_hint_quotes_its_rule_and_points_at_its_sets_in_four_short_frames(name):
    for position, _, found in uses(name):
        texts = [shown(frame.text) for frame in found.frames]
        rules = {shown(KINDS[c.kind].rule(c, position.shape)) for c in position.shape.constraints}
        assert name == "sees-every-place" or texts[0].startswith(tuple(rules))
        assert len(texts) <= 4
        assert all(0 < len(text) <= 200 for text in texts)
        assert 0 < len(shown(found.claim)) <= 70
        assert set("".join(texts)) & set(CHIPS) == set(CHIPS[: len(found.sets)])
        words = joined([found.look, found.claim, found.text])
        assert not re.search(r"row \d column \d|(row|column) \d \(|\ba 8", shown(words))
        assert not re.search(f"ringed|tinted|[{CHIPS}]", english(words))
        drawn = [mark for frame in found.frames for mark in frame.on + frame.off]
        assert all(position.masks[cell] >> digit & 1 for cell, digit in drawn)


@pytest.mark.parametrize("name", ["least-and-most", "rising-line", "sandwich-ends"])
def test_only_the_clue_that_a_hint_is_about_stays_bold(name):
    for position, _, found in uses(name):
        shape, picture = position.shape, stages.pictures(found, position)[-1]
        [bold] = set(shape.constraints) - cast.manner(shape, picture, position.digits).unused
        assert {*bold.cells} == {*found.area}


def test_only_some_blanks_of_a_clue_are_said_to_have_room_for_a_digit():
    seen = set()
    for position, _, found in uses("rule-must-hold"):
        blanks = {cell for cell in found.frames[2].cells if position.digits[cell] == "0"}
        fewer = {*found.sets[0].cells} < blanks
        assert ("has room" in shown(found.frames[2].text)) == fewer
        seen.add(fewer)
    assert seen == {False, True}


def test_several_cells_lose_a_digit_together():
    texts = " ".join(shown(f.text) for *_, found in uses("no-partner") for f in found.frames)
    assert re.search(rf"so {SETS} and {SET} cannot be", texts)
    assert not re.search(rf"each of {SETS} cannot", texts)
