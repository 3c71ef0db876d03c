"""Links to a puzzle that we can neither read nor ask for. Each is refused by name."""

import re

from games.engine.api.model import BadInput, say

PROGRAMS = (("Penpa", r"/penpa-edit|penpa\.app"), ("Sudoku Maker", r"sudokumaker\.app"))
FORWARDING = re.compile(r"tinyurl\.com/\w|bit\.ly/\w|f-puzzles\.com/?\?id=")


def refusal(text: str) -> BadInput | None:
    """Say what to do about such a link, if a text has one."""
    for name, address in PROGRAMS:
        if re.search(address, text):
            cause = say(
                "Links of {program} are not read here. Ask the setter for a SudokuPad link.",
                program=name,
            )
            return BadInput(cause)
    if FORWARDING.search(text):
        cause = say("This link only leads to another. Open it, and copy the address it leads to.")
        return BadInput(cause)
    return None
