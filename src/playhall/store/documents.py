"""Typed documents on top of any backend."""

import asyncio
import math
import random
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec
from prometheus_client import Histogram

from playhall.store.backend import NEW, Backend, Conflict, NewerData, Record, Span, Write

T = TypeVar("T")
LAST_CHARACTER = "\U0010ffff"
PAGE = 500
COMMIT_SECONDS = Histogram("playhall_store_commit_seconds", "Time for a durable write")


@dataclass(frozen=True, slots=True)
class Stored(Generic[T]):
    id: str
    version: int
    value: T


class Collection(Generic[T]):
    """A kind of document. `tags` says under which names, and in what order, each can be listed.

    When the type changes in a way that old documents cannot be read as, append a migration: the n-th turns
    the plain data of format n into that of format n + 1.
    """

    def __init__(
        self,
        name: str,
        value_type: type[T],
        tags: Callable[[T], Mapping[str, float]] = lambda _: {},
        *,
        migrations: tuple[Callable[[Any], Any], ...] = (),
        binary: bool = False,
    ) -> None:
        self.name = name
        self.format = len(migrations) + 1
        self._type = value_type
        self._tags = tags
        self._migrations = migrations
        self._codec = msgspec.msgpack if binary else msgspec.json
        self._decoder = self._codec.Decoder(value_type)

    def put(self, id: str, value: T, expect: int | None) -> Write:
        """`expect` is the version that was read, NEW for an id that must be unused, or None to overwrite."""
        return Write(self.name, id, expect, self._codec.encode(value), self.format, self._tags(value))

    def delete(self, id: str, expect: int | None = None) -> Write:
        return Write(self.name, id, expect)

    def read(self, record: Record) -> Stored[T]:
        if record.format > self.format:
            raise NewerData(f"{self.name}/{record.id} was stored by a newer release of Playhall")
        if record.format == self.format:
            return Stored(record.id, record.version, self._decoder.decode(record.body))
        data = self._codec.decode(record.body)
        for migrate in self._migrations[record.format - 1 :]:
            data = migrate(data)
        return Stored(record.id, record.version, msgspec.convert(data, self._type))


class Store:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend

    async def get(self, collection: Collection[T], id: str) -> Stored[T] | None:
        return (await self.get_many(collection, [id])).get(id)

    async def get_many(self, collection: Collection[T], ids: Iterable[str]) -> dict[str, Stored[T]]:
        records = await self.backend.get(collection.name, list(ids))
        return {record.id: collection.read(record) for record in records}

    async def scan(
        self, collection: Collection[T], prefix: str = "", *, after: str = ""
    ) -> AsyncIterator[Stored[T]]:
        """Every document whose id is longer than `prefix`, starts with it and comes after `after`, by id."""
        after = max(after, prefix)
        while True:
            page = await self.backend.scan(collection.name, after, prefix + LAST_CHARACTER, PAGE)
            for record in page:
                yield collection.read(record)
            if len(page) < PAGE:
                return
            after = page[-1].id

    async def tagged(
        self,
        collection: Collection[T],
        tag: str,
        *,
        low: float = -math.inf,
        high: float = math.inf,
        descending: bool = False,
        offset: int = 0,
        limit: int = 100,
    ) -> list[Stored[T]]:
        """Documents with this tag, in order of its number. The cost grows with `offset + limit` only."""
        records = await self.backend.tagged(Span(collection.name, tag, low, high), descending, offset, limit)
        return [collection.read(record) for record in records]

    async def count(
        self, collection: Collection[T], tag: str, *, low: float = -math.inf, high: float = math.inf
    ) -> int:
        """The cost grows with the answer."""
        return await self.backend.count(Span(collection.name, tag, low, high))

    async def commit(self, *writes: Write) -> None:
        """All or nothing, durably. Raises Conflict or StoreUnavailable."""
        if writes:
            with COMMIT_SECONDS.time():
                await self.backend.commit(writes)

    async def update(self, collection: Collection[T], id: str, change: Callable[[T | None], T]) -> T:
        """Read, change and write one document, again if another writer came between."""
        while True:
            stored = await self.get(collection, id)
            value = change(stored.value if stored else None)
            try:
                await self.commit(collection.put(id, value, stored.version if stored else NEW))
            except Conflict:
                await asyncio.sleep(random.random() / 200)
            else:
                return value

    async def close(self) -> None:
        await self.backend.close()
