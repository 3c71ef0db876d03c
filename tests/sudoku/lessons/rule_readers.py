"""A reader for each sentence of the lessons of setters' rules. Ways are found by brute force."""

import re
from functools import cache

from games.engine.api.model import english
from games.sudoku.model.constraints.catalogue import KINDS
from tests.sudoku.lessons import near_miss_readers, spotting_readers
from tests.sudoku.lessons.reading import LETTERS, numbers, size
from tests.sudoku.lessons.spotting_readers import S, fact


@cache
def _ways(shape, cells, options, total):
    ways = [{}]
    for cell, digits in zip(cells, options, strict=True):
        longer = ({**way, cell: digit} for way in ways for digit in digits)
        ways = [w for w in longer if all(w.get(peer) != w[cell] for peer in shape.peers[cell])]
    if total is not None:
        return [way for way in ways if total(way)]
    own = [each for each in shape.demands if set(each.source.cells) == set(cells)]
    demands = own or [each for each in shape.demands if set(each.primitive.cells) <= set(cells)]
    grids = ("".join(str(way.get(cell, 0)) for cell in shape.cells) for way in ways)
    pairs = zip(ways, grids, strict=True)
    return [way for way, grid in pairs if not any(d.primitive.broken(grid) for d in demands)]


def left(f, cell):
    """Give what a cell holds or may hold, less what the picture has ruled out."""
    return {f.digits[cell]} - {0} or f.marks[cell] - {d for c, d in f.off if c == cell}


def ways(f, cells=None):
    """List the ways to fill the tinted cells, on the terms that the question states."""
    cells, total = tuple(sorted(cells or f.tinted)), None
    options = {c: set(f.shape.digits) if "empty board" in f.text else left(f, c) for c in cells}
    if supposed := re.match(r"Suppose that (\w) is (\d)\. Which", f.text):
        options[min(f.sets[supposed[1]])] = {int(supposed[2])}
    if stated := re.search(r"must add up to (\d+)", f.text):
        total = lambda way: sum(way.values()) == int(stated[1])  # noqa: E731
    if sides := re.search(r"added up the clues\. Here, (.*?) = (.*?)\.", f.text):
        total = lambda way: worth(f, sides[1], way) == worth(f, sides[2], way)  # noqa: E731
        assert total(dict(enumerate(f.solution)))
    return _ways(f.shape, cells, tuple(frozenset(options[cell]) for cell in cells), total)


def worth(f, side, way):
    terms = (term.rpartition(" × ") for term in side.split(" + "))
    return sum(int(times or 1) * f.value(term, way) for times, _, term in terms)


def values(f, name):
    """Give what a lettered set can add up to: by the rule, or by its marks if the question says."""
    found = f.fillings(f.sets[name]) if "Look only" in f.text else ways(f)
    return {sum(way[cell] for cell in f.sets[name]) for way in found}


def clues(f, noun=None, cell=None):
    named = (c for c in f.shape.constraints if noun in (None, english(KINDS[c.kind].noun)))
    return [each for each in named if cell is None or cell in each.cells]


def own_clue(q):
    (only,) = (each for each in clues(q) if set(each.cells) == q.tinted)
    return only


def relations(q, a, b):
    return [d.primitive for d in q.shape.demands if sorted(d.primitive.cells) == sorted((a, b))]


def partners(q, digit):
    (a,), (b,) = (q.sets[name] for name in q.said(r"marks of (\w) has no partner in (\w)"))
    options = (frozenset([digit]), frozenset(left(q, b)))
    return {way[b] for way in _ways(q.shape, (a, b), options, None)}


def same_sort(q, cell, name):
    line, step = own_clue(q).cells, 3 if "middle" in q.text else 2
    return (line.index(cell) - line.index(min(q.sets[name]))) % step == 0


def take_turns(q, sorts):
    found = ways(q)
    line, sort = own_clue(q).cells, lambda digit: (digit - 1) * sorts // q.shape.size
    runs = [[way[c] for c in line[n : n + sorts]] for way in found for n in range(len(line))]
    return found and all(len(set(map(sort, run))) == len(run) for run in runs)


def widths(q):
    filled = ([way[cell] for cell in own_clue(q).cells] for way in ways(q))
    return {abs(digits.index(1) - digits.index(q.shape.size)) - 1 for digits in filled}


def asked_limit(q):
    which, name = q.said(r"What is the (least|most) that (\w)")
    return (min if which == "least" else max)(values(q, name))


