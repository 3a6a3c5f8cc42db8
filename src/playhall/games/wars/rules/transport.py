"""Loading, unloading and joining."""

from playhall.games.wars.messages import refusal
from playhall.games.wars.rules import board, fog
from playhall.games.wars.rules.actions import Join, Load, Unload
from playhall.games.wars.rules.fate import Fate
from playhall.games.wars.rules.fog import Events
from playhall.games.wars.rules.movement import Trip, own_unit, plan_trip, refusal_at, walk
from playhall.games.wars.rules.reach import TELEPORTER
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.tables import shown
from playhall.kit.game import Json


def load_obstacle(unit: Unit, transport: Unit) -> str | None:
    """The key of the refusal, or None if it may."""
    if unit.kind.id not in transport.kind.carries:
        return "cannot_carry"
    return "transport_full" if len(transport.cargo) >= transport.kind.capacity else None


def join_obstacle(unit: Unit, partner: Unit) -> str | None:
    if unit.kind is not partner.kind:
        return "join_other_type"
    if shown(partner.hp) == 10:
        return "join_healthy"
    return "join_loaded" if unit.cargo or partner.cargo else None


def can_stand(state: State, unit: Unit, tile: int) -> bool:
    terrain = state.ground[tile]
    return terrain is not TELEPORTER and unit.kind.move_type in terrain.cost["clear"]


def _partner(state: State, trip: Trip) -> Unit:
    partner = state.players[state.seat].units.get(trip.end)
    if partner is None or partner is trip.unit:
        raise refusal_at(state, "no_partner", trip.end)
    return partner


def _tell_merge(state: State, events: Events, kind: str, unit: Unit, partner: Unit) -> None:
    data = {"type": kind, "at": list(state.grid.points[partner.tile])}

    def describe(team: int) -> Json | None:
        return (
            data if fog.sees(state, team, partner) and fog.sees_at(state, team, unit, partner.tile) else None
        )

    fog.tell(state, events, describe, unit, partner)


def load(state: State, order: Load, fate: Fate, events: Events) -> None:
    trip = plan_trip(state, order.path)
    unit, transport = trip.unit, _partner(state, trip)
    if obstacle := load_obstacle(unit, transport):
        raise refusal(obstacle, unit=unit.kind.name, transport=transport.kind.name)
    if walk(state, trip, events):
        unit.waited = False
        unit.stun = None
        transport.cargo.append(unit)
        _tell_merge(state, events, "load", unit, transport)


def join(state: State, order: Join, fate: Fate, events: Events) -> None:
    trip = plan_trip(state, order.path)
    unit, kept = trip.unit, _partner(state, trip)
    if obstacle := join_obstacle(unit, kept):
        raise refusal(obstacle)
    if not walk(state, trip, events):
        return
    player, total = state.players[unit.seat], shown(unit.hp) + shown(kept.hp)
    player.funds += max(0, total - 10) * player.price(unit.kind) // 10
    kept.hp = 10 * min(10, total)
    kept.fuel = min(kept.kind.fuel, kept.fuel + unit.fuel)
    kept.ammo = min(kept.kind.ammo, kept.ammo + unit.ammo)
    kept.waited = True
    _tell_merge(state, events, "join", unit, kept)


def unload(state: State, action: Unload, fate: Fate, events: Events) -> None:
    """The target is beside the transport, so nothing unseen can be on it."""
    transport, tile = own_unit(state, action.at), state.grid.tile(action.target)
    if not 0 <= action.slot < len(transport.cargo):
        raise refusal("no_cargo", unit=transport.kind.name, slot=action.slot)
    unit = transport.cargo[action.slot]
    if tile not in state.grid.neighbours[transport.tile]:
        raise refusal_at(state, "not_adjacent", tile, unit=transport.kind.name)
    if not can_stand(state, unit, transport.tile):
        raise refusal("bad_landing", unit=unit.kind.name, terrain=state.ground[transport.tile].name)
    if not can_stand(state, unit, tile):
        raise refusal_at(state, "impassable", tile, unit=unit.kind.name, terrain=state.ground[tile].name)
    if state.occupants[tile]:
        raise refusal_at(state, "occupied", tile)
    del transport.cargo[action.slot]
    unit.waited = True
    board.place(state, unit, tile)

    def describe(team: int) -> Json | None:
        if not fog.sees(state, team, unit):
            return None
        source, seen = fog.point_if_seen(state, team, transport), fog.glimpse(state, team, unit)
        return {"type": "unload", "from": source, "at": list(action.target), "unit": seen}

    fog.tell(state, events, describe, unit)
