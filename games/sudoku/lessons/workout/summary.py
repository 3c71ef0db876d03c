"""The end of a workout: what each position was, how it went, and the way to its lesson."""

from collections.abc import Mapping
from datetime import date

from games.engine.api import view as ui
from games.engine.api.model import Message, joined, say, verbatim
from games.sudoku.coach.catalogue import BY_ID
from games.sudoku.coach.training.syllabus import plain_name
from games.sudoku.coach.training.workout.record import POSITIONS, Trial, tries_on


def score_text(tries: Mapping[int, Trial]) -> Message:
    """Say how many of a workout's positions the player found alone."""
    found = sum(trial.found for trial in tries.values())
    return say("You found {found} of {all} at the first try.", found=found, all=POSITIONS)


class Summary(ui.Page):
    """A line for each position of a day's workout."""

    title, parent = say("Your workout"), "sudoku/learn"

    def __init__(self, day: date, app: ui.Shell) -> None:
        """Take the day on which the workout began."""
        super().__init__(app)
        self.day = day

    def fill(self, flow: ui.Flow) -> None:
        """Add the score, and the positions."""
        tries = tries_on(self.app.player("sudoku").history.entries(), self.day)
        with flow.card(score_text(tries)):
            flow.text(say("Here is what each step was. Pick one to open its lesson."), ui.SMALL)
            for slot, trial in sorted(tries.items()):
                if technique := BY_ID.get(trial.technique):
                    label = joined([verbatim(slot + 1), plain_name(technique.id)], ". ")
                    lesson = ui.Show(f"sudoku/learn/{technique.id}")
                    detail = joined([technique.name, _outcome(trial)], " · ")
                    flow.row(label, lesson, detail, id=f"position{slot}")

    def footer(self, flow: ui.Flow) -> None:
        """Add the way back to Learn."""
        flow.buttons(ui.button(say("Finish"), ui.Go("sudoku/learn"), ui.PRIMARY))


def _outcome(trial: Trial) -> Message:
    """Say how a position went, and if it came from one of the player's games."""
    outcome = say("Found at the first try") if trial.found else say("Worth another look")
    return outcome if trial.rating else joined([outcome, say("From your own game")], " · ")
