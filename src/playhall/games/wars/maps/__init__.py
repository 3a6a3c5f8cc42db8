"""Maps: their type, the files they come in, the checks they must pass and those that ship."""

from playhall.games.wars.maps.bundled import DEFAULT_MAP, bundled_maps
from playhall.games.wars.maps.checks import check_map
from playhall.games.wars.maps.files import MAX_MAP_BYTES, awbw_export, map_text, read_map
from playhall.games.wars.maps.game_map import MAX_PLAYERS, MAX_SIDE, GameMap, StartingUnit
from playhall.games.wars.maps.starting_units import read_units

__all__ = [
    "DEFAULT_MAP",
    "MAX_MAP_BYTES",
    "MAX_PLAYERS",
    "MAX_SIDE",
    "GameMap",
    "StartingUnit",
    "awbw_export",
    "bundled_maps",
    "check_map",
    "map_text",
    "read_map",
    "read_units",
]