def asked_total(q):
    if houses := re.match(r"What do the digits of (.*) add", q.text):
        return sum(q.solved(q.area(houses[1])))
    if q.text.startswith("Add up"):
        return sum(sum(q.solved(each.cells)) for each in q.clues)
    return sum(q.solved(q.lettered(q.said(r"What must (.*) add")[0])))


def against(q, way, answer):
    """Tell whether a way shows an answer to be wrong."""
    if sure := re.search(r"is (\w) sure to hold", q.text):
        return answer not in (way[cell] for cell in q.sets[sure[1]])
    tried = re.search(r"Try each of these in (\w)", q.text)
    return answer in (way[cell] for cell in (q.sets[tried[1]] if tried else way))


def can_be(q, answer, digits):
    listed = sorted(map(int, re.findall(r"\d", digits)))
    return any(sorted(way.values()) == listed and against(q, way, answer) for way in ways(q))


def marked(q, digit, cells):
    return {cell for cell in q.blanks(cells) if int(digit) in left(q, cell)}


def shared(q, b, c, digit):
    (a,), (b,), (c,), tried = q.sets["A"], q.sets[b], q.sets[c], frozenset([q.tried[0][1]])
    found = (_ways(q.shape, (a, end), (tried, frozenset(q.marks[end])), None) for end in (b, c))
    left_to = ({way[end] for way in some} for end, some in zip((b, c), found, strict=True))
    return q.sees(b, [c]) and all(each == {int(digit)} for each in left_to)


def loses(q, cell):
    return cell in dict(q.tried)


def no_condition(q, answer, *words):
    """Read a sentence that only sets the terms of the next."""
    return True


