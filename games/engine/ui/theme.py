"""Colours, named by role."""

from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

Colour = int  # 0xRRGGBB

BLACK, WHITE, NIGHT = 0x000000, 0xFFFFFF, 0x222733


class Theme(NamedTuple):
    """The colours of one theme."""

    page: Colour
    card: Colour
    ink: Colour
    soft: Colour
    line: Colour
    well: Colour  # a hollow in the page or a card
    accent: Colour
    faint: Colour  # the accent as a background
    on_accent: Colour
    danger: Colour
    danger_faint: Colour
    good: Colour
    good_faint: Colour
    spot: Colour  # where a coach says to look


THEMES = MappingProxyType(
    {
        "light": Theme(
            *(0xF6F2EA, 0xFFFFFF, 0x222733, 0x5A6170, 0xDDD7CA, 0xE9E4D9),
            *(0x2457C5, 0xE2EAFC, 0xFFFFFF, 0xB3261E, 0xFDE4E0, 0x17693F, 0xD5F0DE, 0xFFEFBD),
        ),
        "dark": Theme(
            *(0x171A21, 0x222733, 0xECEEF3, 0xAAB1BF, 0x383F4F, 0x2A303E),
            *(0x8FB2FF, 0x2B3857, 0x11151D, 0xFFA69C, 0x4A2629, 0x84DBA6, 0x1F4030, 0x453D20),
        ),
        "contrast": Theme(
            *(0x000000, 0x000000, 0xFFFFFF, 0xEDEDED, 0xB8B8B8, 0x333333),
            *(0xFFE24D, 0x332D00, 0x000000, 0xFFB0A8, 0x4D0A05, 0x7DFFB0, 0x003D1B, 0x123A73),
        ),
    }
)


def channels(colour: Colour) -> tuple[int, int, int]:
    """Give red, green and blue."""
    return colour >> 16, colour >> 8 & 255, colour & 255


@lru_cache(maxsize=1024)
def mix(a: Colour, b: Colour, t: float) -> Colour:
    """Go a fraction of the way from one colour to another."""
    red, green, blue = (
        round(p + (q - p) * t) for p, q in zip(channels(a), channels(b), strict=True)
    )
    return red << 16 | green << 8 | blue
