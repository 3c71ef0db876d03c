"""Draws the app's icon: four tiles, one of them a peg."""

import os
from pathlib import Path

from web.fonts import ORIGINALS

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pygame

SIZES = (64, 180, 192, 512)  # a tab, an iPhone, and the two that a manifest needs
TILES = (("#ffc9bd", "3"), ("#ffe08f", "7"), ("#b5e6c4", "5"), ("#ffffff", ""))


def write_icons(folder: Path) -> None:
    """Write icon-SIZE.png for each size. Phones crop the edges, so the tiles keep to the middle."""
    pygame.font.init()
    font = pygame.Font(ORIGINALS / "SourceSansPro-Semibold.ttf", 230)
    large = pygame.Surface((1024, 1024), depth=32)
    large.fill("#2457c5")
    for i, (colour, digit) in enumerate(TILES):
        tile = pygame.Rect(208 + i % 2 * 316, 208 + i // 2 * 316, 292, 292)
        pygame.draw.rect(large, colour, tile, border_radius=64 if digit else 146)
        if digit:
            text = font.render(digit, True, "#222733")
            large.blit(text, text.get_rect(center=tile.center))
        else:
            pygame.draw.circle(large, "#d55e00", tile.center, 92)
    for size in SIZES:
        part = large.subsurface(152, 152, 720, 720) if size == SIZES[0] else large
        pygame.image.save(
            pygame.transform.smoothscale(part, (size, size)), folder / f"icon-{size}.png"
        )
