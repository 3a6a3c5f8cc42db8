"""How a game's own commands reach a server's data."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, Protocol, TypeVar

import typer

from playhall.ext.venue import Venue

T = TypeVar("T")

DEFAULT_DATA = Path("playhall-data")
DataOption = Annotated[
    Path,
    typer.Option("--data", envvar="PLAYHALL_DATA", help="The folder of the database and settings files."),
]
StoreOption = Annotated[
    str | None,
    typer.Option("--store", envvar="PLAYHALL_STORE", help="A mongodb:// address, in place of SQLite."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]


class Operator(Protocol):
    """`context.obj` in a game's Typer commands. BadInput and Refused end the command with status 2."""

    def run(self, data: Path, store: str | None, job: Callable[[Venue], Awaitable[T]]) -> T:
        """Open the server's data, whether or not it is serving, and do the job."""
