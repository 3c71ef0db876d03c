"""Which results count, where a match has ended twice or a daily puzzle was first tried twice.

This is a pure function of the results, so devices that hold the same ones agree.
"""

from collections.abc import Iterable, Sequence

from games.engine.core.kinds import Kind
from games.engine.core.rules import Status
from games.engine.core.saved import Result
from games.engine.saves import days


def judged(matches: Iterable[Sequence[Result]]) -> list[Result]:
    """List the results of some matches, with those marked that give way to another."""
    results: list[Result] = []
    for endings in matches:
        results += endings if len(endings) == 1 else marked(endings)
    firsts = first_tries(results)
    return [
        result._replace(repeat=True)
        if result.day and _is_a_first_try(result) and firsts[result.day + result.form] != result
        else result
        for result in results
    ]


def marked(endings: Sequence[Result]) -> list[Result]:
    """Mark all but one of a match's endings as outdone. Deleting one gains the others nothing."""
    rivals = [
        result
        for result in endings
        if result.kind != Kind.FORKED and result.outcome != Status.PLAYING
        if result.deleted != "elsewhere"
    ]
    beaten = sorted(rivals, key=_claim)[1:]
    return [result._replace(outdone=result in beaten) for result in endings]


def first_tries(results: Iterable[Result]) -> dict[str, Result]:
    """Choose the result of each daily puzzle, by its date and then its form."""
    tries = sorted((r for r in results if r.day and _is_a_first_try(r)), key=_claim, reverse=True)
    return {result.day + result.form: result for result in tries}


def _is_a_first_try(result: Result) -> bool:
    """Tell whether a result was the first try at a daily puzzle on its own device."""
    return result.kind == Kind.DAILY and not result.deleted and not result.outdone


def _claim(result: Result) -> tuple[object, ...]:
    """Order rivals, the best first: by what a daily did for its streak, play, and then time."""
    facts = days.facts_of(result) if result.day else 0
    for_streak = not facts & days.KEPT_STREAK, not facts & days.WON_ON_TIME
    return *for_streak, result.outcome == Status.GIVEN_UP, result.ended, result.id, result.moves
