"""Takes a player through Near miss, by roles and names."""


def buttons(player):
    return {player.app.setter.text(c.label) for c in player.controls if c.role == "button"}


def walk(player, technique=None):
    """Doubt every pattern, and be shown what spoils it. End on the last note of the last task."""
    for number in range(100):
        yield f"near-miss-{number}"
        if "Show me" in buttons(player):
            player.click("Show me", "button")
        elif "No, it is not" in buttons(player):
            player.click("No, it is not", "button")
            if "Look again" in player.text:
                yield f"near-miss-{number}-wrong"
                player.click("Yes, it is safe", "button")
        elif "Next" in buttons(player):
            player.click("Next", "button")
        else:
            return
        wait_for_the_task(player)
    raise AssertionError("Near miss never ends")


def wait_for_the_task(player):
    player.wait(0.6, step=0.1)
