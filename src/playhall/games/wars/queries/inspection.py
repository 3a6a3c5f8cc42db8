"""A closer look at the board: what is on a tile, and where units could strike."""

from typing import get_args

from playhall.games.wars.queries.knowledge import possible_sides
from playhall.games.wars.rules import fog
from playhall.games.wars.rules.damage import firing_range
from playhall.games.wars.rules.movement import refusal_at
from playhall.games.wars.rules.reach import TELEPORTER, Reach, budget_of, move_costs, move_points
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.rules.upkeep import daily_fuel
from playhall.games.wars.tables import TERRAIN, MoveType
from playhall.games.wars.view import site_json, unit_json
from playhall.kit.game import Json


def details(state: State, team: int, tile: int) -> Json:
    site, unit = fog.known_site(state, team, tile), fog.seen_unit(state, team, tile)
    terrain = TERRAIN[site.kind] if site else state.ground[tile]
    costs = dict.fromkeys(get_args(MoveType)) | terrain.cost[state.weather]
    return {
        "terrain": {"kind": terrain.id, "name": terrain.name, "stars": terrain.stars, "costs": costs},
        "site": site and site_json(site),
        "unit": unit and _figures(state, team, unit),
    }


def _figures(state: State, team: int, unit: Unit) -> Json:
    side, reach = possible_sides(state, team, unit, unit.tile)[0], firing_range(state, unit)
    return unit_json(state, team, unit) | {
        "cost": state.players[unit.seat].price(unit.kind),
        "move": move_points(state, unit),
        "vision": fog.vision(state, unit, unit.tile),
        "range": reach and list(reach),
        "attack": side.attack,
        "defense": side.defense,
        "daily_fuel": daily_fuel(state, unit),
    }


def threat(state: State, team: int, side: int, tile: int | None) -> Json:
    """Of the unit on that tile, or of all enemies of the team `side`, as far as `team` sees them."""
    seen = [unit for player in state.players for unit in player.units.values() if fog.sees(state, team, unit)]
    if tile is None:
        units = [unit for unit in seen if state.teams[unit.seat] != side]
    elif not (units := [unit for unit in seen if unit.tile == tile]):
        raise refusal_at(state, "no_unit_seen", tile)
    blockers = {
        its: frozenset(unit.tile for unit in seen if state.teams[unit.seat] != its)
        for its in set(state.teams)
    }
    moves: set[int] = set()
    strikes: set[int] = set()
    for unit in units:
        costs = move_costs(state, unit.seat, unit.kind.move_type)
        reach = Reach(state, unit.tile, costs, budget_of(state, unit), blockers[state.teams[unit.seat]])
        moves.update(reach.spent)
        strikes.update(strike_tiles(state, unit, reach))
    points = state.grid.points
    return {
        "moves": [list(points[at]) for at in sorted(moves)],
        "strikes": [list(points[at]) for at in sorted(strikes)],
    }


def strike_tiles(state: State, unit: Unit, reach: Reach) -> frozenset[int]:
    """Its own side's units are taken to step aside."""
    span = firing_range(state, unit)
    if span is None or not (unit.ammo or unit.kind.secondary):
        return frozenset()
    if unit.kind.indirect:
        return frozenset(state.grid.ring(unit.tile, *span))
    stands = (tile for tile in reach.spent if state.ground[tile] is not TELEPORTER)
    return frozenset().union(*[state.grid.neighbours[tile] for tile in stands])
