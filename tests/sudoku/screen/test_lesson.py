"""Lessons, played as a player would."""

import pytest

from games.engine.api.actions import Begin
from games.sudoku.coach.training.drills import drill
from games.sudoku.coach.training.lessons import Lesson
from games.sudoku.coach.training.path import path
from games.sudoku.coach.training.skills import progress_of, skill_at
from games.sudoku.model.solver import solutions
from games.sudoku.screen import lesson
from tests.driver import PHONE, Player, go
from tests.sudoku.screen.hands import NAMED
from tests.sudoku.tour_coach import follow_coach, lesson_on, solve_lesson, tap


def learning(technique, number=0, player=None, **options):
    player = player or Player(settings=NAMED, reduced_motion=True, **options)
    player.app.post(Begin(lesson.start(Lesson(technique, number))))
    return player.send()


def skill(player, technique="pointing"):
    return skill_at(technique, player.app.player("sudoku").history.folded(progress_of))


def pointing_where(wanted):
    return next(number for number in range(24) if wanted(drill("pointing", number).answers))


def test_a_lesson_is_solved_by_tapping_the_cell_and_the_digit():
    p = Player(settings=NAMED, reduced_motion=True, size=PHONE, touch=True)
    for technique in path()[::4]:
        assert "You found it unaided" in solve_lesson(learning(technique.id, player=p)).text
        assert skill(p, technique.id).strength == 1


def test_any_right_use_counts():
    number = pointing_where(lambda answers: len(answers) > 2)
    for answer in range(3):
        assert "That’s it!" in solve_lesson(learning("pointing", number), answer).text


def test_the_marks_are_counted_down_and_undo_counts_back():
    p = learning("pointing", pointing_where(lambda a: len(a) == 1 and len(a[0].remove) == 2))
    one, other = lesson_on(p).drill.answers[0].remove
    assert "1 more to cross out" in tap(p, [one]).text
    assert "Find it" in p.click("Undo").text
    assert "That’s it!" in tap(p, [other, one]).text
    assert "That’s it!" in tap(p.click("Undo"), [one]).text
    assert skill(p).tries == 1


def test_a_step_that_does_not_follow_is_not_made_and_two_are_not_unaided():
    p = learning("pointing")
    before, [solution] = p.scene.state, solutions(p.scene.state.digits)
    cell = before.digits.index("0")
    assert "does not give that" in tap(p, [(cell, solution[cell])]).text
    set_up = next(c for c in range(81) if before.digits[c] != before.board.grid[c])
    p.press("escape").click(f"cell{set_up}").press("delete")
    assert p.scene.state == before
    assert "took a few tries" in solve_lesson(p).text
    assert (skill(p).tries, skill(p).unaided) == (1, 0)


def test_a_hint_goes_on_with_the_use_that_was_begun_and_is_remembered():
    number = pointing_where(lambda answers: len(answers) > 1 and len(answers[-1].remove) > 1)
    p = learning("pointing", number)
    begun, *left = lesson_on(p).drill.answers[-1].remove
    assert list(tap(p, [begun]).hint().scene.view.goal.remove) == left
    while "Cross " not in p.text:
        p.hint()
    assert "took some help" in p.click("Cross").text
    assert (skill(p).tries, skill(p).unaided) == (1, 0)


@pytest.mark.parametrize("touch", [False, True])
def test_a_round_is_five_new_drills_and_leads_back_to_the_path(touch):
    p = Player("sudoku/learn", settings=NAMED, reduced_motion=True, touch=touch).click("practise")
    for number in range(5):
        assert lesson_on(p) == Lesson("full-house", number, number + 1)
        solve_lesson(p.wait(4)).click("Next drill" if number < 4 else "Finish")
    assert "Full house, Mastered" in p.text
    again = Player("sudoku/learn/full-house", storage=p.storage)
    assert "You find it in about 0:04." in again.text
    assert lesson_on(again.click("Five drills")).number == 5


def test_a_lesson_played_to_the_end_is_neither_on_home_nor_in_the_win_rate():
    p = solve_lesson(learning("full-house"))
    assert not p.app.shelf.matches
    assert not p.click("Undo").find("Undo").enabled
    p.click("Redo")
    assert "Next drill" not in follow_coach(p, 1).text
    assert follow_coach(p).wait(1).screen == "Results"
    assert skill(p, "hidden-single").tries == 0
    assert "Win rate" not in go(p, "statistics/sudoku").text


def test_a_true_move_by_another_technique_is_not_made_and_is_no_slip():
    p = learning("full-house")
    state, [solution] = p.scene.state, solutions(p.scene.state.digits)
    answers = {cell for answer in lesson_on(p).drill.answers for cell, _ in answer.place}
    for cell in [c for c in range(81) if state.digits[c] == "0" and c not in answers][:3]:
        assert "Right digit, but not by this technique" in tap(p, [(cell, solution[cell])]).text
    assert "You found it unaided" in solve_lesson(p).text


def test_a_drill_whose_hint_was_read_does_not_come_again_as_unaided():
    p = Player("sudoku/learn/pointing", settings=NAMED).click("Five drills").hint().hint()
    assert lesson_on(p.click("Back").click("Five drills")).number == 1
    assert (skill(p).tries, skill(p).unaided) == (1, 0)


@pytest.mark.parametrize("technique", ["hidden-single", "pointing"])
def test_giving_a_drill_up_shows_the_answer_and_offers_the_next(technique):
    p = learning(technique).click("ask-give-up")
    assert "The answer is" in p.text and not p.scene.match.over
    assert "Where to look" in p.click("Explain").text
    assert "took some help" in solve_lesson(p.press("escape")).text
    assert lesson_on(p.click("ask-give-up").click("Next drill")).number == 1
    assert (skill(p, technique).tries, skill(p, technique).unaided) == (1, 0)
