"""Storage is keys and text."""

from contextlib import AbstractContextManager
from typing import Literal, Protocol

# How the writes stand that a storage took, but had to finish in the background.
Backlog = Literal["done", "writing", "failing"]
Access = Literal["whole", "partial", "cleared"]


class StorageError(Exception):
    """The storage is full, blocked, locked or read-only."""


class Storage(Protocol):
    """A method that reads or writes may raise StorageError, and then has changed nothing."""

    def get(self, key: str) -> str | None:
        """Read one key."""

    def put(self, key: str, text: str) -> None:
        """Write one key, whole or not at all."""

    def delete(self, *keys: str) -> None:
        """Remove those of these keys that are there."""

    def names(self, prefix: str) -> list[str]:
        """List in order the keys that start with the prefix, without reading their texts."""

    def items(self, prefix: str) -> dict[str, str]:
        """Read every key that starts with the prefix. The keys come whole."""

    def spare(self, key: str) -> str | None:
        """Read the second copy of a key, if one is kept."""

    def erase(self) -> None:
        """Remove every key, with all copies of them."""

    def backlog(self) -> Backlog:
        """Tell whether all that was written would outlast the program."""

    def exclusive(self) -> AbstractContextManager[object]:
        """Keep other copies of the game from writing, as far as the platform can. May nest."""

    def rescued(self) -> str:
        """Name, once, the copy made of a storage file that was found damaged. Else give ""."""


class Folder(Protocol):
    """The player's data folder, for files that people may read or replace. Raises StorageError."""

    def read(self, name: str) -> bytes | None:
        """Read a file, if it is there."""

    def written(self, name: str) -> float:
        """Give when a file was last written, in seconds since 1970."""

    def write(self, name: str, data: bytes) -> None:
        """Replace a file atomically."""

    def remove(self, name: str) -> None:
        """Delete a file, and the copies that were made when it was found damaged."""
