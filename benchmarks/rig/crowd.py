"""Players who run about a field: the Colyseus benchmark's game. peers/colyseus-server.mjs is its twin."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from playhall.kit import (
    TICKS_PER_S,
    About,
    BadInput,
    Dice,
    Entrant,
    Event,
    Json,
    Result,
    Stream,
    TickGame,
    TickMatch,
    Viewer,
)
from playhall.world.feed import Feed
from playhall.world.kernels import Records, kernel
from playhall.world.level import lay_out
from playhall.world.tables import Table, pose_columns
from playhall.world.world import World

STEP_M = 5.5 / TICKS_PER_S
HALF_FIELD_M = 100
FIELD = {"format": 1, "title": "Field", "bounds": [[-101, -1, -101], [101, 9, 101]], "pieces": []}


class Settings(Struct, frozen=True):
    players: int = 64


class Steer(Struct, array_like=True, gc=False):
    heading: Annotated[int, Meta(ge=0, le=65535)]


@kernel
def _run(bodies: Records, headings: Records) -> None:
    for index in range(len(bodies)):
        body = bodies[index]
        body.yaw = headings[index] * math.tau / 65536
        body.x = min(max(body.x - math.sin(body.yaw) * STEP_M, -HALF_FIELD_M), HALF_FIELD_M)
        body.z = min(max(body.z - math.cos(body.yaw) * STEP_M, -HALF_FIELD_M), HALF_FIELD_M)


class CrowdMatch(TickMatch[Steer]):
    def __init__(self, settings: Settings) -> None:
        self.world = World(lay_out(FIELD), settings.players)
        self._heading_array = np.zeros(settings.players, np.int32)
        self._headings = self._heading_array.data
        bodies = self.world.bodies
        self.feed = Feed(self.world, {"players": Table(bodies["active"], pose_columns(bodies))}, shared=dict)

    def join(self, entrant: Entrant) -> int:
        seat = int(self.world.bodies["active"].argmin())
        self.world.place(seat, (0, 0, 0))
        return seat

    def leave(self, seat: int) -> None:
        self.world.remove(seat)

    def step(self, commands: Mapping[int, Sequence[Steer]]) -> Sequence[Event]:
        for seat, steers in commands.items():
            self._headings[seat] = steers[-1].heading
        _run(self.world.bodies, self._heading_array)
        self.world.tick += 1
        return ()

    def view(self, viewer: Viewer) -> Json:
        return {"positions": self.world.positions.tolist()}

    def stream(self, viewer: Viewer) -> Stream:
        return self.feed.stream(viewer)

    def result(self) -> Result | None:
        return None

    def state_hash(self) -> str:
        return self.world.state_hash()


class Crowd(TickGame[Settings, Steer]):
    id = "crowd"
    about = About("Crowd", "A benchmark.")
    static = Path(__file__).parent
    settings_type = Settings
    command_type = Steer
    ticks_per_frame = 3

    def seats(self, settings: Settings) -> int:
        return settings.players

    def setup(self, settings: Settings, dice: Dice) -> CrowdMatch:
        return CrowdMatch(settings)

    def warm(self, settings: Settings) -> None:
        match = CrowdMatch(settings)
        match.step({})
        match.stream(match.join(Entrant("Runner"))).frame()

    def exhibition(self, settings: Settings, players: int | None, dice: Dice) -> CrowdMatch:
        raise BadInput("Crowd has no bots and no end")


GAME = Crowd()
