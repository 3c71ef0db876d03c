"""Which line of a frozen list of daily puzzles belongs to a date."""

from datetime import date

FIRST_DAY = date(2026, 1, 5)  # a Monday


def slot(day: date, lines: int) -> tuple[int, int]:
    """Give the lap and the line for a day, in a list of whole weeks that starts on a Monday.

    A list never runs out: on every lap but 0 a game disguises the line by a symmetry of its
    rules, seeded by the day, which keeps the puzzle exactly as hard.
    """
    return divmod((day - FIRST_DAY).days, lines)
