"""Chains and nets, checked from their pictures by rules that share no code with the search."""

from itertools import combinations, islice, pairwise, product

import pytest

from games.sudoku.coach.catalogue import BY_ID
from games.sudoku.coach.training.drills import drill
from games.sudoku.model.shape import STANDARD

CELLS, DIGITS, PEERS, UNITS = STANDARD.cells, STANDARD.digits, STANDARD.peers, STANDARD.houses


def findings(technique):
    positions = [drill(technique, number).position for number in range(3)]
    uses = {position: filter(None, BY_ID[technique].find(position)) for position in positions}
    found = [(position, finding) for position in uses for finding in islice(uses[position], 8)]
    assert found
    return found


def needs(position):
    """The candidates of each blank, and of each missing digit in each unit."""
    live = {(c, d) for c in CELLS for d in DIGITS if position.masks[c] >> d & 1}
    by_cell = [{(c, d) for d in DIGITS} for c in CELLS]
    by_unit = [{(c, d) for c in unit} for unit in UNITS for d in DIGITS]
    return [ways & live for ways in by_cell + by_unit if ways & live]


def fillings(position, cells):
    """Every way to fill some cells with no clash among them."""
    options = [[(c, d) for d in DIGITS if position.masks[c] >> d & 1] for c in cells]
    ways = [way for way in product(*options) if not any(clash(a, b) for a in way for b in way)]
    assert ways
    return map(set, ways)


def two_needs_clash_without(position, lost):
    """Whether two needs that share no candidate could then not both be met."""
    touched = [ways for ways in needs(position) if ways & lost]
    pairs = ((a - lost, b - lost) for a, b in combinations(touched, 2) if not a & b)
    return any(all(clash(x, y) for x in a for y in b) for a, b in pairs)


def clash(one, other):
    (a, x), (b, y) = one, other
    return x != y if a == b else x == y and b in PEERS[a]


@pytest.mark.parametrize(
    "name",
    [
        "x-chain",
        "xy-chain",
        "alternating-chain",
        "grouped-chain",
        "als-xy-wing",
        "als-chain",
        "almost-fish-chain",
    ],
)
def test_a_chain_alternates_true_links_and_both_ends_rule_out_its_victims(name):
    for position, finding in findings(name):
        links = finding.frames[-1].links
        assert [link.strong for link in links] == [True, False] * (len(links) // 2) + [True]
        assert [link.end for link in links[:-1]] == [link.start for link in links[1:]]
        adding = [b for a, b in pairwise(finding.frames) if a.links != b.links]
        for (start, end, strong), frame in zip(links, adding, strict=True):
            if not strong:
                assert all(clash(a, b) for a in start for b in end)
            elif {*start, *end} in needs(position):
                continue
            elif len({digit for _, digit in start + end}) == 1:
                assert name == "almost-fish-chain"
                assert two_needs_clash_without(position, {*start, *end})
            else:
                assert name.startswith("al") and name != "alternating-chain"
                assert all(way & {*start, *end} for way in fillings(position, frame.cells))
        assert all(clash(c, end) for c in finding.remove for end in links[0].start + links[-1].end)
        assert [frame.links for frame in adding] == [links[: n + 1] for n in range(len(links))]


def follows(position, placed):
    """Whether each digit is a single given those before it, and the last leaves a need unmet."""
    left = needs(position)
    for index, candidate in enumerate(placed):
        if index and {candidate} not in left:
            return False
        left = [{c for c in ways if not clash(c, candidate)} for ways in left]
    return set() in left


@pytest.mark.parametrize("name", ["forcing-chain", "forcing-net"])
def test_forcing_supposes_once_and_shows_each_single_on_the_way_to_a_dead_end(name):
    for position, finding in findings(name):
        placed = finding.frames[-1].on
        assert finding.remove == placed[:1]
        assert follows(position, placed)
        assert not follows(position, placed[:-1])
        assert [len(frame.on) for frame in finding.frames[:-2]] == list(range(1, len(placed) + 1))
        used = {link.start[0] for link in finding.frames[-1].links if not link.strong}
        assert used == set(placed)
