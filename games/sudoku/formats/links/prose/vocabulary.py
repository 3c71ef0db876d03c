"""The words that setters use, and the terms that they stand for.

A line of the table has some terms, a colon, and then words or idioms between commas. A word also
stands for its forms in -s, -ed and -ing, unless the table has that form too. The longest idiom
wins. The terms "," and ";" are a weak and a strong break between clauses.
"""

import re
from collections.abc import Iterator
from types import MappingProxyType

from games.sudoku.formats.links.drawing.colours import NAMES

UNKNOWN = "?"
# Words that change no rule, wherever they stand.
GLUE = """
a, an, the, this, that, these, those, it, its, they, them, their, there, s, such, which, whose, is,
are, was, were, be, being, been, must, should, will, shall, do, does, has, have, having, has to,
have to, need to, of, in, on, at, by, as, with, within, inside, into, onto, along, for, so, then,
also, where, when, whenever, here, you, your, please, note, nb, always, strictly, simply, just,
respective, respectively, in addition, additionally, furthermore, moreover, finally, lastly,
anywhere, somewhere, throughout, located, found, sit, sitting, present, equals, equal to,
must equal, will equal, should equal, the same as, constitute, follow, obey, according to, own,
particular, single, itself, for clarity, to clarify, for new solver, remember, well, as well, too,
chess, may only, can only, could only, together, relative, relative to, default, drawn as,
this means that, reminder, as usual, as normal, to be clear, when read
"""
TABLE = """
,: and, but, while, whereas, &, as well as, although, though, however
;: ie, i e, that is to say, in other word, meaning, this mean, which mean, that mean, namely, aka
example: eg, e g, example, for example, for instance, such as, ex
or: or, nor, /, and / or
not: not, no, never, cannot, ca not, can not, may not, can never, may never, none, neither, non
notall: not all, not every, not necessarily all, not necessarily every
neednot: need not, not need to, not have to, not necessarily, not required to, not always
neednot: not necessarily have to, not necessarily need to, no need to
may: may, can, could, might, would, may or may not, allowed to, permitted to, free to, still
if: if, provided that, as long as, so long as, subject to
if allow: if not prohibited, if not otherwise prohibited, unless prohibited, unless forbidden
if allow: unless otherwise prohibited, if not forbidden, unless otherwise restricted
allow: allowed, allow, permitted, permit, otherwise, followed, respected, obeyed
not allow: prohibited, forbidden, disallowed
all: all, each, every, any, entire, whole
some: some, certain
other: new, other, another, others, second, elsewhere, rest, remaining
only: only
?: number of, each of the four, all four, all of the four, each surrounding
exclusive: exclusive, exclude, not inclusive, non inclusive, exclusively
partial: partial
exactly: exactly, precisely
possible: possible, necessarily, potential
to: to, toward, towards, through, thru, until
from: from, start, begin, beginning, away from, base, out from, originate
, which not: , which cannot|, which do not|, which may not|, which must not|, which can not
digit: digit, number, value, numeral, integer, entry, entries
cell: cell, space, empty cell, empty square
grid: grid, board, puzzle
contain: contain, place, put, fill, enter, appear, hold, include, occur, form, consist, comprise
contain: only contain, contain only, make up, use, take, insert, go, create, exist, feature
contain: be arranged, arrange, write
given: given, give, show, shown, indicate, mark, denote, represent, display, print, written, state
given: specified, provide, drawn, label, labelled, tell, signify, signifies, list, mean, already
given: usually shown, usually drawn, depict, clued, reveal, if given, if any, if shown, if present
given: if provided, if there is one, when given, where given
clue: clue, indicator, symbol, sign, letter, marking, hint
rule: rule, apply, applies, applied, constraint, restriction, ruleset, condition, variant, in effect
rule: instruction, in force, in play
normal: normal, standard, classic, regular, usual, ordinary, basic, traditional, typical, vanilla
sudoku: sudoku
irregular: irregular, jigsaw, irregularly shaped
row: row
column: column, col
box: box, block, subgrid, sub grid, nonet
region: region, area, zone, shape
outlined: outlined, bold, thick, thicker, boldly, bordered, heavy, thickly, heavily
border: border, boarder, boundary, boundaries, outline, edge
once: once, one time, once and only once, only once, once only, one of each, one instance of
repeat: repeat, repetition, duplicate, duplication, more than once, recur, reappear
distinct: without repeat, without repetition, without any repeat, without duplicate, with no repeat
distinct: non repeat, nonrepeating, unrepeated, without any repetition, with no repetition
distinct: without repeat any, with no duplicate
different: different, distinct, unique, different from each other, different from one another
same: same, identical, equal, matching, match, constant, equivalent, common, alike
same position: same place, same spot, same location
position: position, location, spot
corresponding: corresponding, associated, relevant, correspond, related
set: set, group, sequence, run, string, series, range, collection, stretch, chain, complete set
set: full set
order: order, in order
anyorder: can be arranged, can be rearranged, may be arranged, when sorted, any order, some order
anyorder: no particular order, random order, arbitrary order, any arrangement
anyorder: not necessarily in order, any sequence, unordered, out of order
anyorder: not necessarily in sequence
consecutive: consecutive, sequential, successive, consecutively, without gap, with no gap
consecutive: sequentially
adjacent: adjacent, neighbour, neighbor, next to, next to each other, side by side, adjoining
adjacent: next to one another, directly connected, immediately adjacent, directly adjacent
adjacent: contiguous
orthogonal adjacent: share an edge, share a side, share a border, share a common edge
orthogonal: orthogonal, orthogonally, horizontally or vertically, vertically or horizontally
orthogonal: horizontally and vertically, vertically and horizontally
diagonally: diagonally, even diagonally
touch: touch, touch each other, touch one another
around: around, surround, overlap, it overlap
joined: join, connect, separate, link, attach, either side, both side, each side, adjoin, straddle
joined: opposite side
between: between, in between, lie between, fall between, lie strictly between, lie in between
between: lying between, numerically between, lie numerically between, fall strictly between
numerically: numerically, in value, in size, numerical
apart: apart, away, away from each other, apart from each other, from each other, from one another
move: move, jump, step, leap, distance
see: see, attack, reach, see each other, seen
see same: see itself, see themselves
pair: pair, both, either, couple
pair adjacent: domino, dominoes
sum: sum, sum up, total, add, add up, summing, summed, totalling, addition
differ: differ, vary
difference: difference, gap, absolute difference
least: least, minimum, no less than, not less than, greater than or equal to, > =, ≥, min
least: no fewer than, no smaller than, more than or equal to, equal to or greater than
least 5: more than 4, more than four, greater than 4, greater than four
least 4: more than 3, more than three, greater than 3, greater than three
ormore: or more, or greater, or higher, or larger, or above, or bigger
plus: +, plus
greater: greater, larger, bigger, higher, greater than, larger than, bigger than, higher than
less: less, smaller, lower, less than, smaller than, lower than
increase: increase, ascend, rise, grow, go up, get larger, get bigger, get higher, get greater
increase: become larger, climb
previous: previous, preceding, before
ratio: ratio, quotient, factor
double: double, half, two times, 2 times, halve
twice: twice, twice as large, twice as big
leastonce: at least as many times, as many times, at least as often
low: low
middle: middle, medium, mid, middling
high: high, large
lowest: lowest, smallest
highest: highest, largest, biggest, greatest
small: small, little, tiny
corner: corner, top left, upper left, left corner, top left hand, upper left hand, top corner
corner: topleft, intersection, vertex
outside: outside, outer, exterior, external, beside the grid, around the grid
point: point, point out, direction, pointed
read: read
bothways: backward and forward, forward and backward, backward as forward, forward as backward
bothways: both direction, both the direction, either direction, both way, either way, each direction
bothways: forward or backward, backward or forward, in reverse, when reversed, backward
readorder: left to right, top to bottom, downward, reading order, rightward
twodigit: two digit total, 2 digit total, multi digit, double digit number
separately: counts separately, separately, individually, independently, separate sum
multiple: several, multiple, more than one, many, branch, various
segment: segment, section, part, portion, piece
divide: divide, split, break, cut, partition, broken, splitting
pass: pass, cross, visit, enter and exit, travel, traverse, go through, run through, re enter
pass: reenter, leave, exit, span
time: time
individual: individual
alternate: alternate, cycle
n: n
negative: negative, top left to bottom right, top left to the bottom right
positive: positive, bottom left to top right, bottom left to the top right
main: main, long, major, principal
count=2 diagonal: main diagonals, long diagonals, major diagonals
diagonal: diagonal, diagonals
line: line, path, loop
thin: thin, thinner, narrow, straight, solid
dashed: dashed, dotted, dash
shaded: shaded, shading, filled, coloured, colored, highlighted, tinted, opaque, filled in
hollow: hollow, unfilled, open, empty, unshaded
anycolour: any colour, any color
hue: colour, color, light, dark, pale, bright
extra: extra, additional, more, extraregion
cage: cage
killer: killer
thermo: thermo, thermometer
bulb: bulb, bulb end, round end, rounded end, bulbous end, circular end, bulb side
end: end, tip, endpoint, extremity, extremities
arrow: arrow, shaft
pill: pill, oval, capsule, lozenge
circle: circle, round, circular, disc, ring
square: square
dot: dot
nodot: without a dot, with no dot, without dot, without a white dot, unmarked, absence of a dot
nodot: unless separated by a dot, unless separated by a white dot, unless marked
nodot: not separated by a dot, not joined by a dot, not connected by a dot, no dot between
kropki: kropki
x: x, xs, xes
v: v, vs
xv: xv, vx, xvs
knight: knight, knightsmove, anti knight, antiknight
king: king, anti king, antiking
renban: renban
whisper: whisper
german: german
dutch: dutch
palindrome: palindrome, palindromic
entropic: entropic, entropy
regionsum region sum: region sum, regionsum
regionsum same sum: equal sum line
betweenline: between line, betweenline
quad: quad, quadruple, quadruplet
sandwich: sandwich
littlekiller: little killer
disjoint: disjoint
windoku: windoku, hyper, hypersudoku
nonconsecutive: nonconsecutive, non consecutive
count=2 diagonal sudoku: x sudoku, sudoku x
odd: odd, only odd
even: even, only even
valid: valid, invalid, okay, ok, fine, legal, length, like, way, case
solution: solution, solve, solvable, solver
logic: logic, logically, guess, guesswork, bifurcation, bifurcate, trial and error
need: need, require, required, necessary
1: one
2: two
3: three, trio, triplet, triple
4: four
5: five
6: six
7: seven
8: eight
9: nine
10: ten
"""
ENDINGS = (("s", ""), ("d", ""), ("es", ""), ("ed", ""), ("ing", "e"), ("ing", ""))
SHORTEST_STEM = 3
MENDED_LENGTHS = range(9, 20)  # a shorter word with a slip is too often another word
SIGNS = (
    (r"n['’`´]t\b", " not"),
    (r"(?<=\d) ?(?:[-–—:~]|\.{2,3}) ?(?=\d)", " to "),
    (r"(?<=\d) ?[×*] ?(?=\d)", " x "),
    (r"[:(\[–—→]|\s-+>?\s|-$", " ; "),
    (r"[{}]", " , "),
    (r"\]", ")"),
    (r"""[-.!?'’‘`´"“”*_\\•·]|(?<!>)=""", " "),
)
WORD = re.compile(r"r[0-9]c[0-9]|[0-9]+|[^\W\d]+|\S")
AS_IT_IS = re.compile("[0-9]{1,9}|[,;)]")


