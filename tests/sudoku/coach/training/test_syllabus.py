"""The syllabus, and the names in it."""

import re
from pathlib import Path

import pytest

from games.engine.core.message import render
from games.sudoku.coach.catalogue import BY_ID
from games.sudoku.coach.training.path import path
from games.sudoku.coach.training.syllabus import CHAPTERS, UNITS, plain_name, unit_of
from tests.driver import translations

IDS = [lesson for unit in UNITS for lesson in unit.ids]
UNFIT = re.compile(r"\b(nus?|nuas?|pelad[oa]s?|despid[oa]s?|desnud[oa]s?)\b", re.IGNORECASE)


def test_every_technique_has_exactly_one_line_in_the_syllabus():
    assert sorted(IDS) == sorted([*BY_ID, "first-steps", "marks", "sums"])
    assert sorted(technique.id for technique in path()) == sorted(BY_ID)


def test_chapters_are_short_and_the_nine_fish_share_a_row():
    assert max(len(chapter.units) for chapter in CHAPTERS) <= 5
    fish = {each.id for each in BY_ID.values() if each.family == BY_ID["x-wing"].family}
    assert set(unit_of("x-wing").ids) == fish
    assert len(fish) == 9


@pytest.mark.parametrize("language", ["en", "pt"])
def test_plain_names_differ_from_each_other_and_from_every_term(language):
    catalogue = translations("pt_BR" if language == "pt" else language)
    names = {render(plain_name(lesson), catalogue) for lesson in IDS}
    assert len(names) == len(IDS)
    assert names.isdisjoint(render(each.name, catalogue) for each in BY_ID.values())


def test_no_portuguese_text_calls_anything_naked():
    assert UNFIT.search("Par nu")
    assert UNFIT.search("Quadras nuas.")
    files = list((Path(__file__).parents[4] / "games/locale/pt_BR").glob("*.po"))
    assert files
    assert [word for file in files for word in UNFIT.findall(file.read_text("utf-8"))] == []
