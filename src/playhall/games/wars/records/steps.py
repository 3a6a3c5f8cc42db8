"""One recorded action: turned into a live action, applied, and its logged outcome checked."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from playhall.games.wars.records.boards import Roll, mismatches
from playhall.games.wars.records.luck import RecordedFate
from playhall.games.wars.records.record import RecordedAction
from playhall.games.wars.rules import actions, fog, play
from playhall.games.wars.rules.fog import Events
from playhall.games.wars.rules.grid import Point
from playhall.games.wars.rules.reach import TELEPORTER, budget_of, move_costs
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.rules.upkeep import own_neighbours
from playhall.games.wars.tables import shown
from playhall.kit.errors import Refused
from playhall.kit.game import OMNISCIENT


class Step:
    """Raises Refused if the record names a unit that is not there, or an action that the rules forbid."""

    def __init__(self, state: State, roll: Roll, logged: RecordedAction, fate: RecordedFate) -> None:
        self._state, self._roll, self._logged = state, roll, logged
        self.seat = logged.seat if logged.type == "resign" and logged.seat is not None else state.seat
        if not 0 <= self.seat < len(state.players):
            raise Refused(f"there is no seat {self.seat}")
        self._unit = self._named(logged.unit, logged.path[0] if logged.path else logged.at, logged.type)
        self._target = self._named(logged.target_unit, logged.target, "")
        self._partner = self._named(logged.transport, logged.path[-1] if logged.path else logged.at, "")
        if logged.type == "join" and logged.path:
            self._partner = state.occupants[state.grid.tile(logged.path[-1])]
        self.action = self._live_action()
        self._seen_by = self._watchers() if "seen_by" in logged.recorded else []
        fate.recorded = logged.recorded
        self.events: Events = play.apply(state, self.seat, self.action, fate)
        self._enrol()

    def _named(self, number: int | None, at: Point | None, kind: str) -> Unit | None:
        if number is None or kind == "build":
            return None
        unit = self._roll.get(number)
        if unit is None or (
            kind != "unload" and at and self._state.occupants[self._state.grid.tile(at)] is not unit
        ):
            raise Refused(f"unit {number} is not at {at}")
        return unit

    def _live_action(self) -> actions.Action:
        logged = self._logged
        fields: dict[str, Any] = {"type": logged.type, "target": logged.target, "level": logged.level}
        if logged.path:
            fields["path"] = logged.path + self._ambush() if logged.recorded.get("trapped") else logged.path
        else:
            fields["at"] = logged.at
        if logged.type == "build":
            fields["unit_type"] = logged.unit_type
        if logged.type == "unload":
            cargo = self._partner.cargo if self._partner else []
            fields["slot"] = cargo.index(self._unit) if self._unit and self._unit in cargo else -1
        try:
            action: actions.Action = msgspec.convert(
                {k: v for k, v in fields.items() if v is not None}, actions.AnyAction
            )
        except msgspec.ValidationError as error:
            raise Refused(str(error)) from None
        return action

    def _ambush(self) -> tuple[Point, ...]:
        """The record holds only the part walked: this is a way on from there into an unseen enemy."""
        state, unit = self._state, self._unit
        if unit is None:
            return ()
        tiles = [state.grid.tile(point) for point in self._logged.path]
        team, costs = state.teams[unit.seat], move_costs(state, unit.seat, unit.kind.move_type)
        left = budget_of(state, unit) - sum(costs[state.ground[tile].index] for tile in tiles[1:])
        ways, visited = [[tiles[-1]]], set(tiles)
        for way in ways:
            for near in state.grid.neighbours[way[-1]]:
                other = state.occupants[near]
                if near in visited or costs[state.ground[near].index] > left:
                    continue
                visited.add(near)
                if other and not fog.sees(state, team, other):
                    return tuple(state.grid.points[tile] for tile in (*way[1:], near))
                if state.ground[near] is TELEPORTER:
                    ways.append([*way, near])
        return ()

    def _watchers(self) -> list[int]:
        state, unit = self._state, self._unit
        if unit is None or not self._logged.path:
            return []
        end = state.grid.tile(self._logged.path[-1])
        # The format does not say whether a unit that hides or surfaces is judged before or after.
        guises = [unit, replace(unit, hidden=not unit.hidden)] if "hide" in self._logged.type else [unit]
        teams = sorted(set(state.teams))
        readings = [[team for team in teams if fog.sees_at(state, team, guise, end)] for guise in guises]
        return readings[-1] if readings[-1] == sorted(self._logged.recorded["seen_by"]) else readings[0]

    def _enrol(self) -> None:
        """Learn the record's ids for new units."""
        logged, state = self._logged, self._state
        born = [(entry["unit"], entry["at"]) for entry in logged.recorded.get("spawned", [])]
        if logged.type == "build":
            born.append((logged.unit, logged.at))
        for number, (x, y) in born:
            if unit := state.occupants[state.grid.tile((x, y))]:
                self._roll[number] = unit

    def differences(self) -> Iterator[str]:
        """Every value under `recorded` is compared; one that this does not know is a difference too."""
        recorded = dict(self._logged.recorded)
        if recorded.get("captured"):
            recorded.pop("points", None)
        if "seam_hp" in recorded:
            recorded["seam_hp"] = max(0, recorded["seam_hp"])
        for key in ("supplied", "seen_by"):
            if key in recorded:
                recorded[key] = sorted(recorded[key])
        if "spawned" in recorded:
            recorded["spawned"] = sorted(entry["at"] for entry in recorded["spawned"])
        recorded.pop("missiles", None)
        ours = self._outcome()
        wanted = {"game_over": False, "trapped": False} | recorded
        yield from mismatches(
            self._logged.type, {key: (ours.get(key), value) for key, value in wanted.items()}
        )

    def _outcome(self) -> dict[str, Any]:
        state, unit, target, partner = self._state, self._unit, self._target, self._partner
        player = state.players[self.seat]
        told = [event.data for event in self.events if event.reaches(OMNISCIENT)]
        by_type = {data["type"]: data for data in told}
        next_funds = state.players[state.seat].funds
        ours: dict[str, Any] = {
            "game_over": state.outcome is not None,
            "trapped": "ambush" in by_type,
            "eliminated": by_type.get("out", {}).get("seat"),
            "seen_by": self._seen_by,
            "funds": player.funds,
            "meter": player.co.meter,
            "weather": state.weather,
            "next": {"seat": state.seat, "day": state.day, "funds": next_funds, "weather": state.weather},
            "captured": by_type.get("capture", {}).get("captured"),
            "points": by_type.get("capture", {}).get("points"),
            "seam_hp": by_type.get("attack_seam", {}).get("points"),
            "spawned": sorted(data["at"] for data in told if data["type"] == "build"),
            "unit_hp": [
                {"unit": entry["unit"], "hp": (hit := self._roll.get(entry["unit"])) and shown(hit.hp)}
                for entry in self._logged.recorded.get("unit_hp", [])
            ],
        }
        if unit:
            ours["fuel"] = unit.fuel
            ours |= self._fighter("attacker", unit)
            if unit.kind.supplies and unit.tile >= 0:
                beside = own_neighbours(state, unit, unit.tile)
                ours["supplied"] = sorted(self._number(one) for other in beside for one in other.with_cargo())
        if target:
            ours |= self._fighter("defender", target) | {"hp": shown(target.hp)}
        if partner:
            ours |= {
                "kept": self._number(partner),
                "hp": shown(partner.hp),
                "joined_fuel": partner.fuel,
                "ammo": partner.ammo,
            }
        return ours

    def _number(self, unit: Unit) -> int:
        return next((number for number, known in self._roll.items() if known is unit), -1)

    def _fighter(self, role: str, unit: Unit) -> dict[str, Any]:
        player = self._state.players[unit.seat]
        return {
            f"{role}_hp": shown(unit.hp),
            f"{role}_ammo": unit.ammo,
            f"{role}_meter": player.co.meter,
            f"{role}_tag_meter": player.tag_co and player.tag_co.meter,
        }
