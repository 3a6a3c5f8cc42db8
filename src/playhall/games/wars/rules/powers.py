"""CO powers. What each does is data; this is what each kind of effect means."""

from playhall.games.wars.commanders import Effect, PowerLevel
from playhall.games.wars.messages import refusal
from playhall.games.wars.rules import board, fog
from playhall.games.wars.rules.actions import UsePower
from playhall.games.wars.rules.building import at_unit_cap
from playhall.games.wars.rules.deeds import blast_json
from playhall.games.wars.rules.fate import Fate
from playhall.games.wars.rules.fog import Events
from playhall.games.wars.rules.state import Player, State
from playhall.games.wars.settings import MAX_FUNDS
from playhall.games.wars.tables import UNITS
from playhall.kit.game import Event


def ready_powers(state: State, player: Player) -> list[PowerLevel]:
    if not state.rules.powers or player.power is not None:
        return []
    co = player.co
    levels: tuple[PowerLevel, ...] = ("cop", "scop")
    return [level for level in levels if (power := co.commander.power(level)) and co.meter >= co.price(power)]


def use_power(state: State, action: UsePower, fate: Fate, events: Events) -> None:
    player = state.players[state.seat]
    co, power = player.co, player.co.commander.power(action.level)
    if not state.rules.powers:
        raise refusal("powers_off")
    if power is None:
        raise refusal("no_such_power", co=co.commander.name)
    if player.power is not None:
        raise refusal("power_active")
    if co.meter < co.price(power):
        raise refusal("meter_low", power=power.name, cost=co.price(power), meter=co.meter)
    co.meter -= co.price(power)
    co.powers_used += 1
    player.power = action.level
    events.append(
        Event(
            {
                "type": "power",
                "seat": state.seat,
                "co": co.commander.id,
                "level": action.level,
                "name": power.name,
            }
        )
    )
    for effect in power.effects:
        _boost(state, player, effect, events)
        for enemy in state.players:
            if enemy.team != player.team:
                _harm(state, player, enemy, effect)
    _fire(state, [effect for effect in power.effects if effect.effect == "missile"], fate, events)
    fog.relight(state)


def _boost(state: State, player: Player, effect: Effect, events: Events) -> None:
    match effect.effect:
        case "heal_own":
            for unit in player.all_units() if effect.reaches_cargo else player.units.values():
                board.heal(unit, effect.hp)
        case "resupply_own":
            for unit in player.all_units():
                unit.refill()
        case "refresh_non_foot":
            for unit in player.units.values():
                if not unit.kind.captures and unit.stun != "serving":
                    unit.waited = False
        case "multiply_funds":
            player.funds = min(MAX_FUNDS, player.funds * effect.percent // 100)
        case "spawn_on_cities":
            for tile in sorted(player.tiles):
                if (
                    state.ground[tile].id == "city"
                    and not state.occupants[tile]
                    and not at_unit_cap(state, player)
                ):
                    unit = board.fresh_unit(UNITS[effect.unit], state.seat, effect.hp)
                    board.place(state, unit, tile)
                    fog.tell_of_unit(state, events, unit, {"type": "build"})
        case "weather":
            state.weather, state.weather_by = effect.weather, state.seat
            events.append(Event({"type": "weather", "weather": effect.weather}))


def _harm(state: State, player: Player, enemy: Player, effect: Effect) -> None:
    match effect.effect:
        case "damage_enemies" | "damage_enemies_on_properties":
            for tile, unit in enemy.units.items():
                if effect.effect == "damage_enemies" or state.ground[tile].capturable:
                    board.wound(unit, effect.hp)
        case "halve_enemy_fuel":
            for unit in enemy.units.values():
                unit.fuel = (unit.fuel + 1) // 2
        case "drain_enemy_meters":
            full = enemy.co.price(enemy.co.commander.scop)
            enemy.co.meter = max(0, enemy.co.meter - full * player.funds // effect.funds_for_full_meter)


def _fire(state: State, missiles: list[Effect], fate: Fate, events: Events) -> None:
    for missile, centre in zip(missiles, fate.missile_targets(state, missiles), strict=False):
        if centre is not None:
            events.append(Event(blast_json(state, centre, missile.radius, "power")))
            for unit in board.units_within(state, centre, 0, missile.radius):
                board.wound(unit, missile.damage)
                if missile.stun:
                    unit.stun = "pending"
