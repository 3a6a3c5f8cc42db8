"""How enemies move, and when they attack. What an attack does is in attacks.py."""

import math
from typing import Final

import numpy as np

from playhall.games.arena.pads import on_pad
from playhall.games.arena.settings import SEATS
from playhall.kit.tick import TICKS_PER_S
from playhall.world.flow import Graph, waypoint
from playhall.world.kernels import Record, Records, kernel, record_type
from playhall.world.motion import TICK_S, slide, travel
from playhall.world.sweep import ray
from playhall.world.terrain import Terrain
from playhall.world.trig import atan2, cos, sin, wrap
from playhall.world.walker import approach

GUNNER, BRAWLER, DIVER, BOSS, LEG, SHELL = range(6)
"""The settings' roles, in their order, then the parts of a boss."""
ROAMING, WARNING, STRIKING, DIVING = range(4)
WARNED, STRUCK, CRASHED, ON_PAD, LOST, LANDED = range(1, 7)
"""Signals: what `advance` leaves for the rules to deal with."""

FOE: Final = np.dtype(
    [(name, "i8") for name in ("alive", "kind", "role", "state", "signal", "target", "sees", "parent")]
    + [(name, "i8") for name in ("fallen", "state_ticks", "rest_ticks", "stuck_checks", "hand")]
    + [(name, "f8") for name in ("health", "full", "wish_x", "wish_y", "wish_z", "was_x", "was_z", "angle")]
)
"""`hand` is 1 or -1, the way it sidesteps. A boss's legs and shell have a `parent`; a leg has an `angle`."""
BREED: Final = record_type(
    ("speed_m_s", "reach_m", "hold_m", "warning_s", "warning_pace", "rest_s", "shot_m_s")
)

LEG_RING_M: Final = 2.9
SHELL_LIFT_M: Final = 2.4
_GRAVITY_M_S2: Final = 20.0
_HOP_M_S: Final = 7.5
_GRIP_M_S2: Final = 40.0
_HOVER_M: Final = 1.8
_CLEARANCE_M: Final = 0.15
_THINK_TICKS: Final = 6
_STRIKE_TICKS: Final = 18
_STUCK_CHECK_TICKS: Final = 90
_LOST_CHECKS: Final = 6
_ELBOW_ROOM_M: Final = 1.6
_MOST_NEIGHBOURS: Final = 3
"""In each cell, so that a crush costs no more for each enemy than a crowd does."""
_CELLS: Final = 128


@kernel
def _cell(x: float, z: float) -> int:
    return math.floor(x / _ELBOW_ROOM_M) % _CELLS * _CELLS + math.floor(z / _ELBOW_ROOM_M) % _CELLS


