"""The thread that makes SQLite's commits. Those that arrive during one share the next one's sync."""

import asyncio
import contextlib
import sqlite3
import threading
from collections.abc import Sequence
from itertools import compress
from queue import SimpleQueue

import msgspec

from playhall.store.backend import NEW, Conflict, StoreUnavailable, Write

Commit = tuple[Sequence[Write], asyncio.Future[None]]
decode_tags = msgspec.json.Decoder(dict[str, float]).decode
FAULTS_OF_ONE_COMMIT = (Conflict, ValueError, sqlite3.IntegrityError)
ROW = "(?, ?, 1, ?, ?, ?)"
INSERT = f"INSERT INTO documents VALUES {ROW}"
MOST_ROWS_A_STATEMENT = 190
"""Older SQLite takes 999 values."""


class Writer:
    """A bare thread and queue: going through an executor costs as much CPU as a small commit does."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database
        self._waiting: SimpleQueue[Commit | None] = SimpleQueue()
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="sqlite-write", daemon=True)
        self._thread.start()

    def commit(self, writes: Sequence[Write]) -> asyncio.Future[None]:
        if self._closed:
            raise StoreUnavailable("The database is closed")
        done = asyncio.get_running_loop().create_future()
        self._waiting.put((writes, done))
        return done

    def close(self) -> None:
        """Blocks until every commit already asked for is made."""
        self._closed = True
        self._waiting.put(None)
        self._thread.join()
        self.database.close()

    def _serve(self) -> None:
        while True:
            taken = [self._waiting.get()]
            while not self._waiting.empty():
                taken.append(self._waiting.get())
            if batch := [commit for commit in taken if commit]:
                outcomes = self._outcomes(batch)
                with contextlib.suppress(RuntimeError):  # The loop has closed, and nobody waits.
                    batch[0][1].get_loop().call_soon_threadsafe(_settle, batch, outcomes)
            if len(batch) < len(taken):
                return

    def _outcomes(self, batch: Sequence[Commit]) -> Sequence[Exception | None]:
        try:
            return self._write_batch(batch)
        except sqlite3.Error as error:
            return [StoreUnavailable(f"The database failed: {error}")] * len(batch)
        except Exception as error:
            return [error] * len(batch)

    def _write_batch(self, batch: Sequence[Commit]) -> list[Exception | None]:
        """Each statement waits its turn for the interpreter's lock, so a busy server needs few of them."""
        database = self.database
        plain = [all(map(_is_plain, writes)) for writes, _ in batch]
        together = [write for writes, _ in compress(batch, plain) for write in writes]
        if all(plain) and _insert_together(database, together):
            return [None] * len(batch)
        database.execute("BEGIN IMMEDIATE")
        try:
            inserted = _insert_together(database, together)
            outcomes = [
                None if inserted and is_plain else _write_apart(database, writes)
                for (writes, _), is_plain in zip(batch, plain, strict=True)
            ]
            database.execute("COMMIT")
        finally:
            if database.in_transaction:
                database.execute("ROLLBACK")
        return outcomes


def _settle(batch: Sequence[Commit], outcomes: Sequence[Exception | None]) -> None:
    for (_, done), outcome in zip(batch, outcomes, strict=True):
        if done.cancelled():
            continue
        if outcome:
            done.set_exception(outcome)
        else:
            done.set_result(None)


def _is_plain(write: Write) -> bool:
    """A new document with no tags, such as a log entry or a receipt. Most writes are."""
    return write.expect == NEW and write.body is not None and not write.tags


def _insert_together(database: sqlite3.Connection, writes: Sequence[Write]) -> bool:
    """One statement, which stores all or, if any is at fault, none."""
    if not 0 < len(writes) <= MOST_ROWS_A_STATEMENT:
        return False
    values = [part for one in writes for part in (one.collection, one.id, one.format, b"{}", one.body)]
    try:
        database.execute(INSERT + f", {ROW}" * (len(writes) - 1), values)
    except FAULTS_OF_ONE_COMMIT:
        return False
    return True


def _write_apart(database: sqlite3.Connection, writes: Sequence[Write]) -> Exception | None:
    database.execute("SAVEPOINT one")
    try:
        for write in writes:
            _write(database, write)
    except FAULTS_OF_ONE_COMMIT as error:
        database.execute("ROLLBACK TO one")
        return error
    return None


def _write(database: sqlite3.Connection, write: Write) -> None:
    key = (write.collection, write.id)
    row = database.execute(
        "SELECT version, tags FROM documents WHERE collection = ? AND id = ?", key
    ).fetchone()
    version, old_tags = (row[0], decode_tags(row[1])) if row else (NEW, {})
    if write.expect not in (None, version):
        raise Conflict(write)
    for tag in old_tags.items() - write.tags.items():
        database.execute(
            "DELETE FROM tags WHERE collection = ? AND id = ? AND tag = ? AND number = ?", key + tag
        )
    for tag in write.tags.items() - old_tags.items():
        database.execute("INSERT INTO tags (collection, id, tag, number) VALUES (?, ?, ?, ?)", key + tag)
    if write.body is None:
        database.execute("DELETE FROM documents WHERE collection = ? AND id = ?", key)
    elif row:
        # In place, so that SQLite writes only the pages whose bytes changed.
        database.execute(
            "UPDATE documents SET version = ?, format = ?, tags = ?, body = ?"
            " WHERE collection = ? AND id = ?",
            (version + 1, write.format, msgspec.json.encode(write.tags), write.body, *key),
        )
    else:
        row = (*key, write.format, msgspec.json.encode(write.tags), write.body)
        database.execute(INSERT, row)
