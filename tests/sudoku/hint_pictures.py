"""Pictures of a drill's hint: `python -m tests.sudoku.hint_pictures FOLDER TECHNIQUE[:NUMBER]...`.

Each file has the notes of one hint side by side, at phone size.
"""

import sys
from pathlib import Path

import pygame

from tests.driver import PHONE, TAUGHT, Player, notes
from tests.sudoku.lessons.drilling import drilling, skip_to

ACROSS = 4


def picture(technique, number, **options):
    player = Player(size=PHONE, density=1.3, touch=True, reduced_motion=True, **options)
    drilling(technique, skip_to(player, technique, number))
    screens = [player.send().host.pixels.copy() for _ in notes(player.send().hint(), "")][1:]
    width, height = screens[0].size
    sheet = pygame.Surface((min(ACROSS, len(screens)) * width, -(-len(screens) // ACROSS) * height))
    for n, screen in enumerate(screens):
        sheet.blit(screen, (n % ACROSS * width, n // ACROSS * height))
    return sheet


if __name__ == "__main__":
    folder, *names = sys.argv[1:]
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name in names:
        technique, _, number = name.partition(":")
        sheet = picture(technique, int(number or 0), settings=TAUGHT)
        pygame.image.save(sheet, Path(folder) / f"{technique}-{number or 0}.png")
