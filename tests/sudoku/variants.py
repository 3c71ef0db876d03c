"""Random puzzles of mixed shapes, and a checker that shares no code with the solver."""

from games.sudoku.model.shape import Cage, Shape
from games.sudoku.model.shape_data import checked
from games.sudoku.model.solver import solutions
from tests.sudoku.samples import JIGSAW


def drawn(*lines):
    letters = "".join(lines)
    return tuple(
        tuple(cell for cell, letter in enumerate(letters) if letter == name)
        for name in dict.fromkeys(letters)
    )


LAYOUTS = [
    Shape(4),
    Shape(4).with_diagonals(),
    Shape(4, drawn("aaab", "acbb", "ccbd", "cddd")),
    Shape(6),
    Shape(6).with_diagonals(),
    Shape(6, drawn("aaaabb", "aacbbb", "ccccdb", "ecdddd", "eeedff", "eeffff")),
    Shape(9).with_diagonals(),
    JIGSAW.shape,
]


def groups(shape):
    n = shape.size
    high, wide = {4: (2, 2), 6: (2, 3), 9: (3, 3)}[n]
    keys = [lambda r, c: r, lambda r, c: c]
    if not shape.regions:
        keys.append(lambda r, c: r // high * high + c // wide)
    found = [
        [cell for cell in range(n * n) if key(*divmod(cell, n)) == i]
        for key in keys
        for i in range(n)
    ]
    if shape.diagonals:
        found += [[i * n + i for i in range(n)], [i * n + n - 1 - i for i in range(n)]]
    return [*found, *shape.regions, *(cage.cells for cage in shape.cages)]


def by_brute_force(grid, shape):
    every = groups(shape)
    seen = [{c for group in every if cell in group for c in group} for cell in range(len(grid))]

    def fills(grid):
        for cells, total in shape.cages:
            held = [int(grid[c]) for c in cells]
            if sum(held) > total or (all(held) and sum(held) != total):
                return
        if (cell := grid.find("0")) < 0:
            yield grid
            return
        for digit in set("123456789"[: shape.size]) - {grid[c] for c in seen[cell]}:
            yield from fills(grid[:cell] + digit + grid[cell + 1 :])

    return sorted(fills(grid))


def full_grid(layout, rng):
    names = rng.sample("123456789"[: layout.size], layout.size)
    return "".join(names[int(d) - 1] for d in rng.choice(solutions(layout.empty, 20, layout)))


def with_cages(layout, solution, rng, largest=4):
    cage_of = {cell: (cell,) for cell in layout.cells}
    for cell in rng.choices(layout.cells, k=len(solution)):
        merged = cage_of[cell] + cage_of[rng.choice(layout.neighbours(cell))]
        if len({solution[c] for c in merged}) == len(merged) <= largest:
            cage_of |= dict.fromkeys(merged, merged)
    cages = {Cage(cells, sum(int(solution[c]) for c in cells)) for cells in cage_of.values()}
    return checked(layout.with_cages(tuple(cages)))


def blanked(solution, blanks, rng):
    gone = set(rng.sample(range(len(solution)), blanks))
    return "".join("0" if cell in gone else digit for cell, digit in enumerate(solution))
