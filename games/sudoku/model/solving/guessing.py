"""The search of a shape that has rules other than houses."""

from games.sudoku.model.constraints.primitives import Different
from games.sudoku.model.solving import hidden_sums
from games.sudoku.model.solving.checks import EVERYTHING, Workshop, marks_of
from games.sudoku.model.solving.exact_cover import WAYS, WIDTH, cover_of, settle


def search(grid, limit, shape, budget):
    shop, cover = Workshop(shape), cover_of(shape.layout)
    checks = [shop.check(d) for d, _ in shape.demands if not isinstance(d, Different)]
    yield
    checks += [
        shop.check(hidden_sums.as_sum(*h))
        for h in hidden_sums.hidden(shape)
        if (h[0] | h[1]).bit_count() <= 5
    ]
    checks.sort(key=lambda c: len(c.cells))
    if any(not c.cells and c.struck(0) for c in checks):
        return []
    yield
    full = marks_of(shape.cells, shape.all_digits)
    start = sum(
        marks_of([c], shape.all_digits ^ 1 << int(d)) for c, d in enumerate(grid) if d != "0"
    )
    stack, found, weight = [(full, cover.everything, start, 0)], [], [1.0] * len(grid)
    for check in checks:
        for cell in check.cells:
            weight[cell] += 1 / len(check.cells)
    bump = 1.0
    while stack and len(found) < limit:
        marks, lanes, gone, seen = stack.pop()
        dead = False
        while not dead:
            while gone:
                p = gone.bit_length() - 1
                gone ^= 1 << p
                marks ^= 1 << p
                lanes &= cover.after_striking[p]
            made = []
            lanes, dead = settle(lanes, made, cover)
            for p in made:
                gone |= shop.seen[p // WIDTH] << p % WIDTH | (WAYS << p - p % WIDTH) ^ 1 << p
                dead = dead or gone >> p & 1
            dead = dead or any(gone >> p & 1 for p in made)
            if dead:
                break
            gone &= marks
            changed, seen = (marks & ~gone) ^ seen, marks & ~gone
            for check in checks:
                if changed & check.scope:
                    struck = check.struck(marks & ~gone)
                    if struck == EVERYTHING:
                        dead = True
                        bump = bump * 1.002 if bump < 1e200 else bump
                        for cell in check.cells:
                            weight[cell] += bump / len(check.cells)
                        break
                    gone |= struck & marks
            if gone & ~lanes & seen:
                dead = True
            budget.spend(shop.steps + 20)
            shop.steps = 0
            yield
            if not gone:
                break
        if dead:
            continue
        masks = [marks >> WIDTH * c & WAYS for c in shape.cells]
        blanks = [c for c in shape.cells if masks[c] & masks[c] - 1]
        if not blanks:
            found.append("".join(str(m.bit_length()) for m in masks))
            continue
        cell = max(blanks, key=lambda c: weight[c] / masks[c].bit_count())
        one = masks[cell] & -masks[cell]
        stack.append((marks, lanes, one << WIDTH * cell, marks))
        stack.append((marks, lanes, (masks[cell] ^ one) << WIDTH * cell, marks))
    return found
