"""The positions of Mastermind's lessons, and what is asked of each. All use the course's rules."""

from functools import partial

from games.engine.api import view as ui
from games.engine.api.model import Message, say
from games.mastermind.cover import COMPARING, COVER, READING, SPLITTING
from games.mastermind.lessons import answering, comparing, fitting, splitting


def _ask(idea: Message, text: Message) -> ui.Note:
    """Put a question under the idea that it teaches."""
    return ui.Note(text, heading=idea)


BLACK = _ask(
    say("Black: right colour, right place."),
    say(
        "The secret is at the top. Each colour has a shape, and is called by it. "
        "Press “In place” to add a black peg for each one in its place, and confirm."
    ),
)
WHITE = _ask(
    say("White: right colour, wrong place."),
    say(
        "“Elsewhere” adds a white peg. Answer in full: a colour that the secret lacks gets no peg."
    ),
)
ALL_WHITE = _ask(
    say("Now work backwards."),
    say("Four whites: every colour is right, and none is in its place. Build a secret that fits."),
)
ONE_PEG = _ask(
    say("Few pegs tell a lot."),
    say("Only one of these colours is in the secret, and in its place. Build a secret that fits."),
)
MIXED = _ask(
    say("The pegs do not say which."),
    say("One colour stays, two move and one goes. Choose which, and build a secret that fits."),
)
ONE_MORE = _ask(
    say("Change one colour, and count."),
    say("Guess 2 changed one colour and got one more peg. Pick the colour that must be in."),
)
ONE_FEWER = _ask(
    say("A lost peg is a clue too."),
    say("This time the change lost a peg. Pick the colour that cannot be in the secret."),
)
ADDED_UP = _ask(
    say("Add the answers up."),
    say("Five pegs, but the secret has four colours. Pick the colour that was counted twice."),
)
SWAPPED = _ask(
    say("Swap two, and watch the blacks."),
    say("Guess 2 swapped two colours. On the board, pick a peg that must be in its place."),
)
ONLY_ONE = _ask(
    say("Put it together."),
    say("Only one secret fits both answers. See what the swap did to the blacks, and build it."),
)
APART = _ask(
    say("A good guess tells secrets apart."),
    say("Three secrets are left. Pick the guess that gets a different answer from each."),
)
NOT_ALIKE = _ask(
    say("Some guesses tell more."),
    say("Both of these guesses could win. Pick the one that tells all four secrets apart."),
)
NO_WIN = _ask(
    say("A guess need not be the secret."),
    say("Guessing A, B or C leaves the other two alike. Build a guess that tells all three apart."),
)
TWO_AT_ONCE = _ask(
    say("Ask two questions at once."),
    say("Square or diamond? Triangle or star? Build a guess that asks one in black, one in white."),
)
FIVE = _ask(
    say("Split all five."),
    say("Look at where they differ. Try a guess, see which stay alike, and change it."),
)

READ = (
    partial(answering.task, "1357", "1256", BLACK),
    partial(answering.task, "4263", "2413", WHITE),
    partial(fitting.task, "5162", ["1256"], ALL_WHITE),
    partial(fitting.task, "5276", ["1234"], ONE_PEG),
    partial(fitting.task, "3714", ["3175"], MIXED),
)
COMPARE = (
    partial(comparing.task, "5162", ["1234", "1235"], "in", ONE_MORE),
    partial(comparing.task, "6172", ["2461", "2431"], "out", ONE_FEWER),
    partial(comparing.task, "4716", ["1234", "4567"], "in", ADDED_UP),
    partial(comparing.task, "2657", ["6214", "2614"], "placed", SWAPPED),
    partial(fitting.task, "5327", ["3527", "3572"], ONLY_ONE),
)
SPLIT = (
    partial(splitting.task, ["2514", "2541", "2154"], ["2514", "2541"], APART),
    partial(splitting.task, ["3162", "3126", "3612", "1362"], ["3126", "3612"], NOT_ALIKE),
    partial(splitting.task, ["1235", "1236", "1237"], [], NO_WIN),
    partial(splitting.task, ["4271", "4275", "4371", "4375"], [], TWO_AT_ONCE),
    partial(splitting.task, ["5134", "5234", "5634", "5174", "5136"], [], FIVE),
)


def lesson_named(name: str) -> ui.Lesson | None:
    """Make the lesson with this id, if there is one."""
    return ui.short_lesson({READING: READ, COMPARING: COMPARE, SPLITTING: SPLIT}, name, COVER.title)
