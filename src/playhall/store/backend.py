"""The narrow interface that a database implements: versioned documents, tags and atomic commits."""

from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Final, Protocol

from msgspec import Struct

LAYOUT: Final = 1
"""The version of the tables themselves. A database with a higher one is refused untouched."""

NEW: Final = 0
"""The version of a document that does not exist."""


class Record(Struct, frozen=True):
    id: str
    version: int
    format: int
    body: bytes
    tags: Mapping[str, float]


class Write(Struct, frozen=True):
    """Puts a document, or deletes it if `body` is None. `expect` is its present version, or None for any."""

    collection: str
    id: str
    expect: int | None
    body: bytes | None = None
    format: int = 1
    tags: Mapping[str, float] = {}


class Span(Struct, frozen=True):
    """The documents that have a tag whose number lies from `low` to `high`, both included."""

    collection: str
    tag: str
    low: float
    high: float


class Conflict(Exception):
    """A document was not at the expected version. Nothing in the commit was written."""

    def __init__(self, write: Write) -> None:
        super().__init__(f"{write.collection}/{write.id} was changed by someone else")
        self.write = write


class StoreUnavailable(Exception):
    """The database is absent, full or failing. A write that raised this may still have happened."""


class NewerData(Exception):
    """The data was written by a later release."""


class Backend(Protocol):
    async def get(self, collection: str, ids: Sequence[str]) -> list[Record]:
        """Those that exist, in any order."""

    async def scan(self, collection: str, after: str, before: str, limit: int) -> list[Record]:
        """In order of id, both bounds excluded."""

    async def tagged(self, span: Span, descending: bool, offset: int, limit: int) -> list[Record]:
        """In order of the tag's number, then of id."""

    async def count(self, span: Span) -> int: ...

    def everything(self) -> AsyncIterator[tuple[str, Record]]:
        """Every document with its collection's name, as they all stood at one instant."""

    async def commit(self, writes: Sequence[Write]) -> None:
        """All or nothing, and on disk before it returns."""

    async def close(self) -> None: ...
