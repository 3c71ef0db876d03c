import pytest

from games.engine.api.model import Deal, Kind, Saved, replay
from games.mastermind.model import rules
from games.mastermind.model.upgrade import from_version_1

SAVED = Saved("a", Deal("mastermind", "1357"), Kind.RANDOM).with_steps([("guess 1234",)])


@pytest.mark.parametrize(
    ("draft", "row", "crossed"),
    [("5600 27", "5600", {"2", "7"}), ("0000 1", "0000", {"1"}), ("0170 ", "0170", set())],
)
def test_a_draft_becomes_a_step(draft, row, crossed):
    state = replay(from_version_1(SAVED, draft), rules).state
    assert (len(state.turns), state.draft.row, state.draft.crossed) == (1, row, crossed)


@pytest.mark.parametrize("draft", ["", "0000 ", "5500 ", "56 2", "x"])
def test_an_empty_or_damaged_draft_costs_no_guess(draft):
    assert from_version_1(SAVED, draft) == SAVED
