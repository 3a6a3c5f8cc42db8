"""What the controller keeps, what it is shown, and the small steps that every mode shares."""

import math
from typing import Annotated, Final

import numpy as np
from msgspec import Meta, Struct

from playhall.games.toad.motion.modes import LEGAL, Mode
from playhall.kit.tick import TICKS_PER_S
from playhall.world.command import Seen, Stick, Yaw
from playhall.world.kernels import Record, kernel, record_type
from playhall.world.motion import TICK_S
from playhall.world.trig import atan2

ENEMY_ROWS: Final = 128
CENTRE_M: Final = 0.4
"""From a frog's feet to its middle."""


class Command(Struct, frozen=True, array_like=True, gc=False):
    forward: Stick = 0
    right: Stick = 0
    yaw: Yaw = 0
    """The camera's, which the stick is relative to."""
    buttons: Annotated[int, Meta(ge=0, le=31)] = 0
    target: Annotated[int, Meta(ge=0, lt=ENEMY_ROWS)] = 0
    """The enemy to be locked on, for as long as it is named; 0 for none."""
    seen: Seen = 0
    """The tick of the snapshot in which the target was seen; 0 means now."""


FIELDS: Final = (
    "mode",
    # How many ticks the mode has run.
    "ticks",
    "target",
    "dash_wait",
    "lunge_wait",
    "croak_wait",
    "croak_ticks",
    # In ticks of lashing.
    "breath_spent",
    "rest_ticks",
    # Presses that came a moment too early are kept until they can act.
    "queued",
    "queued_ticks",
    # The middle of the last ground.
    "home_x",
    "home_y",
    "home_z",
    # Where it is on the heron's back.
    "grip_x",
    "grip_z",
)

NEAR: Final = record_type(
    (
        *("x", "y", "z", "yaw", "pitch", "roll", "radius", "grip"),
        *("lotus_x", "lotus_z", "apex_x", "apex_y", "apex_z"),
        *("draft_x", "draft_z", "draft_radius", "draft_bottom", "draft_top"),
    )
)
"""The anchor: the named enemy as the player saw it, then the nearest lotus and the nearest updraft."""


@kernel
def ticks_in(seconds: float) -> float:
    return float(np.floor(seconds * TICKS_PER_S + 0.5))


@kernel
def is_in(frog: Record, mode: Mode) -> bool:
    return int(frog.mode) == mode.value


@kernel
def enter(frog: Record, mode: Mode) -> bool:
    """The one way that the controller changes mode. False, with nothing changed, if the change is refused."""
    if not LEGAL[int(frog.mode), mode.value]:
        return False
    frog.mode, frog.ticks = mode.value, 0
    return True


@kernel
def press(frog: Record, buttons: int, mode: Mode) -> bool:
    """Enter the mode if one of these buttons was just pressed, and use up the press."""
    if not (int(frog.queued) & buttons and enter(frog, mode)):
        return False
    frog.queued = int(frog.queued) & ~buttons
    return True


@kernel
def adrift(frog: Record) -> None:
    enter(frog, Mode.HOVER if frog.target > 0 else Mode.FALL)


@kernel
def bounce(body: Record, frog: Record, up_mps: float, kept_share: float) -> None:
    if enter(frog, Mode.BOUNCE):
        body.vx, body.vy, body.vz = body.vx * kept_share, up_mps, body.vz * kept_share


@kernel
def eased(value: float, goal: float, per_s: float) -> float:
    return goal if abs(goal - value) < 0.01 else value + (goal - value) * (per_s * TICK_S)


@kernel
def face(body: Record, dx: float, dz: float) -> None:
    if dx * dx + dz * dz > 0.0001:
        body.yaw = atan2(-dx, -dz)


@kernel
def reach_m(body: Record, near: Record) -> float:
    dx, dy, dz = near.x - body.x, near.y - body.y - CENTRE_M, near.z - body.z
    return math.sqrt(dx * dx + dy * dy + dz * dz)
