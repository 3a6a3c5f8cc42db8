"""The default backend: one SQLite file."""

import asyncio
import contextlib
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from playhall.store.backend import LAYOUT, NewerData, Record, Span, StoreUnavailable, Write
from playhall.store.sqlite_writer import Writer, decode_tags

T = TypeVar("T")

SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS documents (
    collection TEXT NOT NULL, id TEXT NOT NULL, version INTEGER NOT NULL, format INTEGER NOT NULL,
    tags BLOB NOT NULL, body BLOB NOT NULL, PRIMARY KEY (collection, id));
CREATE TABLE IF NOT EXISTS tags (
    collection TEXT NOT NULL, tag TEXT NOT NULL, number REAL NOT NULL, id TEXT NOT NULL,
    PRIMARY KEY (collection, tag, number, id)) WITHOUT ROWID;
PRAGMA user_version = {LAYOUT};
COMMIT;
"""
SELECT = "SELECT d.id, d.version, d.format, d.body, d.tags"
IN_SPAN = "tags WHERE collection = ? AND tag = ? AND number BETWEEN ? AND ?"
IDS_PER_QUERY = 500


class SqliteBackend:
    """One thread reads and another writes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._reader = _connect(path)
            self._writer = Writer(_connect(path))
        except (OSError, sqlite3.Error) as error:
            raise StoreUnavailable(f"Cannot open the database {path}: {error}") from error
        self._reading = ThreadPoolExecutor(1, "sqlite-read")

    async def get(self, collection: str, ids: Sequence[str]) -> list[Record]:
        records: list[Record] = []
        for start in range(0, len(ids), IDS_PER_QUERY):
            some = ids[start : start + IDS_PER_QUERY]
            sql = f"{SELECT} FROM documents d WHERE collection = ? AND id IN ({','.join('?' * len(some))})"
            records += await self._records(sql, (collection, *some))
        return records

    async def scan(self, collection: str, after: str, before: str, limit: int) -> list[Record]:
        return await self._records(
            f"{SELECT} FROM documents d WHERE collection = ? AND id > ? AND id < ? ORDER BY id LIMIT ?",
            (collection, after, before, limit),
        )

    async def tagged(self, span: Span, descending: bool, offset: int, limit: int) -> list[Record]:
        order = "DESC" if descending else "ASC"
        return await self._records(
            f"{SELECT} FROM (SELECT * FROM {IN_SPAN} ORDER BY number {order}, id {order} LIMIT ? OFFSET ?) t"
            f" CROSS JOIN documents d USING (collection, id) ORDER BY t.number {order}, t.id {order}",
            (*msgspec.structs.astuple(span), limit, offset),
        )

    async def count(self, span: Span) -> int:
        rows = await self._rows(f"SELECT count(*) FROM {IN_SPAN}", msgspec.structs.astuple(span))
        return int(rows[0][0])

    async def everything(self) -> AsyncIterator[tuple[str, Record]]:
        # One statement on a connection of its own reads one snapshot, whatever is written meanwhile.
        with contextlib.closing(await _run(self._reading, _connect, self.path)) as database:
            cursor = await _run(self._reading, database.execute, f"{SELECT}, collection FROM documents d")
            while rows := await _run(self._reading, cursor.fetchmany, 100):
                for *columns, collection in rows:
                    yield collection, _record(columns)

    async def commit(self, writes: Sequence[Write]) -> None:
        await self._writer.commit(writes)

    async def close(self) -> None:
        await _run(self._reading, self._reader.close)
        await _run(self._reading, self._writer.close)
        self._reading.shutdown()

    async def _rows(self, sql: str, parameters: Sequence[object]) -> list[Any]:
        return await _run(self._reading, lambda: self._reader.execute(sql, parameters).fetchall())

    async def _records(self, sql: str, parameters: Sequence[object]) -> list[Record]:
        return [_record(row) for row in await self._rows(sql, parameters)]


def _record(row: Sequence[Any]) -> Record:
    id, version, data_format, body, tags = row
    return Record(id, version, data_format, body, decode_tags(tags))


def _connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=10, isolation_level=None, check_same_thread=False)
    (layout,) = database.execute("PRAGMA user_version").fetchone()
    if layout > LAYOUT:
        database.close()
        raise NewerData(f"{path} was written by a newer release of Playhall; upgrade to open it")
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    if layout < LAYOUT:
        database.executescript(SCHEMA)
    return database


async def _run(thread: ThreadPoolExecutor, work: Callable[..., T], *arguments: object) -> T:
    try:
        return await asyncio.get_running_loop().run_in_executor(thread, work, *arguments)
    except sqlite3.Error as error:
        raise StoreUnavailable(f"The database failed: {error}") from error
