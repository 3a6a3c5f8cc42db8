"""Refilling and mending units: by order, and as a turn starts."""

from playhall.games.wars.messages import refusal
from playhall.games.wars.rules import board, endings, fog
from playhall.games.wars.rules.actions import Repair, Supply
from playhall.games.wars.rules.fate import Fate
from playhall.games.wars.rules.fog import Events
from playhall.games.wars.rules.movement import plan_trip, refusal_at, require_room, walk
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.tables import FULL_HP, shown


def own_neighbours(state: State, unit: Unit, tile: int) -> list[Unit]:
    """The others of its army that would be beside the unit on that tile."""
    units = state.players[unit.seat].units
    return [units[near] for near in state.grid.neighbours[tile] if near in units and near != unit.tile]


def daily_fuel(state: State, unit: Unit) -> int:
    kind = unit.kind
    burn = kind.daily_fuel_hidden if unit.hidden and kind.daily_fuel_hidden else kind.daily_fuel
    return max(0, burn + state.players[unit.seat].stats.daily_fuel[kind.id])


def _mend(state: State, unit: Unit, hp: int) -> bool:
    """All or nothing. True if the shown HP rose."""
    player = state.players[unit.seat]
    gained = shown(min(FULL_HP, unit.hp + hp)) - shown(unit.hp)
    price = gained * player.price(unit.kind) // 10
    if price > player.funds:
        return False
    player.funds -= price
    board.heal(unit, hp)
    return gained > 0


def _wanting(unit: Unit) -> bool:
    return unit.fuel < unit.kind.fuel or unit.ammo < unit.kind.ammo


def supply(state: State, order: Supply, fate: Fate, events: Events) -> None:
    trip = plan_trip(state, order.path)
    require_room(state, trip)
    if not trip.unit.kind.supplies:
        raise refusal("cannot_supply")
    served = own_neighbours(state, trip.unit, trip.end)
    if not served:
        raise refusal("nobody_to_supply")
    if walk(state, trip, events):
        fog.tell_served(state, events, "supply", [unit for unit in served if _wanting(unit)])
        for neighbour in served:
            for unit in neighbour.with_cargo():
                unit.refill()


def repair(state: State, order: Repair, fate: Fate, events: Events) -> None:
    trip = plan_trip(state, order.path)
    require_room(state, trip)
    boat, tile = trip.unit, state.grid.tile(order.target)
    if not boat.kind.repair_hp:
        raise refusal("cannot_repair")
    if tile not in state.grid.neighbours[trip.end]:
        raise refusal_at(state, "not_adjacent", tile, unit=boat.kind.name)
    patient = state.players[boat.seat].units.get(tile)
    if patient is None or patient is boat:
        raise refusal_at(state, "no_partner", tile)
    if walk(state, trip, events):
        if _mend(state, patient, boat.kind.repair_hp):
            fog.tell_served(state, events, "repair", [patient])
        elif _wanting(patient):
            fog.tell_served(state, events, "supply", [patient])
        patient.refill()


def morning(state: State, events: Events) -> None:
    """Repairs, refills and fuel burn for the seat to move, after its income."""
    player = state.players[state.seat]
    units = sorted(player.units.values(), key=lambda unit: state.grid.points[unit.tile])
    refilled: set[Unit] = set()
    mended = []
    for unit in units:
        if unit.tile in player.tiles and state.ground[unit.tile].repairs == unit.kind.domain:
            refilled.add(unit)
            if _mend(state, unit, player.stats.repair_hp):
                mended.append(unit)
        if unit.kind.supplies:
            for neighbour in own_neighbours(state, unit, unit.tile):
                refilled.update(neighbour.with_cargo())
        if unit.kind.refills_cargo:
            refilled.update(unit.cargo)
    fog.tell_served(state, events, "repair", mended)
    fog.tell_served(state, events, "supply", [unit for unit in units if unit in refilled and _wanting(unit)])
    for unit in refilled:
        unit.refill()
    if state.day > 1:
        _burn(
            state, [unit for unit in units if unit.kind.domain != "ground" and unit not in refilled], events
        )


def _burn(state: State, units: list[Unit], events: Events) -> None:
    for unit in units:
        unit.fuel = max(0, unit.fuel - daily_fuel(state, unit))
    lost = [unit for unit in units if not unit.fuel]
    for unit in lost:
        fog.tell_of_unit(state, events, unit, {"type": "remove", "cause": "fuel"})
        board.lift(state, unit)
    if lost:
        endings.check_rout(state, state.seat, events)
