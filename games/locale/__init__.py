"""The translations: gettext catalogues, one folder a language and one file a part of the game."""

import io
from importlib.resources import files


def compiled(language: str) -> bytes:
    """Merge a language's catalogues into one, in gettext's binary form."""
    from babel.messages import Catalog, mofile, pofile  # the web build does this ahead of time

    merged = Catalog(language, fuzzy=False)
    for path in sorted((files(__package__) / language).iterdir(), key=str):
        for message in pofile.read_po(io.BytesIO(path.read_bytes())):
            if message.id:
                merged[message.id] = message
    binary = io.BytesIO()
    mofile.write_mo(binary, merged)
    return binary.getvalue()
