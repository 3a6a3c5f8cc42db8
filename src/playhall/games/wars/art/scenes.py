"""What to draw for a map, and for a player's view of a match."""

from collections.abc import Mapping

from playhall.games.wars.art.pictures import Piece, Scene
from playhall.games.wars.maps import GameMap
from playhall.games.wars.tables import TERRAIN_IDS, terrain_id
from playhall.kit import Json


def map_scene(game_map: GameMap, worn: Mapping[str, str] = {}) -> Scene:
    """`worn` gives other colours to the map's countries."""
    repainted = {
        id: terrain_id(tile.kind, None, worn[tile.country])
        for id, tile in TERRAIN_IDS.items()
        if tile.country and tile.country in worn
    }
    return Scene(
        [[repainted.get(id, id) for id in row] for row in game_map.terrain],
        [Piece(unit.type, worn.get(unit.country, unit.country), unit.x, unit.y) for unit in game_map.units],
    )


def board_scene(view: Json) -> Scene:
    countries = [player["country"] for player in view["players"]]
    terrain = [list(row) for row in view["map"]["terrain"]]
    for key, site in view["sites"].items():
        x, y = map(int, key.split(","))
        owner = None if site["owner"] is None else countries[site["owner"]]
        terrain[y][x] = terrain_id(site["kind"], TERRAIN_IDS[terrain[y][x]].variant, owner)
    pieces = [
        Piece(unit["type"], countries[unit["seat"]], *map(int, key.split(",")))
        for key, unit in view["units"].items()
    ]
    return Scene(terrain, pieces, view["weather"], view["sight"])
