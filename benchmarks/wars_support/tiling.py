"""A position laid out several times side by side, with its actions moved to each copy."""

import msgspec

from playhall.games.wars.rules.actions import Action, AnyAction
from playhall.kit.game import Json


def tiled(position: Json, across: int, down: int) -> tuple[Json, list[tuple[int, int]]]:
    """The larger position, and the top left corner of each copy."""
    rows = position["map"]["terrain"]
    corners = [(x * len(rows[0]), y * len(rows)) for y in range(down) for x in range(across)]

    def copies(by_tile: Json) -> Json:
        points = [(*map(int, key.split(",")), value) for key, value in by_tile.items()]
        return {f"{x + dx},{y + dy}": value for dx, dy in corners for x, y, value in points}

    larger = position | {
        "map": {"terrain": [row * across for row in rows] * down},
        "units": copies(position["units"]),
        "sites": copies(position["sites"]),
        "players": [player | {"funds": player["funds"] * len(corners)} for player in position["players"]],
    }
    return larger, corners


def moved(action: Action, corner: tuple[int, int]) -> Action:
    data = msgspec.to_builtins(action)
    for key in ("at", "target"):
        if key in data:
            data[key] = (data[key][0] + corner[0], data[key][1] + corner[1])
    if "path" in data:
        data["path"] = [(x + corner[0], y + corner[1]) for x, y in data["path"]]
    shifted: Action = msgspec.convert(data, AnyAction)
    return shifted
