"""How far it is to a goal over the terrain, whoever stands in the way."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from playhall.games.wars.rules.grid import grid_of
from playhall.games.wars.rules.reach import IMPASSABLE, terrain_costs
from playhall.games.wars.rules.state import State
from playhall.games.wars.tables import MoveType

FAR: Final = 10_000


class Routes:
    """Answers are remembered by terrain, so they serve every later action on the same map."""

    def __init__(self, state: State) -> None:
        self.size = (state.grid.width, state.grid.height)
        self.ground = bytes([terrain.index for terrain in state.ground])

    def to(self, move_type: MoveType, goals: Iterable[int]) -> list[int]:
        """Move points from each tile to the nearest goal, or FAR. A goal need only be stood beside."""
        return _distances(self.size, self.ground, move_type, frozenset(goals))

    def regions(self, move_type: MoveType) -> list[int]:
        """Tiles that can reach each other share a number; those that cannot be entered have -1."""
        return _regions(self.size, self.ground, move_type)


@lru_cache(maxsize=64)
def _tile_costs(ground: bytes, move_type: MoveType) -> list[int]:
    costs = terrain_costs(move_type, "clear")
    return [costs[index] for index in ground]


@lru_cache(maxsize=512)
def _distances(size: tuple[int, int], ground: bytes, move_type: MoveType, goals: frozenset[int]) -> list[int]:
    neighbours, costs = grid_of(*size).neighbours, _tile_costs(ground, move_type)
    distances = [FAR] * len(ground)
    buckets = {0: list(goals)}
    for goal in goals:
        distances[goal] = 0
    so_far = 0
    while buckets:
        for tile in buckets.get(so_far, ()):
            total = so_far + (1 if costs[tile] == IMPASSABLE else costs[tile])
            for near in neighbours[tile]:
                if total < distances[near] and costs[near] != IMPASSABLE:
                    distances[near] = total
                    buckets.setdefault(total, []).append(near)
        buckets.pop(so_far, None)
        so_far += 1
    return distances


@lru_cache(maxsize=64)
def _regions(size: tuple[int, int], ground: bytes, move_type: MoveType) -> list[int]:
    neighbours, costs = grid_of(*size).neighbours, _tile_costs(ground, move_type)
    regions = [-1] * len(ground)
    for start in range(len(ground)):
        if regions[start] < 0 and costs[start] != IMPASSABLE:
            regions[start] = start
            found = [start]
            for tile in found:
                for near in neighbours[tile]:
                    if regions[near] < 0 and costs[near] != IMPASSABLE:
                        regions[near] = start
                        found.append(near)
    return regions