OWN_QUESTIONS = {
    rf"Pick any {S} with just (\w+) empty cells?\.": lambda q, a, noun, n: any(
        len(q.blanks(each.cells)) == size(n) for each in clues(q, noun, a)
    ),
    rf"Pick any {S} that is (\d) cells long\.": lambda q, a, noun, n: any(
        len(each.cells) == int(n) for each in clues(q, noun, a)
    ),
    rf"Pick any {S} that can no longer be filled\.": lambda q, a, noun: any(
        not ways(q, each.cells) for each in clues(q, noun, a)
    ),
    r"Pick a cell of any row or column with (\d+) beside it\.": lambda q, a, n: any(
        each.numbers == (int(n),) for each in clues(q, "sandwich", a)
    ),
    rf"Pick a cell with just (\d) marks that belongs to some {S}\.": lambda q, a, n, noun: (
        len(q.marks[a]) == int(n) and clues(q, noun, a)
    ),
    rf"Pick (a filled|an empty) cell that belongs to some {S}\.": lambda q, a, which, noun: (
        bool(q.digits[a]) == (which == "a filled") and clues(q, noun, a)
    ),
    rf"Pick a marked (\d) that belongs to some {S}\.": lambda q, a, d, noun: (
        int(d) in q.marks[a] and clues(q, noun, a)
    ),
    r"Pick the tinted cell that is empty\.": lambda q, a: {a} == q.blanks(q.tinted),
    r"Pick an empty cell that the rule joins to (\w)\.": lambda q, a, name: (
        not q.digits[a] and relations(q, a, min(q.sets[name]))
    ),
    r"Pick both ends of the tinted line\.": lambda q, a: (
        a in (own_clue(q).cells[0], own_clue(q).cells[-1])
    ),
    r"Pick another tinted cell of the same sort as (\w)\.": lambda q, a, name: (
        a in q.tinted - q.sets[name] and same_sort(q, a, name)
    ),
    rf"Pick each tinted cell that has a mark for {S}\.": lambda q, a, digits: (
        a in q.tinted and q.marks[a] & numbers(digits)
    ),
    r"Pick another marked (\d) that sees every cell of (\w)\.": lambda q, a, d, name: (
        int(d) in q.marks[a] and q.sees(a, q.sets[name])
    ),
    r"Pick an empty cell with no mark left\.": lambda q, a: not left(q, a),
    r"That cannot be, so the mark that we tried must go\. Pick its cell\.": loses,
    r"Which of these can (\w) be\?": lambda q, a, name: a in values(q, name),
    r"Try each of these in (\w)\. Which one cannot work\?": lambda q, a, name: (
        a in left(q, min(q.sets[name])) - values(q, name)
    ),
    r"Even on an empty board, which of these could never go there\?": lambda q, a: all(
        a not in way.values() for way in ways(q)
    ),
    r"Which of these marks of (\w) has no partner in \w\?": lambda q, a, name: (
        a in q.options(q.sets[name]) and not partners(q, a)
    ),
    r"What is the (?:least|most) that \w can be\?": lambda q, a: a == asked_limit(q),
    r"With which of these can its run start\?": lambda q, a: any(
        min(way.values()) == a for way in ways(q)
    ),
    r"How many cells could lie between its 1 and its 6\?": lambda q, a: a in widths(q),
    r"Which of these digits is (\w) sure to hold\?": lambda q, a, name: (
        not any(against(q, way, a) for way in ways(q))
    ),
    r"Which of these has no mark left in [^?]*\?": lambda q, a: (
        a not in q.held(q.tinted) and not marked(q, a, q.tinted)
    ),
    rf"Which of these marks of {S} is then ruled out\?": lambda q, a, c: (q.cell(c), a) in q.tried,
    rf"What do the digits of {S} add up to\?": lambda q, a, _: a == asked_total(q),
    rf"Add up {S}\. What do you get\?": lambda q, a, _: a == asked_total(q),
    rf"Allow for the filled cells\. What must {LETTERS} add up to\?": lambda q, a, _: (
        a == asked_total(q)
    ),
    r"The tinted cells must add up to (\d+)\.": fact(lambda q, n: q.rest(q.tinted) == int(n)),
    r"Low digits and high ones take turns along the line\.": fact(lambda q: take_turns(q, 2)),
    r"Low, middle and high digits take turns along the line\.": fact(lambda q: take_turns(q, 3)),
    r"Both (\w) and (\w) would be (\d), but they must differ\.": fact(shared),
    r"Suppose that (\w) is (\d)\.": fact(lambda q, name, d: q.places(d, q.sets[name])),
    r"(?:Climb from the bulb|Come down from the tip), as \w+ as the marks allow\.": no_condition,
    r"Look only at the marks of \w\.": no_condition,
}
OWN_OBJECTIONS = {
    rf"No {S} includes that cell\.": lambda q, a, noun: not clues(q, noun, a),
    rf"That {S} has (\w+) empty cells?\.": lambda q, a, noun, n: any(
        len(q.blanks(each.cells)) == size(n) for each in clues(q, noun, a)
    ),
    rf"That {S} is full\.": lambda q, a, noun: any(
        not q.blanks(c.cells) for c in clues(q, noun, a)
    ),
    rf"That {S} is (\d) cells long\.": lambda q, a, noun, n: any(
        len(each.cells) == int(n) for each in clues(q, noun, a)
    ),
    rf"That {S} can still be filled\.": lambda q, a, noun: all(
        ways(q, each.cells) for each in clues(q, noun, a)
    ),
    r"That one has (\d+) beside it\.": lambda q, a, n: any(
        each.numbers == (int(n),) for each in clues(q, "sandwich", a)
    ),
    r"That cell is empty\.": lambda q, a: not q.digits[a],
    r"That cell is not tinted\.": lambda q, a: a not in q.tinted,
    r"That cell lies between the ends\.": lambda q, a: a in own_clue(q).cells[1:-1],
    r"That cell is of another sort\.": lambda q, a: not same_sort(q, a, *q.said(r"sort as (\w)")),
    rf"That cell does not see {S}\.": lambda q, a, cell: not q.sees(a, [q.cell(cell)]),
    rf"That cell could still be {S}\.": lambda q, a, digits: left(q, a) == numbers(digits),
    r"The rule does not join that cell to (\w)\.": lambda q, a, name: (
        not relations(q, a, min(q.sets[name]))
    ),
    r"The tinted cells? can be ([^.]*)\.": can_be,
    r"With (\d) in (\w), the rule fails\.": lambda q, a, d, name: (
        a == int(d) not in values(q, name)
    ),
    r"(\w) has no mark for (\d)\.": lambda q, a, name, d: not q.places(d, q.sets[name]),
    r"It goes with the (\d) in \w\.": lambda q, a, d: int(d) in partners(q, a),
    r"It (?:cannot be that low|can be higher than that)\.": lambda q, a: a < asked_limit(q),
    r"It (?:cannot be that high|can be lower than that)\.": lambda q, a: a > asked_limit(q),
    r"It is more than that\.": lambda q, a: a < asked_total(q),
    r"It is less than that\.": lambda q, a: a > asked_total(q),
    r"There is nothing to take away\.": lambda q, a: a == sum(q.solved(q.tinted)),
    r"The clue gives that total\.": lambda q, a: len(q.clues) == 1 and a == asked_total(q),
    r"(\d+(?: [+−] \d+)+) = (\d+)\.": lambda q, a, terms, total: (
        sum(map(int, terms.replace("+ ", "").replace("− ", "-").split())) == int(total) == a
    ),
    rf"Like every \w+, {S} holds 1 to (\d), which add up to (\d+)\.": lambda q, a, name, n, total: (
        len(q.area(name)) == int(n) and sum(range(int(n) + 1)) == int(total) == a
    ),
    r"The marks cannot make ([^.]*)\.": lambda q, a, run: all(
        set(way.values()) != numbers(run) for way in ways(q)
    ),
    r"With that many, the marks cannot make (\d+)\.": lambda q, a, n: (
        own_clue(q).numbers == (int(n),) and a not in widths(q)
    ),
    r"We began by trying a mark in (\w)\.": lambda q, a, name: loses(q, min(q.sets[name])),
    rf"The (\d) still has a mark in {S}\.": lambda q, a, d, c: q.cell(c) in marked(q, d, q.tinted),
    r"What is left still allows that mark\.": lambda q, a: (q.cell(q.text), a) not in q.tried,
}


