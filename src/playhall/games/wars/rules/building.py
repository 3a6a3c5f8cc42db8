"""Buying units."""

from typing import Final, Literal, TypeAlias

from playhall.games.wars.messages import quoted, refusal
from playhall.games.wars.rules import board, fog
from playhall.games.wars.rules.actions import Build
from playhall.games.wars.rules.fate import Fate
from playhall.games.wars.rules.fog import Events
from playhall.games.wars.rules.movement import refusal_at
from playhall.games.wars.rules.state import Player, State
from playhall.games.wars.tables import UNITS, UnitType

Obstacle: TypeAlias = Literal["banned", "lab", "unit_cap", "funds"]

PRODUCTS: Final = {
    factory: [kind for kind in UNITS.values() if kind.built_at == factory]
    for factory in ("base", "airport", "port")
}


def factory_at(state: State, player: Player, tile: int) -> str | None:
    """What one of the player's properties builds as: "base", "airport" or "port"."""
    kind = state.ground[tile].id
    if kind == "city" and player.stats.cities_build_ground:
        return "base"
    return kind if kind in PRODUCTS else None


def open_factories(state: State, player: Player) -> list[tuple[int, str]]:
    """A team sees whatever stands on its own properties, so this betrays nothing."""
    free = (tile for tile in sorted(player.tiles) if state.occupants[tile] is None)
    return [(tile, factory) for tile in free if (factory := factory_at(state, player, tile))]


def at_unit_cap(state: State, player: Player) -> bool:
    cap = state.rules.unit_cap
    return cap is not None and sum(1 for _ in player.all_units()) >= cap


def build_obstacle(state: State, player: Player, kind: UnitType, capped: bool) -> Obstacle | None:
    if kind.id in state.rules.banned_units:
        return "banned"
    if kind.id in state.rules.lab_units and not player.kinds["lab"]:
        return "lab"
    if capped:
        return "unit_cap"
    return "funds" if player.price(kind) > player.funds else None


def build(state: State, action: Build, fate: Fate, events: Events) -> None:
    player, tile = state.players[state.seat], state.grid.tile(action.at)
    kind = UNITS.get(action.unit_type)
    if kind is None:
        raise refusal("unknown_unit", name=quoted(action.unit_type))
    factory = factory_at(state, player, tile) if tile in player.tiles else None
    if factory is None:
        raise refusal_at(state, "not_your_factory", tile)
    if factory != kind.built_at:
        raise refusal("wrong_factory", unit=kind.name, terrain=state.ground[tile].name)
    if state.occupants[tile]:
        raise refusal_at(state, "occupied", tile)
    price = player.price(kind)
    if obstacle := build_obstacle(state, player, kind, at_unit_cap(state, player)):
        raise refusal(obstacle, unit=kind.name, cost=price, funds=player.funds, cap=state.rules.unit_cap)
    player.funds -= price
    unit = board.fresh_unit(kind, state.seat)
    unit.waited = True
    board.place(state, unit, tile)
    fog.tell_of_unit(state, events, unit, {"type": "build"})
