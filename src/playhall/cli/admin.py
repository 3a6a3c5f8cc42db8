"""playhall admin ...: the operator's powers. They work whether or not the server is running."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
import typer

from playhall.ext import DEFAULT_DATA, DataOption, JsonOption, NotFound, StoreOption
from playhall.hall.community import Community
from playhall.hall.community.accounts import Account
from playhall.hall.community.moderation import Moderation
from playhall.hall.community.names import one_line
from playhall.hall.config import Config
from playhall.hall.hall import Hall, open_hall
from playhall.kit import BadInput, Json
from playhall.store.opening import DATABASE_FILE

T = TypeVar("T")
Who = Annotated[str, typer.Argument(metavar="PLAYER", help="A username, an email address or an id.")]
SiteOption = Annotated[
    str | None,
    typer.Option("--public-url", envvar="PLAYHALL_PUBLIC_URL", help="Where players reach the site."),
]
app = typer.Typer(no_args_is_help=True, help="Make admins, ban, rename, close rooms and read reports.")


class Door(StrEnum):
    OPEN = "open"
    CLOSE = "close"


@app.command()
def promote(player: Who, data: DataOption = DEFAULT_DATA, store: StoreOption = None) -> None:
    """Make a player an admin."""
    name = _act(data, store, player, lambda powers, account: powers.set_admin(account, True))
    print(f"{name} is now an admin.")


@app.command()
def demote(player: Who, data: DataOption = DEFAULT_DATA, store: StoreOption = None) -> None:
    """Take away a player's admin rights."""
    name = _act(data, store, player, lambda powers, account: powers.set_admin(account, False))
    print(f"{name} is no longer an admin.")


@app.command()
def ban(
    player: Who,
    reason: Annotated[str, typer.Option(help="Shown to the player.")] = "",
    data: DataOption = DEFAULT_DATA,
    store: StoreOption = None,
) -> None:
    """Ban a player. Their sockets close and they forfeit their matches."""
    print(f"{_act(data, store, player, lambda powers, account: powers.ban(account, reason))} is banned.")


@app.command()
def unban(player: Who, data: DataOption = DEFAULT_DATA, store: StoreOption = None) -> None:
    """Lift a ban."""
    print(f"{_act(data, store, player, Moderation.unban)} is no longer banned.")


@app.command()
def rename(player: Who, name: str, data: DataOption = DEFAULT_DATA, store: StoreOption = None) -> None:
    """Give a player a new name."""
    print(f"{_act(data, store, player, lambda powers, account: powers.rename(account, name))} is renamed.")


@app.command()
def reset_link(
    player: Who, public_url: SiteOption = None, data: DataOption = DEFAULT_DATA, store: StoreOption = None
) -> None:
    """Print a link that sets a new password, once, within an hour."""

    async def job(_: Hall, community: Community) -> str:
        return await community.moderation(None).reset_link(await _one(community, player))

    print(_run(data, store, job, public_url))


@app.command()
def rooms(data: DataOption = DEFAULT_DATA, store: StoreOption = None, as_json: JsonOption = False) -> None:
    """List the newest open and running matches, private ones too."""

    async def job(hall: Hall, _: Community) -> list[Json]:
        found = [
            *await hall.matches.everything("active", limit=500),
            *await hall.matches.everything("open", limit=500),
        ]
        return [
            {
                "id": match.id,
                "game": match.game,
                "status": match.status,
                "title": match.title,
                "players": [seat.name for seat in match.seats if seat.player],
            }
            for match in found
        ]

    _show(_run(data, store, job), as_json, "No rooms are open.")


@app.command()
def close_room(match: str, data: DataOption = DEFAULT_DATA, store: StoreOption = None) -> None:
    """End a match with no result."""
    _run(data, store, lambda _, community: community.moderation(None).close_room(match))
    print("The server will close it within a second, or as it next starts.")


