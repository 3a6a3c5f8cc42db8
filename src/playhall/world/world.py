"""One match's level and the bodies in it."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Final

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple

from playhall.world import rewind
from playhall.world.body import ANCHOR, BODY, EYE_BELOW_TOP_M, round_to_wire
from playhall.world.command import WalkCommand, pitch_units, yaw_units
from playhall.world.kernels import Record, Records, as_record, record_type
from playhall.world.level import Level
from playhall.world.level_file import Vec
from playhall.world.motion import settle
from playhall.world.rewind import NOBODY
from playhall.world.sweep import overlaps, ray
from playhall.world.terrain import Terrain, blocks, build_terrain
from playhall.world.trig import heading
from playhall.world.walker import WalkTuning, walk_all

_COMMAND: Final = record_type(WalkCommand.__struct_fields__, "i8")
_terrain_of: Final = lru_cache(maxsize=16)(build_terrain)


class Shape(Struct, frozen=True):
    radius_m: float = 0.35
    height_m: float = 1.8
    head_m: float = 0.19
    """The head's radius; 0 for a body without one."""


PERSON: Final = Shape()


class Controller(Struct, frozen=True):
    """A game's own way of moving, with a twin in the browser."""

    step: Callable[[Record, Record, Record, Record, Record, Terrain], None]
    """A kernel of (body, state, command, tuning, anchor, terrain)."""
    fields: tuple[str, ...]
    """Those of `state`: what the controller keeps beside the body. No name may be a body's too."""
    tags: tuple[str, ...] = ()
    """The solids' tags that `tags_of` reports, lowest bit first."""


class Hit(Struct, frozen=True):
    """Where a trace ended. `body` and `solid` are both -1 if it met nothing."""

    distance_m: float
    point: Vec
    normal: Vec
    body: int
    head: bool
    solid: int


