"""First steps, played from the screen, with what it says checked by a plain solver of our own."""

import re
from math import isqrt

import pytest

from games.engine.api.actions import Enter, Hint
from games.engine.api.lesson import LESSON, Attempt
from games.engine.api.model import english
from games.engine.api.scene import applied
from games.engine.api.view import Gesture
from games.sudoku.model.boards_file import entries
from games.sudoku.screen.actions import Cell, Digit
from tests.driver import LOW, SMALL, Player, go
from tests.play.test_every_screen import faint_text, layout_faults
from tests.sudoku.lessons.first_steps_walk import (
    TASKS,
    chosen,
    grid,
    pick,
    show_me,
    solution,
    solve,
    walk,
    write,
)

ROUTE = "sudoku/learn/first-steps"
UNSETTLED, ONLY_PLACE = 27, 9  # of the last board: 7 or 9, and the only place for its box's 5


def houses(digits):
    size = isqrt(len(digits))
    high, wide = {4: (2, 2), 6: (2, 3), 9: (3, 3)}[size]
    bands = ["top", "bottom"] if size == 4 else ["top", "middle", "bottom"]
    stacks = ["left", "middle", "right"] if size == 9 else ["left", "right"]
    found = {}
    for cell in range(len(digits)):
        row, column = divmod(cell, size)
        box = f"the {bands[row // high]} {stacks[column // wide]} box"
        box = box.replace("middle middle", "centre")
        for name in (f"row {row + 1}", f"column {column + 1}", box):
            found.setdefault(name, []).append(cell)
    return found


def fitting(digits):
    every = set("123456789"[: isqrt(len(digits))])
    fits = {cell: set(every) for cell, char in enumerate(digits) if char == "0"}
    for house in houses(digits).values():
        for cell in fits.keys() & house:
            fits[cell] -= {digits[other] for other in house}
    return fits


def places(fits, house, digit):
    return [cell for cell in house if digit in fits.get(cell, ())]


def certain(digits):
    fits = fitting(digits)
    found = {cell: min(left) for cell, left in fits.items() if len(left) == 1}
    for house in houses(digits).values():
        for digit in "123456789":
            if len(only := places(fits, house, digit)) == 1:
                found[only[0]] = digit
    return found


def solved_by_singles(digits):
    while found := certain(digits):
        digits = "".join(found.get(cell, char) for cell, char in enumerate(digits))
    return "0" not in digits


def at_task(number, **options):
    player = Player(reduced_motion=True, **options)
    player.app.post(Enter("sudoku", LESSON, "first-steps/steps", {"done": (number - 1,)}))
    return go(player, ROUTE).wait(0.1)


def read_the_question(player):
    """Work out the cell and the digit from the card's words, which must leave exactly one."""
    digits, text = grid(player), player.text
    named, fits = houses(digits), fitting(digits)
    if asked := re.search(r"Which digit is missing from (.+?)\?", text):
        (cell,) = fits.keys() & named[asked[1]]
    elif asked := re.search(r"box of the cell in row (\d) column (\d)\. Which digit", text):
        (cell,) = set(named[f"row {asked[1]}"]) & set(named[f"column {asked[2]}"])
    elif asked := re.search(r"Where can the (\d) go in (.+?)\?", text):
        (cell,) = places(fits, named[asked[2]], asked[1])
        return cell, asked[1]
    else:
        return max(certain(digits).items())
    (digit,) = fits[cell]
    return cell, digit


def test_a_newcomer_who_reasons_from_the_words_alone_reaches_an_easy_game():
    p, sizes = Player("sudoku", settings={"sudoku.name": "ana"}, reduced_motion=True), []
    assert "never need to guess" in p.click("First steps").wait(0.1).text
    for number in range(1, TASKS + 1):
        sizes.append(isqrt(len(grid(p))))
        assert "0:00" not in p.text
        while "Show me" in p.text:
            cell, digit = read_the_question(p)
            write(p if chosen(p) == cell else pick(p, cell), digit)
            assert grid(p)[cell] == digit
        if number < TASKS:
            p.click("Next").wait(0.1)
    assert sizes == [4] * 6 + [6] * 3 + [9] * 3
    assert "0" not in grid(p)
    [waiting] = p.app.shelf.matches
    assert p.find("Learn more").action.route == "sudoku/learn"
    assert p.click("Play an easy game").wait(0.1).screen == "MatchScreen"
    assert p.scene.state.board.difficulty == 0
    assert [*p.app.shelf.matches] == [p.scene.match.saved.id] == [waiting]
    assert "Skip the tip" not in p.text
    assert not p.results


def test_easy_games_need_only_the_ideas_that_were_taught():
    easy = [entry.board().grid for entry in entries("classic") if entry.difficulty == 0]
    assert all(map(solved_by_singles, easy[::10]))


