"""Chains: strong and weak links in turn, which prove that one of the two ends is true."""

from functools import partial

from games.engine.api.model import say
from games.sudoku.coach.bits import first
from games.sudoku.coach.chains.links import Allowed, Graph, graph_of
from games.sudoku.coach.chains.numbering import NUMBERS, listed
from games.sudoku.coach.chains.search import Chain, shortest_chains
from games.sudoku.coach.chains.walk import walk
from games.sudoku.coach.deduction import Finding, Findings
from games.sudoku.coach.position import Position
from games.sudoku.coach.technique import CHAINS, Technique

X_CHAIN = Allowed(strong_in_house=True)
XY_CHAIN = Allowed(strong_in_cell=True)
ALTERNATING = Allowed(strong_in_house=True, strong_in_cell=True, weak_in_cell=True)
GROUPED = ALTERNATING._replace(crossings=True)
ONLY_GROUPS = Allowed(groups=True)
THROUGH_GROUPS = GROUPED._replace(groups=True)
THROUGH_FISH = THROUGH_GROUPS._replace(fish=True)

ANY_LENGTH = range(2, NUMBERS)  # in strong links
THREE_GROUPS = range(3, 4)
EFFORT_PER_LINK = 0.05  # past the three links of the shortest chain


def chains(allowed: Allowed, position: Position, strong_links: range = ANY_LENGTH) -> Findings:
    """Find the chains of one kind, shortest first."""
    graph = yield from graph_of(position, allowed)
    for chain in shortest_chains(graph, strong_links):
        yield _finding(position, graph, chain) if chain else None


def _finding(position: Position, graph: Graph, chain: Chain) -> Finding:
    """Say where a chain starts, and walk it."""
    start, remove = graph.nodes[chain.path[0]], tuple(sorted(listed(chain.victims)))
    claim, sets, frames = walk(position, graph, chain.path, remove)
    box = position.geometry.box_of[first(start.cells)]
    look = say(
        "Start from a marked {digit} in {house}. What follows if it is wrong?",
        digit=start.digit,
        house=position.words.this_house(box),
    )
    links = len(chain.path) - 1
    area, extra = position.geometry.area([box]), EFFORT_PER_LINK * (links - 3)
    return Finding(look, area, frames, remove, extra=extra, claim=claim, sets=sets)


TECHNIQUES = (
    Technique(
        id="x-chain",
        effort=6.0,
        name=say("X-chain"),
        family=CHAINS,
        find=partial(chains, X_CHAIN),
        idea=say(
            "Follow one digit: if it is not here, it is there, so it is not in the next cell, and "
            "so on. One of the two ends holds it."
        ),
    ),
    Technique(
        id="xy-chain",
        effort=6.2,
        name=say("XY-chain"),
        family=CHAINS,
        find=partial(chains, XY_CHAIN),
        idea=say(
            "Cells with two marks each force the next, like dominoes. If the first is not a "
            "certain digit, the last one is."
        ),
    ),
    Technique(
        id="alternating-chain",
        effort=6.6,
        name=say("Alternating chain"),
        family=CHAINS,
        find=partial(chains, ALTERNATING),
        idea=say(
            "“If not this, then that” and “if that, then not the next” take turns, with any "
            "digits. One of the two ends is true."
        ),
    ),
    Technique(
        id="grouped-chain",
        effort=7.3,
        name=say("Grouped chain"),
        family=CHAINS,
        find=partial(chains, GROUPED),
        idea=say(
            "An alternating chain in which a digit’s places where a box and a line cross may "
            "count as one."
        ),
    ),
    Technique(
        id="als-xy-wing",
        effort=7.5,
        name=say("ALS-XY-wing"),
        family=CHAINS,
        find=partial(chains, ONLY_GROUPS, strong_links=THREE_GROUPS),
        idea=say(
            "An XY-wing made of three groups, each with one digit to spare. The middle group "
            "takes a digit from one of the other two, which then needs all the rest."
        ),
    ),
    Technique(
        id="als-chain",
        effort=7.8,
        name=say("ALS chain"),
        family=CHAINS,
        find=partial(chains, THROUGH_GROUPS),
        idea=say(
            "An alternating chain that may pass through a group with one digit to spare: if the "
            "group loses one digit, it holds each of the others."
        ),
    ),
    Technique(
        id="almost-fish-chain",
        effort=8.6,
        name=say("Almost-fish chain"),
        family=CHAINS,
        find=partial(chains, THROUGH_FISH),
        idea=say(
            "A chain that may also pass through a finned X-wing: "
            "if the fin does not hold the digit, the X-wing does."
        ),
    ),
)
