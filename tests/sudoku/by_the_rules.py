"""Brute force, written from the rules in words. It uses neither the primitives nor the solver.

Each rule becomes tests of a few cells. A test is made as soon as all its cells are filled.
"""

from collections import Counter
from itertools import combinations, groupby, pairwise


def box_of(shape, cell):
    if shape.regions:
        return next(n for n, region in enumerate(shape.regions) if cell in region)
    high, wide = BOXES[shape.size]
    return cell // shape.size // high, cell % shape.size // wide


def differ(cells):
    return [(pair, lambda a, b: a != b) for pair in combinations(set(cells), 2)]


def in_ratio(a, b, ratio):
    return a == ratio * b or b == ratio * a


def apart(shape, *moves):
    """List the pairs of cells that are so many rows and columns apart, either way round."""
    places = {cell: divmod(cell, shape.size) for cell in range(shape.size**2)}
    return [
        (a, b)
        for a, b in combinations(places, 2)
        if tuple(sorted(abs(x - y) for x, y in zip(places[a], places[b], strict=True))) in moves
    ]


def unmarked(shape, kinds, test):
    marked = [set(each.cells) for each in shape.constraints if each.kind in kinds]
    return [(pair, test) for pair in apart(shape, (0, 1)) if set(pair) not in marked]


def same(shape, key):
    pairs = combinations(range(shape.size**2), 2)
    return [test for a, b in pairs if key(a) == key(b) for test in differ((a, b))]


def disjoint_groups(shape, cells):
    high, wide = BOXES[shape.size]
    return same(shape, lambda cell: (cell // shape.size % high, cell % shape.size % wide))


def all_black_dots(shape, cells):
    ratios = [each.numbers[0] for each in shape.constraints if each.kind == "black-dot"] or [2]
    return unmarked(shape, DOTS, lambda a, b: not any(in_ratio(a, b, r) for r in ratios))


def between(first, *others):
    *inside, last = others
    return all(min(first, last) < digit < max(first, last) for digit in inside)


def entropic(shape, cells):
    def mixed(*digits):
        return len({(digit - 1) // (shape.size // 3) for digit in digits}) == len(digits)

    round_ = cells + cells[1:2] if cells[0] == cells[-1] else cells
    return [(round_[start : start + 3], mixed) for start in range(len(round_) - 1)]


def arrow(shape, cells, head):
    return [(cells, lambda *d: int("".join(map(str, d[:head]))) == sum(d[head:]))]


def region_sum(shape, cells):
    loop = cells[0] == cells[-1]
    cells = cells[:-1] if loop else cells
    boxes = [box_of(shape, cell) for cell in cells]

    def equal(*digits):
        visits = groupby(zip(boxes, digits, strict=True), lambda each: each[0])
        totals = [sum(digit for _, digit in visit) for _, visit in visits]
        if loop and len(totals) > 1 and boxes[0] == boxes[-1]:
            totals = [totals[0] + totals[-1], *totals[1:-1]]
        return len(set(totals)) == 1

    return [(cells, equal)]


def sandwich(shape, cells, total):
    def filled(*digits):
        if len(set(digits)) < shape.size:
            return False
        start, end = sorted((digits.index(1), digits.index(shape.size)))
        return sum(digits[start + 1 : end]) == total

    return [(cells, filled)]


BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3)}
DOTS = ("white-dot", "black-dot")
# For each kind: its tests, from the shape, the constraint's cells and its numbers.
RULES = {
    "cage": lambda s, c, *total: [*differ(c), (c, lambda *d: total in ((), (sum(d),)))],
    "diagonal": lambda s, c: differ(c),
    "extra-region": lambda s, c: differ(c),
    "disjoint-groups": disjoint_groups,
    "anti-knight": lambda s, c: [t for pair in apart(s, (1, 2)) for t in differ(pair)],
    "anti-king": lambda s, c: [t for pair in apart(s, (0, 1), (1, 1)) for t in differ(pair)],
    "odd": lambda s, c: [(c, lambda d: d % 2 == 1)],
    "even": lambda s, c: [(c, lambda d: d % 2 == 0)],
    "quadruple": lambda s, c, *held: [(c, lambda *d: Counter(held) <= Counter(d))],
    "white-dot": lambda s, c, gap: [(c, lambda a, b: abs(a - b) == gap)],
    "black-dot": lambda s, c, ratio: [(c, lambda a, b: in_ratio(a, b, ratio))],
    "xv": lambda s, c, total: [(c, lambda a, b: a + b == total)],
    "non-consecutive": lambda s, c: unmarked(s, DOTS, lambda a, b: abs(a - b) != 1),
    "all-black-dots": all_black_dots,
    "all-xv": lambda s, c: unmarked(s, ("xv",), lambda a, b: a + b not in (5, 10)),
    "thermometer": lambda s, c: [(pair, lambda a, b: a < b) for pair in pairwise(c)],
    "whisper": lambda s, c, gap: [(pair, lambda a, b: abs(a - b) >= gap) for pair in pairwise(c)],
    "renban": lambda s, c: [*differ(c), (c, lambda *d: max(d) - min(d) == len(set(c)) - 1)],
    "palindrome": lambda s, c: [(c, lambda *d: d == d[::-1])],
    "between": lambda s, c: [(c, between)],
    "entropic": entropic,
    "arrow": arrow,
    "region-sum": region_sum,
    "little-killer": lambda s, c, total: [(c, lambda *d: sum(d) == total)],
    "sandwich": sandwich,
}


def every_solution(grid, shape):
    size, digits = shape.size, [int(digit) for digit in grid]
    houses = (lambda c: c // size, lambda c: c % size, lambda c: box_of(shape, c))
    keys = [list(map(house, range(len(grid)))) for house in houses]
    tests = [test for key in keys for test in same(shape, key.__getitem__)]
    tests += [test for kind, c, n in shape.constraints for test in RULES[kind](shape, c, *n)]
    blanks = [cell for cell, digit in enumerate(digits) if not digit]
    due = {cell: [] for cell in (-1, *blanks)}
    for cells, test in tests:
        due[max((cell for cell in cells if not digits[cell]), default=-1)].append((cells, test))

    def fills(last, left):
        if not all(test(*[digits[cell] for cell in cells]) for cells, test in due[last]):
            return
        if not left:
            yield "".join(map(str, digits))
            return
        for digit in range(1, size + 1):
            digits[left[0]] = digit
            yield from fills(left[0], left[1:])

    return sorted(fills(-1, blanks))
