"""A deal as a code to share: the game's name, the deal itself, and a checksum."""

import re
from binascii import crc32
from collections.abc import Collection

from games.engine.core.message import say

MISTYPED = say("This code is incomplete or mistyped. Copy all of it and try again.")
CARRIED_MATCH = r"(?i)(?:#|passatempo-)carry/([a-z2-7]*)"  # a link from Carry on elsewhere


def wrap(game: str, payload: str) -> str:
    """Make the code for a game's encoded deal."""
    return f"{game}-{payload}-{crc32(f'{game}{payload}'.encode()) & 0xFFFFFF:06x}"


def unwrapped(text: str) -> str:
    """Undo what a mail program does to a long link: it breaks it, and marks a quote with >."""
    return re.sub(r"=?\s[\s>]*|[\u00ad\u200b]", "", text)


def find(text: str, games: Collection[str]) -> tuple[str, str] | None:
    """Find a whole code in a link or a message, and give its game and payload.

    A code typed with capitals that it did not have is found too.
    """
    pattern = rf"(?=({'|'.join(games)})-([A-Za-z0-9]+)-([0-9a-f]{{6}}))"
    for code in re.finditer(pattern, text, re.IGNORECASE | re.ASCII):
        game, typed, checksum = code[1].lower(), code[2], code[3].lower()
        for payload in typed, typed.lower():
            if wrap(game, payload) == f"{game}-{payload}-{checksum}":
                return game, payload
    return None


def resembles(text: str, games: Collection[str]) -> bool:
    """Tell whether a text was meant to hold a code: it has a link of ours, or part of a code."""
    names = "|".join(games)
    start = rf"(^|/|: )({names})-\S*\s*$"
    end = r"^[A-Za-z0-9]*-[0-9a-f]{6}(/[0-9-]+)?\s*$"
    link = rf"#deal/|#({names})/|^https?://[^#?]*(#(d|de|dea|deal)?)?$"
    in_lines = re.search(f"{start}|{end}", text, re.MULTILINE | re.IGNORECASE)
    in_link = re.search(link, unwrapped(text)) and not re.search("[0-9.]{81}", text)
    return bool(in_lines or in_link)


def spell(number: int, digits: str) -> str:
    """Write a number with these digits, and no zeros in front: 0 itself is the empty text."""
    text = ""
    while number:
        number, place = divmod(number, len(digits))
        text = digits[place] + text
    return text
