"""Learn, and what lessons and real games do to it."""

from datetime import timedelta

import pytest

from games.engine.api.actions import Enter
from games.engine.core.kinds import Kind
from games.engine.core.thought import finish
from games.engine.ui.looks import PRIMARY
from games.engine.ui.text import TITLE
from games.sudoku.coach.catalogue import BY_ID
from games.sudoku.coach.rating import explain
from games.sudoku.coach.training.syllabus import UNITS, plain_name, unit_of
from games.sudoku.coach.training.workout.record import try_subject
from games.sudoku.lessons.catalogue import lesson_named
from games.sudoku.lessons.side_roads import onward
from games.sudoku.model.solver import solutions
from tests.driver import LOW, SMALL, Player, go
from tests.play.test_every_screen import layout_faults
from tests.sudoku.samples import KILLER
from tests.sudoku.screen.hands import NAMED, playing
from tests.sudoku.tour import nearly_solved
from tests.sudoku.tour_coach import follow_coach, practised, stuck_at

SINGLES = ("full-house", "hidden-single", "naked-single")


def learn(p):
    return go(p, "sudoku/learn").wait(1)


def row(p, lesson):
    return p.app.setter.text(go(p, "sudoku/learn/all").find(f"unit:{lesson}").label)


def taken(p, name, tasks=None):
    """Enter that a lesson was taken so far, or to its end."""
    for part in lesson_named(p.app, name).parts:
        p.app.post(
            Enter("sudoku", "lesson", f"{name}/{part.id}", {"done": (tasks or part.length,)})
        )
    return p.send()


def test_a_newcomer_has_first_steps_as_the_one_main_action_and_no_count():
    p = learn(Player())
    [main] = (control for control in p.controls if control.look == PRIMARY)
    assert not any(char.isdigit() for char in p.text)
    assert "X-wing" not in p.text
    assert p.click(main.id).app.top.route == "sudoku/learn/first-steps"


def test_first_steps_stays_the_main_action_until_it_is_done():
    p = taken(Player(), "first-steps", 1)
    assert learn(p).find("Go on with First steps")
    text = learn(taken(p, "first-steps")).text
    assert "New to Sudoku?" not in text
    assert "First steps, The rules, by playing, done\nThe last empty cell, Full house, next" in text


@pytest.mark.parametrize(
    ("level", "helped", "chapter"),
    [
        (0, False, "Getting started"),
        (1, False, "Marks and pairs"),
        (2, True, "Marks and pairs"),
        (2, False, "Patterns"),
        (4, False, "Colours and chains"),
    ],
)
def test_a_winner_starts_past_first_steps_in_the_chapter_for_their_level(level, helped, chapter):
    p = playing(nearly_solved()._replace(difficulty=level))
    if helped:
        p.hint().press("escape")
    text = learn(follow_coach(p).wait(1)).text
    assert f"Your chapter: {chapter}" in text
    assert "New to Sudoku?" not in text
    assert not row(p, "first-steps").endswith(("next", "done"))


def test_giving_up_a_hard_board_at_once_shows_no_experience():
    assert "New to Sudoku?" in learn(playing(nearly_solved()._replace(difficulty=3)).give_up()).text


def test_one_right_digit_in_a_game_that_was_given_up_shows_none_either():
    p = follow_coach(playing(), 1).give_up().wait(1)
    assert "found unaided" in p.text
    assert "New to Sudoku?" in learn(p).text


def test_a_newcomer_who_can_play_is_placed_by_their_workouts():
    p = learn(Player()).click("I can play")
    assert p.app.top.route == "sudoku/learn/workout"
    for _ in range(3):
        for slot in range(5):
            subject = try_subject(p.host.day, slot, 8)
            p.app.post(Enter("sudoku", "workout", subject, {"xy-wing": (9,)}))
        p.send().host.day += timedelta(1)
    text = learn(p).text
    assert "Today’s workout" in text
    assert "Your chapter: Patterns" in text


def test_a_player_of_killers_gets_their_chapter():
    solution = solutions(KILLER.grid, shape=KILLER.shape)[0]
    p = follow_coach(playing(KILLER._replace(grid="0" + solution[1:]))).wait(1)
    assert "Your chapter: Killers" in learn(p).text


