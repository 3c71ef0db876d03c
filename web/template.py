"""Fills in the `{{places}}` of page/index.html, so that the loading page matches the game."""

import re
from gettext import GNUTranslations
from html import escape
from io import BytesIO
from pathlib import Path

from games.engine.ui.theme import THEMES
from games.locale import compiled
from web.runtime import WASM
from web.tools import WEB

PAGE = WEB / "page"
APK = "passatempo.apk"
SAY = r"\{\{say (.+?)\}\}"  # a text of the game's own
WASM_GZIP_RATIO = 0.35  # for the progress bar, as most hosts compress the interpreter


def filled_in(page: str, runtime: Path, game: Path) -> str:
    """Complete the page with its style, and the names and sizes of what it loads."""
    wasm, apk = (runtime / WASM).stat().st_size, (game / APK).stat().st_size
    share = round(apk / (apk + wasm * WASM_GZIP_RATIO), 2)
    scripts = sorted(path.name for path in game.glob("*.js"))
    values = {
        "style": (PAGE / "style.css").read_text("utf-8"),
        "themes": themes(),
        "preloads": "\n".join(
            f'<link rel="modulepreload" href="{{{{game}}}}/{s}">' for s in scripts
        ),
        "runtime": runtime.name,
        "game": game.name,
        "wasm_size": f"size: {wasm}, share: {1 - share:.2f}",
        "game_size": f"size: {apk}, share: {share}",
    }
    for name, value in values.items():
        page = page.replace(f"{{{{{name}}}}}", value)
    return translated(page)


def themes() -> str:
    """Give the game's colours as CSS variables."""
    blocks: list[str] = []
    for name, theme in THEMES.items():
        colours = " ".join(f"--{role}: #{colour:06x};" for role, colour in theme._asdict().items())
        blocks.append(f"{'[data-theme=' + name + ']' if blocks else 'html'} {{ {colours} }}")
    return "\n".join(blocks)


def translated(page: str) -> str:
    """Write each of the game's texts in both languages. The page's style hides one."""
    words = GNUTranslations(BytesIO(compiled("pt_BR")))
    both = '<span lang="en">{}</span><span lang="pt-BR">{}</span>'
    return re.sub(SAY, lambda say: both.format(say[1], escape(words.gettext(say[1]))), page)
