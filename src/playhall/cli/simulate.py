"""playhall simulate"""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from playhall.ext import JsonOption
from playhall.kit import BadInput, find_game, load_settings
from playhall.kit.simulation import simulate as play_out

app = typer.Typer()


@app.command()
def simulate(
    game_id: Annotated[str, typer.Argument(metavar="GAME")],
    seed: Annotated[int, typer.Option(help="The same seed plays the same match.")] = 1,
    players: Annotated[int | None, typer.Option(min=1, help="By default, the game's usual number.")] = None,
    settings: Annotated[Path | None, typer.Option(help="A settings file.")] = None,
    level: Annotated[str | None, typer.Option(help="The strength of a turn game's bots.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Play a whole match among bots, as fast as it will go."""
    game = find_game(game_id)
    if level and level not in game.bot_levels:
        raise BadInput(f"There is no bot level {level!r}; there are {', '.join(game.bot_levels)}")
    played = play_out(game, load_settings(game, settings), seed, players, level)
    if as_json:
        print(msgspec.json.encode(played).decode())
        return
    ending = f"ended by {played.reason}" if played.finished else "did not end"
    print(f"{game.about.title} {ending} after {played.steps:,} steps")
    print(f"Winning seats: {', '.join(map(str, played.winners)) or 'none'}")
    print(f"State hash: {played.state_hash}")
    for name, count in played.events.items():
        print(f"{count:>9,}  {name}")
