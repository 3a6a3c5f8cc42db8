"""A position as compact text: a line for the match, one for each player, then a row of tiles a line.

    wars1 day=3 seat=1
    player co.id=sami country=os funds=2000
    player co.id=max country=bm
    h@r p00100rf r~EW c#10 b@b05055bwu40a2

Only the rows are required. docs/wars.md has the grammar.
"""

import re
from collections.abc import Iterator
from typing import Any, Final
from urllib.parse import quote, unquote

import msgspec

from playhall.games.wars.maps.game_map import MAX_PLAYERS, MAX_SIDE
from playhall.games.wars.maps.pasted import MAX_TEXT_BYTES, numbered_lines, parse_json, pasted_text
from playhall.games.wars.messages import bad_input, quoted
from playhall.games.wars.positions.document import FORMAT, Position
from playhall.games.wars.positions.reading import load_given
from playhall.games.wars.positions.writing import export
from playhall.games.wars.rules.board import fresh_site
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.settings import DEFAULT_CO, Rules
from playhall.games.wars.tables import COUNTRIES, TERRAIN, TERRAIN_IDS, UNITS, terrain_id
from playhall.games.wars.view import rules_json
from playhall.kit.game import Json

MAX_POSITION_BYTES: Final = MAX_TEXT_BYTES

_BY_NUMBER: Final = [kind.id for kind in sorted(UNITS.values(), key=lambda kind: kind.awbw_id)]
_KINDS: Final = {terrain.letter: kind for kind, terrain in TERRAIN.items()}
_COLOURS: Final = {country.letter: key for key, country in COUNTRIES.items()}
_STUNS: Final = {"s": "pending", "z": "serving"}
_TILE: Final = re.compile(r"([a-z])(?:~([A-Z]+(?:_end)?))?(?:@([a-z]))?(?:#([0-9]{2}))?")
_UNIT: Final = re.compile(r"([0-9]{2})([0-9]{3})([a-z])([fw])(?:u([0-9]{1,2}))?(?:a([0-9]))?(h)?([sz])?")
_LISTS: Final = ("rules.banned_units", "rules.lab_units", "result.winners")
_USUAL: Final = {"day": 1, "seat": 0, "turn": 1, "weather": "clear", "day_weather": "clear"} | {
    f"rules.{key}": value for key, value in rules_json(Rules()).items()
}


def read_position(data: bytes | str) -> State:
    """Position JSON or notation, as saved or pasted."""
    text = pasted_text(data)
    return load_given(parse_json(text) if text.lstrip().startswith("{") else _Reader(text).document())


def notation(state: State) -> str:
    document = export(state)
    match = {
        key: value for key, value in document.items() if key not in ("format", "players", "units", "sites")
    }
    match["map"] = {"name": state.name}
    usual = _USUAL | {"weather": state.day_weather, "day_weather": state.rules.weather}
    lines = [" ".join(["wars1", *_fields(match, usual)])]
    lines += [
        " ".join(["player", *_fields(player, {"team": seat})])
        for seat, player in enumerate(document["players"])
    ]
    for y, row in enumerate(document["map"]["terrain"]):
        lines.append(" ".join(_tile(state, y * len(row) + x, number) for x, number in enumerate(row)))
    return "\n".join(lines) + "\n"


def _fields(document: Json, usual: Json, prefix: str = "") -> Iterator[str]:
    for key, value in document.items():
        name = prefix + key
        if isinstance(value, dict):
            yield from _fields(value, usual, name + ".")
        elif value != usual[name] if name in usual else value:
            words = value if isinstance(value, list) else [value]
            yield name + "=" + "+".join(map(_word, words))


