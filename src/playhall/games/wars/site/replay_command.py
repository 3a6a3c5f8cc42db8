"""`playhall wars replay ...`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from playhall.ext import DEFAULT_DATA, DataOption, JsonOption, Operator, StoreOption
from playhall.games.wars.maps import MAX_MAP_BYTES, GameMap
from playhall.games.wars.site.awbw.archive import MAX_ZIP_BYTES
from playhall.games.wars.site.awbw.convert import convert
from playhall.games.wars.site.forms import Upload
from playhall.games.wars.site.map_pages import read_upload
from playhall.games.wars.site.recordings import import_replay
from playhall.games.wars.site.words import say
from playhall.kit.text import read_bytes

REPLAYS = typer.Typer(help="Read and import AWBW's replay zips.", no_args_is_help=True)

_Zip = Annotated[Path, typer.Argument(help="A replay zip, as AWBW gives it.")]


def _map(file: Path) -> GameMap:
    return read_upload(Upload(file.name, read_bytes(file, MAX_MAP_BYTES)), None, "")


@REPLAYS.command("import")
def add(
    context: typer.Context,
    file: _Zip,
    map_file: Annotated[Path | None, typer.Option("--map", help="Its map, if the library lacks it.")] = None,
    data: DataOption = DEFAULT_DATA,
    store: StoreOption = None,
    as_json: JsonOption = False,
) -> None:
    """Add a replay to a server, to be watched there."""
    packed, game_map = read_bytes(file, MAX_ZIP_BYTES), _map(map_file) if map_file else None
    operator: Operator = context.obj
    match = operator.run(data, store, lambda venue: import_replay(venue, packed, game_map, None))
    facts = {"id": match.id, "title": match.title, "path": f"matches/{match.id}/replay"}
    typer.echo(json.dumps(facts) if as_json else say("replay_imported", **facts))


@REPLAYS.command("convert")
def print_record(file: _Zip, map_file: Annotated[Path, typer.Option("--map", help="Its map.")]) -> None:
    """Print a replay as a wars-replay-1 document, which `playhall wars verify` reads."""
    typer.echo(json.dumps(convert(read_bytes(file, MAX_ZIP_BYTES), _map(map_file))))
