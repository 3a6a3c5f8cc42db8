"""playhall backup, restore and move"""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Annotated

import typer

from playhall.ext import DEFAULT_DATA, DataOption, StoreOption
from playhall.kit import BadInput
from playhall.store import Store, open_store
from playhall.store.archive import check_archive, read_archive, write_archive
from playhall.store.copying import UNFINISHED, Tally, check_whole, contents, fill, tally_of
from playhall.store.opening import sqlite_path

backup_app, restore_app, move_app = typer.Typer(), typer.Typer(), typer.Typer()


@backup_app.command()
def backup(file: Path, data: DataOption = DEFAULT_DATA, store: StoreOption = None) -> None:
    """Write everything to one checked file. The server may keep running."""
    if file.exists():
        raise BadInput(f"{file} exists, and it was left alone. Choose a new name.")
    settings = {path.name: path.read_bytes() for path in data.glob("*.yaml")}

    async def written() -> Tally:
        async with _source(data, store) as source:
            return await write_archive(file, settings, contents(source))

    print(f"Saved and checked {asyncio.run(written()).documents:,} documents in {file}")


@restore_app.command()
def restore(file: Path, data: DataOption = DEFAULT_DATA, store: StoreOption = None) -> None:
    """Fill an empty data folder or database from a backup."""
    header = check_archive(file)

    async def filled() -> Tally:
        async with _opened(data, store) as target:
            return await fill(target, read_archive(file))

    print(f"Restored and checked {asyncio.run(filled()).documents:,} documents")
    data.mkdir(mode=0o700, parents=True, exist_ok=True)
    for name, content in header.files.items():
        path = data / Path(name).name
        if path.exists() and path.read_bytes() != content:
            path = path.with_name(f"{path.name}.restored")
            print(f"{data / name} differs from the backup's and was kept; the backup's is {path}")
        path.write_bytes(content)


@move_app.command()
def move(
    to: Annotated[str, typer.Option(help="An empty store: mongodb://... or sqlite:///FILE.")],
    data: DataOption = DEFAULT_DATA,
    store: StoreOption = None,
) -> None:
    """Copy a stopped server's data to another store, and check it. The old one is left as it is."""

    async def moved() -> Tally:
        async with _source(data, store) as source, _opened(data, to) as target:
            tally = await fill(target, contents(source))
            if await tally_of(contents(source)) != tally:
                await target.commit(UNFINISHED.put("copy", True, None))
                raise BadInput("The data changed while it was copied. Stop the server and move it again.")
            return tally

    print(f"Moved and checked {asyncio.run(moved()).documents:,} documents. Serve with --store from now on.")


@contextlib.asynccontextmanager
async def _opened(data: Path, url: str | None) -> AsyncIterator[Store]:
    store = await open_store(data, url)
    try:
        yield store
    finally:
        await store.close()


@contextlib.asynccontextmanager
async def _source(data: Path, url: str | None) -> AsyncIterator[Store]:
    if (path := sqlite_path(data, url)) and not path.is_file():
        raise BadInput(f"There is no database at {path}. Name the server's folder with --data.")
    async with _opened(data, url) as store:
        await check_whole(store)
        yield store