def entries() -> Iterator[tuple[tuple[str, ...], tuple[str, ...]]]:
    """Give each idiom's words, and its terms. Idioms that hold a comma are parted by bars."""
    yield from ((tuple(idiom.split()), ()) for idiom in GLUE.split(","))
    yield from (((name,), (f"colour={name}",)) for name in NAMES)
    for line in TABLE.strip().splitlines():
        terms, _, idioms = line.partition(": ")
        for idiom in idioms.split("|" if idioms.startswith(",") else ","):
            yield tuple(idiom.split()), tuple(terms.split())


def _slips(word: str) -> list[str]:
    """Give a word, and what is left of it without each letter but the first.

    Two words share one of these if a letter was dropped, added, mistaken or moved.
    """
    return [word[:place] + word[place + 1 :] for place in range(len(word), 0, -1)]


IDIOMS = MappingProxyType(dict(entries()))
WORDS = frozenset(word for idiom in IDIOMS for word in idiom)
MEANT = MappingProxyType({s: word for word in sorted(WORDS) if len(word) > 6 for s in _slips(word)})
LONGEST_IDIOM = max(map(len, IDIOMS))


def terms_of(sentence: str) -> list[str]:
    """Give the terms for a sentence's words, with UNKNOWN for each that the table lacks."""
    text = sentence.lower()
    for sign, meaning in SIGNS:
        text = re.sub(sign, meaning, text)
    words, terms = WORD.findall(text), list[str]()
    stems = [_stem(word) for word in words]
    start = 0
    while start < len(words):
        end = start + LONGEST_IDIOM
        length, found = _idiom(words[start:end], stems[start:end])
        terms += found
        start += length
    return terms


def _idiom(words: list[str], stems: list[str]) -> tuple[int, tuple[str, ...]]:
    """Give the length and the terms of the longest idiom that some words begin with."""
    for length in range(len(words), 0, -1):
        for idiom in (tuple(words[:length]), tuple(stems[:length])):
            if idiom in IDIOMS:
                return length, IDIOMS[idiom]
    if re.fullmatch("r[0-9]c[0-9]", words[0]):
        return 1, ("address",)
    return 1, (words[0] if AS_IT_IS.fullmatch(words[0]) else UNKNOWN,)


def _stem(word: str) -> str:
    """Take the ending off a word, or mend a slip in a long one, if that gives a word we know."""
    stems = [word.removesuffix(ending) + rest for ending, rest in ENDINGS if word.endswith(ending)]
    known = [stem for stem in stems if stem in WORDS and len(stem) >= SHORTEST_STEM]
    if not known and word not in WORDS and len(word) in MENDED_LENGTHS:
        slips = (slip for stem in (word, *stems) for slip in _slips(stem))
        known = [_stem(MEANT[slip]) for slip in slips if slip in MEANT]
    return known[0] if known else word
