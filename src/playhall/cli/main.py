"""The `playhall` command. A verb's module is imported only when that verb is used."""

import asyncio
import pkgutil
import sys
from collections.abc import Awaitable, Callable
from importlib.metadata import entry_points, version
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer
from typer.core import TyperGroup

from playhall.cli.logs import set_up_logs
from playhall.ext import Venue
from playhall.hall.config import Config
from playhall.hall.errors import REFUSALS
from playhall.hall.hall import open_hall
from playhall.kit.finding import GROUP, find_game

T = TypeVar("T")
VERBS = {
    "serve": "playhall.cli.serve:app",
    "simulate": "playhall.cli.simulate:app",
    "config": "playhall.cli.config:app",
    "tournament": "playhall.cli.tournament:app",
    "new": "playhall.cli.new:app",
    "backup": "playhall.cli.backup:backup_app",
    "restore": "playhall.cli.backup:restore_app",
    "move": "playhall.cli.backup:move_app",
    "admin": "playhall.cli.admin:app",
}


class GameOperator:
    def __init__(self, game_id: str) -> None:
        self._game_id = game_id

    def run(self, data: Path, store: str | None, job: Callable[[Venue], Awaitable[T]]) -> T:
        async def opened() -> T:
            async with open_hall(Config(data=data, store_url=store), [find_game(self._game_id)]) as hall:
                return await job(hall.venue(self._game_id))

        return asyncio.run(opened())


class Verbs(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return [
            *VERBS,
            *(game_id for game_id in sorted(entry_points(group=GROUP).names) if find_game(game_id).cli),
        ]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        target = VERBS.get(cmd_name)
        if target is None and cmd_name in entry_points(group=GROUP).names:
            target = find_game(cmd_name).cli
            ctx.obj = GameOperator(cmd_name)
        if target is None:
            return None
        verb: typer.Typer = pkgutil.resolve_name(target)
        verb._add_completion = False
        command = typer.main.get_command(verb)
        command.name = cmd_name
        return command


app = typer.Typer(cls=Verbs, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(version("playhall"))
        raise typer.Exit


@app.callback()
def playhall(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """A self-hosted multiplayer game server."""
    set_up_logs()


def main() -> None:
    try:
        app(prog_name="playhall")
    except REFUSALS as error:
        print(f"playhall: {error}", file=sys.stderr)
        sys.exit(2)
