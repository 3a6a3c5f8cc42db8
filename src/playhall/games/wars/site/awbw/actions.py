"""AWBW's log of one turn as actions."""

import math
from collections.abc import Callable, Iterator
from typing import Any, Final

import msgspec

from playhall.games.wars.site.awbw.boards import POWERS, WEATHER, Roster, unit_type
from playhall.kit import Json

_LONGEST_PATH: Final = 500
_UNSEEN: Final[tuple[object, ...]] = ("", "?", None, [])


def _views(by_viewer: Any) -> list[Any]:
    """What each viewer who could see was told."""
    return [view for view in by_viewer.values() if view not in _UNSEEN] if by_viewer else []


def _merged(views: list[Any]) -> Json:
    """One unit from several viewers' accounts, each of which may mask some of its figures."""
    told = (view.items() for view in views if isinstance(view, dict))
    return {key: value for items in told for key, value in items if value not in _UNSEEN}


def _tile(thing: Json, x: str = "units_x", y: str = "units_y") -> list[int]:
    return [int(thing[x]), int(thing[y])]


def _shown_hp(unit: Json) -> int:
    return math.ceil(float(unit.get("units_hit_points", 0)))


class TurnLog:
    """Follows where units stand, since the log does not say so of a unit that acts without moving."""

    def __init__(self, board: Json, roster: Roster, fog: bool) -> None:
        self._roster = roster
        self._fog = fog
        self._places = {unit["id"]: [unit["x"], unit["y"]] for unit in board["units"] if "in" not in unit}
        self._last_on = {tuple(tile): id for id, tile in self._places.items()}
        self.game_over: Json | None = None

    def actions(self, entries: list[str]) -> Iterator[Json]:
        for entry in entries:
            if not entry.startswith("{"):
                yield {"type": "lost"}
                continue
            logged = msgspec.json.decode(entry)
            name = logged["action"]
            body = logged.get(name) or logged
            beaten = body.get("eliminated") or {}
            ending = logged.get("GameOver") or beaten.get("GameOver") or logged.get("updatedInfo") or logged
            if "winners" in ending:
                self.game_over = ending
            if name == "GameOver":
                continue
            action = _READERS[name](self, logged, body)
            if beaten:
                action["recorded"]["eliminated"] = self._roster.seat_of[int(beaten["playerId"])]
            if "winners" in ending:
                action["recorded"]["game_over"] = True
            yield {key: value for key, value in action.items() if value != {}}

    def _order(self, kind: str, logged: Json, resting: Callable[[], Any], **fields: Any) -> Json:
        """`resting` gives the unit's id, for when the log holds no move."""
        move = logged["Move"]
        if not move:
            id = int(resting())
            return {"type": kind, "unit": id, "path": [self._places[id]], **fields, "recorded": {}}
        unit = _merged(_views(move["unit"]))
        steps = max(_views(move["paths"]), key=len)
        if len(steps) > _LONGEST_PATH:
            raise ValueError(f"a path of {len(steps)} tiles")
        path = [_tile(step, "x", "y") for step in steps]
        self._place(int(unit["units_id"]), path[-1])
        recorded: Json = {"fuel": int(unit["units_fuel"])}
        if self._fog:
            teams = self._roster.team_of_viewer
            watchers = (who for who, seen in move["paths"].items() if seen and seen[-1]["unit_visible"])
            recorded["seen_by"] = sorted({teams[who] for who in watchers if who in teams})
        if move["trapped"]:
            recorded["trapped"] = True
        return {"type": kind, "unit": int(unit["units_id"]), "path": path, **fields, "recorded": recorded}

    def _place(self, id: int, tile: list[int]) -> None:
        self._places[id] = tile
        self._last_on[tuple(tile)] = id

    def move(self, logged: Json, _: Json) -> Json:
        return self._order("move", {"Move": logged}, lambda: None)

    def dive(self, logged: Json, body: Json) -> Json:
        def resting() -> Any:
            unit = _views(body["unit"])[0]
            return unit["units_id"] if isinstance(unit, dict) else unit

        return self._order(logged["action"].lower(), logged, resting)

    def explode(self, logged: Json, body: Json) -> Json:
        return self._order("explode", logged, lambda: body["unitId"])

    def launch(self, logged: Json, body: Json) -> Json:
        silo, target = _tile(body, "siloX", "siloY"), _tile(body, "targetX", "targetY")
        return self._order("launch", logged, lambda: self._last_on[tuple(silo)], target=target)

    def capture(self, logged: Json, body: Json) -> Json:
        building = body["buildingInfo"]
        tile = _tile(building, "buildings_x", "buildings_y")
        action = self._order("capture", logged, lambda: self._last_on[tuple(tile)])
        action["recorded"] |= {
            "captured": "terrain_id" in building,
            "points": int(building["buildings_capture"]),
        }
        return action

    def attack(self, logged: Json, body: Json) -> Json:
        accounts = [view["combatInfo"] for view in _views(body["combatInfoVision"]) if view["combatInfo"]]
        sides = {side: _merged([account[side] for account in accounts]) for side in ("attacker", "defender")}
        target, target_unit = _tile(sides["defender"]), int(sides["defender"]["units_id"])
        action = self._order(
            "attack", logged, lambda: sides["attacker"]["units_id"], target=target, target_unit=target_unit
        )
        for side, unit in sides.items():
            meters = body["copValues"][side]
            action["recorded"] |= {f"{side}_hp": _shown_hp(unit), f"{side}_meter": meters["copValue"]}
            if meters.get("tagValue") is not None:
                action["recorded"][f"{side}_tag_meter"] = meters["tagValue"]
            if _shown_hp(unit):
                action["recorded"][f"{side}_ammo"] = int(unit["units_ammo"])
        return action

    def attack_seam(self, logged: Json, body: Json) -> Json:
        unit = _merged([view["combatInfo"] for view in _views(body["unit"])])
        action = self._order(
            "attack_seam", logged, lambda: unit["units_id"], target=_tile(body, "seamX", "seamY")
        )
        action["recorded"] |= {
            "seam_hp": int(body["buildings_hit_points"]),
            "attacker_ammo": int(unit["units_ammo"]),
        }
        return action

    def load(self, logged: Json, body: Json) -> Json:
        return self._order(
            "load", logged, lambda: _views(body["loaded"])[0], transport=int(_views(body["transport"])[0])
        )

    def join(self, logged: Json, body: Json) -> Json:
        action, kept = (
            self._order("join", logged, lambda: _views(body["joinID"])[0]),
            _merged(_views(body["unit"])),
        )
        action["recorded"] |= {
            "kept": int(kept["units_id"]),
            "hp": _shown_hp(kept),
            "joined_fuel": int(kept["units_fuel"]),
            "ammo": int(kept["units_ammo"]),
            "funds": int(_views(body["newFunds"])[0]),
        }
        self._place(int(kept["units_id"]), action["path"][-1])
        return action

    def supply(self, logged: Json, body: Json) -> Json:
        action = self._order("supply", logged, lambda: _views(body["unit"])[0])
        action["recorded"]["supplied"] = sorted(map(int, body["rows"]))
        return action

    def repair(self, logged: Json, body: Json) -> Json:
        mended = _merged(_views(body["repaired"]))
        id = int(mended["units_id"])
        action = self._order(
            "repair", logged, lambda: _views(body["unit"])[0], target=self._places[id], target_unit=id
        )
        action["recorded"] |= {"hp": _shown_hp(mended), "funds": int(_views(body["funds"])[0])}
        return action

    def _arrival(self, by_viewer: Json) -> tuple[int, str, list[int]]:
        unit = _merged(_views(by_viewer))
        self._place(int(unit["units_id"]), _tile(unit))
        return int(unit["units_id"]), unit_type(unit["units_name"]), _tile(unit)

    def unload(self, _: Json, body: Json) -> Json:
        (id, kind, target), transport = self._arrival(body["unit"]), int(body["transportID"])
        at = self._places[transport]
        return {
            "type": "unload",
            "transport": transport,
            "at": at,
            "unit": id,
            "unit_type": kind,
            "target": target,
        }

    def build(self, _: Json, body: Json) -> Json:
        id, kind, at = self._arrival(body["newUnit"])
        return {"type": "build", "at": at, "unit_type": kind, "unit": id}

    def delete(self, _: Json, body: Json) -> Json:
        id = int(_views(body["unitId"])[0])
        return {"type": "delete", "unit": id, "at": self._places[id], "recorded": {}}

    def power(self, _: Json, body: Json) -> Json:
        recorded: Json = {"meter": body["playersCOP"]}
        if body.get("missileCoords"):
            recorded["missiles"] = [_tile(aim, "x", "y") for aim in body["missileCoords"]]
        if body.get("weather"):
            recorded["weather"] = WEATHER[body["weather"]["weatherCode"].upper()]
        if spawned := _listed_units(body.get("unitAdd")):
            recorded["spawned"] = [{"unit": id, "at": _tile(unit)} for id, unit in spawned.items()]
            self._places |= {id: _tile(unit) for id, unit in spawned.items()}
        changed = sorted(_listed_units(body.get("unitReplace")).items())
        if hurt := [
            {"unit": id, "hp": _shown_hp(unit)} for id, unit in changed if "units_hit_points" in unit
        ]:
            recorded["unit_hp"] = hurt
        return {"type": "power", "level": POWERS[body["coPower"]], "recorded": recorded}

    def _next(self, turn: Json | None) -> Json:
        if not turn or "nextPId" not in turn:
            return {}
        following = {
            "seat": self._roster.seat_of[int(turn["nextPId"])],
            "day": int(turn["day"]),
            "funds": int(_views(turn["nextFunds"])[0]),
            "weather": WEATHER[turn["nextWeather"].upper()],
        }
        return {"next": following}

    def end(self, logged: Json, _: Json) -> Json:
        kind = "tag" if logged["action"] == "Tag" else "end_turn"
        return {"type": kind, "recorded": self._next(logged.get("updatedInfo"))}

    def resign(self, logged: Json, body: Json) -> Json:
        seat = self._roster.seat_of[int(body["playerId"])]
        return {"type": "resign", "seat": seat, "recorded": self._next(logged.get("NextTurn"))}


def _listed_units(by_viewer: Any) -> dict[int, Json]:
    units: dict[int, Json] = {}
    for view in _views(by_viewer):
        for unit in view.get("units") or ():
            units.setdefault(int(unit["units_id"]), {}).update(_merged([unit]))
    return units


_READERS: Final[dict[str, Callable[[TurnLog, Json, Json], Json]]] = {
    "Move": TurnLog.move,
    "Hide": TurnLog.dive,
    "Unhide": TurnLog.dive,
    "Explode": TurnLog.explode,
    "Launch": TurnLog.launch,
    "Capt": TurnLog.capture,
    "Fire": TurnLog.attack,
    "AttackSeam": TurnLog.attack_seam,
    "Load": TurnLog.load,
    "Join": TurnLog.join,
    "Supply": TurnLog.supply,
    "Repair": TurnLog.repair,
    "Unload": TurnLog.unload,
    "Build": TurnLog.build,
    "Delete": TurnLog.delete,
    "Power": TurnLog.power,
    "End": TurnLog.end,
    "Tag": TurnLog.end,
    "Resign": TurnLog.resign,
    "Eliminated": TurnLog.resign,
}
