"""Chooses a backend by its address."""

from pathlib import Path

from playhall.kit import BadInput
from playhall.store.documents import Store
from playhall.store.sqlite import SqliteBackend

DATABASE_FILE = "playhall.sqlite3"


async def open_store(data: Path, url: str | None = None) -> Store:
    """The store at `url`, or else the SQLite file in the data folder."""
    if not url:
        return Store(SqliteBackend(data / DATABASE_FILE))
    if url.startswith("sqlite:///"):
        return Store(SqliteBackend(Path(url.removeprefix("sqlite:///"))))
    raise BadInput("A store's address starts with sqlite:/// or mongodb://")
