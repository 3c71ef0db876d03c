"""The tips of a first match of Mastermind."""

from games.engine.api.model import NOTHING, Message, say
from games.mastermind.screen.view import MastermindScene


def tip(scene: MastermindScene) -> Message:
    """Lead through the first two guesses."""
    shape, turns = scene.state.shape, len(scene.state.turns)
    if turns > 2:
        return NOTHING
    if turns == 1 or scene.state.codemaker:
        return say("Black: right colour, right place. White: right colour, wrong place.")
    if turns == 2:
        return say("Compare the answers. Press an earlier row to reuse it.")
    if scene.state.draft.whole:
        return say("Now press Confirm to get your answer.")
    if shape.repeats:
        return say(
            "{pegs} pegs are hidden, and colours may repeat. Pick a first guess.", pegs=shape.pegs
        )
    return say(
        "{pegs} colours are hidden. Pick {pegs} different ones as a first guess.", pegs=shape.pegs
    )
