"""Takes a player through See it and Spot it, by roles and names."""

from games.engine.api.model import say
from tests.short_lessons import press


def offers(player, words):
    """Tell whether there is a button with just these words, in the player's language."""
    name = player.app.setter.text(say(words))
    return any(c.action and player.app.setter.text(c.label) == name for c in player.controls)


def walk_see(player, technique):
    """Step through the worked example, up to the button that leads to the next part."""
    step = 0
    yield f"{technique.id}-see-0"
    while offers(player, "Next"):
        press(player, "Next")
        step += 1
        yield f"{technique.id}-see-{step}"


def walk_spot(player, technique):
    """Have each answer shown, up to the button that leads to the next part."""
    step = 0
    while offers(player, "Show me"):
        yield f"{technique.id}-spot-{step}"
        press(player, "Show me")
        yield f"{technique.id}-spot-{step}-shown"
        press(player, "Next")
        step += 1
    yield f"{technique.id}-spot-pattern"


def walk(player, technique):
    """Go through both parts, from the start of See it."""
    yield from walk_see(player, technique)
    press(player, "Spot it", "radio").wait(0.5, step=0.05)
    yield from walk_spot(player, technique)
