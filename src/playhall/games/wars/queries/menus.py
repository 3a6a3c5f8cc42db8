"""The legal actions, arranged as the client shows them: reach, a menu for each tile, and build menus."""

from typing import Final

import msgspec

from playhall.games.wars.rules.actions import Action, AimedOrder, Launch, Order
from playhall.games.wars.rules.building import PRODUCTS, at_unit_cap, build_obstacle, open_factories
from playhall.games.wars.rules.legal import Options, general_actions, on_turn
from playhall.games.wars.rules.reach import budget_of
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.tables import CONSTANTS
from playhall.kit.game import Json

_MOST_TILES: Final = 20_000
"""Of reach in one answer, so that a vast army cannot stall the server. The rest follow as units act."""
_RADII: Final = {"launch": CONSTANTS.silo.radius, "explode": CONSTANTS.bomb.radius}


def orders(state: State, seat: int, at: int | None = None) -> Json:
    units: Json = {}
    builds: Json = {}
    if on_turn(state, seat):
        options, keys = Options(state), state.grid.keys
        listed = 0
        for tile, unit in sorted(options.player.units.items()):
            if listed < _MOST_TILES and at in (None, tile) and (free := options.free_actions(unit)):
                reach = {} if unit.waited else _reach(options, unit)
                listed += len(reach)
                units[keys[tile]] = {
                    "budget": budget_of(state, unit),
                    "reach": reach,
                    "actions": _plain(free),
                }
        for tile, factory in open_factories(state, options.player):
            if at in (None, tile):
                builds[keys[tile]] = _build_menu(state, factory)
    return {"units": units, "builds": builds, "general": _plain(general_actions(state, seat))}


def _plain(actions: list[Action]) -> list[Json]:
    listed: list[Json] = msgspec.json.decode(msgspec.json.encode(actions))
    return listed


def _reach(options: Options, unit: Unit) -> Json:
    grid, reach = options.state.grid, options.reach(unit)
    menus: dict[int, dict[str, Json]] = {tile: {} for tile in reach.spent}
    for order in options.orders(unit, every_launch=False):
        if isinstance(order, Order):
            entry = menus[grid.tile(order.path[-1])].setdefault(order.type, {"type": order.type})
            if order.type in _RADII:
                entry["radius"] = _RADII[order.type]
            if isinstance(order, AimedOrder) and not isinstance(order, Launch):
                entry.setdefault("targets", []).append(list(order.target))
    return {
        grid.keys[tile]: {
            "from": None if before == tile else grid.keys[before],
            "step": reach.spent[tile] - reach.spent[before],
            "menu": sorted(menus[tile].values(), key=lambda entry: entry["type"] == "move"),
        }
        for tile, before in reach.previous.items()
    }


def _build_menu(state: State, factory: str) -> list[Json]:
    player = state.players[state.seat]
    capped = at_unit_cap(state, player)
    return [
        {"unit_type": kind.id, "cost": player.price(kind), "blocked": obstacle}
        for kind in PRODUCTS[factory]
        if (obstacle := build_obstacle(state, player, kind, capped)) != "banned"
    ]
