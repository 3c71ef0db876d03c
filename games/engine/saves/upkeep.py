"""Changes to what is already on the shelf: packing and deleting."""

from contextlib import suppress

from games.engine.core.rules import Status
from games.engine.core.saved import Result, Saved, result_of
from games.engine.saves.attic import FULL_MATCHES
from games.engine.saves.shelf import Shelf
from games.engine.saves.storage import StorageError

SPARED_MATCHES = 20  # so many finished matches keep their moves when the player asks for room


def tidy(shelf: Shelf) -> None:
    """Pack what is due, and keep to the bound on replays. A failure waits for next time."""
    with suppress(StorageError):
        if shelf.tidy():
            shelf.attic.forget_moves(FULL_MATCHES)


def delete_result(shelf: Shelf, result: Result) -> None:
    """Delete a finished match."""
    shadows = shelf.history(result.game).shadows()
    shelf.delete(result.erased(), [shadow.erased() for shadow in shadows])


def delete_match(shelf: Shelf, saved: Saved, now: float) -> None:
    """Delete a copy of an unfinished match, all but its deal and its clock."""
    shelf.delete(result_of(saved, Status.PLAYING, now)._replace(deleted="here"))


def make_room(shelf: Shelf) -> int:
    """Drop all that a player can do without, and write what waits. Raises StorageError."""
    forgotten = shelf.attic.forget_moves(SPARED_MATCHES)
    shelf.attic.forget_damage()
    shelf.reload()
    tidy(shelf)
    return forgotten
