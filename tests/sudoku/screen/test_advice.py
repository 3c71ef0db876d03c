"""The coach on the screen: it follows the player's marks, and says nothing false."""

import random

import pytest

from games.engine.core.thought import finish
from games.sudoku.coach import hints
from games.sudoku.model import rules
from games.sudoku.model.boards_file import shipped
from games.sudoku.model.shape import STANDARD, digits_in
from games.sudoku.model.steps import left_to_strike, possible, struck_answers
from games.sudoku.screen.view import shown_in
from tests.driver import SMALL, notes
from tests.play.test_every_screen import layout_faults
from tests.sudoku.samples import KILLER, SIX
from tests.sudoku.screen.hands import (
    BLANK,
    BOARD,
    RIGHT,
    SOLUTION,
    held,
    name_of,
    playing,
    reloaded,
)
from tests.sudoku.tour import answer, blanks, nearly_solved, put, win_sudoku, wrong_but_legal


def stuck_board():
    """A board whose easiest deduction rules out several candidates."""
    for board in (board for board in shipped() if board.difficulty == 3):
        state = rules.opening(board)
        while (found := finish(hints.next_deduction(state))) and found.place:
            state = rules.apply(state, rules.move_at("put", *found.place[0]))
        if found and len(found.remove) >= 3:
            return board._replace(grid=state.digits), found
    raise LookupError


STUCK, DEDUCTION = stuck_board()


def strike(p, cell, digit):
    return p.click(f"cell{cell}").press(f"ctrl+{digit}")


def check(p):
    p.click("Menu").click("Check my digits")
    return p.agree()


def read_to_the_end(p):
    list(notes(p.hint(), ""))
    return p


def test_a_digit_tidies_its_peers_and_undo_brings_the_marks_back():
    p = playing().press("f")
    filled = p.scene.state
    assert [filled.marks[cell] for cell in blanks(filled)] == list(filter(None, possible(filled)))
    peers = [peer for peer in STANDARD.peers[BLANK] if BOARD.grid[peer] == "0"]
    assert any(int(RIGHT) in held(p, peer)[1] for peer in peers)
    assert not any(int(RIGHT) in held(put(p, BLANK, RIGHT), peer)[1] for peer in peers)
    assert p.click("Undo").scene.state == filled
    assert not p.scene.match.saved.assisted


def test_marks_stay_when_they_are_not_kept_tidy():
    p = playing(settings={"sudoku.tidy": "off"}).press("f")
    assert p.scene.state.marks == put(p, BLANK, RIGHT).scene.state.marks


@pytest.mark.parametrize("way", ["erase", "replace", "coach"])
@pytest.mark.parametrize("filled_first", [True, False])
def test_marks_come_back_when_a_wrong_digit_goes(way, filled_first):
    honest = playing().press("f")
    cell, digit = wrong_but_legal(honest.scene.state)
    p = (
        put(playing().press("f"), cell, digit)
        if filled_first
        else put(playing(), cell, digit).press("f")
    )
    p = reloaded(p).click(f"cell{cell}")
    if way == "erase":
        p.press("delete")
    elif way == "coach":
        p.hint().click("Show me").click("offer0")
    else:
        put(p, cell, SOLUTION[cell])
        put(honest, cell, SOLUTION[cell])
    assert p.scene.state == honest.scene.state


def test_silent_dead_end():
    p = put(playing(), BLANK, RIGHT)
    before = p.scene.state
    cell, digit = wrong_but_legal(before)
    put(p, cell, digit).press("f").hint()
    assert "1 digit is wrong" in p.text
    assert p.click("Show me").scene.picture.wrong == (cell,)
    assert p.click("Go back").scene.state == before


@pytest.mark.parametrize("ask", [check, lambda p: p.hint()])
@pytest.mark.parametrize("mend", ["Put back", "Go back"])
def test_a_struck_answer_is_named_and_mended(ask, mend):
    p = playing().press("f")
    filled = p.scene.state
    cell = next(cell for cell in blanks(filled) if len(held(p, cell)[1]) > 1)
    assert "1 true digit is crossed out" in ask(strike(p, cell, SOLUTION[cell])).text
    assert p.click("Show me").scene.picture.wrong == (cell,)
    assert p.click(mend).scene.state == filled
    assert "No mistakes" in check(p).text


def test_a_mark_never_written_says_nothing():
    honest = playing().hint().press("h").scene.card.note.text
    wrong = next(digit for digit in "123" if digit != RIGHT)
    p = strike(strike(strike(playing(), BLANK, RIGHT), BLANK, RIGHT), BLANK, wrong)
    assert p.hint().press("h").scene.card.note.text == honest


def test_the_coach_and_fill_go_on_from_the_players_own_eliminations():
    p = playing(STUCK).press("f")
    for cell, digit in DEDUCTION.remove:
        strike(p, cell, digit)
    struck = p.scene.state
    assert p.press("f").scene.state == struck
    shown = shown_in(read_to_the_end(p).scene)
    assert shown.place or set(shown.remove).isdisjoint(DEDUCTION.remove)