@app.command()
def reports(
    resolved: Annotated[bool, typer.Option("--resolved", help="List those already dealt with.")] = False,
    data: DataOption = DEFAULT_DATA,
    store: StoreOption = None,
    as_json: JsonOption = False,
) -> None:
    """Read what players have reported."""

    async def job(_: Hall, community: Community) -> list[Json]:
        found = await community.reports.listed(open=not resolved, limit=1000)
        people = await community.accounts.many(id for one in found for id in (one.reporter, one.accused))
        return [
            {
                "id": one.id,
                "at": _when(one.at),
                "reporter": people[one.reporter].name,
                "accused": people[one.accused].name,
                "accused_id": one.accused,
                "match": one.match,
                "quote": one.quote,
                "reason": one.reason,
            }
            for one in found
        ]

    _show(_run(data, store, job), as_json, "There are no reports.")


@app.command()
def resolve(report: str, data: DataOption = DEFAULT_DATA, store: StoreOption = None) -> None:
    """Mark a report as dealt with."""
    _run(data, store, lambda _, community: community.moderation(None).resolve(report))
    print("Resolved.")


@app.command()
def registration(door: Door, data: DataOption = DEFAULT_DATA, store: StoreOption = None) -> None:
    """Open or close registration."""
    doors = _run(
        data, store, lambda _, community: community.moderation(None).set_doors(registration=door is Door.OPEN)
    )
    print(f"Registration is {'open' if doors.registration else 'closed'}.")


@app.command()
def guests(door: Door, data: DataOption = DEFAULT_DATA, store: StoreOption = None) -> None:
    """Open or close entry to new guests."""
    doors = _run(
        data, store, lambda _, community: community.moderation(None).set_doors(guests=door is Door.OPEN)
    )
    print(f"Guest entry is {'open' if doors.guests else 'closed'}.")


@app.command()
def log(
    limit: Annotated[int, typer.Option(min=1, max=100_000)] = 50,
    data: DataOption = DEFAULT_DATA,
    store: StoreOption = None,
    as_json: JsonOption = False,
) -> None:
    """List what admins have done, newest first."""
    acts = _run(data, store, lambda _, community: community.moderation(None).log(limit=limit))
    _show(
        [msgspec.structs.asdict(act) | {"at": _when(act.at)} for act in acts],
        as_json,
        "Nothing has been done yet.",
    )


def _run(
    data: Path,
    store: str | None,
    job: Callable[[Hall, Community], Awaitable[T]],
    public_url: str | None = None,
) -> T:
    if not store and not (data / DATABASE_FILE).is_file():
        raise BadInput(f"There is no Playhall database in {data}. Give the server's folder with --data.")

    async def opened() -> T:
        config = Config(data=data, store_url=store, public_url=public_url and public_url.rstrip("/"))
        async with open_hall(config, games=()) as hall:
            return await job(hall, Community(hall, serving=False))

    return asyncio.run(opened())


def _act(
    data: Path, store: str | None, player: str, act: Callable[[Moderation, Account], Awaitable[None]]
) -> str:
    """The name that the player had."""

    async def job(_: Hall, community: Community) -> str:
        account = await _one(community, player)
        await act(community.moderation(None), account)
        return account.name

    return _run(data, store, job)


async def _one(community: Community, player: str) -> Account:
    found = await community.accounts.search(player)
    if not found:
        raise NotFound(f"There is no player {player!r}")
    if len(found) > 1 and found[0].guest:
        raise BadInput(
            f"Several guests are called {player!r}; give an id: {', '.join(one.id for one in found)}"
        )
    return found[0]


def _show(rows: Sequence[Json], as_json: bool, when_empty: str) -> None:
    if as_json:
        print(msgspec.json.encode(rows).decode())
    else:
        print("\n\n".join("\n".join(_lines(row)) for row in rows) or when_empty)


def _lines(row: Json) -> Iterable[str]:
    for name, value in row.items():
        if value:
            yield f"{name:>10}  {one_line(', '.join(value) if isinstance(value, list) else value, 1000)}"


def _when(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")
