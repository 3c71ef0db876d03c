"""Killers in 81 characters."""

import pytest

from games.engine.core.message import BadInput
from games.sudoku import formats
from games.sudoku.model.solver import solutions

KILLER = "CK<E<9E<<^<^H^^<D<5B<^B<E<^^9FG<C<^BB^^A<<4G^^7B<9<^^7K^<D<G8<^^<7<B^AO<I<<^^<^<^"
SOLUTION = "698341752153972648274865931316794825489253176725618394941587263562139487837426519"


def padded(*rows):
    return "".join(row.ljust(9, "0") for row in rows).ljust(81, "0")


@pytest.mark.parametrize("text", ["{}", "My killer: {} (hard)\n", "> {}", ">{}", "{}\r\n\r\n"])
def test_a_posted_killer_is_read(text):
    [puzzle] = formats.read(text.format(KILLER))
    assert puzzle.shape.kind == "killer"
    assert solutions(puzzle.grid, shape=puzzle.shape) == [SOLUTION]


def test_every_arrow_and_a_cage_with_no_total():
    [puzzle] = formats.read(padded(".v,0<", ">j<0B", "'^`0^"))
    assert {(each.cells, each.numbers) for each in puzzle.shape.constraints} == {
        ((0, 1, 2, 9, 10, 11, 18, 19, 20), (45,)),
        ((3, 4), ()),
        ((13, 22), (11,)),
    }


@pytest.mark.parametrize("quote", ["", "> "])
def test_a_first_arrow_is_not_taken_for_an_e_mail_s_quote(quote):
    [puzzle] = formats.read(quote + padded(">>A<"))
    assert puzzle.shape.cages == (((0, 1, 2, 3), 10),)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (["A<><"], "row 1, column 3 lead to no total"),
        (["A<^"], "row 1, column 3 lead to no total"),
        (["A<", "<"], "row 2, column 1 lead to no total"),
        (["z<"], "cage at row 1, column 1"),
    ],
)
def test_a_flaw_is_named(rows, words):
    with pytest.raises(BadInput, match=words):
        formats.read(padded(*rows, "", "A<"))


@pytest.mark.parametrize("title", ["^" * 81, "Av" * 40 + "A"])
def test_other_long_words_are_not_killers(title):
    assert len(formats.read(f"{title}\n{KILLER}")) == 1
