"""The techniques of the syllabus, in order of difficulty."""

from functools import cache

from games.sudoku.coach.catalogue import TECHNIQUES
from games.sudoku.coach.technique import Technique
from games.sudoku.coach.training.syllabus import CHAPTERS


@cache
def path() -> tuple[Technique, ...]:
    """List the classic techniques, easiest first, and then each variant's."""
    taught: dict[str, list[str]] = {}
    for chapter in CHAPTERS:
        for unit in chapter.units:
            taught.setdefault(chapter.kind, []).extend(unit.ids)
    return tuple(each for ids in taught.values() for each in TECHNIQUES if each.id in ids)
