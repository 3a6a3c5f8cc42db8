"""Reading a `wars-replay-1` file."""

import zlib
from typing import Annotated, Any, Final, Literal

import msgspec
from msgspec import Meta, Struct, field

from playhall.games.wars.commanders import PowerLevel
from playhall.games.wars.maps.game_map import MAX_PLAYERS
from playhall.games.wars.maps.pasted import parse_json
from playhall.games.wars.messages import bad_input
from playhall.games.wars.rules.grid import Point
from playhall.games.wars.tables import Weather
from playhall.kit.text import decode_text

MAX_RECORD_BYTES: Final = 64 * 1024 * 1024


class RecordedPlayer(Struct, frozen=True):
    co: str
    funds: int
    meter: int
    scop_cost: int
    cop_cost: int | None = None
    power: PowerLevel | None = None
    out: bool = False
    tag_co: str | None = None
    tag_meter: int | None = None


class RecordedUnit(Struct, frozen=True):
    id: int
    seat: int
    type: str
    x: int | None
    y: int | None
    hp: int
    fuel: int
    ammo: int
    transport: int | None = field(name="in", default=None)
    hidden: bool = False


class RecordedSite(Struct, frozen=True):
    x: int
    y: int
    kind: str
    seat: int | None
    points: int | None = None


class Board(Struct, frozen=True):
    weather: Weather
    players: list[RecordedPlayer]
    units: list[RecordedUnit]
    properties: list[RecordedSite]


class RecordedAction(Struct, frozen=True):
    type: str
    unit: int | None = None
    path: tuple[Point, ...] = ()
    target: Point | None = None
    target_unit: int | None = None
    transport: int | None = None
    at: Point | None = None
    unit_type: str | None = None
    level: PowerLevel | None = None
    seat: int | None = None
    recorded: dict[str, Any] = {}


class Turn(Struct, frozen=True):
    day: int
    seat: int
    board: Board
    actions: list[RecordedAction] | None = None
    quirk: str | None = None


class RecordedMap(Struct, frozen=True):
    terrain: list[list[int]]
    name: str = ""


class RecordedSeat(Struct, frozen=True):
    co: str
    country: str
    team: int
    tag_co: str | None = None


class Ending(Struct, frozen=True):
    reason: str
    winners: list[int]


class Record(Struct, frozen=True):
    format: Literal["wars-replay-1"]
    map: RecordedMap
    settings: dict[str, Any]
    seats: Annotated[list[RecordedSeat], Meta(min_length=2, max_length=MAX_PLAYERS)]
    turns: Annotated[list[Turn], Meta(min_length=1)]
    result: Ending | None = None


def read_record(data: bytes) -> Record:
    """Gzipped or plain."""
    if data.startswith(b"\x1f\x8b"):
        unzipper = zlib.decompressobj(wbits=31)
        try:
            data = unzipper.decompress(data, MAX_RECORD_BYTES + 1)
        except zlib.error:
            raise bad_input("replay_gzip") from None
        if len(data) <= MAX_RECORD_BYTES and not unzipper.eof:
            raise bad_input("replay_gzip")
    if len(data) > MAX_RECORD_BYTES:
        raise bad_input("file_too_large", most=MAX_RECORD_BYTES)
    return as_record(parse_json(decode_text(data)))


def as_record(document: object) -> Record:
    try:
        return msgspec.convert(document, Record)
    except msgspec.ValidationError as error:
        raise bad_input("replay", problem=error) from None
