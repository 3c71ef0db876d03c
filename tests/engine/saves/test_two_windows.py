"""Two windows on one storage. Neither hears of the other's writes until it looks."""

from random import Random

from games.engine.core.rules import Status
from tests.driver import Memory

from .support import (
    MASTERMIND,
    NUMBERS,
    SUDOKU,
    beside,
    fresh,
    go,
    guess,
    mark,
    put,
    shelf_on,
    show,
    take,
    win_sudoku,
    window,
)


def both_in(deal):
    first = window().start(deal)
    return first, beside(first, deal.game)


def guesses(storage):
    matches = shelf_on(storage).matches.values()
    return sorted(([move[-4:] for (move,) in m.steps if "guess" in move]) for m in matches)


def test_both_windows_score():
    first = window()
    second = beside(first)
    win_sudoku(first, 10), win_sudoku(second, 20), win_sudoku(first, 30)
    assert sorted(r.seconds for r in shelf_on(first.storage).results.values()) == [10, 20, 30]
    assert "You rank 3 of 3" in first.wait(1).text


def test_both_windows_keep_their_settings():
    first = window()
    second = beside(first)
    first.app.shelf.configure({"theme": "dark"})
    second.app.shelf.configure({"language": "en"})
    assert shelf_on(first.storage).settings.items() >= {("theme", "dark"), ("language", "en")}


def test_a_stale_window_shows_the_newer_play_instead_of_moving():
    first, stale = both_in(NUMBERS)
    before = dict(take(first, 99).storage.data)
    stale.press("r")
    assert "went on in another window" in stale.text
    assert (stale.scene.state, stale.storage.data) == (first.scene.state, before)


def test_a_stale_clock_overwrites_no_move_and_the_time_is_not_doubled():
    first, stale = both_in(SUDOKU)
    put(first.wait(6), 0)
    go(stale.wait(2), "")
    (kept,) = shelf_on(first.storage).matches.values()
    assert (kept.position, kept.seconds) == (1, 6)


def test_a_match_finished_in_both_windows_has_one_result():
    first, stale = both_in(MASTERMIND)
    show(first.press(*"1357")), show(stale)
    (won,) = first.press("enter").results
    assert "Already finished" in stale.press("enter").text
    assert stale.results == list(shelf_on(first.storage).results.values()) == [won]
    assert not first.storage.items("match/")


def test_of_two_endings_the_one_reached_by_play_is_ranked():
    first, late = both_in(MASTERMIND)
    late.storage.blocked = True
    first.give_up()
    guess(guess(late.wait(5), "1234"), "1357").wait(1).type("Bia").press("enter")
    late.storage.blocked = False
    assert late.wait(4).results == show(first).results
    assert [(r.outcome, r.ranked, r.counted) for r in first.results] == [
        (Status.GIVEN_UP, False, False),
        (Status.WON, True, True),
    ]
    assert "that ending is the one that counts" in first.text


class Lagging(Memory):
    """A tab that reads what another has written only once it has caught up."""

    def __init__(self, shared):
        super().__init__(shared)
        self.shared = shared

    def write(self, texts, removals=()):
        super().write(texts, removals)
        for key in removals:
            self.shared.pop(key, None)
        self.shared.update(texts)

    def catch_up(self):
        self.data = dict(self.shared)


def test_an_idle_windows_clock_never_erases_a_move_that_it_has_not_seen():
    random, shared = Random(1), window().start(SUDOKU).storage.data
    playing, idle = (window(Lagging(shared), "sudoku", seed=seed) for seed in (2, 3))
    for player in playing, idle:
        player.loop.display.frames.paint = lambda *_: []
    for made in range(1, 301):
        playing.click(f"digit:{made % 3 + 1}").click("cell0", secondary=True)
        idle.wait(2)
        for player in random.sample([playing, idle], random.randrange(3)):
            player.storage.catch_up()
        (kept,) = shelf_on(Memory(shared)).matches.values()
        assert len(kept.log) == made
    assert len(Memory(shared).names("match/")) < 5


def test_a_name_is_not_replaced_by_a_prompt_left_open_in_another_window():
    first = guess(window().start(MASTERMIND), "1357").wait(1)
    second = beside(first)
    first.type("Bia").press("enter")
    assert second.screen == "NamePrompt"
    second.press("escape")
    assert [r.name for r in (*second.results, *show(first).results)] == ["Bia", "Bia"]


def test_a_name_typed_after_another_window_dismissed_the_same_prompt_stands():
    first = guess(window().start(MASTERMIND), "1357").wait(1)
    second = beside(first).press("escape")
    assert [r.name for r in second.results] == ["player"]
    first.type("Bia").press("enter")
    assert [r.name for r in (*first.results, *show(second).results)] == ["Bia", "Bia"]


def diverged():
    first, late = both_in(MASTERMIND)
    late.storage.blocked = True
    guess(late, "1234"), guess(first, "4567")
    late.storage.blocked = False
    return first, late


def test_moves_that_could_not_be_saved_in_time_become_a_match_apart():
    first, late = diverged()
    assert "Both copies are kept" in late.wait(4).text
    guess(late, "2345")
    assert guesses(first.storage) == [["1234", "2345"], ["4567"]]


def test_the_other_copy_can_be_opened_after_a_fork():
    first, late = diverged()
    late.storage.blocked = True
    go(late, "").storage.blocked = False
    name = late.wait(4).app.shelf.name_of(first.scene.match.saved)
    assert "A copy" in late.text
    guess(go(late, f"mastermind/{name}"), "2345")
    assert guesses(first.storage) == [["1234"], ["4567", "2345"]]


def test_finishing_the_match_apart_leaves_the_other():
    first, late = diverged()
    late.storage.blocked = True
    late.press(*"1357").storage.blocked = False
    assert [r.ranked for r in late.press("enter").results] == [True]
    assert guesses(first.storage) == [["4567"]]
    assert [r.ranked for r in guess(first.wait(1), "1357").results] == [True, False]


def test_a_window_that_only_watched_makes_no_second_match():
    first, late = both_in(SUDOKU)
    late.storage.blocked = True
    late.wait(5), mark(first, 0, 1)
    late.storage.blocked = False
    assert late.wait(4).scene.state == first.scene.state
    assert len(first.storage.items("match/")) == 1


def test_however_two_windows_take_turns_no_stored_move_is_lost():
    for seed in range(6):
        random, first = Random(seed), window(fresh()).start(SUDOKU)
        players = first, beside(first, "sudoku")
        for _ in range(40):
            before = [m.steps for m in shelf_on(Memory(first.storage.data)).matches.values()]
            player = random.choice(players)
            player.storage.blocked = random.random() < 0.3
            if player.screen != "MatchScreen":
                player.press("enter")
            elif random.random() < 0.3:
                player.wait(3, 1.5)
            else:
                player.click(f"digit:{random.randint(1, 9)}")
                if player.screen == "MatchScreen":
                    player.click("cell0", secondary=True)
            after = [m.steps for m in shelf_on(Memory(first.storage.data)).matches.values()]
            assert all(any(new[: len(old)] == old for new in after) for old in before)
        for player in players:
            player.storage.blocked = False
            ours = player.scene.match.saved.steps
            kept = shelf_on(show(player).storage).matches.values()
            assert ours and any(m.steps[: len(ours)] == ours for m in kept)
