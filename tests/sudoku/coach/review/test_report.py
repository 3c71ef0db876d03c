"""The review claims what the moves show, and no more."""

import pytest

from games.engine.core.kinds import Kind
from games.engine.core.match import replay
from games.engine.core.message import english
from games.engine.core.rules import GIVE_UP
from games.engine.core.saved import Saved
from games.engine.core.thought import finish
from games.sudoku.coach.hints import next_deduction
from games.sudoku.coach.review.report import review
from games.sudoku.coach.review.shown import written
from games.sudoku.coach.review.squares import squares
from games.sudoku.coach.review.verdict import verdict
from games.sudoku.model import rules
from games.sudoku.model.boards_file import shipped
from games.sudoku.model.rules import move_at
from games.sudoku.model.solver import solutions
from tests.sudoku.coach.positions import moves_of
from tests.sudoku.samples import JIGSAW, KILLER, SIX
from tests.sudoku.tour import wrong_but_legal
from tests.sudoku.tour_coach import stuck_at

X_WING = stuck_at("x-wing")


def begun(board):
    return replay(Saved("", board.deal(), Kind.RANDOM), rules)


def after(match, seconds, *moves):
    return match.clocked(match.saved.seconds + seconds).play(moves)


def asked(match):
    return match.helped(1).remarked(match.remark("hint"))


def shown(match, found):
    return asked(match).remarked(match.remark("hint")._replace(shown=written(found, "all")))


def followed(match, turns=999, seconds=3, hinted=()):
    """Make the coach's deductions one candidate at a time, asking it only for some."""
    while not match.over and (turns := turns - 1) >= 0:
        found = finish(next_deduction(match.state))
        match = shown(match, found) if found.technique in hinted else match
        for move in moves_of(found, match.state.shape):
            match = after(match, seconds, move)
    return match


def needs(report):
    return {need.technique.id: need for need in report.needs}


@pytest.mark.parametrize("board", [X_WING, JIGSAW, KILLER, SIX], ids=lambda b: b.shape.kind)
def test_a_player_who_reasons_as_the_coach_does_has_found_everything(board):
    match = followed(begun(board))
    report = finish(review(match))
    assert english(verdict(report)) == "Smooth from start to finish"
    assert all(need.found and not need.held_up for need in report.needs)
    assert sum(lap.seconds for lap in report.laps) == match.saved.seconds
    assert len(report.laps) == board.grid.count("0")
    assert set(finish(squares(match))) == {"🟩", "\n"}


def test_a_stall_names_the_easiest_deduction_that_was_there():
    report = finish(review(followed(begun(X_WING).clocked(170))))
    assert english(verdict(report)) == "Smooth, but for one long stall"
    [stall] = report.moments
    assert (stall.position, stall.seconds, stall.deduction.technique) == (0, 173, "x-wing")
    assert [name for name, need in needs(report).items() if need.held_up] == ["x-wing"]


def test_a_slow_steady_player_has_no_stall_and_nor_has_one_who_writes_marks():
    assert not finish(review(followed(begun(shipped()[0]), seconds=50))).moments
    match = followed(begun(shipped()[0]), 10)
    for _ in range(40):
        match = after(match, 5, move_at("mark", match.state.digits.index("0"), 1))
    assert not finish(review(followed(match))).moments


def test_a_hint_is_not_a_find_even_when_it_is_carried_out_by_hand():
    report = finish(review(followed(begun(X_WING), hinted=["x-wing"])))
    assert not needs(report)["x-wing"].found
    assert needs(report)["x-wing"].hints >= 1
    assert needs(report)["full-house"].found


def test_right_digits_with_no_reason_on_the_board_show_no_technique():
    match, [solution] = begun(X_WING), solutions(X_WING.grid)
    for cell in (cell for cell, given in enumerate(X_WING.grid) if given == "0"):
        match = after(match, 3, move_at("put", cell, int(solution[cell])))
    x_wing = needs(finish(review(match)))["x-wing"]
    assert not x_wing.found and not x_wing.held_up


def test_the_first_wrong_digit_is_found_with_how_long_it_stood():
    match = followed(begun(shipped()[400]), 4)
    cell, digit = wrong_but_legal(match.state)
    match = after(after(match, 3, move_at("put", cell, digit)), 200, move_at("put", cell, 0))
    report = finish(review(match := followed(match)))
    slip, stall = report.moments
    assert (slip.kind, slip.position, slip.wrong, slip.seconds) == ("wrong digit", 5, (cell,), 200)
    assert english(verdict(report)) == "A wrong digit stood for a long time"
    assert stall.wrong == (cell,)
    assert not any(need.held_up for need in report.needs)
    assert finish(squares(match)).count("🟥") == 1


def test_giving_up_at_once_gives_the_next_deduction_and_the_solution():
    match = after(begun(X_WING), 1, GIVE_UP)
    report = finish(review(match))
    assert report.main_moment.deduction.technique == "x-wing"
    assert [report.solution] == solutions(X_WING.grid)
    assert english(verdict(report)) == f"You stopped with {X_WING.grid.count('0')} cells to go"
    assert "⬜" in finish(squares(match))


