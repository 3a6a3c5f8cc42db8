"""A state as position JSON."""

from playhall.games.wars.positions.document import FORMAT
from playhall.games.wars.rules.sheets import sheet_of
from playhall.games.wars.rules.state import Co, Player, State, Unit
from playhall.games.wars.tables import TERRAIN_IDS, terrain_id
from playhall.games.wars.view import rules_json, site_json, sites_json
from playhall.kit.game import OMNISCIENT, Json


def dump(state: State) -> Json:
    keys, outcome = state.grid.keys, state.outcome
    return {
        "format": FORMAT,
        "map": {"name": state.name, "terrain": state.terrain},
        "rules": rules_json(state.rules),
        "day": state.day,
        "seat": state.seat,
        "turn": state.turn,
        "weather": state.weather,
        "day_weather": state.day_weather,
        "weather_by": state.weather_by,
        "players": [_player(player) for player in state.players],
        "units": sheet_of(state, "dump").read(state, _unit),
        "sites": sites_json(state, OMNISCIENT),
        "remembered": {
            str(team): {keys[tile]: site_json(site) for tile, site in sorted(sites.items())}
            for team, sites in state.remembered.items()
        },
        "result": outcome and {"reason": outcome.reason, "winners": list(outcome.winners)},
    }


def export(state: State) -> Json:
    """A dump without history: no memories, and no trace in the map of what its sites first were."""
    rows = [row.copy() for row in state.terrain]
    for tile, site in state.sites.items():
        x, y = state.grid.points[tile]
        rows[y][x] = terrain_id(site.kind, TERRAIN_IDS[rows[y][x]].variant)
    return dump(state) | {"map": {"name": state.name, "terrain": rows}, "remembered": {}}


def _co(co: Co) -> Json:
    return {"id": co.commander.id, "meter": co.meter, "powers_used": co.powers_used}


def _player(player: Player) -> Json:
    return {
        "co": _co(player.co),
        "tag_co": player.tag_co and _co(player.tag_co),
        "country": player.country,
        "team": player.team,
        "funds": player.funds,
        "power": player.power,
        "out": player.out,
        "draw": player.draw,
        "partly_seen": player.partly_seen,
    }


def _unit(unit: Unit) -> Json:
    return {
        "type": unit.kind.id,
        "seat": unit.seat,
        "hp": unit.hp,
        "fuel": unit.fuel,
        "ammo": unit.ammo,
        "waited": unit.waited,
        "hidden": unit.hidden,
        "stun": unit.stun,
        "cargo": [_unit(carried) for carried in unit.cargo],
    }
