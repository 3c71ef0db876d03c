"""Takes a player through a lesson of Numbers, with a wrong try wherever there is one."""

from games.numbers.model.board import occupied, padded, pairs, refilled, take
from tests.numbers.support import brute
from tests.short_lessons import grid, press, says, through, words

LESSONS = "parity", "blocking"
BLOCKED = "Two pairs can block each other."
ODD = "Numbers go two at a time.", "An odd count leaves one over.", "Count before you play."


def walk(player):
    return through(player, solve)


def board(player):
    chars = {words(player, "empty"): "v", words(player, "unused"): "n"}
    said = [name.split(",")[0] for row in grid(player) for _, name in row]
    return padded("".join(chars.get(each, each) for each in said))


def pick(player, cell):
    names = [name for row in grid(player) for _, name in row]
    return player.click(names[cell - 108], "gridcell")


def partners(cells, cell):
    """List a number and all that are equal to it or make 10 with it."""
    digit = int(cells[cell])
    return [other for other in occupied(cells) if int(cells[other]) in (digit, 10 - digit)]


def stuck(cells):
    """List the numbers that no order of pairs takes, by their place in reading order."""
    left = set(range(len(occupied(cells))))
    for pair in pairs(cells):
        kept = [at for at, cell in enumerate(occupied(cells)) if cell not in pair]
        left &= {kept[at] for at in stuck(take(cells, *pair)[0])}
    return sorted(left)


def to_pick(player):
    """Give the cells that answer a position, unless it is one to clear."""
    cells = board(player)
    if says(player, BLOCKED):
        return [occupied(cells)[at] for at in stuck(cells)]
    if any(says(player, heading) for heading in ODD):
        return [cell for cell in occupied(cells) if len(partners(cells, cell)) % 2]
    return []


def moves(cells, refills):
    """Sort the pairs into those that leave a board that can be cleared, and the others."""
    good = [pair for pair in pairs(cells) if brute(take(cells, *pair)[0], refills)]
    return good, [pair for pair in pairs(cells) if pair not in good]


def solve(player):
    if right := to_pick(player):
        pick(player, next(cell for cell in occupied(board(player)) if cell not in right))
        yield "wrong"
        pick(player, right[0])
        return
    refills, tried = int(not brute(board(player))), False
    while occupied(cells := board(player)):
        good, bad = moves(cells, refills)
        if bad and not tried:
            tried = pick(pick(player, bad[0][0]), bad[0][1])
            yield "wrong"
        if good:
            pick(pick(player, good[0][0]), good[0][1])
        else:
            assert brute(refilled(cells))
            press(player, "Refill")
            refills = 0
            yield "refilled"
