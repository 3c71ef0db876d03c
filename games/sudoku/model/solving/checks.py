"""What each primitive rules out, given the marks that are left.

*Marks* are a set of placements, laid out like the cells' lanes of `exact_cover`. A filled cell
keeps the mark of its digit. A *check* looks at the marks of a few cells, and gives those that it
*strikes*. The same few marks come up again and again in a search, so it remembers its answers.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from games.sudoku.model.constraints.primitives import (
    Different,
    Either,
    Holding,
    OneSet,
    Primitive,
    Relation,
    Sum,
)
from games.sudoku.model.killer import sums
from games.sudoku.model.killer.sums import DIGITS_OF, LACKING, Family
from games.sudoku.model.shape import HIGHEST_DIGIT, Mask, Shape, Unit
from games.sudoku.model.solving.exact_cover import WAYS, WIDTH

Marks = int
Totals = int  # a set of sums: bit s stands for the sum s

EVERYTHING: Marks = (1 << WIDTH * HIGHEST_DIGIT**2) - 1  # what a check that fails strikes


def marks_of(cells: Iterable[int], digits: Mask = WAYS << 1) -> Marks:
    """Give the marks of some digits in each of some different cells."""
    return sum(digits >> 1 << WIDTH * cell for cell in cells)


class Workshop:
    """What the checks of one search share."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.seen = [marks_of(peers, 1 << 1) for peers in shape.peers]
        self.steps = 0
        self.groups: dict[Unit, Group] = {}
        self.made: dict[Primitive, Check] = {}

    def group(self, cells: Unit) -> "Group":
        if cells not in self.groups:
            self.groups[cells] = Group(cells, self)
        return self.groups[cells]

    def check(self, primitive: Primitive) -> "Check":
        key = (type(primitive), primitive)
        if key not in self.made:
            self.made[key] = self._new(primitive)
        return self.made[key]

    def _new(self, primitive):
        match primitive:
            case Relation():
                return RelationCheck(primitive, self)
            case Sum():
                terms = self.terms(primitive)
                if len(terms) == 1 and terms[0][1] == 1:
                    return SetCheck(
                        primitive.cells, sums.family_of(len(primitive.cells), primitive.total), self
                    )
                return SumCheck(primitive, terms, self)
            case OneSet():
                return SetCheck(primitive.cells, sum(1 << m for m in set(primitive.sets)), self)
            case Different():
                return SetCheck(primitive.cells, _family(len(primitive.cells), (1 << 46) - 1), self)
            case Holding():
                return HoldingCheck(primitive, self)
            case Either():
                return EitherCheck(primitive, self)

    def terms(self, total: Sum):
        peers = self.shape.peers
        terms = []
        for weight in dict.fromkeys(total.weights):
            left = {c for c, w in zip(total.cells, total.weights) if w == weight}
            while left:
                clique, open_ = [], set(left)
                while open_:
                    cell = max(sorted(open_), key=lambda c: len(peers[c] & open_))
                    clique.append(cell)
                    open_ &= peers[cell]
                left.difference_update(clique)
                terms.append((self.group(tuple(sorted(clique))), weight))
        return terms


class Check:
    def __init__(self, cells: Unit, shop: Workshop) -> None:
        self.cells = cells
        self.shop = shop
        self.shifts = [WIDTH * cell for cell in cells]
        self.scope = marks_of(set(cells))
        self.known: dict[Marks, Marks] = {}

    def struck(self, marks: Marks) -> Marks:
        own = marks & self.scope
        found = self.known.get(own)
        if found is None:
            found = self.known[own] = self.work_out(own)
        return found

    def masks(self, marks: Marks) -> list[Mask]:
        return [(marks >> shift & WAYS) << 1 for shift in self.shifts]

    def outside(self, digit: int, masks: Sequence[Mask]) -> Marks:
        seeing, seen, bit = EVERYTHING, self.shop.seen, 1 << digit
        for cell, mask in zip(self.cells, masks):
            if mask & bit:
                seeing &= seen[cell]
        return seeing << digit - 1

    def all_but(self, kept: Sequence[Mask]) -> Marks:
        marks = 0
        for shift, mask in zip(self.shifts, kept):
            marks |= mask << shift
        return self.scope ^ marks >> 1

    def fit(self, marks: Marks, family: Family) -> Marks:
        self.shop.steps += 3 * len(self.cells)
        kept, fitting = sums.fit_different(self.masks(marks), family)
        if not fitting:
            return EVERYTHING
        struck = self.all_but(kept)
        for digit in _always(fitting):
            struck |= self.outside(digit, kept)
        return struck


@lru_cache(maxsize=4096)
def _always(family):
    return sums.always_in(family, HIGHEST_DIGIT)


class SetCheck(Check):
    def __init__(self, cells, family, shop):
        super().__init__(cells, shop)
        self.family = family

    def work_out(self, marks):
        return self.fit(marks, self.family)


