"""Ways in which a player of some skill might find a step or miss it. None is the estimate's."""

from collections.abc import Callable
from math import erf, sqrt
from typing import NamedTuple

from games.engine.api.model import Rng

LEARNT_A_DAY = 0.15  # about a level in two weeks


class Learner(NamedTuple):
    """A player. Their skill is the rating of the steps that they find half of the time."""

    skill: float  # on the last day
    rng: Rng
    days_left: int = 0


Finds = Callable[[Learner, str, float], bool]  # given a step's technique and its rating


def chance(rng: Rng) -> float:
    """Draw a number from 0 to 1."""
    return rng.below(10_000) / 10_000


def sharp(player: Learner, technique: str, rating: float) -> bool:
    """Find all that is within their skill, and nothing else."""
    return rating <= player.skill


def noisy(player: Learner, technique: str, rating: float) -> bool:
    """Have good and bad moments, with a standard deviation of 1.5: most of a level."""
    return chance(player.rng) < (1 + erf((player.skill - rating) / (1.5 * sqrt(2)))) / 2


def uneven(player: Learner, technique: str, rating: float) -> bool:
    """Find each technique up to 2 easier or harder than it is rated, always by the same amount."""
    return rating + 4 * chance(Rng(f"{player.skill} {technique}")) - 2 <= player.skill


def careless(player: Learner, technique: str, rating: float) -> bool:
    """Miss a quarter of what is within their skill."""
    return rating <= player.skill and chance(player.rng) >= 0.25


def learning(player: Learner, technique: str, rating: float) -> bool:
    """Get better every day."""
    skill = player.skill - LEARNT_A_DAY * player.days_left
    return rating <= skill + chance(player.rng) - 0.5


MODELS = (sharp, noisy, uneven, careless, learning)