@kernel
def _elbow(bodies: Records, index: int, heads: Records, below: Records) -> tuple[float, float]:
    """A push away from close neighbours."""
    body, push_x, push_z = bodies[index], 0.0, 0.0
    for near in range(9):
        other = heads[
            _cell(body.x + (near % 3 - 1) * _ELBOW_ROOM_M, body.z + (near // 3 - 1) * _ELBOW_ROOM_M)
        ]
        for _ in range(_MOST_NEIGHBOURS):
            if other < 0:
                break
            # The last terms part two that stand on the very same spot.
            dx = body.x - bodies[other].x + 0.002 * (index % 7 - other % 7)
            dz = body.z - bodies[other].z + 0.002 * (index % 11 - other % 11)
            gap = math.sqrt(dx * dx + dz * dz)
            if 0 < gap < _ELBOW_ROOM_M and abs(body.y - bodies[other].y) < 1.5:
                push_x += dx / gap * (1 - gap / _ELBOW_ROOM_M)
                push_z += dz / gap * (1 - gap / _ELBOW_ROOM_M)
            other = below[other]
    return push_x, push_z


@kernel
def _choose_target(body: Record, foe: Record, bodies: Records, standing: Records, terrain: Terrain) -> float:
    """Returns how far off it is."""
    nearest = 1e9
    for seat in range(SEATS):
        other = bodies[seat]
        distance = math.sqrt((other.x - body.x) ** 2 + (other.y - body.y) ** 2 + (other.z - body.z) ** 2)
        if standing[seat] and distance < nearest and (foe.state == ROAMING or seat == foe.target):
            nearest, foe.target = distance, seat
    prey, eye = bodies[foe.target], body.y + body.height * 0.75
    rise = prey.y + prey.stature * 0.7 - eye
    foe.sees = (
        nearest < 1e9 and ray(terrain, body.x, eye, body.z, prey.x - body.x, rise, prey.z - body.z)[4] < 0
    )
    return nearest


@kernel
def _plan(body: Record, foe: Record, breed: Record, prey: Record, graph: Graph, field: Records) -> float:
    """Sets the wish, a level direction and a height, and returns how far the route still is, or -1."""
    flies = foe.role == DIVER
    x, y, z, jump, left_m = waypoint(graph, field, body.x, body.y - (_HOVER_M if flies else 0.0), body.z)
    dx, dz = prey.x - body.x, prey.z - body.z
    flat, rise = math.sqrt(dx * dx + dz * dz) + 1e-9, prey.y - body.y
    shoots = foe.role != BRAWLER
    ahead, aside = 1.0, 0.0
    if foe.sees and flat < breed.hold_m and (shoots or abs(rise) < 1.3):
        ahead, aside = -0.5 if flat < breed.hold_m * 0.7 else 0.0, 0.4 * foe.hand
    elif left_m >= 1.5 and not (foe.sees and flat < 4 and abs(rise) < 0.5):
        dx, dz = x - body.x, z - body.z
        aside = 0.35 * foe.hand if foe.sees and flat > 6 and abs(y - prey.y) + abs(y - body.y) < 0.3 else 0.0
    else:
        jump = rise > 0.5 and not shoots
    length = math.sqrt(dx * dx + dz * dz) + 1e-9
    foe.wish_x, foe.wish_z = (dx * ahead - dz * aside) / length, (dz * ahead + dx * aside) / length
    foe.wish_y = (y if left_m >= 0 else prey.y) + _HOVER_M
    if jump and body.ground >= 0:
        body.vy = _HOP_M_S
    return left_m


@kernel
def _check_progress(body: Record, foe: Record, breed: Record, left_m: float) -> None:
    """One that stays near the same spot without being in the fight hops aside, and in the end is given up."""
    moved_m = abs(body.x - foe.was_x) + abs(body.z - foe.was_z)
    foe.hand = -foe.hand if moved_m < 2 else foe.hand
    arrived = (foe.sees and left_m < breed.reach_m) or 0 <= left_m < 2
    if (moved_m > 5 and left_m >= 0) or arrived or breed.speed_m_s == 0 or foe.role == BOSS:
        foe.was_x, foe.was_z, foe.stuck_checks = body.x, body.z, 0
        return
    foe.stuck_checks += 1
    if foe.stuck_checks > 1 and body.ground >= 0:
        body.vx, body.vy, body.vz = -4 * foe.wish_z * foe.hand, _HOP_M_S, 4 * foe.wish_x * foe.hand
    if foe.stuck_checks >= _LOST_CHECKS:
        foe.signal = LOST


@kernel
def _fly(
    body: Record, foe: Record, speed: float, bodies: Records, standing: Records, terrain: Terrain
) -> None:
    if foe.state == DIVING:
        if slide(body, terrain, body.vx * TICK_S, body.vy * TICK_S, body.vz * TICK_S) >= 0:
            foe.signal = CRASHED
    else:
        approach(body, foe.wish_x * speed, foe.wish_z * speed, _GRIP_M_S2 * TICK_S / 2)
        body.vy = max(-3.0, min(3.0, 3 * (foe.wish_y - body.y)))
        # Until it dives it keeps a wing's breadth clear of everything.
        radius = body.radius
        body.radius = radius + _CLEARANCE_M
        slide(body, terrain, body.vx * TICK_S, body.vy * TICK_S, body.vz * TICK_S)
        body.radius = radius
    body.ground = -1
    for seat in range(SEATS):
        other, reach = bodies[seat], body.radius + bodies[seat].radius
        beside = abs(other.x - body.x) < reach and abs(other.z - body.z) < reach
        if standing[seat] and beside and other.y - body.height < body.y < other.y + other.stature:
            foe.signal = CRASHED


@kernel
def _walk(body: Record, foe: Record, speed: float, terrain: Terrain) -> None:
    airborne = body.ground < 0
    if not airborne or 0 < body.vy < _HOP_M_S:
        approach(body, foe.wish_x * speed, foe.wish_z * speed, _GRIP_M_S2 * TICK_S * (0.3 if airborne else 1))
    falling_m_s = -body.vy
    travel(body, terrain, _GRAVITY_M_S2, 0.45)
    if foe.signal or body.ground < 0:
        return
    if foe.role == BOSS:
        foe.signal = LANDED if falling_m_s > 15 else 0
    elif on_pad(body, terrain):
        foe.signal = ON_PAD


@kernel
def _count_down(foe: Record, breed: Record) -> None:
    foe.rest_ticks -= 1
    foe.state_ticks -= 1
    if foe.state == WARNING and foe.state_ticks <= 0:
        foe.state, foe.state_ticks, foe.signal = STRIKING, _STRIKE_TICKS, STRUCK
    elif foe.state == STRIKING and foe.state_ticks <= 0:
        foe.state, foe.rest_ticks = ROAMING, int(breed.rest_s * TICKS_PER_S)


@kernel
def carry_parts(bodies: Records, foes: Records) -> None:
    """Put each boss's legs and shell where it is."""
    for index in range(SEATS, len(foes)):
        part, body = foes[index], bodies[index]
        if part.alive and part.role >= LEG:
            boss = bodies[part.parent]
            out, lift = (LEG_RING_M, 0.0) if part.role == LEG else (0.0, SHELL_LIFT_M)
            body.yaw, body.ground = boss.yaw + part.angle, boss.ground
            body.x, body.y, body.z = boss.x - out * sin(body.yaw), boss.y + lift, boss.z - out * cos(body.yaw)


@kernel
def advance(
    bodies: Records,
    foes: Records,
    breeds: Records,
    standing: Records,
    terrain: Terrain,
    graph: Graph,
    field: Records,
    giant_graph: Graph,
    giant_field: Records,
    tick: int,
    most_attackers: int,
) -> None:
    """One tick of every enemy. Each thinks ten times a second, and a boss attacks out of turn."""
    heads, below = np.full(_CELLS * _CELLS, -1, np.int16), np.empty(len(foes), np.int16)
    attackers = 0
    for index in range(SEATS, len(foes)):
        foe = foes[index]
        foe.signal = 0
        if foe.alive and foe.role < BOSS:
            cell = _cell(bodies[index].x, bodies[index].z)
            below[index], heads[cell] = heads[cell], index
            attackers += foe.state != ROAMING
    for index in range(SEATS, len(foes)):
        body, foe = bodies[index], foes[index]
        if not foe.alive or foe.role >= LEG:
            continue
        breed, giant = breeds[foe.kind], foe.role == BOSS
        _count_down(foe, breed)
        if (tick + index) % _THINK_TICKS == 0 and foe.state != DIVING:
            distance = _choose_target(body, foe, bodies, standing, terrain)
            if giant:
                left_m = _plan(body, foe, breed, bodies[foe.target], giant_graph, giant_field)
            else:
                left_m = _plan(body, foe, breed, bodies[foe.target], graph, field)
                push_x, push_z = _elbow(bodies, index, heads, below)
                wish_x, wish_z = foe.wish_x + push_x, foe.wish_z + push_z
                length = max(1.0, math.sqrt(wish_x * wish_x + wish_z * wish_z))
                foe.wish_x, foe.wish_z = wish_x / length, wish_z / length
            if (tick + index) % _STUCK_CHECK_TICKS == 0 and foe.state == ROAMING:
                _check_progress(body, foe, breed, left_m)
            ready = foe.state == ROAMING and foe.rest_ticks <= 0 and not foe.signal
            steady = body.ground >= 0 or foe.role == DIVER or foe.role == BRAWLER
            if (
                ready
                and steady
                and foe.sees
                and distance < breed.reach_m
                and (giant or attackers < most_attackers)
            ):
                foe.state, foe.state_ticks, foe.signal = WARNING, int(breed.warning_s * TICKS_PER_S), WARNED
                attackers += not giant
        speed = breed.speed_m_s * (1.0 if foe.state == ROAMING else breed.warning_pace) * (1 - foe.fallen)
        if foe.role == DIVER:
            _fly(body, foe, speed, bodies, standing, terrain)
        else:
            _walk(body, foe, speed, terrain)
        prey = bodies[foe.target]
        facing = atan2(body.x - prey.x, body.z - prey.z)
        if foe.state == DIVING or not foe.sees:
            facing = atan2(-body.vx, -body.vz) if abs(body.vx) + abs(body.vz) > 0.1 else body.yaw
        body.yaw = wrap(body.yaw + wrap(facing - body.yaw) * (0.02 if giant else 0.2))
    carry_parts(bodies, foes)
