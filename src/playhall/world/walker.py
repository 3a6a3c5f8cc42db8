"""The walking controller: run, sprint, slide and jump. The twin is world/walker.ts."""

import math
from typing import Annotated, Final, TypeAlias

from msgspec import Meta, Struct

from playhall.kit.tick import TICKS_PER_S
from playhall.world.body import round_to_wire
from playhall.world.command import AIM, ANGLE_UNIT_RAD, JUMP, SLIDE, SPRINT, STICK
from playhall.world.kernels import Record, Records, kernel
from playhall.world.motion import TICK_S, travel
from playhall.world.terrain import Terrain
from playhall.world.trig import cos, sin

Amount: TypeAlias = Annotated[float, Meta(gt=0, le=200)]
_SLIDE_ENDS_M_S: Final = 2.0


class WalkTuning(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    run_m_s: Amount = 5.5
    sprint_m_s: Amount = 8.5
    aim_m_s: Amount = 3.6
    slide_m_s: Amount = 11.5
    slide_s: Amount = 1.0
    slide_rest_s: Amount = 0.4
    slide_steer_m_s2: Amount = 9.0
    slide_stature: Annotated[float, Meta(ge=0.3, le=1)] = 0.6
    jump_m: Amount = 1.15
    gravity_m_s2: Amount = 20.0
    step_m: Annotated[float, Meta(gt=0, le=1)] = 0.45
    grace_s: Annotated[float, Meta(ge=0, le=1)] = 0.1
    ground_m_s2: Amount = 65.0
    air_m_s2: Amount = 16.0


@kernel
def _steer(body: Record, wish_x: float, wish_z: float, push: float, limit: float) -> None:
    body.vx += wish_x * push
    body.vz += wish_z * push
    speed = math.sqrt(body.vx * body.vx + body.vz * body.vz)
    if speed > limit:
        body.vx *= limit / speed
        body.vz *= limit / speed


@kernel
def approach(body: Record, vx: float, vz: float, change_m_s: float) -> None:
    """Bring the level part of the velocity toward this one, by at most so much."""
    dx, dz = vx - body.vx, vz - body.vz
    gap = math.sqrt(dx * dx + dz * dz)
    if gap <= change_m_s:
        body.vx, body.vz = vx, vz
    else:
        body.vx += dx * change_m_s / gap
        body.vz += dz * change_m_s / gap


@kernel
def _jump(body: Record, pressed: int, tuning: Record) -> None:
    grace = math.floor(tuning.grace_s * TICKS_PER_S + 0.5) + 1.0
    standing = body.ground >= 0 and body.vy <= 0
    body.ledge_ticks = grace if standing else 0.0 if body.vy > 0 else max(0.0, body.ledge_ticks - 1)
    body.jump_ticks = grace if pressed & JUMP else max(0.0, body.jump_ticks - 1)
    if body.jump_ticks > 0 and body.ledge_ticks > 0:
        body.vy = math.sqrt(2 * tuning.gravity_m_s2 * tuning.jump_m)
        body.jump_ticks = body.ledge_ticks = body.slide_ticks = 0.0


@kernel
def walk(body: Record, command: Record, tuning: Record, terrain: Terrain) -> None:
    """One tick of one command."""
    body.yaw, body.pitch = command.yaw * ANGLE_UNIT_RAD, command.pitch * ANGLE_UNIT_RAD
    buttons, forward, right = command.buttons, command.forward / STICK, command.right / STICK
    pressed = buttons & ~int(body.buttons)
    body.buttons = buttons
    if body.frozen_ticks > 0:
        body.frozen_ticks -= 1
        pressed, forward, right, body.slide_ticks = 0, 0.0, 0.0, 0.0
    tilt = max(1.0, math.sqrt(forward * forward + right * right))
    sine, cosine = sin(body.yaw), cos(body.yaw)
    wish_x, wish_z = (right * cosine - forward * sine) / tilt, (-right * sine - forward * cosine) / tilt
    top = tuning.sprint_m_s if buttons & SPRINT and forward > 0 else tuning.run_m_s
    top = (tuning.aim_m_s if buttons & AIM else top) * body.speed_scale
    speed = math.sqrt(body.vx * body.vx + body.vz * body.vz)

    length = max(1.0, math.floor(tuning.slide_s * TICKS_PER_S + 0.5))
    body.slide_wait_ticks = max(0.0, body.slide_wait_ticks - 1)
    body.slide_ticks = max(0.0, body.slide_ticks - 1) if speed > _SLIDE_ENDS_M_S else 0.0
    if pressed & SLIDE and body.ground >= 0 and body.slide_wait_ticks == 0 and speed > _SLIDE_ENDS_M_S:
        body.slide_ticks = length
        body.slide_wait_ticks = length + math.floor(tuning.slide_rest_s * TICKS_PER_S + 0.5)
        boost = tuning.slide_m_s * body.speed_scale / speed
        body.vx, body.vz, speed = body.vx * boost, body.vz * boost, speed * boost
    _jump(body, pressed, tuning)

    if body.slide_ticks > 0:
        fading = tuning.run_m_s + (tuning.slide_m_s - tuning.run_m_s) * body.slide_ticks / length
        _steer(body, wish_x, wish_z, tuning.slide_steer_m_s2 * TICK_S, min(speed, fading * body.speed_scale))
    elif body.ground >= 0 and body.vy <= 0:
        approach(body, wish_x * top, wish_z * top, tuning.ground_m_s2 * TICK_S)
    else:
        _steer(body, wish_x, wish_z, tuning.air_m_s2 * TICK_S, max(speed, top))
    body.stature = body.height * (tuning.slide_stature if body.slide_ticks > 0 else 1.0)
    travel(body, terrain, tuning.gravity_m_s2, tuning.step_m)


@kernel
def walk_all(
    bodies: Records, numbers: Records, indexes: Records, commands: Records, tuning: Record, terrain: Terrain
) -> None:
    """`numbers` is `bodies` seen as rows of floats."""
    for position in range(len(indexes)):
        index = indexes[position]
        if bodies[index].active:
            round_to_wire(numbers[index])
            walk(bodies[index], commands[position], tuning, terrain)
            round_to_wire(numbers[index])