def before(own, shared_with_others):
    """Join two tables, in which the first reader that fits is taken."""
    return own | {
        pattern: each for pattern, each in shared_with_others.items() if pattern not in own
    }


QUESTIONS = before(OWN_QUESTIONS, spotting_readers.QUESTIONS)
OBJECTIONS = before(OWN_OBJECTIONS, spotting_readers.OBJECTIONS)


def always_fails(f):
    return not any(way[cell] == digit for way in ways(f) for cell, digit in f.found.remove)


def always_breaks(f, noun):
    around = [(cell, digit, clues(f, noun, cell)) for cell, digit in f.found.remove]
    return all(
        own and all(way[cell] != digit for way in ways(f, own[0].cells))
        for cell, digit, own in around
    )


# The last question of a near miss, and its true answer.
CHECKS = {
    r"Try each crossed-out mark with the other tinted cells\. Does it always fail\?": always_fails,
    rf"Does each crossed-out mark belong to some {S}, and always break its rule\?": always_breaks,
    r"Does every way to fill the tinted cells put (\d) in (\w)\?": lambda f, d, name: all(
        int(d) in (way[cell] for cell in f.sets[name]) for way in ways(f)
    ),
    r"Does that leave the tinted cells no way to keep their rule\?": lambda f: not ways(f),
    rf"Does that leave {S} with no mark\?": lambda f, cell: not left(f, f.cell(cell)),
    rf"Does that leave {S} with no mark for (\d)\?": lambda f, h, d: not marked(f, d, f.area(h)),
    rf"In {S}, does (\d) fit only in A\?": lambda f, h, d: f.places(d, f.area(h)) <= f.sets["A"],
}


def works(f, marks):
    shown = f.marks_in(marks)
    cells = {cell for cell, _ in shown}
    every = (
        ways(f) if f.tinted else [w for c in clues(f, cell=min(cells)) for w in ways(f, c.cells)]
    )
    return shown == set(f.on) and any(shown <= set(way.items()) for way in every)


OWN_SPOILT = {
    rf"This works: {S}\.": works,
    r"That way needs a mark that we were about to cross out\.": lambda f: (
        set(f.on) & set(f.found.remove)
    ),
    r"So (\w) does not have to hold (\d)\.": lambda f, name, d: (
        not any(cell in f.sets[name] and digit == int(d) for cell, digit in f.on)
    ),
    rf"The cell in {S} belongs to no {S}, so the rule takes nothing\.": lambda f, cell, noun: (
        f.blamed == f.cell(cell) and not clues(f, noun, f.blamed)
    ),
    rf"The cell in {S} can also be (\d)\.": lambda f, cell, d: (
        f.blamed == f.cell(cell) and int(d) in left(f, f.blamed)
    ),
    rf"The cell in {S} is another place for (\d) in {S}\.": lambda f, cell, d, house: (
        f.blamed == f.cell(cell) in f.places(d, f.area(house))
    ),
    r"So it is no dead end after all\.": lambda f: f.true(f.found.remove) and not f.true(f.off),
}
SPOILT = before(OWN_SPOILT, near_miss_readers.SPOILT)
