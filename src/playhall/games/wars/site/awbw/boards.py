"""AWBW's snapshots of a game as boards."""

from typing import Any, Final

from playhall.games.wars.commanders import COS
from playhall.games.wars.tables import COUNTRIES, TERRAIN_IDS, UNITS
from playhall.kit import Json

WEATHER: Final = {"C": "clear", "R": "rain", "S": "snow"}
POWERS: Final = {"Y": "cop", "S": "scop"}
_COS: Final = {co.awbw_id: co.id for co in COS.values()}
_COUNTRIES: Final = {country.awbw_id: country.id for country in COUNTRIES.values()}
_NO_CAPTURE_LIMIT: Final = 1000


def _plain(name: str) -> str:
    return "".join(filter(str.isalpha, name.lower())).removesuffix("s")


_UNITS: Final = {_plain(id): id for id in UNITS}


def unit_type(name: str) -> str:
    return _UNITS[_plain(name)]


def rows(array: Any) -> list[Any]:
    """PHP writes an empty array, and sometimes nothing, where there are no rows."""
    return list(array.values()) if array else []


class Roster:
    """Who plays, from the first snapshot."""

    def __init__(self, snapshot: Json) -> None:
        players = sorted(rows(snapshot["players"]), key=lambda player: int(player["order"]))
        teams = list(dict.fromkeys(str(player["team"]) for player in players))
        self.seat_of = {int(player["id"]): seat for seat, player in enumerate(players)}
        self.seats = [
            {
                "co": _COS[player["co_id"]],
                "country": _COUNTRIES[player["countries_id"]],
                "team": teams.index(str(player["team"])),
                **({"tag_co": _COS[player["tags_co_id"]]} if player.get("tags_co_id") else {}),
            }
            for player in players
        ]
        self.team_of_viewer = {team: number for number, team in enumerate(teams)} | {
            str(id): self.seats[seat]["team"] for id, seat in self.seat_of.items()
        }
        """The log keys what was seen by a player's id or by a team's letter."""


def settings(snapshot: Json, roster: Roster) -> Json:
    limit = int(snapshot.get("capture_win") or 0)
    return {
        "fog": snapshot["fog"] == "Y",
        "weather": snapshot["weather_type"].lower(),
        "funds_per_property": int(snapshot["funds"]),
        "starting_funds": int(snapshot.get("starting_funds") or 0),
        "powers": snapshot.get("use_powers") != "N",
        "capture_limit": limit if 0 < limit < _NO_CAPTURE_LIMIT else None,
        "day_limit": None,
        "tags": any("tag_co" in seat for seat in roster.seats),
    }


def buildings(snapshot: Json) -> list[tuple[int, int, int]]:
    """Each as x, y and terrain id."""
    return [(int(row["x"]), int(row["y"]), int(row["terrain_id"])) for row in rows(snapshot["buildings"])]


def board(snapshot: Json, roster: Roster) -> Json:
    """Units still carry AWBW's ids."""
    players = sorted(rows(snapshot["players"]), key=lambda player: roster.seat_of[player["id"]])
    units = sorted(rows(snapshot["units"]), key=lambda unit: int(unit["id"]))
    carriers = {unit[slot]: unit for unit in units for slot in ("cargo1_units_id", "cargo2_units_id")}
    owners = {seat["country"]: number for number, seat in enumerate(roster.seats)}
    sites = sorted(rows(snapshot["buildings"]), key=lambda row: (int(row["y"]), int(row["x"])))
    return {
        "weather": WEATHER[snapshot["weather_code"].upper()],
        "players": [_player(player) for player in players],
        "units": [
            _unit(unit, roster, carriers.get(unit["id"]) if unit["carried"] == "Y" else None)
            for unit in units
        ],
        "properties": [
            {
                "x": int(row["x"]),
                "y": int(row["y"]),
                "kind": TERRAIN_IDS[row["terrain_id"]].kind,
                "seat": owners.get(TERRAIN_IDS[row["terrain_id"]].country),
                "points": int(row["capture"]),
            }
            for row in sites
        ],
    }


def _player(player: Json) -> Json:
    converted = {
        "co": _COS[player["co_id"]],
        "funds": int(player["funds"]),
        "meter": int(player["co_power"]),
        "cop_cost": player["co_max_power"],
        "scop_cost": player["co_max_spower"],
        "power": POWERS.get(player["co_power_on"]),
        "out": player["eliminated"] == "Y",
    }
    if player.get("tags_co_id"):
        converted |= {"tag_co": _COS[player["tags_co_id"]], "tag_meter": int(player["tags_co_power"] or 0)}
    return converted


def _unit(unit: Json, roster: Roster, carrier: Json | None) -> Json:
    return {
        "id": int(unit["id"]),
        "seat": roster.seat_of[unit["players_id"]],
        "type": unit_type(unit["name"]),
        "x": int((carrier or unit)["x"]),
        "y": int((carrier or unit)["y"]),
        "hp": round(float(unit["hit_points"]) * 10),
        "fuel": int(unit["fuel"]),
        "ammo": int(unit["ammo"]),
        **({"in": int(carrier["id"])} if carrier else {}),
        **({"hidden": True} if unit["sub_dive"] in ("Y", "D") else {}),
    }
