"""Reading and pressing a short lesson by roles and names, in the player's language."""

from games.engine.core.message import say


def words(player, english, **args):
    return player.app.setter.text(say(english, **args))


def says(player, english):
    return words(player, english) in player.text


def press(player, english, role="button", **args):
    return player.click(words(player, english, **args), role)


def grid(player):
    """Give each cell of the board with its name, row by row."""
    [board] = [control for control in player.controls if control.role == "grid"]
    name = player.app.setter.text
    return [[(cell, name(cell.label)) for cell in row.children] for row in board.children]


def through(player, solve):
    """Solve each position with a generator, up to the last one's ways on. Yield at each screen."""
    for number in range(1, 7):
        yield f"{number}-asked"
        for name in solve(player):
            yield f"{number}-{name}"
        assert says(player, "That’s it!"), player.text
        yield f"{number}-solved"
        if words(player, "Next") not in player.text.splitlines():
            return
        press(player, "Next").wait(0.1)
    raise AssertionError("a short lesson has six positions at most")
