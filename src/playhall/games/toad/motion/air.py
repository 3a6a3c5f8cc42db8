"""The fall and its moves. Each kernel sets the velocity; the controller then moves the body."""

import math
from typing import Final

from playhall.games.toad.motion.holds import take_hold
from playhall.games.toad.motion.modes import Button, Mode
from playhall.games.toad.motion.state import (
    CENTRE_M,
    adrift,
    bounce,
    eased,
    enter,
    face,
    is_in,
    press,
    reach_m,
    ticks_in,
)
from playhall.world.command import ANGLE_UNIT_RAD
from playhall.world.kernels import Record, kernel
from playhall.world.motion import TICK_S
from playhall.world.trig import cos, sin

CONTACT_M: Final = 0.9
UPDRAFT_FADE_M: Final = 25.0
LEAST_BREATH_TICKS: Final = 20


@kernel
def finish(body: Record, frog: Record, command: Record, tuning: Record) -> None:
    """End a mode whose time is up or whose button was let go."""
    timed_out = (
        (is_in(frog, Mode.DASH) and frog.ticks >= ticks_in(tuning.dash_s))
        or (is_in(frog, Mode.LUNGE) and frog.ticks >= ticks_in(tuning.lunge_s))
        or (is_in(frog, Mode.REEL) and frog.ticks >= ticks_in(tuning.reel_limit_s))
        or (is_in(frog, Mode.SLAM) and frog.ticks >= ticks_in(tuning.slam_limit_s))
    )
    if timed_out:
        body.vx, body.vy, body.vz = body.vx / 4, body.vy / 4, body.vz / 4
    breathless = frog.breath_spent >= ticks_in(tuning.breath_s)
    if (
        timed_out
        or (is_in(frog, Mode.FALL) or is_in(frog, Mode.HOVER))
        or (is_in(frog, Mode.DIVE) and (frog.target > 0 or not command.buttons & Button.DIVE.value))
        or (
            is_in(frog, Mode.LASH)
            and (frog.target == 0 or breathless or not command.buttons & Button.LASH.value)
        )
        or (is_in(frog, Mode.BOUNCE) and body.vy <= 0)
    ):
        adrift(frog)


@kernel
def begin(
    body: Record, frog: Record, command: Record, tuning: Record, near: Record, x: float, z: float
) -> None:
    """Start what the buttons ask for. The table of transitions refuses whatever the mode does not allow."""
    if is_in(frog, Mode.BOUNCE) and frog.ticks < ticks_in(tuning.bounce_commit_s):
        return
    if frog.target == 0:
        if frog.dash_wait == 0 and press(frog, Button.DASH.value, Mode.DASH):
            frog.dash_wait = ticks_in(tuning.dash_cooldown_s)
            if x == 0 and z == 0:
                x, z = -sin(command.yaw * ANGLE_UNIT_RAD), -cos(command.yaw * ANGLE_UNIT_RAD)
            scale = tuning.dash_m / (ticks_in(tuning.dash_s) * TICK_S) / math.sqrt(x * x + z * z)
            body.vx, body.vy, body.vz = x * scale, 0.0, z * scale
            face(body, x, z)
        elif command.buttons & Button.DIVE.value:
            enter(frog, Mode.DIVE)
    elif frog.lunge_wait == 0 and press(frog, Button.DASH.value, Mode.LUNGE):
        frog.lunge_wait = ticks_in(tuning.lunge_cooldown_s)
    elif not (
        (reach_m(body, near) <= tuning.tongue_range_m and press(frog, Button.TONGUE.value, Mode.REEL))
        or (near.y < body.y + 2 and press(frog, Button.DIVE.value, Mode.SLAM))
    ):
        has_breath = (
            frog.breath_spent + LEAST_BREATH_TICKS <= ticks_in(tuning.breath_s) or frog.breath_spent == 0
        )
        if command.buttons & Button.LASH.value and has_breath:
            enter(frog, Mode.LASH)


@kernel
def _lift(body: Record, near: Record) -> float:
    """From 0 outside an updraft to 1 well inside it."""
    dx, dz = body.x - near.draft_x, body.z - near.draft_z
    if dx * dx + dz * dz >= near.draft_radius * near.draft_radius or body.y < near.draft_bottom:
        return 0.0
    return float(max(0.0, min(1.0, (near.draft_top - body.y) / UPDRAFT_FADE_M)))


@kernel
def drift(body: Record, frog: Record, tuning: Record, near: Record, x: float, z: float) -> None:
    """The modes in which the frog leans: falling, diving, hovering and bouncing."""
    body.vx = eased(body.vx, x * tuning.lean_mps, tuning.lean_ease_per_s)
    body.vz = eased(body.vz, z * tuning.lean_mps, tuning.lean_ease_per_s)
    if is_in(frog, Mode.BOUNCE):
        body.vy -= tuning.bounce_gravity_mps2 * TICK_S
    elif is_in(frog, Mode.DIVE):
        body.vy = eased(body.vy, -tuning.dive_mps, tuning.dive_ease_per_s)
    else:
        locked = frog.target > 0
        sink = tuning.hover_mps if locked else tuning.fall_mps
        goal = (tuning.updraft_mps + sink) * _lift(body, near) - sink
        body.vy = eased(body.vy, goal, tuning.hover_ease_per_s if locked else tuning.fall_ease_per_s)
    if frog.target > 0:
        face(body, near.x - body.x, near.z - body.z)
    else:
        face(body, x, z)


@kernel
def home_in(body: Record, frog: Record, tuning: Record, near: Record) -> None:
    """The modes that go at the target, or hang facing it."""
    speed = 0.0
    if is_in(frog, Mode.LUNGE):
        speed = tuning.lunge_mps
    elif is_in(frog, Mode.REEL) and frog.ticks >= ticks_in(tuning.tongue_flight_s):
        speed = tuning.reel_mps
    elif is_in(frog, Mode.SLAM) and frog.ticks >= ticks_in(tuning.slam_windup_s):
        speed = tuning.slam_mps
    distance = reach_m(body, near)
    dx, dy, dz = near.x - body.x, near.y - body.y - CENTRE_M, near.z - body.z
    face(body, dx, dz)
    # A move lasts a tick even at point-blank range, since the rules learn of a hit from the mode it ends.
    if speed == 0 or frog.ticks == 0 or distance > near.radius + CONTACT_M:
        scale = speed / max(distance, CONTACT_M)
        body.vx, body.vy, body.vz = dx * scale, dy * scale, dz * scale
    elif is_in(frog, Mode.SLAM):
        bounce(body, frog, tuning.slam_bounce_mps, 0.0)
    elif is_in(frog, Mode.LUNGE) or not take_hold(body, frog, near):
        bounce(body, frog, tuning.lunge_bounce_mps, -0.3)
