"""Leaps, the lotus, landing, and the way back from the water."""

from typing import Final

from playhall.games.toad.motion.modes import Button, Mode
from playhall.games.toad.motion.state import eased, enter, face, is_in, press, ticks_in
from playhall.kit.tick import TICKS_PER_S
from playhall.world.kernels import Record, kernel
from playhall.world.motion import TICK_S, settle, slide
from playhall.world.sweep import tags_of
from playhall.world.terrain import Terrain
from playhall.world.walker import approach

TAGS: Final = ("ground",)
SUNK_M: Final = -0.3
"""The water's surface is at 0."""


@kernel
def touch(body: Record, frog: Record, terrain: Terrain) -> None:
    """Land on ground, or tumble on anything else."""
    if body.ground >= 0 and tags_of(terrain, body.ground):
        enter(frog, Mode.STAND)
        solid = terrain[terrain[int(body.ground)].node]
        frog.home_x, frog.home_y, frog.home_z = (solid.x0 + solid.x1) / 2, body.y, (solid.z0 + solid.z1) / 2
    elif body.ground >= 0 or body.y < SUNK_M:
        enter(frog, Mode.TUMBLE)
    else:
        return
    body.vx = body.vy = body.vz = frog.target = 0.0


@kernel
def hop(
    body: Record, frog: Record, tuning: Record, near: Record, terrain: Terrain, x: float, z: float
) -> None:
    """Standing, leaping and dropping. (x, z) is the stick, in the world's axes."""
    dx, dz = near.lotus_x - body.x, near.lotus_z - body.z
    at_lotus = dx * dx + dz * dz <= tuning.lotus_reach_m * tuning.lotus_reach_m
    if at_lotus and press(frog, Button.TONGUE.value | Button.DASH.value, Mode.LAUNCH):
        body.vx = body.vy = body.vz = 0.0
        return
    speed = tuning.leap_distance_m / tuning.leap_s
    if is_in(frog, Mode.STAND):
        if frog.ticks < ticks_in(tuning.leap_rest_s):
            return
        if not (press(frog, Button.DASH.value, Mode.LEAP) or ((x != 0 or z != 0) and enter(frog, Mode.LEAP))):
            return
        body.vx, body.vy, body.vz = x * speed, 4 * tuning.leap_height_m / tuning.leap_s, z * speed
    elif is_in(frog, Mode.LEAP) and frog.ticks >= 1.5 * ticks_in(tuning.leap_s):
        enter(frog, Mode.DROP)
    elif is_in(frog, Mode.DROP) and frog.ticks >= ticks_in(tuning.drop_limit_s):
        enter(frog, Mode.TUMBLE)
        body.vx = body.vy = body.vz = 0.0
        return

    approach(body, x * speed, z * speed, tuning.leap_control_mps2 * TICK_S)
    face(body, x, z)
    pull = 8 * tuning.leap_height_m / (tuning.leap_s * tuning.leap_s) * TICK_S
    rise = (body.vy - pull / 2) * TICK_S
    body.vy -= pull
    slide(body, terrain, body.vx * TICK_S, rise, body.vz * TICK_S)
    if body.ground < 0 and body.vy < 0:
        settle(body, terrain, 0.02)
    touch(body, frog, terrain)


@kernel
def tumble(body: Record, frog: Record, tuning: Record, terrain: Terrain) -> None:
    if frog.ticks >= ticks_in(tuning.tumble_s) and enter(frog, Mode.STAND):
        body.x, body.y, body.z = frog.home_x, frog.home_y + 0.01, frog.home_z
        body.life += 1
        settle(body, terrain, 0.05)


@kernel
def _height_left(share: float) -> float:
    return (1 - share) * (1 - share) * (1 - share) * (1 + 3 * share)


@kernel
def _way_left(share: float) -> float:
    return (1 - share) * (1 - share) * (1 + 2 * share)


@kernel
def launch(body: Record, frog: Record, tuning: Record, near: Record) -> None:
    """Each tick covers a share of what is left, so the flight stays smooth if the apex moves meanwhile."""
    crouch = ticks_in(tuning.launch_crouch_s)
    flight = ticks_in(tuning.launch_s) - crouch
    if frog.ticks < crouch:
        body.x, body.z = eased(body.x, near.lotus_x, 12.0), eased(body.z, near.lotus_z, 12.0)
        return
    before, after = (
        min(frog.ticks - crouch, flight - 1) / flight,
        min(frog.ticks - crouch + 1, flight) / flight,
    )
    up, along = 1 - _height_left(after) / _height_left(before), 1 - _way_left(after) / _way_left(before)
    dx, dy, dz = (near.apex_x - body.x) * along, (near.apex_y - body.y) * up, (near.apex_z - body.z) * along
    body.x, body.y, body.z, body.ground = body.x + dx, body.y + dy, body.z + dz, -1.0
    body.vx, body.vy, body.vz = dx * TICKS_PER_S, dy * TICKS_PER_S, dz * TICKS_PER_S
    if after == 1:
        enter(frog, Mode.FALL)
