"""playhall tournament"""

import os
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from playhall.bots.tournament import Row, play, schedule, standings
from playhall.ext import JsonOption
from playhall.kit import find_game, load_settings

app = typer.Typer()


@app.command()
def tournament(
    game_id: Annotated[str, typer.Argument(metavar="GAME")],
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...", help="FILE.py, FILE.py:Class, module:Class, or a level of the game's."
        ),
    ],
    matches: Annotated[int, typer.Option(min=1, max=1_000_000)] = 20,
    seed: int = 1,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes; by default one for each core.")] = None,
    move_limit: Annotated[
        float, typer.Option(min=0.001, help="Seconds that a bot may take over one answer.")
    ] = 5,
    settings: Annotated[Path | None, typer.Option(help="A settings file.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Play seeded matches among bots and print the standings. A bot's code runs with your rights."""
    game = find_game(game_id)
    chosen = load_settings(game, settings)
    bouts = schedule(game, chosen, bots, matches, seed)
    playing = play(game_id, chosen, bouts, jobs or os.cpu_count() or 1, move_limit)
    verdicts = dict(track(playing, "Playing", len(bouts), console=Console(stderr=True), transient=True))
    rows = standings(bots, ((bout, verdicts[number]) for number, bout in enumerate(bouts)))
    if as_json:
        print(msgspec.json.encode({"game": game_id, "matches": len(bouts), "standings": rows}).decode())
    else:
        _show(rows)


def _show(rows: list[Row]) -> None:
    table = Table("Bot", "Rating", "Wins", "Win share (95%)", "Forfeits")
    for row in rows:
        low, high = row.win_share_95
        rating = f"{row.rating:.1f} +/- {row.rating_deviation:.1f}"
        table.add_row(
            Text(row.bot),
            rating,
            f"{row.wins:g} of {row.matches}",
            f"{low:.0%} to {high:.0%}",
            str(row.forfeits),
        )
    Console().print(table)
    for row in rows:
        if row.first_forfeit:
            print(f"{row.bot} first forfeited because: {row.first_forfeit}")
