"""Files that list a map's starting units, which AWBW's map text leaves out."""

from pathlib import PurePath
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta, Struct, field

from playhall.games.wars.maps.game_map import StartingUnit, plain_name
from playhall.games.wars.maps.pasted import parse_json, pasted_text
from playhall.games.wars.messages import bad_input, quoted
from playhall.games.wars.tables import UNITS

_BY_AWBW_ID: Final = {unit.awbw_id: unit.id for unit in UNITS.values()}


class ExportedUnit(Struct, kw_only=True):
    """A unit in AWBW's JSON export."""

    awbw_id: int = field(name="Unit ID")
    x: int = field(name="Unit X")
    y: int = field(name="Unit Y")
    hp: Annotated[float, Meta(ge=0.1, le=10)] = field(name="Unit HP", default=10)
    country: str = field(name="Country Code")

    @classmethod
    def of(cls, unit: StartingUnit) -> "ExportedUnit":
        hp = unit.hp / 10 if unit.hp % 10 else unit.hp // 10
        return cls(awbw_id=UNITS[unit.type].awbw_id, x=unit.x, y=unit.y, hp=hp, country=unit.country)

    def starting_unit(self) -> StartingUnit:
        if self.awbw_id not in _BY_AWBW_ID:
            raise bad_input("unknown_unit", name=quoted(self.awbw_id))
        return StartingUnit(_BY_AWBW_ID[self.awbw_id], self.x, self.y, self.country, round(self.hp * 10))


def read_units(data: bytes | str, *names: str) -> tuple[StartingUnit, ...]:
    """A list of units, an object with "units", an AWBW export, or an index: a list of such objects.

    `names` pick the map from an index, by its "file" or its "name"; the first that matches wins.
    """
    document = parse_json(pasted_text(data))
    if isinstance(document, list) and any(isinstance(entry, dict) and "units" in entry for entry in document):
        document = _entry(document, names)
    try:
        if isinstance(document, dict) and "Predeployed Units" in document:
            exported = msgspec.convert(document["Predeployed Units"], list[ExportedUnit], strict=False)
            return tuple(unit.starting_unit() for unit in exported)
        listed = document.get("units", document) if isinstance(document, dict) else document
        return msgspec.convert(listed, tuple[StartingUnit, ...], strict=False)
    except msgspec.ValidationError as error:
        raise bad_input("units_json", problem=error) from None


def _entry(index: list[Any], names: tuple[str, ...]) -> Any:
    entries = [entry for entry in index if isinstance(entry, dict)]
    for name in filter(None, names):
        for key in ("file", "name"):
            for entry in entries:
                if _map_key(str(entry.get(key, ""))) == _map_key(name):
                    return entry
    if len(entries) == 1:
        return entries[0]
    raise bad_input("not_in_index", name=quoted(next(filter(None, names), "")))


def _map_key(name: str) -> str:
    return plain_name(PurePath(name).name.casefold().removesuffix(".txt"))
