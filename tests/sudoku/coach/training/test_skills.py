"""What is remembered, and what follows from it."""

from datetime import date, timedelta
from itertools import count

from games.engine.core.message import english
from games.engine.core.rng import Rng
from games.engine.core.saved import entry
from games.engine.saves.older import TOTALS
from games.sudoku.coach.training import skills
from games.sudoku.coach.training.path import path
from games.sudoku.coach.training.skills import (
    BOARD,
    DRILL,
    HALF,
    WHOLE,
    WORKOUT,
    Skill,
    progress_of,
)

DAY = date(2026, 12, 30)
SUBJECTS = count(1)


def tried(entries, technique, *times, day=0, after=DRILL, subject=None, worth=WHOLE):
    for seconds in times:
        when = len(entries), str(DAY + timedelta(day))
        figures = skills.tried({technique: seconds}, worth)
        entries = (*entries, entry("sudoku", after, subject or str(next(SUBJECTS)), when, figures))
    return entries


def totals(*figures):
    return (entry("sudoku", TOTALS, "", (0, ""), {"skill:x-wing": figures}),)


def skill_at(technique, entries):
    return skills.skill_at(technique, progress_of(entries, None))


def holding_back(entries):
    return skills.holding_back(path(), progress_of(entries, None)).id


def is_due(technique, entries, day):
    return skill_at(technique, entries).days_to_return(DAY + timedelta(day)) == 0


def test_three_unaided_finds_in_two_days_master_a_technique_for_good():
    progress = tried((), "full-house", 4, 6)
    assert not skill_at("full-house", progress).mastered
    progress = tried(progress, "full-house", 11, day=1)
    assert skill_at("full-house", progress).mastered and not is_due("full-house", progress, 400)
    assert skill_at("full-house", progress).usual_seconds == 7


def test_what_held_the_player_up_comes_first_until_it_is_mastered():
    progress = tried((), "x-wing", None, 20, None, after=BOARD)
    progress = tried(progress, "pointing", None, after=BOARD)
    assert holding_back(progress) == "x-wing"
    said = english(skills.held_up_text(skill_at("x-wing", progress)))
    assert said == "It held you up on 2 of the last 3 boards that needed it."
    assert holding_back(tried(tried(progress, "x-wing", 9, 9), "x-wing", 9, day=1)) == "pointing"


def test_a_weak_technique_comes_back_after_longer_and_longer_pauses():
    progress, returns = tried((), "x-wing", None, 9, 9, 9, 9, 9), []
    for day in range(200):
        if is_due("x-wing", progress, day):
            returns.append(day)
            progress = tried(progress, "x-wing", 9, 9, 9, 9, 9, day=day)
    assert returns == [1, 4, 14, 44]


def test_help_costs_a_mastered_technique_its_mastery():
    progress = tried(tried((), "x-wing", None, 9, 9), "x-wing", 9, day=1)
    assert skill_at("x-wing", progress).mastered
    progress = tried(progress, "x-wing", None, day=3)
    assert not skill_at("x-wing", progress).mastered
    assert is_due("x-wing", progress, 4)


def test_tries_taken_a_few_at_a_time_come_to_the_same_as_all_at_once():
    rng, entries, progress = Rng(0), totals(4, 1, 2, 3), None
    progress = progress_of(entries, None)
    for day in range(200):
        after, seconds = rng.choice([DRILL, BOARD]), rng.choice([None, 0.0, 12.5])
        entries = tried(entries, "x-wing", seconds, day=day // 3, after=after)
        progress = progress_of(entries[-1:], progress)
    assert progress == progress_of(entries, None) and progress.skills["x-wing"].tries == 204


def test_old_totals_are_a_baseline_that_is_never_doubled():
    passed, then_failed = (3, 700, 3, 3, 30, 3), (6, 701, 0, 3, 30, 6)
    assert skill_at("x-wing", totals(*passed)).mastered
    assert skill_at("x-wing", totals(*passed) + totals(*then_failed)) == Skill(*then_failed)
    apart = skill_at("x-wing", totals(*passed) + totals(2, 705, 0, 0, 0, 2))
    assert (apart.mastered, apart.tries) == (True, 3)
    assert skill_at("x-wing", tried(totals(*passed), "x-wing", None)).tries == 4


def test_any_stored_figures_give_a_record():
    for figures in (), (1,), (9, 10**9, 99), tuple(range(20)), (1, 0, 0, 0, 0, 0, 0, 10**6):
        skill = skill_at("x-wing", totals(*figures))
        assert english(skill.standing) and (skill.days_to_return(DAY) or 0) >= 0


def test_what_real_boards_showed_unaided_needs_no_lesson():
    assert skill_at("full-house", tried((), "full-house", 3, after=BOARD)).at_ease
    assert not skill_at("full-house", tried((), "full-house", 3)).at_ease


def test_the_same_board_over_again_adds_nothing():
    twice = tried((), "x-wing", 5, 5, after=BOARD, subject="a board")
    assert skill_at("x-wing", twice).tries == 1
    assert skill_at("x-wing", tried(twice, "x-wing", 5, after=BOARD)).tries == 2


def test_no_number_of_finds_in_one_day_is_mastery():
    for topic in DRILL, BOARD, WORKOUT:
        today = tried((), "x-wing", *[9] * 20, after=topic)
        skill = skill_at("x-wing", today)
        assert english(skill.standing) == "2 of 3" and skill.waits(DAY) and not skill.mastered
        assert "tomorrow" in english(skill.to_master(DAY))
        assert "once more" in english(skill.to_master(DAY + timedelta(1)))
        assert skill_at("x-wing", tried(today, "x-wing", 9, day=1, after=topic)).mastered


def test_a_day_whose_finds_were_all_lost_is_not_one_of_the_two():
    lost = tried((), "x-wing", 9, None)
    assert not skill_at("x-wing", tried(lost, "x-wing", 9, 9, 9, day=1)).mastered


def test_a_find_with_a_clue_counts_for_half():
    standings = [tried((), "x-wing", *[9] * n, worth=HALF) for n in range(4)]
    said = [english(skill_at("x-wing", each).standing) for each in standings]
    assert said == ["Not tried yet", "½ of 3", "1 of 3", "1½ of 3"]


def test_what_was_mastered_in_one_day_under_the_older_rule_stays_mastered():
    when, figures = (0, str(DAY)), {"x-wing": (9,)}
    older = tuple(entry("sudoku", DRILL, f"older {n}", when, figures) for n in range(3))
    for before in older, totals(3, DAY.toordinal(), 3, 3, 30, 3):
        assert skill_at("x-wing", before).mastered
        assert skill_at("x-wing", tried(before, "x-wing", 9, worth=HALF)).mastered
    assert not skill_at("x-wing", tried(older[:2], "x-wing", 9)).mastered
    assert skill_at("x-wing", tried(totals(2, 700, 2, 2, 9, 2), "x-wing", 9)).mastered
