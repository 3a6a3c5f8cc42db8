"""Walking a path, and being ambushed on it."""

from itertools import groupby

from msgspec import Struct

from playhall.games.wars.messages import refusal
from playhall.games.wars.rules import board, fog
from playhall.games.wars.rules.fog import Events
from playhall.games.wars.rules.grid import Point
from playhall.games.wars.rules.reach import IMPASSABLE, TELEPORTER, move_costs, move_points
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.tables import TERRAIN
from playhall.kit.errors import Refused
from playhall.kit.game import Json


class Trip(Struct, frozen=True):
    """A path that is legal as far as the mover can see."""

    unit: Unit
    tiles: list[int]
    spent: list[int]
    """The fuel used on reaching each tile."""
    ambush: int | None
    """The index of the first tile that holds an unseen enemy."""

    @property
    def end(self) -> int:
        return self.tiles[-1]

    @property
    def moves(self) -> bool:
        return len(self.tiles) > 1


def refusal_at(state: State, key: str, tile: int, **values: object) -> Refused:
    x, y = state.grid.points[tile]
    return refusal(key, x=x, y=y, **values)


def own_unit(state: State, point: Point) -> Unit:
    tile = state.grid.tile(point)
    unit = state.players[state.seat].units.get(tile)
    if unit is None:
        raise refusal_at(state, "no_own_unit", tile)
    if unit.stun == "serving":
        raise refusal("stunned", unit=unit.kind.name)
    return unit


def ready_unit(state: State, point: Point) -> Unit:
    unit = own_unit(state, point)
    if unit.waited:
        raise refusal("already_acted", unit=unit.kind.name)
    return unit


def plan_trip(state: State, path: tuple[Point, ...]) -> Trip:
    unit = ready_unit(state, path[0])
    grid, team = state.grid, state.teams[unit.seat]
    costs = move_costs(state, unit.seat, unit.kind.move_type)
    tiles, spent, visited, ambush = [unit.tile], [0], {unit.tile}, None
    for point in path[1:]:
        tile = grid.tile(point)
        if tile not in grid.neighbours[tiles[-1]]:
            raise refusal_at(state, "path_gap", tile)
        if tile in visited:
            raise refusal_at(state, "path_crosses", tile)
        cost = costs[state.ground[tile].index]
        if cost == IMPASSABLE:
            terrain = known.kind if (known := fog.known_site(state, team, tile)) else state.ground[tile].id
            raise refusal_at(state, "impassable", tile, unit=unit.kind.name, terrain=TERRAIN[terrain].name)
        other = state.occupants[tile]
        if other is not None and state.teams[other.seat] != team:
            if fog.sees(state, team, other):
                raise refusal_at(state, "enemy_blocks", tile)
            ambush = ambush or len(tiles)
        visited.add(tile)
        tiles.append(tile)
        spent.append(spent[-1] + cost)
    if spent[-1] > (move := move_points(state, unit)):
        raise refusal("too_far", cost=spent[-1], unit=unit.kind.name, move=move)
    if spent[-1] > unit.fuel:
        raise refusal("no_fuel", cost=spent[-1], unit=unit.kind.name, fuel=unit.fuel)
    if state.ground[tiles[-1]] is TELEPORTER:
        raise refusal("teleporter_stop")
    return Trip(unit, tiles, spent, ambush)


def require_room(state: State, trip: Trip) -> None:
    if trip.moves and fog.seen_unit(state, state.teams[trip.unit.seat], trip.end):
        raise refusal_at(state, "occupied", trip.end)


def walk(state: State, trip: Trip, events: Events) -> bool:
    """False if an ambush cut the trip short. A unit that ends on another is left off the board, to merge."""
    unit, last = trip.unit, len(trip.tiles) - 1
    if trip.ambush is not None:
        state.anything_changed()
        last = trip.ambush - 1
        while last and (state.occupants[trip.tiles[last]] or state.ground[trip.tiles[last]] is TELEPORTER):
            last -= 1
    unit.waited = True
    if last:
        _tell_move(state, unit, trip.tiles[: last + 1], events)
        unit.fuel -= trip.spent[last]
        board.lift(state, unit)
        if state.occupants[trip.tiles[last]] is None:
            board.place(state, unit, trip.tiles[last])
    if trip.ambush is not None and (lurker := state.occupants[trip.tiles[trip.ambush]]):
        _tell_ambush(state, unit, lurker, events)
    return trip.ambush is None


def _tell_move(state: State, unit: Unit, tiles: list[int], events: Events) -> None:
    points = state.grid.points

    def describe(team: int) -> Json | None:
        stretches = groupby(tiles, lambda tile: fog.sees_at(state, team, unit, tile))
        legs = [[list(points[tile]) for tile in stretch] for seen, stretch in stretches if seen]
        return {"type": "move", "unit": fog.glimpse(state, team, unit), "legs": legs} if legs else None

    fog.tell(state, events, describe, unit)


def _tell_ambush(state: State, unit: Unit, lurker: Unit, events: Events) -> None:
    def describe(team: int) -> Json | None:
        at, by = fog.point_if_seen(state, team, unit), fog.point_if_seen(state, team, lurker)
        told = team == state.teams[unit.seat] or (at is not None and by is not None)
        return {"type": "ambush", "at": at, "by": by} if told else None

    fog.tell(state, events, describe, unit, lurker)
