"""One tick of a frog: timers, the lock, and then whatever its mode does."""

import math
from typing import Final

from playhall.games.toad.motion import air, ground, holds
from playhall.games.toad.motion.modes import Button, Grip, Mode
from playhall.games.toad.motion.state import FIELDS, adrift, bounce, is_in, reach_m, ticks_in
from playhall.world.command import ANGLE_UNIT_RAD, STICK
from playhall.world.kernels import Record, kernel
from playhall.world.motion import TICK_S, slide
from playhall.world.terrain import Terrain
from playhall.world.trig import cos, sin
from playhall.world.world import Controller, Shape

FROG_SHAPE: Final = Shape(radius_m=0.45, height_m=0.8, head_m=0)


@kernel
def _count(body: Record, frog: Record, command: Record, tuning: Record) -> None:
    pressed = command.buttons & ~int(body.buttons)
    body.buttons = command.buttons
    frog.queued_ticks = ticks_in(tuning.press_buffer_s) + 1 if pressed else max(0.0, frog.queued_ticks - 1)
    frog.queued = int(frog.queued) | pressed if frog.queued_ticks > 0 else 0
    frog.dash_wait, frog.lunge_wait = max(0.0, frog.dash_wait - 1), max(0.0, frog.lunge_wait - 1)
    frog.croak_wait, frog.croak_ticks = max(0.0, frog.croak_wait - 1), max(0.0, frog.croak_ticks - 1)
    if int(frog.queued) & Button.CROAK.value and frog.croak_wait == 0 and not is_in(frog, Mode.TUMBLE):
        frog.queued = int(frog.queued) & ~Button.CROAK.value
        frog.croak_ticks, frog.croak_wait = ticks_in(tuning.croak_s), ticks_in(tuning.croak_cooldown_s)


@kernel
def _breathe(frog: Record, tuning: Record) -> None:
    if is_in(frog, Mode.LASH):
        frog.breath_spent = frog.breath_spent + 1 if tuning.breath_limited else 0.0
        frog.rest_ticks = ticks_in(tuning.breath_rest_s)
    elif frog.rest_ticks > 0:
        frog.rest_ticks -= 1
    else:
        frog.breath_spent = max(0.0, frog.breath_spent - tuning.breath_s / tuning.breath_refill_s)


@kernel
def _lock(body: Record, frog: Record, command: Record, tuning: Record, near: Record) -> None:
    """Keep or drop the target that the command names. A move aimed at another target ends."""
    attached = is_in(frog, Mode.CLING) or is_in(frog, Mode.CLIMB)
    range_m = tuning.lock_range_m + (tuning.croak_range_m if frog.croak_ticks > 0 else 0.0)
    if command.target == frog.target:
        range_m = math.inf if attached else range_m + tuning.lock_slack_m
    valid = near.grip != Grip.ABSENT.value and reach_m(body, near) <= range_m
    target = command.target if valid else 0
    if target == frog.target:
        return
    frog.target = target
    if attached:
        bounce(body, frog, tuning.let_go_mps, 0.0)
    elif is_in(frog, Mode.LUNGE) or is_in(frog, Mode.REEL) or is_in(frog, Mode.SLAM):
        adrift(frog)


@kernel
def _fly(
    body: Record,
    frog: Record,
    command: Record,
    tuning: Record,
    near: Record,
    terrain: Terrain,
    x: float,
    z: float,
) -> None:
    if is_in(frog, Mode.RIDE):
        holds.ride(body, frog, command, tuning, x, z)
    elif is_in(frog, Mode.SWING):
        holds.swing(body, frog, tuning, x, z)
    else:
        _lock(body, frog, command, tuning, near)
        air.finish(body, frog, command, tuning)
        air.begin(body, frog, command, tuning, near, x, z)
        if frog.mode >= Mode.CLING.value:
            holds.cling(body, frog, command, tuning, near)
        elif Mode.LUNGE.value <= frog.mode <= Mode.SLAM.value:
            air.home_in(body, frog, tuning, near)
        elif not is_in(frog, Mode.DASH):
            air.drift(body, frog, tuning, near, x, z)
    if frog.mode < Mode.CLING.value and not is_in(frog, Mode.LASH):
        slide(body, terrain, body.vx * TICK_S, body.vy * TICK_S, body.vz * TICK_S)
        ground.touch(body, frog, terrain)


@kernel
def step(body: Record, frog: Record, command: Record, tuning: Record, near: Record, terrain: Terrain) -> None:
    _count(body, frog, command, tuning)
    forward, right = command.forward / STICK, command.right / STICK
    tilt = max(1.0, math.sqrt(forward * forward + right * right))
    sine, cosine = sin(command.yaw * ANGLE_UNIT_RAD), cos(command.yaw * ANGLE_UNIT_RAD)
    x, z = (right * cosine - forward * sine) / tilt, (-right * sine - forward * cosine) / tilt
    if frog.mode <= Mode.DROP.value:
        ground.hop(body, frog, tuning, near, terrain, x, z)
    elif is_in(frog, Mode.TUMBLE):
        ground.tumble(body, frog, tuning, terrain)
    elif is_in(frog, Mode.LAUNCH):
        ground.launch(body, frog, tuning, near)
    else:
        _fly(body, frog, command, tuning, near, terrain, x, z)
    _breathe(frog, tuning)
    # The cap stops a frog that idles from changing, and so from costing bytes, for ever.
    frog.ticks = min(frog.ticks + 1, 60.0 if is_in(frog, Mode.STAND) else 1e6)


CONTROLLER: Final = Controller(step, FIELDS, ground.TAGS)