def test_a_round_of_drills_leads_on_and_mastery_takes_further_days():
    p = practised(Player(), *SINGLES)
    assert "Your chapter: Marks and pairs" in learn(p).text
    assert row(p, "hidden-single") == "One place left, Hidden single, done"
    for _ in range(2):
        p.host.day += timedelta(1)
        practised(p, "hidden-single")
    assert row(p, "hidden-single").endswith(", mastered")


def test_a_lesson_that_needed_help_asks_for_practice():
    assert row(practised(Player(), "naked-pair", figures=()), "naked-pair").endswith(", practise")


def test_a_shared_row_counts_its_kin_and_opens_the_first_that_is_left():
    p = practised(Player(), "x-wing")
    assert row(p, "x-wing") == "Lines that trap a digit, Fish, 1 of 9"
    assert p.click("unit:x-wing").app.top.route == "sudoku/learn/swordfish"
    assert p.click("Back").click("Back").app.top.route == "sudoku/learn"


def test_with_every_chapter_behind_learn_says_so():
    p = practised(Player(), *(t for u in UNITS for t in u.ids[: u.essential] if t in BY_ID))
    assert "You have been through every chapter" in learn(taken(taken(p, "marks"), "sums")).text


def test_every_lesson_is_made_under_its_own_id():
    app = Player().app
    assert all(lesson_named(app, name).id == name for unit in UNITS for name in unit.ids)


def test_kin_are_in_the_menu_and_the_header_has_both_names():
    p = Player("sudoku/learn/finned-swordfish").wait(1)
    assert "Three lines with extras\nFinned swordfish" in p.text
    p.click("Menu").click("A trap of two lines, X-wing").wait(1)
    assert (p.app.top.route, len(p.app.stack)) == ("sudoku/learn/x-wing", 1)


@pytest.mark.parametrize("size", [SMALL, LOW])
def test_the_longest_names_fit_a_small_header(size):
    p = Player(size=size, language="pt", reduced_motion=True)
    widths = {each: p.app.setter.measure(plain_name(each), TITLE) for each in BY_ID}
    for lesson in sorted(widths, key=widths.get)[-3:]:
        assert list(layout_faults(go(p, f"sudoku/learn/{lesson}").wait(1))) == []


def test_the_way_on_takes_essential_kin_first_and_reaches_all_the_others():
    assert [offer.action.lesson for offer in onward("pointing")] == ["claiming", "naked-pair"]
    assert [offer.action.lesson for offer in onward("x-wing")] == ["skyscraper", "swordfish"]
    fish = unit_of("x-wing").ids
    assert [onward(each)[-1].action.lesson for each in fish[:-1]] == list(fish[1:])


def test_a_stall_in_a_game_is_in_the_record_and_is_counted_once():
    p = follow_coach(playing(stuck_at("x-wing")), 1, lambda turn: 40).give_up()
    assert p.click("Practise: A trap of two lines").app.top.route == "sudoku/learn/x-wing"
    assert p.app.top.place.part.id == "drills"
    again = go(Player(p.app.stack[-2].route, storage=p.storage), "sudoku/learn/x-wing")
    text = again.click("Menu").click("Your record").text
    assert "Tries: 1. Unaided: 0. It held you up on the last board" in text


def test_a_whole_board_needs_the_technique_and_the_next_is_another():
    p, boards = Player(settings=NAMED), set()
    for _ in range(2):
        go(p, "sudoku/learn/skyscraper").click("Menu").click("A whole board").press("f")
        assert p.scene.match.saved.kind == Kind.PRACTICE
        boards.add(grid := p.scene.state.board.grid)
        assert "skyscraper" in {each.technique for each in finish(explain(grid)).deductions}
    assert len(boards) == 2


def test_a_link_to_an_unknown_technique_says_so():
    assert Player("sudoku/learn/nothing").screen == "Notice"


def test_a_deal_that_was_met_before_earns_nothing():
    p = Player(settings=NAMED, reduced_motion=True).start(nearly_solved().deal(), Kind.REPEATED)
    assert "found unaided" in follow_coach(p).wait(1).text
    assert not p.app.player("sudoku").history.entries()
