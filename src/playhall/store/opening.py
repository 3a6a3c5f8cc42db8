"""Chooses a backend by its address."""

from pathlib import Path

from playhall.kit import BadInput
from playhall.store.documents import Store
from playhall.store.sqlite import SqliteBackend

DATABASE_FILE = "playhall.sqlite3"


def sqlite_path(data: Path, url: str | None) -> Path | None:
    if not url:
        return data / DATABASE_FILE
    return Path(url.removeprefix("sqlite:///")) if url.startswith("sqlite:///") else None


async def open_store(data: Path, url: str | None = None) -> Store:
    """The store at `url`, or else the SQLite file in the data folder."""
    if path := sqlite_path(data, url):
        return Store(SqliteBackend(path))
    if url and url.startswith(("mongodb://", "mongodb+srv://")):
        # PyMongo is slow to import, and most servers never use it.
        from playhall.store.mongo import MongoBackend

        return Store(await MongoBackend.open(url))
    raise BadInput("A store's address starts with sqlite:/// or mongodb://")
