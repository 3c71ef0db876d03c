"""Game IDs and share codes."""

import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.core.message import BadInput
from games.sudoku.model import codes, deals, game_id
from games.sudoku.model.boards_file import entries
from games.sudoku.model.rules import Board
from games.sudoku.model.shape import Cage, Shape
from tests.sudoku.samples import FOUR_ID, JIGSAW_ID, KILLER, KILLER_ID, VARIANT_IDS, VARIANTS
from tests.sudoku.variants import LAYOUTS, blanked, drawn, full_grid, with_cages


def test_an_id_worked_out_by_hand():
    # Each row is a domino and a domino; a total may stand in either cell of its cage.
    grid, shape = game_id.read("2x2xk:a1m4,abbb" + "a" + "_" * 12 + ",3a7b7a3_3a7a7a3a")
    assert (grid, shape.diagonals) == ("0100000000000004", True)
    outlines = drawn("aabb", "ccdd", "eeff", "gghh")
    assert shape.cages == tuple(map(Cage, outlines, (3, 7, 7, 3, 3, 7, 7, 3)))


def test_z_is_25_open_edges_and_no_wall():
    rows = Shape(9, Shape(9).houses[:9])
    text = "9j:zzzc,zzv" + "_" * 72
    assert game_id.write(rows.empty, rows) == text
    assert game_id.read(text) == (rows.empty, rows)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_mixture_comes_back_from_its_id_and_its_code(layout):
    rng = random.Random(1)
    solution = full_grid(layout, rng)
    for shape in layout, with_cages(layout, solution, rng), with_cages(layout, solution, rng, 9):
        for blanks in 0, layout.size, len(solution):
            board = Board(9999, 4, blanked(solution, blanks, rng), shape)
            assert game_id.read(game_id.write(board.grid, shape)) == (board.grid, shape)
            assert codes.read(codes.write(board)) == board


def test_a_variant_s_code_keeps_its_meaning():
    code = "01hxhzzax2m0yng22e3ix8cllxfkxa7ahk2q7hodorrjznhkqh954oh8b3jdxj2"
    assert deals.encode(KILLER.deal()) == code
    assert deals.decode(code) == KILLER.deal()


@pytest.mark.parametrize("kind", ["killer", "jigsaw", "diagonal"])
def test_a_shipped_variant_s_code_is_its_kind_and_its_id(kind):
    for board in entries(kind)[0].board(), entries(kind)[-1].board():
        assert deals.encode(board.deal()) == f"{kind}{board.id}"
        assert deals.decode(f"{kind}{board.id}") == board.deal()
        stranger = board._replace(id=7)
        assert codes.read(codes.write(stranger)) == stranger
    with pytest.raises(BadInput, match="not the code"):
        deals.decode(f"{kind}9999")


@pytest.mark.parametrize("board", VARIANTS)
def test_a_code_of_a_variant_with_several_solutions_is_refused(board):
    layout = board.shape._replace(constraints=(), regions=()).with_diagonals()
    with pytest.raises(BadInput, match="several"):
        deals.decode(deals.encode(Board(0, 0, layout.empty, layout).deal()))


def test_what_solo_adds_to_the_shape_changes_nothing():
    assert game_id.read(KILLER_ID.replace("3x3k", "3x3kadu")) == game_id.read(KILLER_ID)
    assert game_id.read(JIGSAW_ID.replace("9j", "3x3jr2db")) == game_id.read(JIGSAW_ID)


def test_upright_boxes_are_played_as_regions():
    _, shape = game_id.read("3x2:zj")
    assert shape.regions == drawn(*["aabbcc"] * 3, *["ddeeff"] * 3)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("4x4:zzzzzzzzzv", "is 16 × 16"),
        ("3x4k:a", "is 12 × 12"),
        ("7j:zw,a", "is 7 × 7"),
        ("3x3q:zzzc", "starts with its shape"),
        (FOUR_ID[:-2], "lists 15 cells"),
        (FOUR_ID.replace("3", "5"), "above 4"),
        (FOUR_ID.replace("_", "-", 1), "'-' out of place"),
        (JIGSAW_ID[:-1], "outlines"),
        (JIGSAW_ID.replace(",bbd", ",bdb"), "9 regions of 9"),
        (KILLER_ID.replace("k:", ":"), "j or k missing"),
        (KILLER_ID.replace(",14a", ",b"), "row 1, column 1 needs exactly one total"),
        (KILLER_ID.replace(",14a", ",46a"), "cage at row 1, column 1"),
        ("3x3:" + "9" * 5000, "limit"),
    ],
)
def test_a_faulty_id_is_refused_with_its_cause(text, words):
    with pytest.raises(BadInput, match=re.escape(words)):
        game_id.read(text)


@given(st.sampled_from(VARIANT_IDS), st.integers(0, 200), st.text("019az_,:jkxé ", max_size=3))
def test_a_damaged_id_is_refused_or_is_a_sound_shape(text, at, typed):
    at %= len(text)
    try:
        grid, shape = game_id.read(text[:at] + typed + text[at + 1 :])
    except BadInput:
        return
    assert game_id.read(game_id.write(grid, shape)) == (grid, shape)


@given(st.text(codes.BASE_36, max_size=90))
def test_a_made_up_variant_code_is_refused_or_is_a_sound_shape(text):
    try:
        board = codes.read(f"0{text}")
    except BadInput:
        return
    assert codes.read(codes.write(board)) == board