def test_a_match_with_no_times_makes_no_claim_about_them():
    report = finish(review(followed(begun(SIX), seconds=0)))
    assert (report.timed, english(verdict(report))) == (False, "Solved to the end")


def test_a_board_with_several_solutions_has_no_review():
    assert finish(review(after(begun(rules.Board(0, 0, "0" * 81)), 1, GIVE_UP))) is None


def test_eliminations_that_came_with_the_puzzle_are_not_the_players():
    pasted = after(begun(X_WING), 0, *moves_of(finish(next_deduction(begun(X_WING).state))))
    assert not needs(finish(review(after(pasted, 1, GIVE_UP))))["x-wing"].found


def test_a_struck_answer_is_named_and_the_stall_after_it_blames_no_technique():
    [solution], cell = solutions(X_WING.grid), X_WING.grid.index("0")
    match = after(after(begun(X_WING), 1, "fill"), 2, move_at("mark", cell, int(solution[cell])))
    report = finish(review(after(match, 90, GIVE_UP)))
    slip, stop = report.moments
    assert (slip.kind, slip.struck, slip.seconds) == ("struck answer", (cell,), 90)
    assert (stop.struck, stop.deduction.technique) == ((cell,), "x-wing")
    assert english(verdict(report)) == "You had crossed out a true digit"
    assert not any(need.held_up for need in report.needs)


def test_a_wrong_digit_that_was_undone_is_named_and_its_time_blames_no_technique():
    match = followed(begun(shipped()[400]), 4)
    cell, digit = wrong_but_legal(match.state)
    astray = after(match, 3, move_at("put", cell, digit)).clocked(130).helped(1)
    report = finish(review(followed(astray.at(4))))
    slip, stall = report.moments
    assert (slip.kind, slip.wrong, slip.taken_back) == ("wrong digit", (cell,), True)
    assert (slip.state.digits[cell], stall.taken_back) == (str(digit), True)
    assert not any(need.stalled for need in report.needs)


def hints_by_technique(report):
    return {name: need.hints for name, need in needs(report).items() if need.hints}


@pytest.mark.parametrize("kept_by_board", [False, True])
def test_a_route_is_one_hint_for_its_hardest_step_and_none_of_its_steps_is_a_find(kept_by_board):
    match = asked(begun(X_WING).clocked(1))
    question, placed = match.remark("hint"), False
    while not placed:
        found = finish(next_deduction(match.state))
        question = match.remark("hint") if kept_by_board else question
        for depth in "look", "why", "all":
            match = match.remarked(question._replace(shown=written(found, depth)))
        match, placed = after(match, 60, *moves_of(found, match.state.shape)), found.place
    report = finish(review(after(match, 1, GIVE_UP)))
    assert match.saved.position == 10  # from an X-wing, by way of several chains, to a single
    assert hints_by_technique(report) == {"alternating-chain": 1}
    assert not any(need.found or need.stalled for need in report.needs)
    assert finish(squares(after(match, 1, GIVE_UP))).count("🟨") == 0


def test_only_the_wait_before_a_hint_is_a_stall_and_a_shared_result_shows_the_hint():
    match = begun(X_WING).clocked(100)
    match = followed(shown(match, finish(next_deduction(match.state))).clocked(500))
    report = finish(review(match))
    assert [stall.seconds for stall in report.stalls] == [100]
    assert english(verdict(report)) == "Solved with 1 hint and 1 long stall"
    assert finish(squares(match)).count("🟦") == 1


@pytest.mark.parametrize("where_is_kept", [True, False])
def test_help_whose_answer_was_not_kept_is_neither_guessed_at_nor_taken_for_a_find(where_is_kept):
    match = begun(X_WING).helped(1)
    report = finish(review(followed(match.remarked(match.remark("")) if where_is_kept else match)))
    assert english(verdict(report)) == "Solved with the coach’s help"
    assert not any(need.found or need.held_up for need in report.needs)


def test_a_hint_that_points_out_a_mistake_counts_for_no_technique():
    match = begun(SIX).helped(1)
    report = finish(
        review(followed(match.remarked(match.remark("hint")._replace(shown="mistake"))))
    )
    assert (report.hints, hints_by_technique(report)) == (1, {})


@pytest.mark.parametrize(
    ("hints", "slips", "stall", "said"),
    [
        (0, 1, 0, "Smooth, but for a slip"),
        (0, 10, 0, "Solved with 10 slips"),
        (0, 1, 90, "Solved with 1 slip and 1 long stall"),
        (15, 0, 90, "Solved with 15 hints and 1 long stall"),
        (2, 3, 0, "Solved with 2 hints and 3 slips"),
    ],
)
def test_a_game_is_smooth_only_with_one_hitch_at_most(hints, slips, stall, said):
    match = followed(begun(shipped()[0]).clocked(stall), 1)
    for _ in range(slips):
        cell, digit = wrong_but_legal(match.state)
        match = after(after(match, 1, move_at("put", cell, digit)), 1, move_at("put", cell, 0))
    for _ in range(hints):
        match = followed(shown(match, finish(next_deduction(match.state))), 1)
    assert english(verdict(finish(review(followed(match))))) == said
