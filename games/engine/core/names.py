"""Players' names."""

NAME_LIMIT = 16


def clean(text: str) -> str:
    """Keep what can be printed, with single spaces between words, up to the limit."""
    words = ("".join(filter(str.isprintable, word)) for word in text.split())
    return " ".join(filter(None, words))[:NAME_LIMIT].strip()
