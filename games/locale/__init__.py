"""The translations: gettext catalogues, one folder a language and one file a part of the game."""

import io
from importlib.resources import files


def compiled(language: str) -> bytes:
    """Merge a language's catalogues into one, in gettext's binary form."""
    from babel.messages import mofile, pofile  # the web build does this ahead of time

    paths = sorted((files(__package__) / language).iterdir(), key=str)
    # The first keeps its header, and with it our plural forms: Babel's own have a third.
    merged, *others = (pofile.read_po(io.BytesIO(path.read_bytes())) for path in paths)
    for message in (message for catalogue in others for message in catalogue if message.id):
        merged[message.id] = message
    binary = io.BytesIO()
    mofile.write_mo(binary, merged)
    return binary.getvalue()