def check_verdict(digits, cell, digit, reply):
    named, fits, sure = houses(digits), fitting(digits), certain(digits)
    assert bool(reply.moves) == (sure.get(cell) == digit)
    text = "" if reply.moves else english(reply.card.note.text)
    if said := re.fullmatch(rf"The {digit} is already in (.+)\.", text):
        (twin,) = reply.card.note.faulty
        assert digits[twin] == digit
        assert {cell, twin} <= set(named[said[1]])
    elif said := re.fullmatch(r"So far (.+) could each go here\. .* Try (.+) first\.", text):
        assert set(re.findall(r"\d", said[1])) == fits[cell]
        assert cell not in sure
        assert sure.keys() & named[said[2]]
    elif not reply.moves:
        said = re.fullmatch(rf"Not {digit}: .* for the (\d) of (.+)\.", text)
        assert digit in fits[cell]
        assert places(fits, named[said[2]], said[1]) == [cell]
    return text[:3]


def test_every_digit_in_every_blank_of_a_whole_board_gets_a_true_verdict():
    kinds = set()
    for number in (4, 9, 12):
        sitting = at_task(number).app.top.sitting
        scene, judge = sitting.session.scene, sitting.task.judge
        digits = scene.state.digits
        for cell in fitting(digits):
            picked, _ = applied(scene, judge(scene, Attempt(), Cell(cell), Gesture())[0], 0)
            for digit in scene.state.shape.digits:
                reply, _ = judge(picked, Attempt(), Digit(digit), Gesture())
                kinds.add(check_verdict(digits, cell, str(digit), reply))
    assert kinds == {"", "The", "So ", "Not"}


@pytest.mark.parametrize("number", [6, 8, 11])
def test_each_wrong_place_for_a_digit_is_refused_with_the_digit_that_blocks_it(number):
    p = at_task(number)
    digits, (right, digit) = grid(p), read_the_question(p)
    box = houses(digits)[re.search(r"go in (.+?)\?", p.text)[1]]
    for cell in (cell for cell in box if digits[cell] == "0" and cell != right):
        said = re.search(rf"Not there: the {digit} is already in (.+)\.", pick(p, cell).text)
        house = houses(digits)[said[1]]
        assert cell in house
        assert digit in (digits[other] for other in house)
    assert "First pick an empty cell" in write(p, digit).text
    assert grid(p) == digits


def test_show_me_alone_leads_through_a_whole_board_and_never_makes_a_move():
    p = at_task(9)
    answers = solution(p)
    while "0" in (before := grid(p)):
        assert "Pick the digit" not in show_me(p).text
        digit = re.search(r"Pick the digit (\d)", show_me(p).text)[1]
        assert grid(p) == before
        write(p, digit)
    assert grid(p) == answers


def test_show_me_is_disabled_while_it_has_nothing_more_to_show():
    def enabled():
        return [c.enabled for c in p.controls if p.app.setter.text(c.label) == "Show me"]

    p = show_me(at_task(5))
    assert enabled() == [False]
    p.press("3")
    assert enabled() == [True]


def test_a_guess_gets_the_same_answer_whether_it_is_right_or_wrong():
    p = pick(at_task(12), UNSETTLED)
    before, after_seven = grid(p), write(p, 7).text
    assert "No need to guess" in after_seven
    assert write(p, 9).text == after_seven
    assert grid(p) == before


def test_a_reload_keeps_a_whole_board_and_a_finished_one_starts_afresh():
    p = at_task(4)
    fresh = grid(p)
    cell, digit = read_the_question(p)
    begun = grid(write(pick(p, cell), digit))
    p = Player(ROUTE, storage=p.storage).wait(0.1)
    assert grid(p) == begun != fresh
    assert "Your digits are still here." in p.text
    list(solve(p, "rest"))
    assert grid(at_task(4, settings=p.app.shelf.settings)) == fresh


@pytest.mark.parametrize("stored", ["x", "1" * 15 + "0", "4132324123141423"])
def test_a_stored_board_that_is_odd_wrong_or_full_is_passed_over(stored):
    assert grid(at_task(4, settings={"sudoku.first-steps.4": stored})) == "4132304120041400"


def test_a_full_disk_stops_no_move():
    p = at_task(12)
    p.storage.writes_left = 0
    write(pick(p, ONLY_PLACE), 5)
    assert p.scene.state.digits[ONLY_PLACE] == "5"


def test_keys_alone_answer_and_a_digit_pressed_twice_counts_once():
    p = at_task(5).press("3", "3")
    assert "Right! Here is another." in p.text
    p.press("1", "enter").wait(0.1).press("down", "down", "down", "end")
    assert chosen(p) is None
    assert grid(p.press("enter", "2"))[11] == "2"


def test_escape_lets_go_of_a_cell_before_it_leaves():
    p = pick(at_task(12), UNSETTLED)
    p.app.post(Hint())
    assert chosen(p.send().press("escape")) is None
    assert p.press("escape").screen != "LessonScreen"


@pytest.mark.parametrize(("size", "theme"), [(SMALL, "dark"), (LOW, "light")])
def test_every_screen_fits_and_can_be_read(size, theme):
    options = {"language": "pt", "touch": True, "settings": {"theme": theme}}
    p = Player(ROUTE, size=size, reduced_motion=True, **options).wait(0.1)
    assert [(name, f) for name in walk(p) for f in (*layout_faults(p), *faint_text(p))] == []
