"""Grappling: the frog carries a dragonfly or a wasp, and is carried by a beetle or the heron."""

from typing import Final

from playhall.games.toad.motion.modes import Button, Grip, Mode
from playhall.games.toad.motion.state import bounce, eased, enter, is_in, ticks_in
from playhall.world.kernels import Record, kernel
from playhall.world.motion import TICK_S
from playhall.world.trig import atan2, cos, sin, wrap

BACK_M: Final = 1.5
"""How far the heron's back is above its middle."""
LEAST_HOLD_TICKS: Final = 12
"""A press meant for the move before must not end a hold at once."""
_DEGREE_RAD: Final = 0.017453292519943295


@kernel
def take_hold(body: Record, frog: Record, near: Record) -> bool:
    grip = int(near.grip)
    if grip == Grip.KICK.value:
        return False
    if grip == Grip.RIDE.value:
        enter(frog, Mode.RIDE)
    elif grip == Grip.SWING.value:
        enter(frog, Mode.SWING)
    else:
        enter(frog, Mode.CLING if grip == Grip.CLING.value else Mode.CLIMB)
    body.vx, body.vy, body.vz = body.vx / 4, 0.0, body.vz / 4
    frog.grip_x, frog.grip_z = 0.0, 1.0
    return True


@kernel
def _released(frog: Record, buttons: int) -> bool:
    if frog.ticks < LEAST_HOLD_TICKS or not int(frog.queued) & buttons:
        return False
    frog.queued = 0
    return True


@kernel
def ride(body: Record, frog: Record, command: Record, tuning: Record, x: float, z: float) -> None:
    if _released(frog, Button.DASH.value) or frog.ticks >= ticks_in(tuning.ride_limit_s):
        bounce(body, frog, tuning.kick_off_mps, 0.5)
        return
    if x != 0 or z != 0:
        most = tuning.ride_turn_deg_per_s * _DEGREE_RAD * TICK_S
        body.yaw = wrap(body.yaw + max(-most, min(most, wrap(atan2(-x, -z) - body.yaw) / 12)))
    rise = -tuning.fall_mps if command.buttons & Button.DIVE.value else tuning.ride_climb_mps
    body.vx = eased(body.vx, -sin(body.yaw) * tuning.ride_mps, 6.0)
    body.vy = eased(body.vy, rise, 4.0)
    body.vz = eased(body.vz, -cos(body.yaw) * tuning.ride_mps, 6.0)


@kernel
def swing(body: Record, frog: Record, tuning: Record, x: float, z: float) -> None:
    hurled = _released(frog, Button.TONGUE.value | Button.LASH.value | Button.DASH.value)
    if hurled or frog.ticks >= ticks_in(tuning.swing_limit_s):
        bounce(body, frog, tuning.lunge_bounce_mps, 1.0)
        return
    body.vx = eased(body.vx, x * tuning.hover_mps, tuning.lean_ease_per_s)
    body.vy = -tuning.swing_sink_mps
    body.vz = eased(body.vz, z * tuning.hover_mps, tuning.lean_ease_per_s)


@kernel
def _perch(body: Record, near: Record, x: float, y: float, z: float) -> None:
    """Put the body at a point of the anchor's own frame."""
    x, y = x * cos(near.roll) - y * sin(near.roll), x * sin(near.roll) + y * cos(near.roll)
    y, z = y * cos(near.pitch) - z * sin(near.pitch), y * sin(near.pitch) + z * cos(near.pitch)
    x, z = x * cos(near.yaw) + z * sin(near.yaw), z * cos(near.yaw) - x * sin(near.yaw)
    body.x, body.y, body.z = near.x + x, near.y + y, near.z + z
    body.vx = body.vy = body.vz = 0.0


@kernel
def on_back(x: float, z: float) -> bool:
    """The heron's spine and inner wings, which form a cross."""
    return (abs(x) <= 1.7 and abs(z) <= 6.8) or (abs(x) <= 9 and abs(z) <= 2.2)


@kernel
def cling(body: Record, frog: Record, command: Record, tuning: Record, near: Record) -> None:
    """On a beetle or the heron. On the heron, forward is toward its head whatever the camera does."""
    holding = command.buttons & Button.TONGUE.value != 0
    grip = int(near.grip)
    if is_in(frog, Mode.CLING):
        shaken = grip != Grip.CLING.value
    else:
        shaken = grip == Grip.BUCKING.value and not holding and frog.ticks >= LEAST_HOLD_TICKS
    if shaken or _released(frog, Button.DASH.value):
        bounce(body, frog, tuning.let_go_mps, 0.0)
    elif is_in(frog, Mode.CLING):
        body.yaw = wrap(near.yaw)
        _perch(body, near, 0.0, near.radius * 0.6, near.radius + 2.8)
    else:
        if not holding:
            step = tuning.climb_mps * TICK_S / 127
            if on_back(frog.grip_x + command.right * step, frog.grip_z):
                frog.grip_x += command.right * step
            if on_back(frog.grip_x, frog.grip_z - command.forward * step):
                frog.grip_z -= command.forward * step
        if command.right != 0 or command.forward != 0:
            body.yaw = wrap(near.yaw + atan2(float(-command.right), float(command.forward)))
        _perch(body, near, frog.grip_x, BACK_M, frog.grip_z)
