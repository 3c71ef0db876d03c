"""Small puzzles of our own, as setters' programs would write them."""

import json

import pytest

from games.engine.api.model import BadInput
from games.sudoku import formats
from games.sudoku.formats.links.packing import pack

SOLUTION = "1234341221434321"
GIVENS = "0000001001000000"
FIELDS = {
    "thermometer": [{"lines": [["R1C1", "R1C2", "R1C3", "R1C4"]]}],
    "killercage": [{"cells": ["R2C1", "R3C1"], "value": "5"}],
}


def document(givens=GIVENS, fields=FIELDS, **more):
    """Give an f-puzzles document. With no arguments, its only solution is SOLUTION."""
    size = round(len(givens) ** 0.5)
    cells = [{"value": int(digit), "given": True} if digit != "0" else {} for digit in givens]
    grid = [cells[start : start + size] for start in range(0, len(cells), size)]
    return {"size": size, "grid": grid, **fields, **more}


def payload(made):
    return pack(made if isinstance(made, str) else json.dumps(made, separators=(",", ":")))


def link(made):
    return f"https://f-puzzles.com/?load={payload(made)}"


def puzzle(made):
    [found] = formats.read(link(made))
    return found


def refusal(text):
    with pytest.raises(BadInput) as fault:
        formats.read(text)
    return str(fault.value)
