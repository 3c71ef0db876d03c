"""Puzzles from our own generator, for the tests of the solver, the readers and the commands."""

PUZZLE = "000000200302590000008027030005406080010050040040203600070360400000049705004000000"
EASY = "620913847080005000000000001040078069038050710760490080400000000000100020259764038"
SEVERAL = PUZZLE[:27] + "0" * 54
# No digit repeats, but row 1 has nowhere to put a 9.
IMPOSSIBLE = "123456780" + "000000009" + "0" * 63


def rows(grid, blank="0", between=""):
    return [between.join(grid[i : i + 9]).replace("0", blank) for i in range(0, 81, 9)]


def is_solution(full, grid):
    groups = [
        [full[c] for c in range(81) if key(c) == n]
        for key in (lambda c: c // 9, lambda c: c % 9, lambda c: c // 27 * 3 + c % 9 // 3)
        for n in range(9)
    ]
    keeps_givens = all(given in ("0", digit) for given, digit in zip(grid, full, strict=True))
    return keeps_givens and all(sorted(group) == list("123456789") for group in groups)
