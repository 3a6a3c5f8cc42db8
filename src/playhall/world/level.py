"""A level with every kit, repeat and mirror laid out. client/src/world/level.ts lays it out the same way."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any, Final

import msgspec
from msgspec import Struct

from playhall.kit.errors import BadInput
from playhall.kit.text import decode_text, read_bytes
from playhall.world.level_file import Block, LevelFile, Piece, Side, Vec

FILE_LIMIT_BYTES: Final = 2_000_000
PIECE_LIMIT: Final = 50_000
SIDES: Final[tuple[Side, ...]] = ("-z", "-x", "+z", "+x")
_KINDS: Final = ("box", "ramp", "zone", "spawn", "prop", "use", "group")


class Zone(Struct, frozen=True):
    low: Vec
    high: Vec
    name: str
    tags: tuple[str, ...]
    data: Mapping[str, Any]

    @property
    def base(self) -> Vec:
        """The middle of the underside."""
        return (self.low[0] + self.high[0]) / 2, self.low[1], (self.low[2] + self.high[2]) / 2

    def holds(self, point: Sequence[float]) -> bool:
        low, high = self.low, self.high
        return (
            low[0] <= point[0] <= high[0] and low[2] <= point[2] <= high[2] and low[1] <= point[1] <= high[1]
        )


class Solid(Zone, frozen=True):
    material: str
    rises: Side | None
    """None for a box."""


class Spawn(Struct, frozen=True):
    at: Vec
    yaw_rad: float
    name: str
    tags: tuple[str, ...]
    data: Mapping[str, Any]


class Level(Struct, frozen=True, eq=False):
    """Props are left out: only the browser needs them."""

    title: str
    low: Vec
    high: Vec
    solids: tuple[Solid, ...]
    zones: tuple[Zone, ...]
    spawns: tuple[Spawn, ...]
    data: Mapping[str, Any]
    name: str
    """The file's name without ".json", by which the browser fetches it."""
    source: Mapping[str, Any]

    def zones_tagged(self, tag: str) -> list[Zone]:
        return [zone for zone in self.zones if tag in zone.tags]

    def spawns_tagged(self, tag: str) -> list[Spawn]:
        return [spawn for spawn in self.spawns if tag in spawn.tags]


class _Frame(Struct, frozen=True):
    """Where a piece's own x and z axes and its origin lie in its parent."""

    xx: int = 1
    xz: int = 0
    zx: int = 0
    zz: int = 1
    origin: Vec = (0.0, 0.0, 0.0)

    def direction(self, x: float, z: float) -> tuple[float, float]:
        return self.xx * x + self.zx * z, self.xz * x + self.zz * z

    def point(self, x: float, y: float, z: float) -> Vec:
        dx, dz = self.direction(x, z)
        return self.origin[0] + dx, self.origin[1] + y, self.origin[2] + dz

    def then(self, inner: "_Frame") -> "_Frame":
        xx, xz = self.direction(inner.xx, inner.xz)
        zx, zz = self.direction(inner.zx, inner.zz)
        return _Frame(int(xx), int(xz), int(zx), int(zz), self.point(*inner.origin))


_TURNS: Final = (_Frame(), _Frame(0, -1, 1, 0), _Frame(-1, 0, 0, -1), _Frame(0, 1, -1, 0))
_HEADINGS: Final = ((0, -1), (-1, 0), (0, 1), (1, 0))


