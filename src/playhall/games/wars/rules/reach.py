"""Where a unit can go."""

from functools import cache
from typing import Final, TypeAlias

from playhall.games.wars.rules.actions import Move
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.tables import TERRAIN, MoveType, Weather

Costs: TypeAlias = tuple[int, ...]
"""What entering each terrain costs, by its index."""

IMPASSABLE: Final = 1_000_000
TELEPORTER: Final = TERRAIN["teleporter"]


class Reach:
    """The cheapest way to each tile within a budget. It knows of blockers, and of no other unit."""

    __slots__ = ("_fringe", "_grid", "_ground", "_moves", "blockers", "previous", "spent")

    def __init__(self, state: State, start: int, costs: Costs, budget: int, blockers: frozenset[int]) -> None:
        ground, neighbours = state.ground, state.grid.neighbours
        spent = {start: 0}
        previous = {start: start}
        buckets: list[list[int]] = [[start], *([] for _ in range(budget))]
        # A tile costs the same from every side, so the first way found to it is the cheapest.
        for so_far, bucket in enumerate(buckets):
            for tile in bucket:
                for near in neighbours[tile]:
                    if near not in spent:
                        total = so_far + costs[ground[near].index]
                        if total <= budget and near not in blockers:
                            spent[near] = total
                            previous[near] = tile
                            buckets[total].append(near)
        self.blockers = blockers
        self.spent = spent
        self.previous = previous
        self._grid = state.grid
        self._ground = ground
        self._moves: dict[int, Move] | None = None
        self._fringe: frozenset[int] | None = None

    @property
    def moves(self) -> dict[int, Move]:
        """A move to each tile whose terrain lets a unit stop, its own first."""
        if self._moves is None:
            points, ground = self._grid.points, self._ground
            paths: dict[int, tuple[tuple[int, int], ...]] = {}
            for tile, before in self.previous.items():
                paths[tile] = (*paths.get(before, ()), points[tile])
            self._moves = {tile: Move(path) for tile, path in paths.items() if ground[tile] is not TELEPORTER}
        return self._moves

    @property
    def fringe(self) -> frozenset[int]:
        """The tiles in reach or beside one that is."""
        if self._fringe is None:
            neighbours = self._grid.neighbours
            self._fringe = frozenset().union(*[neighbours[tile] for tile in self.spent])
        return self._fringe


@cache
def terrain_costs(move_type: MoveType, weather: Weather, flat: bool = False) -> Costs:
    listed = (terrain.cost[weather].get(move_type) for terrain in TERRAIN.values())
    return tuple(IMPASSABLE if cost is None else min(cost, 1) if flat else cost for cost in listed)


def move_costs(state: State, seat: int, move_type: MoveType) -> Costs:
    stats = state.players[seat].stats
    weather = stats.moves_as.get(state.weather, state.weather)
    return terrain_costs(move_type, weather, stats.move_cost_one and weather != "snow")


def move_points(state: State, unit: Unit) -> int:
    return unit.kind.move + state.players[unit.seat].stats.move[unit.kind.id]


def budget_of(state: State, unit: Unit) -> int:
    return min(move_points(state, unit), unit.fuel)


def reach_of(state: State, unit: Unit, enemies: frozenset[int]) -> Reach:
    """The last search from that tile still holds unless a seam broke or the enemies around it changed."""
    costs, budget = move_costs(state, unit.seat, unit.kind.move_type), budget_of(state, unit)
    key = (unit.tile, id(costs), budget)
    last = state.reaches.get(key)
    if last is None or (last.blockers != enemies and not last.fringe.isdisjoint(last.blockers ^ enemies)):
        last = state.reaches[key] = Reach(state, unit.tile, costs, budget, enemies)
    return last
