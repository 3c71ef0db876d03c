"""Reading a player's file as text."""

from games.engine.core.message import BadInput, Message, say

FILE_LIMIT = 32 * 2**20
TOO_LARGE: Message = say("The file is larger than the limit of {size} MB.", size=FILE_LIMIT >> 20)


def decode(data: bytes) -> str:
    """Turn a file into text, or raise BadInput."""
    if len(data) > FILE_LIMIT:
        raise BadInput(TOO_LARGE)
    from charset_normalizer import from_bytes  # slow to import, and seldom needed

    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if best is None:
        raise BadInput(say("This is not a text file."))
    return str(best)
