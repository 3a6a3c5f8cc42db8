"""The maps that ship with Wars."""

from collections.abc import Mapping
from functools import cache
from typing import Final

from playhall.games.wars.maps.checks import check_map
from playhall.games.wars.maps.files import read_map
from playhall.games.wars.maps.game_map import GameMap
from playhall.games.wars.tables import DATA

DEFAULT_MAP: Final = "millrace"


@cache
def bundled_maps() -> Mapping[str, GameMap]:
    """By id: the default first, then by number of players."""
    maps = {path.stem: read_map(path.read_bytes()) for path in (DATA / "maps").glob("*.json")}
    for game_map in maps.values():
        check_map(game_map)
    return {
        key: maps[key] for key in sorted(maps, key=lambda k: (k != DEFAULT_MAP, len(maps[k].countries), k))
    }
