"""Shapes, and the rules and the solver on them."""

import random

import pytest

from games.engine.core.message import BadInput, english
from games.engine.core.rules import Refusal
from games.engine.core.thought import finish
from games.sudoku.model import rules, solver
from games.sudoku.model.rules import Board
from games.sudoku.model.shape import STANDARD, Cage, Shape
from games.sudoku.model.solver import solutions
from games.sudoku.model.solving.fitness import objection
from tests.sudoku.samples import DIAGONAL, FOUR, JIGSAW, KILLER, PUZZLE, SIX, VARIANTS
from tests.sudoku.variants import (
    LAYOUTS,
    blanked,
    by_brute_force,
    drawn,
    full_grid,
    groups,
    with_cages,
)

# Rows 1234, 3412, 2143 and 4321 make these totals.
SMALL_KILLER = Shape(4).with_cages(tuple(
    map(Cage, drawn("aabb", "cddb", "ceff", "geeh"), (3, 9, 5, 5, 6, 7, 4, 1))
))  # fmt: skip


def played(board, *moves):
    state = rules.begin(board.deal())
    for move in moves:
        state = rules.apply(state, move)
    return state


@pytest.mark.parametrize("shape", [*LAYOUTS, STANDARD, KILLER.shape])
def test_peers_are_the_cells_that_share_a_house_or_a_cage(shape):
    for cell in shape.cells:
        shared = {other for group in groups(shape) if cell in group for other in group}
        assert shape.peers[cell] == shared - {cell}
    assert len(set(map(english, shape.house_names))) == len(shape.houses)


def test_the_boxes_of_a_six_are_named_by_where_they_lie():
    shape = SIX.shape
    names = [english(shape.house_names[shape.box_of[cell]]) for cell in (3, 12, 35)]
    assert names == ["the top right box", "the middle left box", "the bottom right box"]


def test_a_deal_s_mode_is_its_kind_and_a_classic_start_has_no_more_fields():
    assert [board.deal().mode for board in VARIANTS] == [
        "killer",
        "jigsaw",
        "diagonal",
        "6x6",
        "4x4",
    ]
    assert SMALL_KILLER.with_diagonals().kind == "4x4-killer-diagonal"
    assert Board(7, 1, PUZZLE).deal()[1:] == (
        {"id": 7, "difficulty": 1, "grid": PUZZLE},
        "classic",
        1,
    )


@pytest.mark.parametrize("board", VARIANTS)
def test_a_variant_cannot_pass_for_a_classic(board):
    assert rules.begin(board.deal()).board == board
    with pytest.raises(BadInput, match="mode"):
        rules.begin(board.deal()._replace(mode="classic"))


@pytest.mark.parametrize(
    "change",
    [
        {"grid": "5" + "0" * 15},
        {"diagonals": 1},
        {"regions": "abcd"},
        {"regions": [[0, 1, 2, 3]]},
        {"regions": [[0, 1, 2, 3], [3, 4, 5, 6], [8, 9, 10, 11], [12, 13, 14, 15]]},
        {"regions": [list(range(16))]},
        {"cages": [[3, 0, 1]]},
        {"cages": [{"total": 3, "cells": []}]},
        {"cages": [{"total": 10, "cells": list(range(16))}]},
        {"cages": [{"total": 10**30, "cells": [cell]} for cell in range(16)]},
        {"cages": [{"total": 1, "cells": [cell - 1]} for cell in range(16)]},
    ],
)
def test_what_is_no_shape_is_refused(change):
    deal = FOUR.deal()
    with pytest.raises(BadInput) as refusal:
        rules.begin(deal._replace(start=deal.start | change))
    assert "mode" not in str(refusal.value)


@pytest.mark.parametrize(
    ("shape", "moves", "word"),
    [
        (SMALL_KILLER, ["put 3 2 1", "put 4 3 1"], "cage"),
        (DIAGONAL.shape, ["put 1 9 4", "put 9 1 4"], "diagonal"),
        (LAYOUTS[2], ["put 1 3 2", "put 2 1 2"], "region"),
        (SIX.shape, ["put 1 1 6", "put 2 3 6"], "box"),
    ],
)
def test_a_repeat_is_refused_by_the_name_of_its_rule(shape, moves, word):
    refusal = played(Board(0, 0, shape.empty, shape), *moves)
    assert english(refusal.reason) == f"This {word} already has its {moves[0][-1]}."


@pytest.mark.parametrize("move", ["put 1 3 5", "put 5 1 1", "mark 1 5 1"])
def test_a_small_grid_has_neither_the_cells_nor_the_digits_of_a_large_one(move):
    assert isinstance(played(FOUR, move), Refusal)


@pytest.mark.parametrize(("full", "wrong"), [("1234341221434321", 0), ("2134342112434312", 4)])
def test_only_a_killer_with_right_totals_is_won(full, wrong):
    moves = [rules.move_at("put", cell, int(d), SMALL_KILLER) for cell, d in enumerate(full)]
    state = played(Board(0, 0, SMALL_KILLER.empty, SMALL_KILLER), *moves)
    assert len(state.shape.broken(state.digits)) == wrong
    assert state.status == ("playing" if wrong else "won")


@pytest.mark.parametrize("killer", [False, True])
@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.kind)
def test_the_solver_finds_just_what_brute_force_finds(layout, killer):
    rng, counts = random.Random(layout.kind), set()
    for _ in range(12):
        solution = full_grid(layout, rng)
        shape = with_cages(layout, solution, rng) if killer else layout
        grid = blanked(solution, {4: 14, 6: 27, 9: 48}[layout.size], rng)
        options = [d for d in layout.digits if shape.candidates(grid)[grid.index("0")] >> d & 1]
        for tried in grid, grid.replace("0", str(rng.choice(options)), 1):
            expected = by_brute_force(tried, shape)
            assert sorted(solutions(tried, 10**6, shape)) == expected
            counts.add(len(expected))
    assert len(counts) > 1


@pytest.mark.parametrize(("change", "words"), [(1, "add up to 406"), (10, "row 1, column 1")])
def test_a_mistyped_total_is_named(change, words):
    first, *others = KILLER.shape.cages
    shape = KILLER.shape.with_cages((first._replace(total=first.total + change), *others))
    assert solutions(KILLER.grid, shape=shape) == []
    assert words in english(finish(objection(KILLER.grid, shape)))


def test_only_a_variant_s_search_has_a_limit():
    assert len(solutions(STANDARD.empty, 500, budget=solver.Budget(100))) == 500
    with pytest.raises(solver.Undecided, match="limit of 100 steps"):
        solutions(STANDARD.empty, 500, JIGSAW.shape, solver.Budget(100))
