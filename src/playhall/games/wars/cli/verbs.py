"""The commands of Wars: maps, and checking the rules against real matches."""

import json
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from msgspec.structs import replace

from playhall.ext import DEFAULT_DATA, DataOption, JsonOption, Operator, StoreOption, Venue
from playhall.games.wars.maps import MAX_MAP_BYTES, GameMap, check_map, read_map, read_units
from playhall.games.wars.maps.game_map import MAX_NAME
from playhall.games.wars.messages import bad_input
from playhall.games.wars.records.record import MAX_RECORD_BYTES, read_record
from playhall.games.wars.records.replaying import replay
from playhall.games.wars.site.library import Entry, Library
from playhall.games.wars.site.replay_command import REPLAYS
from playhall.games.wars.tables import COUNTRIES, TERRAIN, TERRAIN_IDS
from playhall.kit.errors import BadInput
from playhall.kit.game import Json
from playhall.kit.text import read_bytes

APP = typer.Typer(help="Wars: maps and match records.", no_args_is_help=True)
_MAPS = typer.Typer(help="Read and import maps.", no_args_is_help=True)
APP.add_typer(_MAPS, name="map")
APP.add_typer(REPLAYS, name="replay")

_MapFile = Annotated[Path, typer.Argument(help="AWBW map text, or its JSON export.")]


def _read(file: Path) -> GameMap:
    data = read_bytes(file, MAX_MAP_BYTES)
    try:
        return read_map(data, " ".join(file.stem.replace("-", " ").replace("_", " ").split()).title())
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None


@_MAPS.command("show")
def show(file: _MapFile, as_json: JsonOption = False) -> None:
    """Print a map file as it is read."""
    game_map = _read(file)
    if as_json:
        typer.echo(
            json.dumps({"width": game_map.width, "height": game_map.height, "terrain": game_map.terrain})
        )
        return
    armies = ", ".join(COUNTRIES[country].name for country in game_map.countries) or "no armies"
    typer.echo(
        f"{game_map.name}: {game_map.width} x {game_map.height}; {armies}; {len(game_map.units)} units"
    )
    for row in game_map.terrain:
        tiles = [TERRAIN_IDS[number] for number in row]
        marks = [
            TERRAIN[t.kind].letter + (COUNTRIES[t.country].letter.upper() if t.country else " ")
            for t in tiles
        ]
        typer.echo("".join(marks).rstrip())


@_MAPS.command("import")
def import_map(
    context: typer.Context,
    file: _MapFile,
    name: Annotated[str, typer.Option(help="By default the file's title line, or else its name.")] = "",
    units: Annotated[
        Path | None, typer.Option(help="Starting units, as JSON: a list, or an index of maps.")
    ] = None,
    data: DataOption = DEFAULT_DATA,
    store: StoreOption = None,
    as_json: JsonOption = False,
) -> None:
    """Add a map to a server's library."""
    if len(name) > MAX_NAME:
        raise bad_input("long_name", most=MAX_NAME)
    game_map = _read(file)
    game_map = replace(game_map, name=name.strip() or game_map.name)
    if units:
        listed = read_bytes(units, MAX_MAP_BYTES)
        try:
            starting = read_units(listed, file.name, game_map.name)
            game_map = GameMap(**{**msgspec.structs.asdict(game_map), "units": starting})
        except BadInput as error:
            raise BadInput(f"{units}: {error}") from None
    check_map(game_map)

    async def add(venue: Venue) -> Entry:
        return await Library(venue).add(game_map)

    operator: Operator = context.obj
    entry = operator.run(data, store, add)
    facts = {
        "id": entry.id,
        "name": game_map.name,
        "players": len(game_map.countries),
        "units": len(game_map.units),
    }
    summary = "Imported {name} as {id}: {players} players, starting units: {units}".format(**facts)
    typer.echo(json.dumps(facts) if as_json else summary)


@APP.command()
def verify(
    files: Annotated[list[Path], typer.Argument(help="wars-replay-1 files, gzipped or plain.")],
    as_json: JsonOption = False,
) -> None:
    """Replay real matches through the live rules. Exit status 1 if a turn without a quirk differs."""
    turns = 0
    differences: list[Json] = []
    for file in files:
        data = read_bytes(file, MAX_RECORD_BYTES)
        try:
            reports = list(replay(read_record(data)))
        except BadInput as error:
            raise BadInput(f"{file}: {error}") from None
        turns += len(reports)
        differences += [
            {
                "file": str(file),
                "turn": r.index,
                "day": r.turn.day,
                "seat": r.turn.seat,
                "quirk": r.turn.quirk,
            }
            | {"found": r.differences}
            for r in reports
            if r.differences
        ]
    faults = [entry for entry in differences if not entry["quirk"]]
    quirks = [entry for entry in differences if entry["quirk"]]
    if as_json:
        agree = turns - len(differences)
        typer.echo(
            json.dumps({"turns": turns, "turns_agree": agree, "differences": faults, "quirks": quirks})
        )
    else:
        for entry in faults:
            typer.echo(
                "{file}, day {day}, seat {seat}:".format(**entry)
                + "".join(f"\n  {d}" for d in entry["found"])
            )
        typer.echo(
            f"{turns - len(differences)} of {turns} turns agree; {len(quirks)} differ by a known quirk "
            f"of the record, and {len(faults)} otherwise"
        )
    if faults:
        raise typer.Exit(1)
