"""The installed games, found through the `playhall.games` entry-point group."""

import pkgutil
from collections.abc import Iterable, Iterator
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any, TypeAlias

import structlog

from playhall.ext import NotFound, Site
from playhall.kit import BadInput, Game, Json, TickGame, TurnGame, load_settings
from playhall.kit.finding import GROUP

AnyGame: TypeAlias = Game[Any]
AnyTurnGame: TypeAlias = TurnGame[Any, Any, Any]
AnyTickGame: TypeAlias = TickGame[Any, Any]
log = structlog.get_logger()


def installed_games() -> Iterator[AnyGame]:
    """A game that fails to import is reported and left out, so that it cannot take the others down."""
    for entry in entry_points(group=GROUP):
        try:
            game = entry.load()
            if game.site:
                pkgutil.resolve_name(game.site)
        except Exception as error:
            log.error("game failed to load", game=entry.name, error=repr(error))
        else:
            yield game


class Catalog:
    def __init__(self, games: Iterable[AnyGame], data: Path) -> None:
        self._games = {game.id: game for game in sorted(games, key=lambda game: (game.about.order, game.id))}
        self._data = data

    def __iter__(self) -> Iterator[AnyGame]:
        return iter(self._games.values())

    def __contains__(self, game_id: str) -> bool:
        return game_id in self._games

    def __getitem__(self, game_id: str) -> AnyGame:
        if game_id not in self._games:
            raise NotFound(f"There is no game {game_id!r}; there are {', '.join(self._games)}")
        return self._games[game_id]

    def site(self, game_id: str) -> Site:
        name = self[game_id].site
        return pkgutil.resolve_name(name) if name else Site()

    def settings(self, game_id: str, choices: Json | None = None) -> Any:
        """The game's defaults, then ID.yaml in the data folder, then a host's choices."""
        file = self._data / f"{game_id}.yaml"
        return load_settings(self[game_id], file if file.exists() else None, choices)

    def check_host_may_set(self, game_id: str, choices: Json, section: str = "") -> None:
        allowed = self[game_id].host_settings
        for key, value in choices.items():
            path = section + key
            if isinstance(value, dict) and any(name.startswith(f"{path}.") for name in allowed):
                self.check_host_may_set(game_id, value, f"{path}.")
            elif path not in allowed:
                raise BadInput(
                    f"A host cannot set {path!r}; the settings are: {', '.join(allowed) or 'none'}"
                )
