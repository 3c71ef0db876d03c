"""The variants' techniques: sound wherever they apply, and right in the sums that they show."""

import random
import re

import pytest

from games.engine.core.message import english
from games.engine.core.thought import finish
from games.sudoku.coach.catalogue import BY_ID, techniques_for
from games.sudoku.coach.hints import all_deductions
from games.sudoku.coach.position import position_of
from games.sudoku.coach.rating import explain
from games.sudoku.coach.variants import cages, innies, leftovers, neighbours
from games.sudoku.model.shape import STANDARD
from games.sudoku.model.solver import solutions
from tests.sudoku.samples import KILLER, VARIANTS
from tests.sudoku.variants import LAYOUTS, blanked, full_grid, with_cages

OURS = cages.TECHNIQUES + neighbours.TECHNIQUES + innies.TECHNIQUES + leftovers.TECHNIQUES
SUM = r"\d+(?: [+−×] \d+)*"


def check(deduction, solution):
    text = english(deduction.text)
    assert deduction.place or deduction.remove, text
    assert all(solution[cell] == str(digit) for cell, digit in deduction.place), text
    assert all(solution[cell] != str(digit) for cell, digit in deduction.remove), text
    for left, right in re.findall(rf"(?<![+−] )\b({SUM}) = ({SUM})", text):
        assert value(left) == value(right), text


def value(text):
    return eval(text.replace("−", "-").replace("×", "*"))


def random_position(layout, rng):
    solution = full_grid(layout, rng)
    shape = with_cages(layout, solution, rng)
    grid = blanked(solution, rng.randint(len(solution) // 2, len(solution)), rng)
    wrong = [(c, d) for c in shape.cells for d in shape.digits if str(d) != solution[c]]
    struck = rng.sample(wrong, rng.randrange(len(wrong) * 2 // 3))
    return position_of(grid, shape=shape).after((), struck), solution


def test_every_use_on_any_mixture_agrees_with_a_solution():
    rng, used = random.Random(1), set()
    for layout in [*LAYOUTS, STANDARD] * 3:
        position, solution = random_position(layout, rng)
        for technique in filter(OURS.__contains__, techniques_for(position.shape)):
            for deduction in finish(all_deductions(technique, position)):
                check(deduction, solution)
                assert all(position.masks[c] >> d & 1 for c, d in deduction.remove)
                used.add(technique.id)
    assert used == {technique.id for technique in OURS}


@pytest.mark.parametrize("board", VARIANTS, ids=lambda board: board.shape.kind)
def test_a_variant_is_explained_to_the_end(board):
    [solution] = solutions(board.grid, shape=board.shape)
    found = finish(explain(board.grid, board.shape))
    assert found.explained
    for deduction in found.deductions:
        check(deduction, solution)


def test_a_classic_board_is_spared_them():
    assert not set(OURS) & set(techniques_for(STANDARD))


def texts(technique, digits=KILLER.grid):
    position = position_of(digits, shape=KILLER.shape)
    found = finish(all_deductions(BY_ID[technique], position))
    return [english(deduction.text) for deduction in found]


def test_what_is_said_of_a_cage():
    assert texts("cage-last-blank", "5" + KILLER.grid[1:])[0] == (
        "A is row 1 column 2. The cage must add up to 14 and has 5 so far, so A is 14 − 5 = 9."
    )
    assert (
        "A is row 1 (columns 1 and 2). "
        "The 2 blanks A must add up to 14, and a cage repeats no digit. "
        "Different digits make 14 only as 5+9 or 6+8. No such sum uses the digit 1, 2, 3, 4 or 7. "
        "So each blank of A is 5, 6, 8 or 9."
    ) in texts("cage-combinations")


def test_the_rule_of_45_shows_its_sum_over_several_houses():
    shown = texts("innies") + texts("outies")
    whole_sum = r"\d × 45 = \d+\. The \d+ cages [A-H] make \d+ \+"
    assert any(re.search(whole_sum, text) for text in shown)