def _copies(piece: Piece) -> Iterator[_Frame]:
    signs_x = (1, -1) if "x" in piece.mirror else (1,)
    signs_z = (1, -1) if "z" in piece.mirror else (1,)
    counts = [range(entry[0]) for entry in piece.repeat]
    for spin, sign_x, sign_z, *steps in product(range(piece.around), signs_x, signs_z, *counts):
        x, y, z = piece.at
        for step, (_, dx, dy, dz) in zip(steps, piece.repeat, strict=True):
            x, y, z = x + step * dx, y + step * dy, z + step * dz
        outer = _TURNS[spin * 4 // piece.around].then(_Frame(sign_x, 0, 0, sign_z))
        yield outer.then(_Frame(origin=(x, y, z))).then(_TURNS[piece.turn % 4])


def _snap(metres: float) -> float:
    """To the millimetre, so that pieces meant to touch share a face exactly."""
    return math.floor(metres * 1000 + 0.5) / 1000


def _corners(block: Block, frame: _Frame) -> tuple[Vec, Vec]:
    x, y, z, width, height, depth = block
    a = frame.point(x - width / 2, y, z - depth / 2)
    b = frame.point(x + width / 2, y + height, z + depth / 2)
    low = _snap(min(a[0], b[0])), _snap(a[1]), _snap(min(a[2], b[2]))
    return low, (_snap(max(a[0], b[0])), _snap(b[1]), _snap(max(a[2], b[2])))


class _Layout:
    def __init__(self, file: LevelFile) -> None:
        self.file = file
        self.solids: list[Solid] = []
        self.zones: list[Zone] = []
        self.spawns: list[Spawn] = []
        self.placed = 0

    def place(self, piece: Piece, frame: _Frame, parent: Piece, where: str, depth: int) -> None:
        if sum(getattr(piece, kind) is not None for kind in _KINDS) != 1:
            raise BadInput(f"{where} must have exactly one of {', '.join(_KINDS)}")
        if depth > 16:
            raise BadInput(f"{where} is nested more than 16 deep; does a kit use itself?")
        if piece.use is not None and piece.use not in self.file.kits:
            raise BadInput(f"{where} uses the kit {piece.use!r}, which is not in kits")
        merged = msgspec.structs.replace(
            piece,
            name=piece.name or parent.name,
            tags=parent.tags + piece.tags,
            data=parent.data | piece.data,
            material=parent.paint.get(piece.material, piece.material),
            paint=parent.paint | {old: parent.paint.get(new, new) for old, new in piece.paint.items()},
        )
        if merged.material and merged.material not in self.file.materials:
            raise BadInput(f"{where} has the material {merged.material!r}, which is not in materials")
        children = self.file.kits[piece.use] if piece.use is not None else piece.group or ()
        inside = f"{where}.group" if piece.use is None else f"kits.{piece.use}"
        for copy in _copies(piece):
            self.placed += 1
            if self.placed > PIECE_LIMIT:
                raise BadInput(f"{where} takes the level past the limit of {PIECE_LIMIT:,} pieces")
            self.add(merged, frame.then(copy))
            for index, child in enumerate(children):
                self.place(child, frame.then(copy), merged, f"{inside}[{index}]", depth + 1)

    def add(self, piece: Piece, frame: _Frame) -> None:
        labels = piece.name, piece.tags, piece.data
        if piece.box is not None:
            low, high = _corners(piece.box, frame)
            self.solids.append(Solid(low, high, *labels, piece.material, None))
        elif piece.ramp is not None:
            x, z = frame.direction(*_HEADINGS[SIDES.index(piece.rises)])
            rises = SIDES[_HEADINGS.index((int(x), int(z)))]
            low, high = _corners(piece.ramp, frame)
            self.solids.append(Solid(low, high, *labels, piece.material, rises))
        elif piece.zone is not None:
            low, high = _corners(piece.zone, frame)
            self.zones.append(Zone(low, high, *labels))
        elif piece.spawn is not None:
            yaw = math.radians(piece.yaw)
            dx, dz = frame.direction(-math.sin(yaw), -math.cos(yaw))
            x, y, z = frame.point(*piece.spawn)
            self.spawns.append(Spawn((_snap(x), _snap(y), _snap(z)), math.atan2(-dx, -dz), *labels))


def lay_out(source: Mapping[str, Any], name: str = "") -> Level:
    """The level that a decoded level file describes, or BadInput."""
    try:
        file = msgspec.convert(source, LevelFile)
    except msgspec.ValidationError as error:
        raise BadInput(str(error)) from None
    low, high = file.bounds
    if not all(0 < high[axis] - low[axis] <= 4000 for axis in range(3)):
        raise BadInput("bounds must be the lowest corner, then the highest, at most 4,000 m apart")
    layout = _Layout(file)
    for index, piece in enumerate(file.pieces):
        layout.place(piece, _Frame(), Piece(), f"pieces[{index}]", 0)
    solids, zones, spawns = tuple(layout.solids), tuple(layout.zones), tuple(layout.spawns)
    return Level(file.title, low, high, solids, zones, spawns, file.data, name, source)


def load_level(path: Path) -> Level:
    try:
        return lay_out(msgspec.json.decode(decode_text(read_bytes(path, FILE_LIMIT_BYTES))), path.stem)
    except (BadInput, msgspec.DecodeError) as error:
        raise BadInput(f"{path.name}: {error}") from None
