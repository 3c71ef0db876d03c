"""Simple colouring: pairs of one digit, joined end to end, split its places into two teams."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine.core.message import Message, say
from games.sudoku.coach import words
from games.sudoku.coach.position import (
    HOUSES,
    INSIDE,
    SEEN_FROM,
    Cells,
    House,
    Position,
    area_of,
    first,
    marks,
    members,
    union,
)
from games.sudoku.coach.step import Finding, Findings, Frame, Link
from games.sudoku.grid import DIGITS


class Web(NamedTuple):
    """Connected pairs. Exactly one of the two teams holds the digit, in all its cells."""

    digit: int
    teams: tuple[Cells, Cells]
    pairs: tuple[tuple[House, Cells], ...]


def colourings(position: Position) -> Findings:
    """Find a team that clashes with itself, or cells that see both teams. Small webs first."""
    webs = [web for digit in DIGITS for web in _webs(position, digit) if len(web.pairs) > 1]
    for web in sorted(webs, key=lambda web: len(web.pairs)):
        yield from _clashes(web)
        one, other = (union(SEEN_FROM[cell] for cell in members(team)) for team in web.teams)
        if victims := position.places[web.digit] & one & other & ~union(web.teams):
            why = say(
                "A cell that shares a row, column or box with both teams cannot be {digit}.",
                digit=web.digit,
            )
            yield _finding(web, why, victims)


def _webs(position: Position, digit: int) -> Iterator[Web]:
    """Grow each web from one of its pairs."""
    left = position.pairs(digit)
    while left:
        teams, used = [1 << first(left[0][1]), 0], []
        while pair := next((pair for pair in left if pair[1] & (teams[0] | teams[1])), None):
            left.remove(pair)
            if fresh := pair[1] & ~(teams[0] | teams[1]):
                teams[bool(pair[1] & teams[0])] |= fresh
                used.append(pair)
        yield Web(digit, (teams[0], teams[1]), tuple(used))


def _clashes(web: Web) -> Findings:
    """Find a team with two cells in one house."""
    for team in web.teams:
        house = next((h for h in HOUSES if (team & INSIDE[h]).bit_count() > 1), None)
        if house is not None:
            why = say(
                "The cells in {cells} are on the same team and share {house}. "
                "That team cannot be the {digit}s.",
                cells=words.cells_name(team & INSIDE[house]),
                house=words.house_name(house),
                digit=web.digit,
            )
            yield _finding(web, why, team)


def _finding(web: Web, why: Message, victims: Cells) -> Finding:
    """Explain the two teams, and then the reason given."""
    digit, houses, remove = web.digit, [house for house, _ in web.pairs], marks(victims, web.digit)
    one, other = web.teams
    links = (Link(marks(p & one, digit), marks(p & other, digit), True) for _, p in web.pairs)
    facts = say(
        "In each of {houses}, {digit} has only two places: one is {digit} and the other is not.",
        houses=words.houses_name(houses), digit=digit,
    )  # fmt: skip
    team = say("Put the two on opposite teams. One team is {cells}.", cells=words.cells_name(one))
    rival = say(
        "The other is {cells}. One whole team is {digit}s, and the other has none.",
        cells=words.cells_name(other), digit=digit,
    )  # fmt: skip
    cells = tuple(members(one | other))
    frame = Frame(facts, cells, marks(one, digit), marks(other, digit), tuple(links))
    look = say("Look for rows, columns and boxes where {digit} has only two places.", digit=digit)
    frames = frame.then(team, rival, why, words.cross_out(remove))
    return Finding(look, area_of(houses), frames, remove)
