"""Fills an empty store with another's documents, and proves that every one arrived unchanged."""

import hashlib
from collections.abc import AsyncIterable, AsyncIterator

import msgspec
from msgspec import Struct

from playhall.kit import BadInput
from playhall.store.backend import Write
from playhall.store.documents import Collection, Store

UNFINISHED = Collection("unfinished-copy", bool)
HOUSEKEEPING = {"secrets", "service-time", "nodes", UNFINISHED.name}
"""What a server writes merely by starting. A store with nothing else counts as empty."""
BATCH_DOCUMENTS = 500
BATCH_BYTES = 4 * 1024 * 1024


class Tally(Struct):
    """A count and a checksum that do not depend on the order of the documents."""

    documents: int = 0
    checksum: str = "0"

    def add(self, write: Write) -> None:
        tags = sorted((tag, float(number)) for tag, number in write.tags.items())
        content = msgspec.msgpack.encode([write.collection, write.id, write.format, tags, write.body])
        self.documents += 1
        self.checksum = (
            f"{(int(self.checksum, 16) + int(hashlib.sha256(content).hexdigest(), 16)) % 2**256:x}"
        )


async def contents(store: Store) -> AsyncIterator[Write]:
    """The writes that would rebuild the store as it stands now."""
    async for collection, record in store.backend.everything():
        if collection != UNFINISHED.name:
            yield Write(collection, record.id, None, record.body, record.format, record.tags)


async def tally_of(writes: AsyncIterable[Write]) -> Tally:
    tally = Tally()
    async for write in writes:
        tally.add(write)
    return tally


async def check_whole(store: Store) -> None:
    if await store.get(UNFINISHED, "copy"):
        raise BadInput("A restore or move into this store did not finish. Run it again.")


async def fill(store: Store, writes: AsyncIterable[Write]) -> Tally:
    """Until this has succeeded, no server opens the store, and it may be run again."""
    resuming = await store.get(UNFINISHED, "copy")
    leftovers = [(write.collection, write.id) async for write in contents(store)]
    if not resuming and any(collection not in HOUSEKEEPING for collection, _ in leftovers):
        raise BadInput("The target already holds data, and it was left alone. Choose an empty one.")
    await store.commit(UNFINISHED.put("copy", True, None))
    for start in range(0, len(leftovers), BATCH_DOCUMENTS):
        await store.commit(*(Write(*key, None) for key in leftovers[start : start + BATCH_DOCUMENTS]))

    sent, batch, size = Tally(), [], 0
    async for write in writes:
        sent.add(write)
        batch.append(write)
        size += len(write.body or b"")
        if len(batch) == BATCH_DOCUMENTS or size > BATCH_BYTES:
            await store.commit(*batch)
            batch, size = [], 0
    await store.commit(*batch)
    if await tally_of(contents(store)) != sent:
        raise BadInput("What was read back differs from what was written. Is a server using the target?")
    await store.commit(UNFINISHED.delete("copy"))
    return sent
