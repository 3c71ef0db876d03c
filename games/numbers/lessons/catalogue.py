"""The positions of the lessons of Numbers, and what is asked of each."""

from functools import partial

from games.engine.api import view as ui
from games.engine.api.model import say
from games.numbers.cover import BLOCKING, COVER, PARITY
from games.numbers.lessons import clearing, picking

NO_PARTNER = ui.Note(
    say("Partners are equal or add up to 10, and share a colour. Pick the one with no partner."),
    heading=say("Numbers go two at a time."),
)
ONE_OVER = ui.Note(
    say("1s count with 9s, 2s with 8s, and so on. Pick a number of the colour whose count is odd."),
    heading=say("An odd count leaves one over."),
)
COUNT_FIRST = ui.Note(
    say("Take two from an odd count, and it is still odd. Pick a number of the odd colour."),
    heading=say("Count before you play."),
)
DOUBLED = ui.Note(
    say("Three 5s will leave one over. Refill copies every number: use it, and clear the board."),
    heading=say("A refill makes every count even."),
)
NEEDED = ui.Note(
    say("Count each colour. Then clear the board, with a refill only if it needs one."),
    heading=say("Does it need a refill?"),
)
WAITING = ui.Note(
    say("Every number here has a partner, yet four of them can never go. Pick one of those."),
    heading=say("Two pairs can block each other."),
)
LINED_UP = ui.Note(
    say("These two pairs take turns along the rows too, but one can still meet. Clear the board."),
    heading=say("Look down the columns."),
)
CHOOSE = ui.Note(
    say("The 3s and 7s can pair up in several ways. See what each leaves, and clear the board."),
    heading=say("Look at what a pair leaves."),
)
LAST_TWO = ui.Note(
    say("Before a colour is down to its last two, check that they can meet. Clear the board."),
    heading=say("Mind the last two."),
)
ALONE = ui.Note(
    say("Clear the board. Only one of the first pairs is safe."), heading=say("Put it together.")
)

TWICE = say("Twice any count is even, so after a refill every number has a partner.")
EVEN = say("Even counts were enough here. They are not always: the next lesson shows why.")
WAY_OUT = say("A pair that shares a column or a diagonal can go first, and free the other.")
NOT_IN_TURNS = say("You kept the last two pairs from blocking each other.")
LOOK_AHEAD = say("When a number has two partners, look at what each choice leaves behind.")
IN_A_GAME = say("Near the end of a game, count each colour and watch its last two.")

ODD_OR_EVEN = (
    partial(picking.odd_count, ["v2v8v3vvv", "vv5v7v4v5"], NO_PARTNER),
    partial(picking.odd_count, ["1v46v9v2v", "v8v1v3v7v"], ONE_OVER),
    partial(picking.odd_count, ["52v7v41v8", "v93v5v2v6", "8v5v2v5vv"], COUNT_FIRST),
    partial(clearing.task, ["3v7v5vvv5", "vvv5vvvvv"], DOUBLED, TWICE, refills=1),
    partial(clearing.task, ["v4v2v8vvv", "vv1v9v6vv"], NEEDED, EVEN, refills=1),
)
BLOCKS = (
    partial(picking.blocked, ["3v2vv55vv", "v46vv7vv8"], WAITING),
    partial(clearing.task, ["v1vvv4vvv", "vvv9v6vvv"], LINED_UP, WAY_OUT),
    partial(clearing.task, ["vvvv3vv7v", "vv3vv67v6"], CHOOSE, NOT_IN_TURNS),
    partial(clearing.task, ["v586vv25v", "v6vv64vvv"], LAST_TWO, LOOK_AHEAD),
    partial(clearing.task, ["vvv1vv4v2", "vv16v61vv", "vv81v4vvv"], ALONE, IN_A_GAME),
)


def lesson_named(name: str) -> ui.Lesson | None:
    """Make the lesson with this id, if there is one."""
    return ui.short_lesson({PARITY: ODD_OR_EVEN, BLOCKING: BLOCKS}, name, COVER.title)