@pytest.mark.parametrize("filled", [True, False])
def test_striking_a_hints_marks_counts_down_to_the_last(filled):
    p = playing(STUCK)
    read_to_the_end(p.press("f") if filled else p)
    for done, (cell, digit) in enumerate(DEDUCTION.remove[:-1], 1):
        left = DEDUCTION.remove[done:]
        assert f"{len(left)} more to cross out" in strike(p, cell, digit).text
        assert "That’s it" not in p.text
        assert left_to_strike(p.scene.state, DEDUCTION.remove) == left == p.scene.picture.remove
    assert "That’s it" in strike(p, *DEDUCTION.remove[-1]).text


def test_the_countdown_does_not_give_away_what_the_player_has_not_read():
    p = strike(playing(STUCK).press("f").hint(), *DEDUCTION.remove[0])
    assert ("more to cross out" in p.text, shown_in(p.scene).remove) == (True, ())
    assert p.click("Show me").scene.picture.remove == DEDUCTION.remove[1:]


def test_with_no_marks_what_was_ruled_out_shows_on_the_board():
    p = playing(STUCK)
    before = p.host.pixels.copy()
    read_to_the_end(p).click("Cross them out").press("escape")
    for cell, digit in DEDUCTION.remove:
        assert name_of(p, cell).startswith("ruled out")
        assert str(digit) in name_of(p, cell).partition(", row")[0]
        x, y, w, h = map(int, p.find(f"cell{cell}").rect.inset(3))
        points = [(i, j) for i in range(x, x + w) for j in range(y, y + h)]
        assert any(before.get_at(point) != p.host.pixels.get_at(point) for point in points)


def test_help_hidden_by_undo():
    p = playing(nearly_solved())
    put(p, 0, answer(p.scene.state)[0])
    assert "No mistakes" in check(p).text
    assert "Assisted" in p.click("Undo").text
    assert "Unranked: the coach helped." in win_sudoku(p).text


@pytest.mark.parametrize(("level", "language"), [(2, "en"), (4, "pt")])
def test_hints_alone_solve_a_board_for_a_player_who_keeps_no_marks(level, language):
    board = next(board for board in shipped() if board.difficulty == level)
    p = playing(board, size=SMALL, language=language)
    while not p.scene.match.over:
        assert [fault for _ in notes(p.hint(), "") for fault in layout_faults(p)] == []
        p.press("h")
    assert p.results[0].won


def assert_true_of_the_screen(p, solution):
    state, shown, note = p.scene.state, shown_in(p.scene), p.scene.card.note
    title = p.app.setter.text(note.title) if note else ""
    wrong, struck = hints.mistakes(state, solution), struck_answers(state, solution)
    if "wrong" in title:
        assert title.startswith(f"{len(wrong)} digit")
    if "crossed out" in title:
        assert title.startswith(f"{len(struck)} true")
    if "more to cross out" in title:
        assert title.startswith(f"{len(left_to_strike(state, p.scene.view.goal.remove))} more")
    if title == "No mistakes" or shown.frame or shown.goal:
        assert not wrong
        assert not struck
    assert shown.wrong in ((), wrong or tuple(cell for cell, _ in struck))
    if shown.candidates:
        assert shown.candidates == finish(hints.settled(state)).masks
    assert all(state.digits[cell] == "0" and solution[cell] == str(d) for cell, d in shown.place)
    assert left_to_strike(state, shown.remove) == shown.remove
    assert all(solution[cell] != str(digit) for cell, digit in shown.remove)
    return bool(title)


def meddle(p, rng):
    state, goal = p.scene.state, p.scene.view.goal
    cell = rng.choice([cell for cell, char in enumerate(state.board.grid) if char == "0"])
    digit = rng.choice(digits_in(possible(state)[cell]) or [1])
    what = rng.choice(
        ["put", "erase", "strike", "follow", "follow", "u", "u", "y", "f", "reload", "check"]
    )
    if what == "put":
        return p.click(f"cell{cell}").press(str(digit))
    if what == "erase":
        return p.click(f"cell{cell}").press("delete")
    if what == "follow" and goal and goal.remove:
        return strike(p, *rng.choice(goal.remove))
    if what in ("strike", "follow"):
        return strike(p, cell, digit)
    if what == "check":
        return check(p)
    return reloaded(p) if what == "reload" else p.press(what)


@pytest.mark.parametrize("board", [STUCK, KILLER, SIX], ids=lambda board: board.shape.kind)
def test_whatever_the_coach_shows_is_true_of_the_screen_through_edits_undos_and_reloads(board):
    rng, p, spoken = random.Random(board.grid), playing(board).press("f"), 0
    solution = answer(p.scene.state)
    for _ in range(80):
        p = p.hint() if rng.random() < 0.5 else meddle(p, rng)
        if p.scene.match.over:
            p = playing(board)
        spoken += assert_true_of_the_screen(p, solution)
    assert spoken > 20
