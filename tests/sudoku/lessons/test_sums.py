"""A killer's sums, played from the screen, with what it says checked by brute force."""

import re
from itertools import product

import pytest

from games.sudoku.model.solver import solutions
from tests.driver import SMALL, Player
from tests.play.test_every_screen import faint_text, layout_faults
from tests.sudoku.lessons.first_steps_walk import chosen, grid, show_me, write
from tests.sudoku.lessons.sums_walk import shape, walk
from tests.sudoku.lessons.test_first_steps import certain, fitting, houses
from tests.sudoku.lessons.test_marks import at_task, verdicts
from tests.sudoku.variants import by_brute_force


def solution(player):
    """Brute force is too slow for a 9 × 9, whose solution is checked rather than searched for."""
    digits, board = grid(player), shape(player)
    if board.size == 9:
        (digits,) = solutions(digits, shape=board)
    (only,) = by_brute_force(digits, board)
    return only


def fillings(digits, cage):
    fits = fitting(digits)
    for way in product(*(fits.get(cell, digits[cell]) for cell in cage.cells)):
        if len(set(way)) == len(way) and sum(map(int, way)) == cage.total:
            yield way


def check_arithmetic(text):
    for terms, result in re.findall(r"(\d+(?: [+−] \d+)+) = (\d+)", text):
        assert sum(map(int, terms.replace("− ", "-").replace("+ ", "").split())) == int(result)


def check_refusal(digits, board, cell, digit, why):
    check_arithmetic(why)
    cage, after = board.cage_of[cell], digits[:cell] + digit + digits[cell + 1 :]
    rest = cage.total - sum(int(after[each]) for each in cage.cells)
    if said := re.fullmatch(rf"The {digit} is already in (.+)\.", why):
        unit = houses(digits).get(said[1], cage.cells)
        assert cell in unit
        assert digit in (digits[each] for each in unit)
    elif said := re.fullmatch(r"Not \d: .* at row (\d) column (\d), which can only be (.+)\.", why):
        other = board.cage_of[board.cell_at(int(said[1]) - 1, int(said[2]) - 1)]
        ways = {" + ".join(sorted(way)) for way in fillings(digits, other)}
        assert set(re.split(", | or ", said[3])) == ways
        assert not list(fillings(after, other))
    elif said := re.fullmatch(r"Then (?!the cage)(.+) would make .* = (\d+), not (\d+)\.", why):
        step = 1 if cell in houses(digits)[said[1]] else -1
        assert int(said[3]) == sum(board.digits)
        return int(digit) + step * (int(said[3]) - int(said[2]))
    else:
        assert not list(fillings(after, cage))
        if said := re.search(r"would need (?:a second )?(\d+)", why):
            assert int(said[1]) == rest
        assert why.startswith("Too big") == (rest < 1 and "0" in (after[c] for c in cage.cells))
    return None


def check_narrowing(digits, board, cell, text):
    """Show me starts from all that the total allows, and gives a true reason against the rest."""
    if not (said := re.search(r"For its cage to make \d+, .*? must be (.*?)\.", text)):
        return
    cage, left = board.cage_of[cell], set(re.findall(r"\d", said[1]))
    alone = "".join(char if each in cage.cells else "0" for each, char in enumerate(digits))
    assert left == {way[cage.cells.index(cell)] for way in fillings(alone, cage)}
    for kind, seen in re.findall(r"Its (\w+) already has (.*?)\.", text):
        [house] = (h for name, h in houses(digits).items() if kind in name and cell in h)
        assert set(re.findall(r"\d", seen)) <= left & {digits[each] for each in house}
        left -= set(seen)
    for blocked in re.findall(r"With (.*?), the rest of the cage would repeat", text):
        assert all(way[cage.cells.index(cell)] not in blocked for way in fillings(digits, cage))
        left -= set(blocked)
    assert len(left) == 1 + len(re.findall(r"Not \d: |Then ", text))


def check_verdicts(player, cells, answers):
    digits, board = grid(player), shape(player)
    for cell, digit, moved, why in verdicts(player, cells):
        assert moved == (digit == answers[cell])
        if not moved:
            assert check_refusal(digits, board, cell, digit, why) in (None, int(answers[cell]))


def test_every_screen_fits_and_can_be_read():
    options = {"size": SMALL, "language": "pt", "settings": {"theme": "light"}, "touch": True}
    p = Player("sudoku/learn/sums", reduced_motion=True, **options).wait(0.1)
    assert [(n, f) for n in walk(p) for f in (*layout_faults(p), *faint_text(p))] == []
    assert not p.results


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5, 6, 8, 9, 10])
def test_each_cell_needs_its_sum_and_every_wrong_digit_gets_a_true_reason(number):
    p = at_task(number, "sums")
    cell, answers, question = chosen(p), solution(p), p.text
    assert cell not in certain(grid(p))
    check_verdicts(p, [cell], answers)
    check_arithmetic(show_me(p).text)
    assert f"Pick the digit {answers[cell]}." in p.text
    if totals := re.search(r"The (\d+), (\d+) and (\d+) cages", question):
        assert " + ".join(totals.groups()) in p.text
    check_arithmetic(write(p, answers[cell]).text)
    assert "That’s it!" in p.text


@pytest.mark.parametrize(("number", "ways"), [(3, {"12"}), (4, {"134"}), (5, {"89"}), (6, {"79"})])
def test_the_totals_with_one_way_have_one_way(number, ways):
    p = at_task(number, "sums")
    cage = shape(p).cage_of[chosen(p)]
    assert {"".join(sorted(way)) for way in fillings(shape(p).empty, cage)} == ways


@pytest.mark.parametrize("number", [11, 12])
def test_a_whole_killer_explains_every_wrong_digit_and_show_me_leads_to_its_end(number):
    p = at_task(number, "sums")
    answers = solution(p)
    while blanks := [cell for cell, char in enumerate(grid(p)) if char == "0"]:
        if len(blanks) % 7 == 2:  # which both boards start with
            check_verdicts(p, blanks, answers)
        cell = chosen(show_me(p))
        check_arithmetic(p.text)
        check_narrowing(grid(p), shape(p), cell, p.text)
        assert f"Pick the digit {answers[cell]}." in p.text
        write(p, answers[cell])
    assert "You solved it!" in p.text


def test_a_half_solved_killer_is_there_after_a_reload():
    p = at_task(12, "sums")
    answers = solution(p)
    write(p, answers[chosen(show_me(p))])
    again = Player("sudoku/learn/sums", storage=p.storage, reduced_motion=True).wait(0.2, 0.05)
    assert (grid(again), grid(p).count("0")) == (grid(p), 29)
    assert "Your digits are still here." in again.text and "Start with" not in again.text


def test_it_ends_with_ways_on():
    nearly = "0" + solution(at_task(12, "sums"))[1:]
    p = at_task(12, "sums", settings={"sudoku.sums.6": nearly}).press("h", "5")
    assert p.find("Next lesson").action.lesson == "cage-combinations"
    board = p.click("Play a killer").wait(0.3, 0.05).scene.state.board
    assert (p.screen, board.shape.kind, board.difficulty) == ("MatchScreen", "killer", 0)
