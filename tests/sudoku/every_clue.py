"""A shape with every kind of constraint that is drawn, some in each other's way."""

from games.sudoku.model.constraints.kind import Constraint
from games.sudoku.model.shape import Shape
from games.sudoku.model.shape_data import checked


def cells(text):
    """Read cells that are written as a row and a column: "11 12 23"."""
    return tuple((int(row) - 1) * 9 + int(column) - 1 for row, column in text.split())


def clue(kind, text="", *numbers):
    return Constraint(kind, cells(text), numbers)


def shape_of(*clues):
    return checked(Shape(9, (), clues))


EVERY_CLUE = shape_of(
    clue("thermometer", "11 12 13 24"),
    clue("thermometer", "11 21 31"),
    clue("whisper", "12 13 24 25 15", 5),
    clue("whisper", "17 18 19 29 38", 4),
    clue("whisper", "26 27 37", 2),
    clue("renban", "41 42 52 51 41"),
    clue("renban", "52 63 64"),
    clue("palindrome", "33 34 45 46"),
    clue("entropic", "47 48 59 69 68"),
    clue("region-sum", "44 54 55 56 67 68 69"),
    clue("between", "71 72 83 84"),
    clue("arrow", "75 76 87", 1),
    clue("arrow", "75 65 66", 1),
    clue("arrow", "91 92 93 94 95", 2),
    clue("white-dot", "22 23", 1),
    clue("white-dot", "61 62", 3),
    clue("black-dot", "22 32", 2),
    clue("black-dot", "81 82", 3),
    clue("xv", "35 36", 10),
    clue("xv", "39 49", 5),
    clue("quadruple", "77 78 87 88", 1, 2, 3, 4),
    clue("odd", "21"),
    clue("even", "57"),
    clue("cage", "88 89 98 99", 20),
    clue("cage", "16 36", 11),
    clue("cage", "73 74"),
    clue("cage", "85 86 96", 15),
    clue("cage", "85 86", 7),
    clue("extra-region", "14 23 28 43 53 58 79 97 82"),
    clue("diagonal", "11 22 33 44 55 66 77 88 99"),
    clue("little-killer", "13 22 31", 12),
    clue("little-killer", "15 26 37 48 59", 25),
    clue("sandwich", "14 24 34 44 54 64 74 84 94", 10),
    clue("sandwich", "51 52 53 54 55 56 57 58 59", 0),
)
