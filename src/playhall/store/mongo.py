"""The backend that several nodes share: a MongoDB replica set, which may have a single member."""

import contextlib
from collections.abc import AsyncIterator, Iterator, Sequence
from typing import Any

import pymongo
from pymongo import AsyncMongoClient, DeleteOne, InsertOne, ReplaceOne
from pymongo.asynchronous.client_session import AsyncClientSession
from pymongo.errors import ConfigurationError, PyMongoError

from playhall.kit import BadInput, Json
from playhall.store.backend import LAYOUT, NEW, Conflict, NewerData, Record, Span, StoreUnavailable, Write

TIMEOUT_S = 15
"""Long enough to ride out the election of a new primary."""


class MongoBackend:
    """`documents` has the `_id` COLLECTION/ID. `tags` has one row for each tag of each, and the index."""

    def __init__(self, client: AsyncMongoClient[Json]) -> None:
        self._client = client
        self._database = client.get_default_database("playhall")
        self._documents = self._database["documents"]
        self._tags = self._database["tags"]

    @classmethod
    async def open(cls, url: str) -> "MongoBackend":
        try:
            client: AsyncMongoClient[Json] = AsyncMongoClient(
                url, w="majority", journal=True, readConcernLevel="majority"
            )
        except (ConfigurationError, ValueError) as error:
            raise BadInput(f"The MongoDB address is not valid: {error}") from None
        backend = cls(client)
        try:
            await backend._prepare()
        except BaseException:
            await client.close()
            raise
        return backend

    async def _prepare(self) -> None:
        with _reaching():
            hello = await self._database.command("hello")
            if "setName" not in hello and hello.get("msg") != "isdbgrid":
                raise BadInput(
                    "MongoDB must run as a replica set, because Playhall uses transactions. One member is "
                    "enough: start mongod with --replSet NAME and run rs.initiate() once."
                )
            layout = await self._database["layout"].find_one({"_id": "layout"})
            if layout and layout["version"] > LAYOUT:
                raise NewerData(
                    "This database was written by a newer release of Playhall; upgrade to open it"
                )
            if layout is None:
                await self._tags.create_index(["tag", "number", "document"], unique=True)
                await self._documents.create_index("_id")  # Makes the collection outside any transaction.
                await self._database["layout"].replace_one(
                    {"_id": "layout"}, {"version": LAYOUT}, upsert=True
                )

    async def get(self, collection: str, ids: Sequence[str]) -> list[Record]:
        with _reaching():
            found = self._documents.find({"_id": {"$in": [f"{collection}/{id}" for id in ids]}})
            return [_record(row) async for row in found]

    async def scan(self, collection: str, after: str, before: str, limit: int) -> list[Record]:
        between = {"$gt": f"{collection}/{after}", "$lt": f"{collection}/{before}"}
        with _reaching():
            return [
                _record(row) async for row in self._documents.find({"_id": between}).sort("_id").limit(limit)
            ]

    async def tagged(self, span: Span, descending: bool, offset: int, limit: int) -> list[Record]:
        if limit < 1:
            return []
        order = -1 if descending else 1
        stages: list[Json] = [
            {"$match": _within(span)},
            {"$sort": {"number": order, "document": order}},
            {"$skip": offset},
            {"$limit": limit},
            {
                "$lookup": {
                    "from": "documents",
                    "localField": "document",
                    "foreignField": "_id",
                    "as": "found",
                }
            },
        ]
        with _reaching():
            records = [
                _record(found) async for row in await self._tags.aggregate(stages) for found in row["found"]
            ]
        # A commit may come between the tag and its document.
        return [
            record
            for record in records
            if span.tag in record.tags and span.low <= record.tags[span.tag] <= span.high
        ]

    async def count(self, span: Span) -> int:
        with _reaching():
            return await self._tags.count_documents(_within(span))

    async def everything(self) -> AsyncIterator[tuple[str, Record]]:
        with _reaching(patiently=True):
            async with self._client.start_session(snapshot=True) as session:
                async for row in self._documents.find(session=session):
                    yield row["_id"].partition("/")[0], _record(row)

    async def commit(self, writes: Sequence[Write]) -> None:
        with _reaching():
            async with self._client.start_session() as session:
                await session.with_transaction(lambda session: self._write(session, writes))

    async def close(self) -> None:
        await self._client.close()

    async def _write(self, session: AsyncClientSession, writes: Sequence[Write]) -> None:
        keys = [f"{write.collection}/{write.id}" for write in writes]
        found = self._documents.find({"_id": {"$in": keys}}, {"body": False}, session=session)
        present = {row["_id"]: (row["version"], dict(row["tags"])) async for row in found}
        documents: list[Any] = []
        tags: list[Any] = []
        for key, write in zip(keys, writes, strict=True):
            version, old_tags = present.pop(key, (NEW, {}))
            if write.expect not in (None, version):
                raise Conflict(write)
            for change, pairs in (
                (DeleteOne, old_tags.items() - write.tags.items()),
                (InsertOne, write.tags.items() - old_tags.items()),
            ):
                tags += [
                    change({"tag": f"{write.collection}/{tag}", "number": number, "document": key})
                    for tag, number in pairs
                ]
            if write.body is None:
                documents.append(DeleteOne({"_id": key}))
            else:
                present[key] = (version + 1, dict(write.tags))
                row = {
                    "version": version + 1,
                    "format": write.format,
                    "body": write.body,
                    "tags": list(write.tags.items()),
                }
                documents.append(ReplaceOne({"_id": key}, row, upsert=True))
        await self._documents.bulk_write(documents, session=session)
        if tags:
            await self._tags.bulk_write(tags, session=session)


def _within(span: Span) -> Json:
    return {"tag": f"{span.collection}/{span.tag}", "number": {"$gte": span.low, "$lte": span.high}}


def _record(row: Json) -> Record:
    return Record(row["_id"].partition("/")[2], row["version"], row["format"], row["body"], dict(row["tags"]))


@contextlib.contextmanager
def _reaching(patiently: bool = False) -> Iterator[None]:
    try:
        with contextlib.nullcontext() if patiently else pymongo.timeout(TIMEOUT_S):
            yield
    except PyMongoError as error:
        raise StoreUnavailable(f"MongoDB failed: {str(error).partition(', Topology')[0]}") from error
