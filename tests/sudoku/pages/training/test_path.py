"""Learn, and what real matches do to it."""

from games.engine.api.actions import Enter
from games.engine.core.kinds import Kind
from games.engine.core.thought import finish
from games.sudoku.coach.rating import explain
from games.sudoku.coach.training.path import path
from tests.driver import Player, go
from tests.sudoku.screen.hands import NAMED, playing
from tests.sudoku.tour import nearly_solved
from tests.sudoku.tour_coach import follow_coach, stuck_at


def test_every_technique_has_a_tile_with_a_diagram_of_its_own():
    p = Player("sudoku/learn")
    diagrams = [p.app.top.diagrams[technique.id] for technique in path()]
    assert len(set(diagrams)) == len(diagrams)
    assert all(diagram.placed or diagram.crosses for diagram in diagrams)
    assert all(p.find(f"technique:{technique.id}") for technique in path())


def test_a_mastered_stage_folds_away_and_can_be_shown():
    p = Player()
    for technique in path()[:3]:
        for drill in "abc":
            p.app.post(Enter("sudoku", "drill", technique.id + drill, {technique.id: (9,)}))
    assert "Hidden single" not in go(p, "sudoku/learn").text
    assert "Hidden single, Mastered" in p.click("Singles").text


def test_a_stall_in_a_match_is_what_to_practise_next_and_is_counted_once():
    p = follow_coach(playing(stuck_at("x-wing")), 1, lambda turn: 40).give_up()
    assert p.click("Practise: X-wing").screen == "TechniquePage"
    again = Player(p.app.stack[-2].route, storage=p.storage)
    assert "Practise next\nX-wing\nIt held you up on the last" in go(again, "sudoku/learn").text


def test_a_whole_board_needs_the_technique_and_the_next_is_another():
    p, boards = Player(settings=NAMED), set()
    for _ in range(2):
        go(p, "sudoku/learn/skyscraper").click("A whole board").press("f")
        assert p.scene.match.saved.kind == Kind.PRACTICE
        boards.add(grid := p.scene.state.board.grid)
        assert "skyscraper" in {each.technique for each in finish(explain(grid)).deductions}
    assert len(boards) == 2


def test_a_link_to_an_unknown_technique_says_so():
    assert Player("sudoku/learn/nothing").screen == "Notice"


def test_a_deal_that_was_met_before_earns_nothing():
    p = Player(settings=NAMED, reduced_motion=True).start(nearly_solved().deal(), Kind.REPEATED)
    assert "found unaided" in follow_coach(p).wait(1).text
    assert not p.app.player("sudoku").history.entries()
