"""The drills of the killer and jigsaw techniques."""

import pytest

from games.engine.core.thought import finish
from games.sudoku.coach.catalogue import BY_ID, TECHNIQUES
from games.sudoku.coach.hints import all_deductions, easiest, position_in
from games.sudoku.coach.training.drills import drill, drill_count
from games.sudoku.coach.training.syllabus import UNDER_RULES
from games.sudoku.model.solver import solutions
from tests.sudoku.coach.positions import CLASSIC_IDS, assert_sound, state_of

VARIANT_IDS = [each.id for each in TECHNIQUES if each.id not in (*CLASSIC_IDS, *UNDER_RULES)]


@pytest.mark.parametrize("technique", VARIANT_IDS)
def test_there_are_twenty_on_different_boards_and_every_answer_is_right(technique):
    grids = set()
    for number in range(drill_count(technique)):
        each = drill(technique, number)
        [solution] = solutions(each.board.grid, shape=each.board.shape)
        grids.add(solution)
        assert each.answers
        for answer in each.answers:
            assert_sound(answer, each.position.masks, [solution])
    assert len(grids) >= 20


@pytest.mark.parametrize("number", [0, 19])
@pytest.mark.parametrize("technique", VARIANT_IDS)
def test_a_drill_needs_its_technique_and_lists_every_use(technique, number):
    position = position_in(state_of(technique, number))
    assert finish(easiest(position, unique=True)).technique == technique
    uses = finish(all_deductions(BY_ID[technique], position))
    assert {(use.place, use.remove) for use in uses} == set(drill(technique, number).answers)
