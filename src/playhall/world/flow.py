"""Flow fields: the cost from every standing place to a goal, and the way down that slope."""

from typing import Final, NamedTuple

import numpy as np

from playhall.world.kernels import Record, Records, kernel
from playhall.world.survey import CLIMB, WALK
from playhall.world.sweep import ray
from playhall.world.terrain import Terrain

NO_WAY: Final = 65535
_BUCKETS: Final = 256
"""More than any one link costs."""
_LOOK_AHEAD: Final = 4


class Graph(NamedTuple):
    """Navigation with the level's gates in one state, in the form that a kernel takes."""

    terrain: Terrain
    grid: Record
    first: Records
    places: Records
    links: Records
    roomy: Records
    """Whether a place can be walked from in all eight directions."""


@kernel
def spread(starts: Records, others: Records, steps: Records, goals: Records, limit: int) -> Records:
    """Dijkstra's search with a ring of buckets. Place p leads to `others[starts[p]:starts[p + 1]]`."""
    costs = np.empty(len(starts) - 1, np.uint16)
    heads = np.empty(_BUCKETS, np.int32)
    queued, below = np.empty(len(others) + len(goals), np.int32), np.empty(len(others) + len(goals), np.int32)
    costs[:] = NO_WAY
    heads[:] = -1
    used = done = cost = 0
    for goal in goals:
        costs[goal], queued[used], below[used], heads[0] = 0, goal, heads[0], used
        used += 1
    while done < used:
        entry = heads[cost % _BUCKETS]
        if entry < 0:
            cost += 1
            continue
        heads[cost % _BUCKETS], place = below[entry], queued[entry]
        done += 1
        if costs[place] != cost:
            continue
        for link in range(starts[place], starts[place + 1]):
            other, total = others[link], cost + steps[link]
            if total < min(costs[other], limit):
                costs[other], queued[used], below[used] = total, other, heads[total % _BUCKETS]
                heads[total % _BUCKETS] = used
                used += 1
    return costs


@kernel
def nearest(graph: Graph, costs: Records, x: float, y: float, z: float, reach: int) -> int:
    """The closest place with a cost within `reach` cells, or -1. It favours this floor and side of a wall."""
    grid = graph.grid
    column = min(max(int((x - grid.x) / grid.cell_m + 0.5), 0), grid.across - 1)
    row = min(max(int((z - grid.z) / grid.cell_m + 0.5), 0), grid.along - 1)
    best, best_score = -1, 1e30
    for ring in range(reach + 1):
        if best_score < ((ring - 0.5) * grid.cell_m) ** 2 and ring > 0:
            break
        for r in range(max(0, row - ring), min(grid.along, row + ring + 1)):
            for c in range(max(0, column - ring), min(grid.across, column + ring + 1)):
                if max(abs(r - row), abs(c - column)) < ring:
                    continue
                for index in range(graph.first[r * grid.across + c], graph.first[r * grid.across + c + 1]):
                    place = graph.places[index]
                    dx, dy, dz = place.x - x, place.y - y, place.z - z
                    score = dx * dx + dz * dz + dy * dy * (9.0 if dy > 0.46 else 1.0)
                    if costs[index] == NO_WAY or score >= best_score:
                        continue
                    if ring > 0 and ray(graph.terrain, x, y + 0.6, z, dx, dy, dz)[4] >= 0:
                        score += 16.0
                    if score < best_score:
                        best, best_score = index, score
    return best


@kernel
def waypoint(
    graph: Graph, costs: Records, x: float, y: float, z: float
) -> tuple[float, float, float, bool, float]:
    """The point to head for, whether to jump, and about how many metres are left (-1: there is no way)."""
    index = nearest(graph, costs, x, y, z, np.int64(2))  # type: ignore[arg-type]
    if index < 0:
        return x, y, z, False, -1.0
    left_m, jump = costs[index] / 10, False
    for ahead in range(_LOOK_AHEAD):
        best, best_cost = -1, 2 * NO_WAY
        for way in range(8):
            link = graph.links[index, way]
            if link.to >= 0 and costs[link.to] < costs[index] and costs[link.to] + link.cost < best_cost:
                best, best_cost = way, costs[link.to] + link.cost
        if best < 0 or (ahead > 0 and graph.links[index, best].kind != WALK):
            break
        link, was_roomy = graph.links[index, best], graph.roomy[index]
        index, jump = link.to, link.kind == CLIMB
        # Cutting a corner is safe only in the open.
        if not (was_roomy and graph.roomy[index]):
            break
    place = graph.places[index]
    return place.x, place.y, place.z, jump, left_m
