"""The position that a view implies, for the planner and the computer opponent. It holds nothing else."""

from playhall.games.wars.positions.document import FORMAT
from playhall.games.wars.positions.reading import load
from playhall.games.wars.rules.state import State
from playhall.games.wars.tables import FULL_HP
from playhall.kit.game import OMNISCIENT, Json


def state_from_view(view: Json) -> State:
    """Health is the most that fits the shown HP. Hidden health is full; hidden funds and meters are 0."""
    viewer, players = view["viewer"], view["players"]
    own_team = players[viewer]["team"] if viewer >= 0 else None
    fogged = view["sight"] is not None and viewer != OMNISCIENT
    return load(
        {
            "format": FORMAT,
            "map": {"name": view["map"]["name"], "terrain": view["map"]["terrain"]},
            "rules": view["rules"],
            "day": view["day"],
            "seat": view["seat"],
            "weather": view["weather"],
            "day_weather": view["weather"] if view["weather_by"] is None else None,
            "weather_by": view["weather_by"],
            "players": [_player(player, fogged and player["team"] != own_team) for player in players],
            "units": {key: _unit(unit) for key, unit in view["units"].items()},
            "sites": view["sites"],
            "result": view["result"],
        }
    )


def _co(co: Json) -> Json:
    return {"id": co["id"], "meter": co["meter"] or 0, "powers_used": co["powers_used"]}


def _player(player: Json, partly_seen: bool) -> Json:
    return {
        "co": _co(player["co"]),
        "tag_co": player["tag_co"] and _co(player["tag_co"]),
        "country": player["country"],
        "team": player["team"],
        "funds": player["funds"] or 0,
        "power": player["power"],
        "out": int(player["out"]),
        "draw": "offered" if player["offers_draw"] else None,
        "partly_seen": partly_seen,
    }


def _unit(unit: Json) -> Json:
    return {
        "type": unit["type"],
        "seat": unit["seat"],
        "hp": unit.get("exact_hp") or (unit["hp"] * 10 if unit["hp"] else FULL_HP),
        "fuel": unit["fuel"],
        "ammo": unit["ammo"],
        "waited": unit["waited"],
        "hidden": unit["hidden"],
        "stun": ("serving" if unit["waited"] else "pending") if unit["stunned"] else None,
        "cargo": [_unit(carried) for carried in unit["cargo"]],
    }
