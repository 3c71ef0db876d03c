"""The screen that every game's lessons share, off the expected path."""

from games.engine.host import events
from tests.driver import PHONE, Player, go
from tests.engine.saves.support import drop, export_by_button
from tests.sudoku.lessons import first_steps_walk

X_WING = "sudoku/learn/x-wing"


def opened(route, **options):
    return Player(route, size=PHONE, reduced_motion=True, **options).wait(0.5, 0.1)


def solved(player):
    list(first_steps_walk.solve(player, ""))
    return player


def test_a_lesson_resumes_after_a_reload_and_on_another_device():
    p = solved(opened("sudoku/learn/first-steps"))
    assert "2 of 12" in opened("sudoku/learn/first-steps", storage=p.storage).text
    other = drop(Player(seed=2), export_by_button(p)).wait(1)
    assert "2 of 12" in go(other, "sudoku/learn/first-steps").wait(0.5).text


def test_a_double_press_on_next_passes_over_no_task():
    p = solved(opened("sudoku/learn/first-steps"))
    x, y = p.find("main").rect.centre
    p.send(*(events.Pointer(phase, x, y) for phase in ("down", "up") * 2)).wait(0.5)
    assert "2 of 12" in p.text


def test_a_lesson_goes_on_when_the_disk_is_full():
    p = opened("sudoku/learn/first-steps")
    p.storage.writes_left = 0
    solved(p)
    while p.screen != "LessonScreen":
        p.press("escape")
    assert "2 of 12" in p.click("main").wait(0.5).text


def test_back_from_a_lesson_opened_by_its_address_leads_to_learn():
    assert opened(X_WING).click("Back").screen == "Learn"
    assert opened(X_WING).press("escape").screen == "Learn"


def test_enter_alone_steps_through_a_worked_example_at_no_cost():
    p = opened(X_WING)
    for _ in range(12):
        if not p.find("Spot it", "radio").on:
            p.press("enter").wait(0.2, 0.1)
    assert p.find("Spot it", "radio").on
    assert {entry.topic for entry in p.app.shelf.history("sudoku").entries()} == {"lesson"}
