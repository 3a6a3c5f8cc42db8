"""A level as it is written: a JSON file in a game's `static/levels`, read by server and browser alike.

Lengths are metres and y is up. Angles in a file are degrees: yaw 0 faces -z and 90 faces -x.
"""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

Vec: TypeAlias = tuple[float, float, float]
Size: TypeAlias = Annotated[float, Meta(gt=0)]
Block: TypeAlias = tuple[float, float, float, Size, Size, Size]
"""The middle of the underside (x, y, z), then the size along x, y and z."""
Side: TypeAlias = Literal["-z", "-x", "+z", "+x"]
Count: TypeAlias = Annotated[int, Meta(ge=1, le=1000)]


class Material(Struct, frozen=True, forbid_unknown_fields=True):
    color: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
    top: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")] | None = None
    """The colour of faces that look up, such as grass on earth."""
    pattern: str = ""
    """A surface that the renderer knows, such as "bricks", "planks" or "tiles"."""
    glow: float = 0.0
    opacity: float = 1.0


class Piece(Struct, frozen=True, forbid_unknown_fields=True):
    """Exactly one of box, ramp, zone, spawn, prop, use and group says what the piece is."""

    box: Block | None = None
    ramp: Block | None = None
    """A wedge whose top climbs from the underside to the full height at the side that `rises` names."""
    zone: Block | None = None
    spawn: Vec | None = None
    prop: Block | None = None
    """Drawn as `shape`; nothing collides with it."""
    use: str | None = None
    """The name of a kit, whose pieces are placed here."""
    group: "tuple[Piece, ...] | None" = None

    rises: Side = "-z"
    shape: str = "box"
    yaw: float = 0.0
    """Of a spawn or a prop."""
    tilt: tuple[float, float] = (0.0, 0.0)
    """A prop's pitch and roll about its centre, applied before its yaw."""
    material: str = ""
    """A solid without one is not drawn."""
    name: str = ""
    """Solids that share a name are switched on and off together. A group passes its name on."""
    tags: tuple[str, ...] = ()
    """A group adds its tags to its pieces. docs/world.md lists those that the world itself reads."""
    data: dict[str, Any] = {}
    """For the game, such as a gate's price. A group passes its data on."""

    at: Vec = (0.0, 0.0, 0.0)
    turn: int = 0
    """Quarter turns to the left, about the piece's origin, before it is moved to `at`."""
    paint: dict[str, str] = {}
    """Materials to swap within a kit or group."""
    repeat: tuple[tuple[Count, float, float, float], ...] = ()
    """Each entry is a count and a step; two entries make a grid."""
    mirror: Literal["", "x", "z", "xz"] = ""
    """Adds copies with these coordinates negated, after repeating."""
    around: Literal[1, 2, 4] = 1
    """Spreads this many copies evenly round the parent's origin, last of all."""


class LevelFile(Struct, frozen=True, forbid_unknown_fields=True):
    format: Literal[1]
    title: str
    bounds: tuple[Vec, Vec]
    """The lowest and highest corner. No body can leave them."""
    pieces: tuple[Piece, ...]
    materials: dict[str, Material] = {}
    kits: dict[str, tuple[Piece, ...]] = {}
    look: dict[str, Any] = {}
    """For the renderer: sky, fog and sun."""
    data: dict[str, Any] = {}
