"""All that the lessons of Numbers say, against a brute force that knows only the rules."""

import re

import pytest

from games.engine.api import view as ui
from games.engine.api.model import Kind, Saved, english, finish, replay
from games.numbers.cover import COVER
from games.numbers.lessons import catalogue
from games.numbers.model import rules
from games.numbers.model.board import occupied, pairs, refilled, take
from games.numbers.screen.actions import Cell, RefillAnyway, Take
from games.numbers.screen.view import View
from tests.numbers.lessons.walk import moves, partners, stuck
from tests.numbers.support import brute

TO_CLEAR = [*catalogue.ODD_OR_EVEN[3:], *catalogue.BLOCKS[1:]]


def set_up(maker):
    task = finish(maker())
    match = replay(Saved("0" * 16, task.deal, Kind.LESSON), rules)
    return task, ui.Scene(match, View(), ui.Context({}, False, ui.NOWHERE))


def judged(task, scene, action):
    reply, attempt = task.judge(scene, task.first, action, ui.Gesture())
    return reply, attempt, reply.card.note if reply.card else task.note(scene, attempt)


def odd(cells):
    return [cell for cell in occupied(cells) if len(partners(cells, cell)) % 2]


def check_blocking(text, cells, blocked):
    """Check that the pairs named are these cells, the last of their colours, and never go."""
    a, b, c, d = (cells[cell] for cell in blocked)
    assert f"{a}–{c} and {b}–{d} are the last pairs of their colours" in text
    assert [partners(cells, cell) for cell in blocked[:2]] == [blocked[::2], blocked[1::2]]
    assert set(blocked) <= {occupied(cells)[at] for at in stuck(cells)}


def test_learn_lists_as_many_positions_as_each_lesson_has():
    made = catalogue.ODD_OR_EVEN, catalogue.BLOCKS
    assert [lesson.length for lesson in COVER.lessons] == list(map(len, made))


@pytest.mark.parametrize("maker", catalogue.ODD_OR_EVEN[:3])
def test_only_a_number_of_the_odd_colour_passes_and_each_is_told_its_count(maker):
    task, scene = set_up(maker)
    cells = scene.state.board
    assert odd(cells) == partners(cells, odd(cells)[0])
    assert (len(odd(cells)) == 1) == (maker is catalogue.ODD_OR_EVEN[0])
    for cell in occupied(cells):
        _, attempt, note = judged(task, scene, Cell(cell))
        text, kin = english(note.text), partners(cells, cell)
        assert attempt.solved == (cell in odd(cells)) != ("That is even" in text)
        assert list(note.picture.cells) == kin
        assert re.findall(r"\b(\d) ", text) == [str(len(kin))]
        assert f"{cells[cell]}s" in text


def test_only_a_number_that_can_never_go_passes_and_any_other_is_shown_its_pair():
    task, scene = set_up(catalogue.BLOCKS[0])
    cells = scene.state.board
    never = [occupied(cells)[at] for at in stuck(cells)]
    assert (len(never), odd(cells)) == (4, [])
    for cell in occupied(cells):
        _, attempt, note = judged(task, scene, Cell(cell))
        assert attempt.solved == (cell in never)
        if attempt.solved:
            check_blocking(english(note.text), cells, never)
            assert ", ".join(cells[each] for each in never) in english(note.text)
        else:
            assert cell in note.picture.pair
            assert note.picture.pair in pairs(cells)


def check_refusal(note, cells, pair):
    text = english(note.text)
    if pair is None:
        assert "Every count is even, and this board needs no refill" in text
        assert brute(cells)
        assert not odd(cells)
        return
    after, kept = take(cells, *pair)[0], [cell for cell in occupied(cells) if cell not in pair]
    flagged = [occupied(after)[kept.index(cell)] for cell in sorted(note.picture.stranded)]
    assert sorted(note.picture.rival) == sorted(pair)
    check_blocking(text, after, flagged)


@pytest.mark.parametrize("maker", TO_CLEAR)
def test_in_every_position_just_the_moves_that_keep_a_win_are_made_and_show_me_is_one(maker):
    task, first = set_up(maker)
    needed, waiting, seen = int(not brute(first.state.board)), [first], set()
    while waiting:
        scene = waiting.pop()
        cells, left = scene.state.board, needed - scene.state.refills
        if (cells, left) in seen or not occupied(cells):
            continue
        seen.add((cells, left))
        good, bad = moves(cells, left)
        tries = [(pair, Take(pair[::-1]), pair in good) for pair in good + bad]
        if scene.state.may_refill:
            tries.append((None, RefillAnyway(), bool(left) and brute(refilled(cells))))
        for pair, action, sound in tries:
            reply, attempt, note = judged(task, scene, action)
            after = scene._replace(match=scene.match.play(reply.moves))
            assert (bool(reply.moves), attempt.solved) == (sound, not occupied(after.state.board))
            waiting.append(after) if sound else check_refusal(note, cells, pair)
        shown = judged(task, scene, ui.Hint())[2]
        assert shown.picture.pair in good if good else "Refill now" in english(shown.text)


def test_the_questions_are_true_of_their_boards():
    doubled, even, lined_up, choice, _, last = (set_up(m)[1].state.board for m in TO_CLEAR)
    assert [doubled[cell] for cell in odd(doubled)] == ["5"] * 3
    assert not odd(refilled(doubled))
    assert brute(even)
    a, b, c, d = occupied(lined_up)
    assert (partners(lined_up, a), pairs(lined_up), (d - b) % 9) == ([a, c], [(b, d)], 0)
    assert sum(choice[a] in "37" for a, _ in pairs(choice)) > 2
    assert len(moves(last, 0)[0]) == 1
    assert all(moves(set_up(maker)[1].state.board, 0)[1] for maker in catalogue.BLOCKS[2:])
