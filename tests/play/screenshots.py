"""Pictures to look at: `python -m tests.play.screenshots FOLDER`.

Writes every screen at desktop and phone size in both themes, and the README's picture.
"""

import sys
from pathlib import Path

import pygame

from games.engine.core.rules import Deal
from games.numbers.model.board import pairs
from tests.driver import DESKTOP, PHONE, TAUGHT, Player, notes
from tests.mastermind.tour import guess
from tests.numbers.tour import take
from tests.play.tour import tour
from tests.sudoku.samples import KILLER
from tests.sudoku.tour import answer, put


def readme_picture():
    options = {"size": (390, 844), "density": 1.5, "touch": True, "reduced_motion": True}
    numbers = Player("numbers", settings=TAUGHT, dark=True, **options)
    for move in range(10):
        found = pairs(numbers.scene.state.board)
        take(numbers, *found[move * 7 % len(found)])
    numbers.hint()
    sudoku = Player("sudoku/learn/skyscraper", settings=TAUGHT, **options)
    list(notes(sudoku.click("Drills").hint(), "hint"))
    killer = Player(settings=TAUGHT | {"sudoku.name": "Ana"}, dark=True, **options)
    killer.start(KILLER.deal()).wait(252)
    solution = answer(killer.scene.state)
    for cell in range(4, 81, 4):
        put(killer, cell, solution[cell])
    list(notes(killer.hint(), "hint"))
    mastermind = Player(settings=TAUGHT, **options).start(Deal("mastermind", "5471"))
    guess(guess(guess(mastermind, "1234"), "2561"), "6427").press("5", "4")
    screens = [p.host.pixels for p in (Player(**options), numbers, sudoku, killer, mastermind)]
    width, height = screens[0].size
    picture = pygame.Surface((len(screens) * (width + 16) + 16, height + 32))
    picture.fill((140, 143, 153))
    picture.blits([(screen, (16 + i * (width + 16), 16)) for i, screen in enumerate(screens)])
    return picture


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for device, size in ("desktop", DESKTOP), ("phone", PHONE):
        for theme in "light", "dark":
            player = Player(size=size, density=2, touch=size == PHONE, settings={"theme": theme})
            for name in tour(player):
                player.shot(folder / f"{device}-{theme}-{name}.png")
    pygame.image.save(readme_picture(), folder / "screenshot.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
