"""The steps from a position to the next digit, with only those that the digit needs."""

from math import inf

from games.engine.api.model import Thought
from games.sudoku.coach import hints
from games.sudoku.coach.catalogue import BY_ID
from games.sudoku.coach.deduction import Deduction
from games.sudoku.coach.position import Position
from games.sudoku.coach.routing.reach import Reach
from games.sudoku.coach.routing.reach import Route as Route
from games.sudoku.coach.routing.survey import Entry, Survey
from games.sudoku.model.rules import State

SINGLES_TRACED = 4  # in each round of a survey
FURTHER_ROUNDS = 1  # after the first that leads to a digit
FRESH_STARTS = 2  # when a route's first step turns out not to be needed

Known = dict[Position, Route]


def route(state: State) -> Thought[Route]:
    """Find the route. The caller knows that the board has one solution and no mistake."""
    return (yield from _route_from((yield from hints.settled(state)), {}))


def _route_from(position: Position, known: Known) -> Thought[Route]:
    """Find a route, unless this position has been met before."""
    if position not in known:
        known[position] = yield from _new_route(position, known)
    return known[position]


def _new_route(position: Position, known: Known) -> Thought[Route]:
    """Find a route. If no digit can be reached, it is just the easiest step."""
    easiest = yield from hints.easiest(position, unique=True)
    if not easiest:
        return ()
    if digit := (easiest if easiest.place else (yield from _by_rule_of_45(position))):
        return (digit,)
    ceiling = yield from hints.effort_to_a_digit(position)
    if ceiling == inf:
        return (easiest,)
    reach = Reach(position, ceiling)
    plan = (yield from _shortest(reach)) or (yield from _easiest_first(reach))
    return (yield from _steady(reach, plan, known))


def _by_rule_of_45(position: Position) -> Thought[Deduction | None]:
    """Find a lone innie or outie, which people look for before they write any mark."""
    found = []
    for name in ("innie", "outie") if position.shape.cages else ():
        found.append((yield from hints.first_deduction(BY_ID[name], position)))
    return min(filter(None, found), key=lambda step: step.effort, default=None)


def _steady(reach: Reach, plan: Route, known: Known) -> Thought[Route]:
    """Take a plan's first step, and go on as the coach would if it were asked again there."""
    for _ in range(1 + FRESH_STARTS):
        first = plan[0]
        if first.place:
            return plan
        rest = yield from _route_from(reach.start.after((), first.remove), known)
        if rest == plan[1:] or not (rest and rest[-1].place):
            return plan
        if not (shorter := (yield from reach.replayed(rest))):
            break
        plan = yield from reach.pruned(shorter)
    return (first, *rest)


def _shortest(reach: Reach) -> Thought[Route]:
    """Trace the likeliest digits of a survey, and give the shortest route found, if any."""
    survey, best, rounds, further = Survey(reach), Route(), 0, FURTHER_ROUNDS
    seen: set[tuple[object, ...]] = set()
    while (yield from survey.advance()):
        singles = [e for e in (yield from _singles(survey)) if e.causes not in seen]
        for single in singles[:SINGLES_TRACED]:
            seen.add(single.causes)
            steps = yield from survey.steps_for(single, len(best) or len(survey.entries))
            if found := (yield from reach.replayed(steps)):
                found = yield from reach.pruned(found)
                best = min(best or found, found, key=_cost)
        rounds += 1
        if best and (not further or len(best) <= rounds + 2):
            break
        further -= bool(best)
    return best


def _singles(survey: Survey) -> Thought[list[Entry]]:
    """List the singles that a survey has led to, those with fewest steps behind them first."""
    entries = []
    for name in ("hidden-single", "naked-single"):
        for step in (yield from hints.all_deductions(BY_ID[name], survey.position)):
            entries.append(survey.entry(step))
            yield
    return sorted(entries, key=lambda entry: entry.behind.bit_count())


def _cost(found: Route) -> tuple[float, ...]:
    """Prefer the shorter route, and then the easier."""
    return len(found), -sum(len(step.remove) for step in found)


def _easiest_first(reach: Reach) -> Thought[Route]:
    """Take the easiest steps up to a digit, and drop those that it does not need."""
    position, steps = reach.start, list[Deduction]()
    while not (steps and steps[-1].place) and (step := (yield from hints.easiest(position, True))):
        steps.append(step)
        position = position.after(step.place, step.remove)
    return (yield from reach.pruned(tuple(steps)))
