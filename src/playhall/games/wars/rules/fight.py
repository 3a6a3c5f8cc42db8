"""Attacks on units and on pipe seams."""

from playhall.games.wars.messages import refusal
from playhall.games.wars.rules import board, endings, fog
from playhall.games.wars.rules.actions import Attack, AttackSeam
from playhall.games.wars.rules.damage import Duel, Strike, duel_of, firing_range, seam_strike, side_of
from playhall.games.wars.rules.fate import Fate
from playhall.games.wars.rules.fog import Events
from playhall.games.wars.rules.movement import Trip, plan_trip, refusal_at, require_room, walk
from playhall.games.wars.rules.state import Site, State, Unit
from playhall.games.wars.tables import CONSTANTS, TERRAIN, UNITS, UnitType, shown
from playhall.kit.errors import Refused
from playhall.kit.game import Json


def can_fire_at(unit: Unit, target: UnitType, hidden: bool = False) -> bool:
    kind = unit.kind
    armed = target.id in kind.secondary or (unit.ammo > 0 and target.id in kind.primary)
    return armed and (not hidden or kind.id in target.hit_hidden_by)


def attack(state: State, order: Attack, fate: Fate, events: Events) -> None:
    trip = plan_trip(state, order.path)
    require_room(state, trip)
    attacker, team = trip.unit, state.teams[state.seat]
    tile = state.grid.tile(order.target)
    defender = fog.seen_unit(state, team, tile)
    if defender is None or state.teams[defender.seat] == team:
        raise refusal_at(state, "no_target", tile)
    _require_range(state, trip, tile)
    duel = duel_of(side_of(state, attacker, trip.end), side_of(state, defender, tile))
    if duel is None:
        raise _no_shot(attacker, defender.kind, defender.kind.name)
    if walk(state, trip, events):
        _fight(state, attacker, defender, duel, fate, events)


def attack_seam(state: State, order: AttackSeam, fate: Fate, events: Events) -> None:
    trip = plan_trip(state, order.path)
    require_room(state, trip)
    unit, tile = trip.unit, state.grid.tile(order.target)
    if tile not in state.seams:
        raise refusal_at(state, "no_seam", tile)
    if fog.seen_unit(state, state.teams[state.seat], tile):
        raise refusal_at(state, "occupied", tile)
    _require_range(state, trip, tile)
    strike = seam_strike(side_of(state, unit, trip.end))
    if strike is None:
        raise _no_shot(unit, UNITS[CONSTANTS.seam_armour], TERRAIN["pipe_seam"].name)
    if not walk(state, trip, events):
        return
    unit.ammo -= strike.spends_ammo
    points = max(0, state.sites[tile].points - strike.damage(shown(unit.hp), 10, 0))
    board.change_site(state, tile, Site("pipe_seam", None, points) if points else Site("pipe_rubble"))

    def describe(team: int) -> Json | None:
        if points and not fog.sees_tile(state, team, tile):
            return None
        source = fog.point_if_seen(state, team, unit)
        return {"type": "attack_seam", "from": source, "at": list(order.target), "points": points}

    fog.tell(state, events, describe, unit)


def _require_range(state: State, trip: Trip, target: int) -> None:
    name, reach = trip.unit.kind.name, firing_range(state, trip.unit)
    if reach is None:
        raise refusal("unarmed", unit=name)
    if trip.moves and trip.unit.kind.indirect:
        raise refusal("moved_indirect", unit=name)
    distance = state.grid.distance(trip.end, target)
    if not reach[0] <= distance <= reach[1]:
        raise refusal("out_of_range", distance=distance, unit=name, least=reach[0], most=reach[1])


def _no_shot(unit: Unit, target: UnitType, name: str) -> Refused:
    if can_fire_at(unit, target):
        return refusal("target_hidden", unit=unit.kind.name, target=name)
    if target.id in unit.kind.primary:
        return refusal("no_ammo", unit=unit.kind.name)
    return refusal("no_weapon", unit=unit.kind.name, target=name)


def _fight(state: State, attacker: Unit, defender: Unit, duel: Duel, fate: Fate, events: Events) -> None:
    before = {attacker: shown(attacker.hp), defender: shown(defender.hp)}
    shots: list[tuple[Strike | None, Unit, Unit]] = [
        (duel.attack, attacker, defender),
        (duel.counter, defender, attacker),
    ]
    countered = False
    for strike, striker, target in reversed(shots) if duel.defender_first else shots:
        if strike is not None and striker.hp > 0:
            target.hp = max(0, target.hp - fate.damage(strike, striker, target))
            striker.ammo -= strike.spends_ammo
            countered |= striker is defender

    def fighter(team: int, unit: Unit) -> Json | None:
        if not fog.sees(state, team, unit):
            return None
        known = fog.knows_hp(state, team, unit.seat)
        return {
            "at": list(state.grid.points[unit.tile]),
            "type": unit.kind.id,
            "seat": unit.seat,
            "hp": before[unit] if known else None,
            "hp_after": shown(unit.hp) if known or not unit.hp else None,
        }

    def describe(team: int) -> Json | None:
        first, second = fighter(team, attacker), fighter(team, defender)
        if first is None and second is None:
            return None
        both = first is not None and second is not None
        return {
            "type": "attack",
            "attacker": first,
            "defender": second,
            "countered": countered and both,
            "defender_first": duel.defender_first and both,
        }

    fog.tell(state, events, describe, attacker, defender)
    losses = {unit: _value(state, unit, hp - shown(unit.hp)) for unit, hp in before.items()}
    _reward(state, attacker.seat, losses[attacker], losses[defender])
    _reward(state, defender.seat, losses[defender], losses[attacker])
    for unit in before:
        if not unit.hp:
            board.lift(state, unit)
            endings.check_rout(state, unit.seat, events)


def _value(state: State, unit: Unit, shown_hp: int) -> int:
    """In tenths of a fund, at the owner's everyday price: a sale does not cheapen units already bought."""
    return shown_hp * unit.kind.cost * state.players[unit.seat].co.commander.day_to_day.cost_percent // 100


def _reward(state: State, seat: int, suffered: int, dealt: int) -> None:
    player = state.players[seat]
    player.funds += dealt * player.stats.funds_from_damage_percent // 1000
    if state.rules.powers and player.power is None:
        gain = suffered + dealt // 2
        player.co.charge(gain)
        if player.tag_co:
            player.tag_co.charge(gain // 2)
