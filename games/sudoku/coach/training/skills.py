"""The player's skill at each technique, worked out from their tries, and what to practise next.

A technique gains a point of *strength* each time that it is found unaided, and loses one when it
needs help. Three points are mastery. One that ever needed help comes back after a pause that
grows with its strength, and only such a return, on a later day, takes it past three.

Only the tries are stored. An entry is one drill or one board, and its figures give, for each
technique, the seconds that finding it took, or nothing if it needed help.
"""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from games.engine.api.model import TOTALS, Entry, Figures, Message, count, say
from games.sudoku.coach.technique import Technique

MASTERED = 3
PAUSES = (0, 1, 1, 3, 10, 30)  # days until a technique comes back, by its strength
RETIRED = len(PAUSES)  # the strength at which it no longer does
RECENT = 3  # how many of the latest boards that needed a technique are remembered

DRILL, BOARD = "drill", "board"  # the topics of entries
OLD_NAME = "skill:"  # what format 2 put before a technique's id


class Skill(NamedTuple):
    """The record of one technique. Format 2 stored its fields, in this order."""

    tries: int = 0  # drills finished, and boards that showed whether the player could do it
    day: int = 0  # of the latest try, as an ordinal
    strength: int = 0
    unaided: int = 0  # the tries in which it was found without help
    seconds: int = 0  # that those took together
    drills: int = 0
    boards: int = 0
    held_up: int = 0  # a bit for each recent board, the latest lowest: it took a hint or a stall

    @property
    def mastered(self) -> bool:
        """Whether it was found unaided often enough."""
        return self.strength >= MASTERED

    @property
    def at_ease(self) -> bool:
        """Whether it is mastered, or has come up in real matches and never needed help."""
        return self.mastered or (self.boards > 0 and self.unaided >= self.tries)

    @property
    def usual_seconds(self) -> int:
        """The mean time that it took to find unaided."""
        return round(self.seconds / max(1, self.unaided))

    def days_to_return(self, today: date) -> int | None:
        """Give the days until it comes back: 0 if it is due, and None if it need not."""
        return self.pause_left(today.toordinal())

    def pause_left(self, today: int) -> int | None:
        """Give the same for a day's ordinal."""
        if self.unaided >= self.tries or self.strength >= RETIRED:
            return None
        waited = max(0, today - self.day)
        return max(0, PAUSES[self.strength] - waited)


class Suggestion(NamedTuple):
    """The one thing to practise next, and why."""

    technique: Technique
    reason: Message


class Progress(NamedTuple):
    """What the entries so far come to."""

    skills: dict[str, Skill]  # by the technique's id
    subjects: set[str]  # a drill's match, or a board's fingerprint: a board counts only once


def skill_at(technique: str, progress: Progress) -> Skill:
    """Give the player's record of a technique."""
    return progress.skills.get(technique, Skill())


def tried(seconds: Mapping[str, float | None]) -> Figures:
    """Give an entry's figures, from the time that each technique took, or None if it had help."""
    return {name: () if taken is None else (round(taken),) for name, taken in seconds.items()}


def progress_of(entries: Sequence[Entry], before: Progress | None) -> Progress:
    """Add entries, the oldest first, to what came before. Format 2's totals are the oldest."""
    skills, subjects = progress = before or Progress(_baseline(entries), set())
    for entry in entries:
        if entry.topic in (DRILL, BOARD) and entry.date and entry.subject not in subjects:
            subjects.add(entry.subject)
            day = date.fromisoformat(entry.date).toordinal()
            for name, seconds in entry.figures.items():
                skills[name] = _after(skills.get(name, Skill()), entry.topic, seconds, day)
    return progress


def _baseline(entries: Sequence[Entry]) -> dict[str, Skill]:
    """Unite the totals that format 2 left on each device, without counting any try twice.

    One that another has grown out of is dropped. The rest may share tries, so they are not added:
    each figure is the greatest of them.
    """
    found: dict[str, set[Skill]] = {}
    for totals in (entry.figures for entry in entries if entry.topic == TOTALS):
        for name, figures in totals.items():
            found.setdefault(name, set()).add(Skill(*figures[: len(Skill._fields)]))
    baseline = {}
    for name in (name for name in found if name.startswith(OLD_NAME)):
        skills = found[name]
        latest = [a for a in skills if not any(_grew_out_of(b, a) for b in skills)]
        baseline[name.removeprefix(OLD_NAME)] = Skill(*map(max, zip(*latest, strict=True)))
    return baseline


def _grew_out_of(later: Skill, skill: Skill) -> bool:
    """Tell whether more tries could have turned one record into another."""
    growing = ("day", "unaided", "seconds", "drills", "boards")
    needed_help = later.tries - later.unaided >= skill.tries - skill.unaided
    grown = all(getattr(later, name) >= getattr(skill, name) for name in growing)
    return later.tries > skill.tries and needed_help and grown


def _after(skill: Skill, topic: str, taken: Sequence[int], today: int) -> Skill:
    """Give a technique's record after a try. Years of them pass through here at each start."""
    tries, day, strength, unaided, seconds, drills, boards, held_up = skill
    if not taken:
        day, strength = today, max(0, min(strength, MASTERED) - 1)
    elif strength < MASTERED or skill.pause_left(today) == 0:  # else too soon to show it has stuck
        day, strength = today, strength + 1
    if taken:
        unaided, seconds = unaided + 1, seconds + taken[0]
    if topic == BOARD:
        boards, held_up = boards + 1, (held_up * 2 + (not taken)) % (1 << RECENT)
    else:
        drills += 1
    return Skill(tries + 1, day, strength, unaided, seconds, drills, boards, held_up)


def suggest(path: Sequence[Technique], progress: Progress, today: date) -> Suggestion:
    """Choose what held the player up, else what is due back, else the path's next technique."""
    skills = {technique: skill_at(technique.id, progress) for technique in path}
    if weak := holding_back(path, progress):
        return weak
    if due := [technique for technique in path if skills[technique].days_to_return(today) == 0]:
        weakest = min(due, key=lambda technique: skills[technique].strength)
        return Suggestion(weakest, say("It needed help before. See whether it has stuck."))
    for technique in path:
        if not skills[technique].at_ease:
            return Suggestion(technique, say("It is the next one on your path."))
    oldest = min(path, key=lambda technique: (skills[technique].day, skills[technique].drills))
    return Suggestion(oldest, say("You know them all. This one has waited longest."))


def holding_back(path: Sequence[Technique], progress: Progress) -> Suggestion | None:
    """Choose the technique that held the player up most on recent boards, until it is mastered."""
    skills = {technique: skill_at(technique.id, progress) for technique in path}
    weak = [each for each, skill in skills.items() if skill.held_up and not skill.mastered]
    if not weak:
        return None
    worst = max(weak, key=lambda technique: skills[technique].held_up.bit_count())
    return Suggestion(worst, held_up_text(skills[worst]))


def held_up_text(skill: Skill) -> Message:
    """Say how a technique went on the recent boards that needed it."""
    return count(
        "It held you up on the last board that needed it.",
        "It held you up on {times} of the last {n} boards that needed it.",
        min(skill.boards, RECENT),
        times=skill.held_up.bit_count(),
    )
