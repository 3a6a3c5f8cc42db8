"""Walking, with jump pads. The browser predicts it with the twin in games/arena/pads.ts."""

from typing import Final

from playhall.world.kernels import Record, kernel
from playhall.world.sweep import tags_of
from playhall.world.terrain import Terrain
from playhall.world.walker import walk
from playhall.world.world import Controller


@kernel
def on_pad(body: Record, terrain: Terrain) -> bool:
    return tags_of(terrain, body.ground) & 1 != 0


@kernel
def _step(
    body: Record, state: Record, command: Record, tuning: Record, anchor: Record, terrain: Terrain
) -> None:
    walk(body, command, tuning, terrain)
    if on_pad(body, terrain) and body.frozen_ticks == 0:
        body.vx, body.vy, body.vz, body.ground, body.slide_ticks = 0.0, tuning.pad_m_s, 0.0, -1.0, 0.0
        state.launches += 1


PAD_WALKER: Final = Controller(_step, ("launches",), ("pad",))
