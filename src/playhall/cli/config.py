"""playhall config"""

import json
import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from ruamel.yaml import YAML

from playhall.ext import DEFAULT_DATA, DataOption, JsonOption
from playhall.hall.catalog import Catalog
from playhall.kit import find_game, load_settings

app = typer.Typer(no_args_is_help=True)


@app.callback()
def config() -> None:
    """Look at a game's settings."""


@app.command()
def show(
    game_id: Annotated[str, typer.Argument(metavar="GAME")],
    file: Annotated[Path | None, typer.Argument(help="By default, GAME.yaml in the data folder.")] = None,
    data: DataOption = DEFAULT_DATA,
    as_json: JsonOption = False,
) -> None:
    """Print the settings in force, in the file's own keys."""
    game = find_game(game_id)
    settings = msgspec.to_builtins(
        load_settings(game, file) if file else Catalog([game], data).settings(game_id)
    )
    if as_json:
        print(json.dumps(settings))
    else:
        YAML().dump(settings, sys.stdout)
