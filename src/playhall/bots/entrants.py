"""Turns the name of a tournament's entrant into a bot."""

import pkgutil
import runpy
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from playhall.bots.players import Player
from playhall.kit import BadInput, Dice, Game, Json, TickGame, TurnGame


class OwnTurnBot:
    """One of a turn game's own bots, given the same JSON as anyone's."""

    def __init__(self, game: TurnGame[Any, Any, Any], level: str, dice: Dice) -> None:
        self._game, self._level, self._dice = game, level, dice

    def choose(self, view: Json, seat: int, legal: list[Json]) -> Json:
        actions = msgspec.convert(legal, list[self._game.action_type])  # type: ignore[name-defined]
        chosen: Json = msgspec.to_builtins(
            self._game.bot_action(view, seat, actions, self._level, self._dice)
        )
        return chosen


def check_name(game: Game[Any], name: str) -> None:
    """Without running any of the entrant's code."""
    file = _file_of(name)
    if file and not file.is_file():
        raise BadInput(f"There is no file {file}")
    if not (file or ":" in name or name in game.bot_levels):
        levels = ", ".join(game.bot_levels)
        raise BadInput(
            f"{name!r} is not a bot. Give FILE.py, FILE.py:Class, module:Class or a level: {levels}"
        )


def make_bot(game: Game[Any], name: str, dice: Dice) -> Player:
    if name not in game.bot_levels:
        bot: Player = _class_of(name, "choose" if game.kind == "turn" else "act")()
        return bot
    if isinstance(game, TickGame):
        return game.bot(name, dice)
    assert isinstance(game, TurnGame)
    return OwnTurnBot(game, name, dice)


def _file_of(name: str) -> Path | None:
    path = name if name.endswith(".py") else name.rpartition(":")[0]
    return Path(path) if path.endswith(".py") else None


@cache
def _class_of(name: str, method: str) -> Any:
    if (file := _file_of(name)) is None:
        return pkgutil.resolve_name(name)
    defined = runpy.run_path(str(file), run_name=file.stem)
    if name.endswith(".py"):
        classes = [one for one in defined.values() if isinstance(one, type) and one.__module__ == file.stem]
        bots = [one for one in classes if hasattr(one, method)]
        if len(bots) != 1:
            raise BadInput(
                f"{file} defines {len(bots)} classes with a method {method}; name one as {file}:Class"
            )
        return bots[0]
    return defined[name.rpartition(":")[2]]
