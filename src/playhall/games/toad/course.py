"""A level: islands of lily pads, and over each the swarms that must be beaten before the next counts."""

import math
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Final, Literal, TypeAlias

from msgspec import Meta, Struct

from playhall.games.toad.settings import LevelName
from playhall.kit.game import Json
from playhall.kit.settings import load_data
from playhall.world.level import Level, lay_out
from playhall.world.level_file import Vec

CAMPAIGN: Final[tuple[LevelName, ...]] = ("tutorial", "shallows", "reeds", "thunderhead")
LEVELS: Final[tuple[LevelName, ...]] = (*CAMPAIGN, "practice")
PAD_TOP_M: Final = 0.25
FORMATION_M: Final = ((0, 0), (6, 0), (-6, 0), (0, -6), (6, -6), (-6, -6), (6, 6), (-6, 6))
"""By seat, (x, z) from a stage's apex to where that frog's fall begins, so that friends fall side by side."""
BOUNDS: Final = ((-230, -20, -230), (230, 520, 230))

Spot: TypeAlias = tuple[float, float]
Radius = Annotated[float, Meta(ge=1, le=40)]


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Swarm(Part, frozen=True):
    kind: Literal["midge", "dragonfly", "beetle", "wasp"]
    count: Annotated[int, Meta(ge=1, le=12)]
    at: Vec
    spread_m: Radius = 10


class Boss(Part, frozen=True):
    at: Vec
    weak_points: Annotated[int, Meta(ge=1, le=5)]
    dives: bool
    calm_s: Annotated[float, Meta(ge=1, le=30)]
    """How long it bears a rider between tries at throwing them."""


class Updraft(Part, frozen=True):
    at: Spot
    radius_m: Radius
    bottom_m: float
    top_m: float


class Island(Part, frozen=True):
    at: Spot
    """Where its lotus grows. Pads and thorns are placed from here."""
    pads: Annotated[tuple[tuple[float, float, Radius], ...], Meta(min_length=1)]
    """x, z and radius. The first is the checkpoint."""
    leaves: tuple[tuple[float, float, Radius, float], ...] = ()
    """Ground on a stalk: x, z, radius and height. Each overhangs a pad, so that there is a way down."""
    thorns: tuple[tuple[float, float, Radius], ...] = ()
    """Overgrown rocks: solid, but no ground."""


class Stage(Part, frozen=True):
    apex: Vec
    """Where every lotus throws a frog while this stage lasts."""
    swarms: tuple[Swarm, ...] = ()
    updrafts: Annotated[tuple[Updraft, ...], Meta(max_length=4)] = ()
    heron: Boss | None = None


class Course(Part, frozen=True):
    format: Literal[1]
    title: str
    sky: Literal["morning", "sunset", "storm"]
    islands: tuple[Island, ...]
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1)]
    """Stage n starts on island n and ends on the next, or on the same one if it is the only island."""
    par_s: float = 0
    par_chain: int = 0
    """With `par_s`, what earns a star: this many kills in one fall."""

    def __post_init__(self) -> None:
        if len(self.islands) != len(self.stages) + 1 and (len(self.islands), len(self.stages)) != (1, 1):
            raise ValueError("islands must number one more than stages")

    def goal(self, stage: int) -> int:
        return min(stage + 1, len(self.islands) - 1)

    def checkpoint(self, island: int) -> Vec:
        (x, z), (dx, dz, _) = self.islands[island].at, self.islands[island].pads[0]
        return x + dx, PAD_TOP_M, z + dz

    def island_at(self, x: float, z: float) -> int:
        return min(range(len(self.islands)), key=lambda index: math.dist((x, z), self.islands[index].at))

    def solids(self) -> Iterator[tuple[str, Vec, float, float]]:
        """Each round solid: its kind, the middle of its top, its radius and its thickness."""
        for island in self.islands:
            x, z = island.at
            for dx, dz, radius in island.pads:
                yield "ground", (x + dx, PAD_TOP_M, z + dz), radius, 2
            for dx, dz, radius, height in island.leaves:
                yield "ground", (x + dx, height, z + dz), radius, 0.4
            for dx, dz, radius in island.thorns:
                yield "thorns", (x + dx, 1.3 * radius, z + dz), radius, 1.3 * radius + 2


@cache
def load_course(name: LevelName) -> Course:
    return load_data(Path(__file__).parent / "levels" / f"{name}.yaml", Course)


@cache
def pond() -> Level:
    """Every course's solids in one world level, named by course, so that a room can change course."""
    kits, pieces = {}, []
    for name in LEVELS:
        for tag, top, radius, thickness in load_course(name).solids():
            kit = f"{radius:g} by {thickness:g}"
            kits[kit] = _disc(radius, thickness)
            pieces.append({"use": kit, "at": top, "name": name, "tags": [tag, "off"]})
    return lay_out({"format": 1, "title": "The pond", "bounds": BOUNDS, "kits": kits, "pieces": pieces})


def _disc(radius_m: float, thickness_m: float) -> list[Json]:
    """Boxes about one centre whose corners lie on the rim, since the world has no round solids."""
    count = math.ceil(radius_m * 0.8) + 1
    angles = [(index + 0.5) / count * math.pi / 2 for index in range(count)]
    sizes = [(round(2 * radius_m * math.cos(a), 1), round(2 * radius_m * math.sin(a), 1)) for a in angles]
    return [{"box": [0, -thickness_m, 0, width, thickness_m, depth]} for width, depth in sizes]
