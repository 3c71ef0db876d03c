"""The families of the techniques of setters' rules."""

from games.engine.api.model import say
from games.sudoku.lessons.spotting.ask import Family
from games.sudoku.lessons.spotting.rules import cells, clues, sums, trials

FAMILIES = (
    Family(
        "rule-last-blank",
        cells.last_blank,
        say("After each new digit, look at the clues that it touches."),
    ),
    Family(
        "own-rule never-a-partner",
        cells.barred,
        say("Do this first on any board: ask which digits each rule can never have."),
    ),
    Family(
        "beside-a-digit no-partner",
        cells.partner,
        say("To find one, start from a digit or a cell with few marks, and check its partners."),
    ),
    Family(
        "shared-partner",
        cells.shared_partner,
        say("To find one, look for a cell with two partners that see each other."),
    ),
    Family(
        "rising-line",
        clues.rising,
        say("Go up and down a thermometer again whenever one of its cells loses a mark."),
    ),
    Family(
        "between-ends",
        clues.between,
        say("To find one, compare the marks of the two ends with those between them."),
    ),
    Family(
        "high-and-low thirds",
        clues.taking_turns,
        say("To find one, look for a cell that has lost a whole sort, and count along from it."),
    ),
    Family(
        "runs-left",
        clues.runs,
        say("To find one, look for a line that has a very low or a very high digit, or lacks one."),
    ),
    Family(
        "digits-in-a-circle",
        clues.circle,
        say("To find one, count a circle’s missing digits, and the cells that have room for them."),
    ),
    Family(
        "sandwich-ends sandwich-cases",
        clues.sandwich,
        say("To find one, work out how wide a sandwich can be, and slide it along its line."),
    ),
    Family(
        "least-and-most",
        sums.least_and_most,
        say("To find one, fill one side of a sum as low as you can, and the other as high."),
    ),
    Family(
        "exact-sum few-ways",
        clues.each_way,
        say("To find one, take a clue with few choices left, and try each mark of one cell."),
    ),
    Family(
        "rule-forcing",
        clues.long_way,
        say("When nothing else works, try one mark of a long clue, and fill in the rest."),
    ),
    Family(
        "rule-must-hold spoiling-mark",
        clues.needed,
        say("To find one, try to fill a clue without some digit. If you cannot, look around it."),
    ),
    Family(
        "sees-every-place",
        clues.every_place,
        say("To find one, take a digit with few places, and see how far the rules reach."),
    ),
    Family(
        "sums-across sums-together",
        sums.adding_up,
        say("To find one, look for a row, column or box that sums cover almost exactly."),
    ),
    Family(
        "blocked-filling if-filled-then",
        trials.of_a_filling,
        say("To find one, list the few ways to fill a clue, and see what each takes from others."),
    ),
    Family(
        "rules-together room-for-a-digit if-then forcing-through-rules forcing-with-branches",
        trials.of_a_mark,
        say("To find one, try a mark that forces a lot through a rule, and watch for a dead end."),
    ),
)