class Group(Check):
    def __init__(self, cells, shop):
        super().__init__(cells, shop)
        self.fitted = {}

    def work_out(self, marks):
        self.shop.steps += 2 * len(self.cells)
        used = 1
        for mask in self.masks(marks):
            before, used = used, 0
            for digit in DIGITS_OF[mask]:
                used |= (before & LACKING[digit]) << (1 << digit)
        return sum(bit for bit, family in _by_total(len(self.cells)) if used & family)

    def making(self, marks, totals):
        key = (marks & self.scope, totals)
        found = self.fitted.get(key)
        if found is None:
            found = self.fitted[key] = self.fit(marks, _family(len(self.cells), totals))
        return found


@cache
def _by_total(cells):
    found = {}
    for mask in sums.MASKS:
        if mask.bit_count() == cells:
            bit = 1 << sum(DIGITS_OF[mask])
            found[bit] = found.get(bit, 0) | 1 << mask
    return tuple(found.items())


@lru_cache(maxsize=4096)
def _family(cells, totals):
    return sum(family for bit, family in _by_total(cells) if totals & bit)


class SumCheck(Check):
    def __init__(self, total, terms, shop):
        super().__init__(total.cells, shop)
        self.groups = [g for g, _ in terms]
        self.weights = tuple(w for _, w in terms)
        self.total = total.total
        self.balanced = {}

    def work_out(self, marks):
        self.shop.steps += 2 * len(self.groups)
        possible = tuple([group.struck(marks) for group in self.groups])
        allowed = self.balanced.get(possible)
        if allowed is None:
            self.shop.steps += 4 * len(self.groups)
            allowed = self.balanced[possible] = _balance(possible, self.weights, self.total)
        if not allowed:
            return EVERYTHING if self.groups or self.total else 0
        struck = 0
        for group, before, totals in zip(self.groups, possible, allowed):
            if totals != before:
                struck |= group.making(marks, totals)
        return struck


@lru_cache(maxsize=4096)
def _shifts(totals, weight):
    return tuple(
        (1 << s, s * weight if weight > 0 else (s - 45) * weight) for s in sums.unpacked(totals)
    )


def _balance(possible, weights, total):
    total -= 45 * sum(w for w in weights if w < 0)
    steps = list(map(_shifts, possible, weights))
    reached = [1]
    for step in steps:
        before, after = reached[-1], 0
        for _, shift in step:
            after |= before << shift
        reached.append(after)
    if total < 0 or not reached.pop() >> total & 1:
        return ()
    wanted, allowed = 1 << total, []
    for step in reversed(steps):
        before, leading, kept = reached.pop(), 0, 0
        for bit, shift in step:
            if ways := wanted >> shift & before:
                leading |= ways
                kept |= bit
        wanted = leading
        allowed.append(kept)
    return allowed[::-1]


class RelationCheck(Check):
    def __init__(self, relation, shop):
        super().__init__(relation.cells, shop)
        first, second = relation.cells
        apart = second in shop.shape.peers[first]
        self.partners = tuple(m & ~(apart << d) for d, m in enumerate(relation.partners))

    def work_out(self, marks):
        self.shop.steps += 4
        first, second = self.masks(marks)
        kept, always = [0, 0], WAYS << 1
        for digit in DIGITS_OF[first]:
            if digit < len(self.partners) and (partners := self.partners[digit] & second):
                kept[0] |= 1 << digit
                kept[1] |= partners
                always &= 1 << digit | (0 if partners & partners - 1 else partners)
        if not kept[0]:
            return EVERYTHING
        struck = self.all_but(kept)
        for digit in DIGITS_OF[always]:
            struck |= self.outside(digit, kept)
        return struck


class HoldingCheck(Check):
    def __init__(self, holding, shop):
        super().__init__(holding.cells, shop)
        self.digits = holding.digits

    def work_out(self, marks):
        masks = self.masks(marks)
        peers = self.shop.shape.peers
        self.shop.steps += 20
        ways = [()]
        for digit in self.digits:
            places = [i for i, m in enumerate(masks) if m >> digit & 1]
            ways = [
                (*way, i)
                for way in ways
                for i in places
                if i not in way
                and not any(
                    d == digit and self.cells[j] in peers[self.cells[i]]
                    for j, d in zip(way, self.digits)
                )
            ]
        struck = EVERYTHING
        for way in ways:
            own = 0
            for i, digit in zip(way, self.digits):
                own |= (
                    self.shop.seen[self.cells[i]] << digit - 1
                    | (WAYS ^ 1 << digit - 1) << self.shifts[i]
                )
            struck &= own
        return struck


class EitherCheck(Check):
    def __init__(self, either, shop):
        super().__init__(either.cells, shop)
        self.cases = [[shop.check(part) for part in case] for case in either.cases]

    def work_out(self, marks):
        self.shop.steps += len(self.cases)
        struck = EVERYTHING
        for case in self.cases:
            own = 0
            for part in case:
                own |= part.struck(marks & ~own)
                if own == EVERYTHING:
                    break
            struck &= own
        return struck