def _word(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else quote(str(value), safe="")


def _colour(state: State, seat: int) -> str:
    return COUNTRIES[state.players[seat].country].letter


def _tile(state: State, tile: int, number: int) -> str:
    meaning, site, unit = TERRAIN_IDS[number], state.sites.get(tile), state.occupants[tile]
    text = TERRAIN[meaning.kind].letter
    if number != terrain_id(meaning.kind):
        text += f"~{meaning.variant}"
    if site and site.owner is not None:
        text += "@" + _colour(state, site.owner)
    if site and site != fresh_site(site.kind, site.owner):
        text += f"#{site.points:02}"
    return text + _unit(state, unit) if unit else text


def _unit(state: State, unit: Unit) -> str:
    kind = unit.kind
    return "".join(
        [
            f"{_BY_NUMBER.index(kind.id):02}{unit.hp:03}{_colour(state, unit.seat)}",
            "w" if unit.waited else "f",
            f"u{unit.fuel}" if unit.fuel != kind.fuel else "",
            f"a{unit.ammo}" if unit.ammo != kind.ammo else "",
            "h" if unit.hidden else "",
            *(letter for letter, stun in _STUNS.items() if stun == unit.stun),
            *(f"({_unit(state, carried)})" for carried in unit.cargo),
        ]
    )


class _Reader:
    def __init__(self, text: str) -> None:
        self.match: Json = {}
        self.players: list[Json] = []
        self.rows: list[tuple[int, list[str]]] = []
        for number, line in numbered_lines(text, also_ending_at="/"):
            words = re.findall(r"[^\s,;\"\ufeff\u200b\x1a]+", line)
            if len(words) > MAX_SIDE or (words and len(self.rows) == MAX_SIDE):
                raise bad_input("text_too_large", line=number, most=MAX_SIDE)
            if words[:1] == ["wars1"]:
                self.match = self._fields(number, words[1:])
            elif words[:1] == ["player"] and len(self.players) <= MAX_PLAYERS:
                self.players.append(self._fields(number, words[1:]))
            elif words:
                self.rows.append((number, words))
        self.where = {"line": 0, "column": 0, "found": ""}

    def document(self) -> Position:
        terrain: list[list[int]] = []
        units: Json = {}
        sites: Json = {}
        self.players = self.players or [{"country": country} for country in self._colours_met()]
        for seat, (player, country) in enumerate(zip(self.players, COUNTRIES, strict=False)):
            player.update({"co": {"id": DEFAULT_CO}, "team": seat, "country": country} | player)
        for y, (line, words) in enumerate(self.rows):
            if len(words) != (width := len(self.rows[0][1])):
                column = min(len(words), width) + 1
                raise bad_input("ragged_row", line=line, column=column, found=len(words), expected=width)
            terrain.append([])
            for x, word in enumerate(words):
                self.where = {"line": line, "column": x + 1, "found": quoted(word)}
                terrain[y].append(self._tile(word, f"{x},{y}", units, sites))
        named_map = self.match.get("map")
        game_map = {**(named_map if isinstance(named_map, dict) else {}), "terrain": terrain}
        whole: Json = self.match | {
            "format": FORMAT,
            "map": game_map,
            "players": self.players,
            "units": units,
            "sites": sites,
        }
        if isinstance(whole.get("result"), dict):
            whole["result"].setdefault("winners", [])
        try:
            return msgspec.convert(whole, Position, strict=False)
        except msgspec.ValidationError as error:
            raise bad_input("position", problem=error) from None

    def _fields(self, line: int, words: list[str]) -> Json:
        fields: Json = {}
        for word in words:
            name, equals, text = word.partition("=")
            section, _, key = name.rpartition(".")
            holder: Any = fields.setdefault(section, {}) if section else fields
            if not equals or not isinstance(holder, dict):
                raise bad_input("notation_field", line=line, found=quoted(word))
            holder[key] = (
                [unquote(part) for part in text.split("+") if part] if name in _LISTS else unquote(text)
            )
        return fields

    def _colours_met(self) -> list[str]:
        """Without player lines, the colours on the board are the seats, in the usual order: at least two."""
        board = " ".join(word for _, words in self.rows for word in words)
        met = set(re.findall(r"(?:@|[0-9]{5})([a-z])", board)) & _COLOURS.keys()
        met.update([letter for letter in _COLOURS if letter not in met][: max(0, 2 - len(met))])
        return [country for letter, country in _COLOURS.items() if letter in met]

    def _seat(self, letter: str) -> int:
        countries = [player["country"] for player in self.players]
        if _COLOURS.get(letter) not in countries:
            raise bad_input("notation_colour", **{**self.where, "found": quoted(letter)})
        return countries.index(_COLOURS[letter])

    def _tile(self, word: str, key: str, units: Json, sites: Json) -> int:
        found = _TILE.match(word)
        if found is None or found[1] not in _KINDS:
            raise bad_input("notation_tile", **self.where)
        letter, variant, owner, points = found.groups()
        kind = _KINDS[letter]
        number = terrain_id(kind, variant)
        if variant and TERRAIN_IDS[number].variant != variant:
            raise bad_input("notation_tile", **self.where)
        if owner or points:
            sites[key] = {
                "kind": kind,
                "owner": self._seat(owner) if owner else None,
                "points": int(points or 0),
            }
        end = found.end()
        if end < len(word):
            units[key], end = self._unit(word, end, 0)
        if end < len(word):
            raise bad_input("notation_tile", **self.where)
        return number

    def _unit(self, word: str, start: int, depth: int) -> tuple[Json, int]:
        found = _UNIT.match(word, start)
        if found is None or int(found[1]) >= len(_BY_NUMBER) or not 0 < int(found[2]) <= 100 or depth > 2:
            raise bad_input("notation_tile", **self.where)
        number, hp, colour, readiness, fuel, ammo, hidden, stun = found.groups()
        unit: Json = {"type": _BY_NUMBER[int(number)], "seat": self._seat(colour), "hp": int(hp), "cargo": []}
        unit |= {"fuel": fuel and int(fuel), "ammo": ammo and int(ammo), "stun": _STUNS.get(stun)}
        unit |= {"waited": readiness == "w", "hidden": bool(hidden)}
        end = found.end()
        while word.startswith("(", end):
            carried, end = self._unit(word, end + 1, depth + 1)
            if not word.startswith(")", end):
                raise bad_input("notation_tile", **self.where)
            unit["cargo"].append(carried)
            end += 1
        return unit, end