class World:
    """A game numbers the bodies; by custom a seat's body has the seat's number."""

    def __init__(
        self, level: Level, capacity: int, tuning: Struct | None = None, controller: Controller | None = None
    ) -> None:
        self.level = level
        self.controller = controller
        self.tick = 0
        self.terrain = _terrain_of(level, controller.tags if controller else ()).copy()
        self.switched_off = frozenset(solid.name for solid in level.solids if "off" in solid.tags)
        self.bodies: Records = np.zeros(capacity, BODY)
        self.numbers: Records = self.bodies.view("f8").reshape(capacity, -1)
        """`bodies` as rows of floats."""
        self.positions: Records = self.numbers[:, :3]
        self.velocities: Records = self.numbers[:, 3:6]
        self.states: Records = np.zeros(capacity, record_type(controller.fields if controller else ()))
        self.state_numbers: Records = (
            self.states.view("f8").reshape(capacity, -1) if controller else np.zeros((capacity, 0))
        )
        self.history: Records = np.zeros((rewind.HISTORY_TICKS, capacity), rewind.POSE)
        self.tune(tuning or WalkTuning())

    def tune(self, tuning: Struct) -> None:
        """Take up a flat struct of numbers for the controller. Browsers are told."""
        self.tuning = as_record(tuning)
        self.tuning_by_name = dict(zip(tuning.__struct_fields__, astuple(tuning), strict=True))

    def place(self, index: int, at: Vec, yaw_rad: float = 0.0, shape: Shape = PERSON, side: int = 0) -> None:
        """Bring a body into play, or move it there at once, at rest and with a fresh controller state."""
        body = self.bodies[index]
        life = body["life"] + 1
        self.numbers[index] = self.state_numbers[index] = 0
        self.positions[index] = at
        body["yaw"], body["life"], body["side"], body["active"], body["speed_scale"] = (
            yaw_rad,
            life,
            side,
            1,
            1,
        )
        body["radius"], body["head"] = shape.radius_m, shape.head_m
        body["height"] = body["stature"] = shape.height_m
        body["y"] += 0.01
        settle(body, self.terrain, 0.05)
        round_to_wire(self.numbers[index])

    def remove(self, index: int) -> None:
        self.bodies["active"][index] = 0

    def push(self, index: int, velocity: Vec) -> None:
        """Add to a body's velocity. An upward push lifts it off the ground."""
        self.velocities[index] += velocity

    def walk(self, commands: Mapping[int, WalkCommand]) -> None:
        """One command for each of these bodies, in one kernel call. Bodies out of play ignore theirs."""
        indexes = np.fromiter(commands, np.int64, len(commands))
        records = np.array([astuple(command) for command in commands.values()], _COMMAND)
        walk_all(self.bodies, self.numbers, indexes, records, self.tuning, self.terrain)

    def idle_command(self, index: int) -> WalkCommand:
        """Press nothing, and keep looking the same way."""
        body = self.bodies[index]
        return WalkCommand(yaw=yaw_units(body["yaw"]), pitch=pitch_units(body["pitch"]))

    def drive(self, index: int, command: Struct, anchor: Record | None = None) -> None:
        """One command, a flat struct of whole numbers, through the game's own controller."""
        if self.controller is None:
            raise TypeError("This world has no controller of its own: use walk")
        body, state = self.bodies[index], self.states[index]
        if body["active"]:
            anchor = np.zeros(1, ANCHOR)[0] if anchor is None else anchor
            self._round(index)
            self.controller.step(body, state, as_record(command, "i8"), self.tuning, anchor, self.terrain)
            self._round(index)

    def _round(self, index: int) -> None:
        round_to_wire(self.numbers[index])
        round_to_wire(self.state_numbers[index])

    def anchor(self, index: int, seen: int = 0) -> Record:
        """A body where a command's sender saw it."""
        x, y, z, yaw, stature = rewind.recall(self.history, self.tick, self.bodies, index, seen)
        return np.array([(x, y, z, yaw, stature > 0)], ANCHOR)[0]

    def advance(self) -> None:
        """End the tick. Call it last in every step, paused or not."""
        self.tick += 1
        rewind.remember(self.history, self.tick, self.bodies)

    def switch(self, name: str, on: bool) -> None:
        """Put the solids of this name in place, or take them away. Browsers are told."""
        named = [(number, solid) for number, solid in enumerate(self.level.solids) if solid.name == name]
        if not named:
            raise KeyError(f"{self.level.title} has no solid named {name!r}")
        for number, solid in named:
            self.terrain["blocks"][self.terrain["node"][number]] = blocks(solid) if on else 0
        self.switched_off = self.switched_off - {name} if on else self.switched_off | {name}

    def position(self, index: int) -> Vec:
        x, y, z = self.positions[index].tolist()
        return x, y, z

    def eye(self, index: int) -> Vec:
        x, y, z = self.positions[index].tolist()
        return x, y + self.bodies["stature"].item(index) - EYE_BELOW_TOP_M, z

    def look(self, index: int) -> Vec:
        return heading(self.bodies["yaw"].item(index), self.bodies["pitch"].item(index))

    def trace(
        self,
        origin: Vec,
        direction: Vec,
        range_m: float,
        *,
        seen: int = 0,
        shooter: int = NOBODY,
        spared_side: int = NOBODY,
        margin_m: float = 0.0,
    ) -> Hit:
        """The first body or solid along a unit vector, with bodies as at `seen` and grown by a margin."""
        x, y, z = float(origin[0]), float(origin[1]), float(origin[2])
        dx, dy, dz = float(direction[0]), float(direction[1]), float(direction[2])
        scene = self.terrain, self.history, self.tick, self.bodies
        far, body, head, solid, nx, ny, nz = rewind.trace(
            *scene, (x, y, z), (dx, dy, dz), float(range_m), seen, shooter, spared_side, float(margin_m)
        )
        return Hit(far, (x + dx * far, y + dy * far, z + dz * far), (nx, ny, nz), body, head, solid)

    def in_sight(self, start: Sequence[float], end: Sequence[float]) -> bool:
        x, y, z = float(start[0]), float(start[1]), float(start[2])
        return ray(self.terrain, x, y, z, end[0] - x, end[1] - y, end[2] - z)[4] < 0

    def fits(self, at: Vec, shape: Shape = PERSON) -> bool:
        x, y, z = map(float, at)
        return overlaps(self.terrain, x, y, z, float(shape.radius_m), float(shape.height_m)) < 0

    def state_hash(self, *more: Any) -> str:
        """Of the bodies and of whatever else a game adds: arrays, or values with a steady `repr`."""
        digest = hashlib.blake2b(digest_size=16)
        for part in (self.tick, self.numbers, self.state_numbers, sorted(self.switched_off), *more):
            digest.update(part.tobytes() if isinstance(part, np.ndarray) else repr(part).encode())
        return digest.hexdigest()
