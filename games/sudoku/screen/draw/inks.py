"""The colours of the inks that figures name, in each theme."""

from types import MappingProxyType
from typing import Literal

from games.engine.api.view import WHITE, Colour, Theme, mix
from games.sudoku.model.constraints.figures import Ink

Mood = Literal["unused", "plain", "wrong"]
MOODS: tuple[Mood, ...] = ("unused", "plain", "wrong")  # where figures coincide, the last shows

# On a light ground, a dark one and a black one. Each is about as strong as it can be while the inks
# of `grid.legible` keep a contrast of 4.5 over it.
WASHES = MappingProxyType(
    {
        "grey": (0xCBCCD0, 0x50545E, 0x5E5E5E),
        "mist": (0xE0E1E5, 0x414653, 0x4A4A4A),
        "steel": (0xB5B7BD, 0x555862, 0x636363),
        "slate": (0xA9B9D3, 0x465879, 0x4C648F),
        "green": (0x7FDD8A, 0x1B6531, 0x0C722C),
        "orange": (0xFFAE5C, 0x8A470C, 0x9C4E00),
        "purple": (0xE3AEF5, 0x7A3C98, 0x8E3AB8),
        "blue": (0x86CBF7, 0x175B92, 0x0A66AE),
        "gold": (0xEDD083, 0x675719, 0x756208),
        "red": (0xFBA59C, 0x9C302B, 0xB82E27),
    }
)
BLACK = 0x000000
PLATE = 0xA4AAB6  # behind what is black, where the ground is dark
FADED = (0.55, 0.4, 0.35)  # how far a wash that steps back moves towards each of those grounds


def colour(theme: Theme, ink: Ink, mood: Mood = "plain") -> Colour:
    """Give an ink's colour. Paper, black and white keep theirs, which is all that they mean."""
    if ink in ("paper", "black", "white"):
        return {"paper": theme.card, "black": BLACK, "white": WHITE}[ink]
    if ink == "ink":
        return {"unused": theme.soft, "plain": theme.ink, "wrong": theme.danger}[mood]
    if ink == "diagonal":
        return mix(theme.card, theme.good, 0.3)
    ground = {WHITE: 0, BLACK: 2}.get(theme.card, 1)
    wash = WASHES["red" if mood == "wrong" else ink][ground]
    if mood == "wrong" and ink == "mist":  # a rim or a line must still show on it
        return mix(wash, theme.card, 0.35)
    return mix(wash, theme.card, FADED[ground]) if mood == "unused" else wash


def tint(theme: Theme, ink: Ink) -> Colour:
    """Give the ground of a tinted cell."""
    if ink == "diagonal":
        return mix(theme.card, theme.good, 0.11)
    return mix(theme.card, colour(theme, ink), 0.36)
