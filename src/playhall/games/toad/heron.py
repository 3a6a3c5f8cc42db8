"""The boss. It circles and stabs at frogs nearby; with a rider it rolls and dives to throw them."""

import math
from collections.abc import Sequence
from typing import Final

from playhall.games.toad.enemy import Act, Enemy, Prey, ticks
from playhall.games.toad.space import ahead, heading, moved, turned
from playhall.world.level_file import Vec
from playhall.world.motion import TICK_S

WEAK_POINTS: Final = ((0.0, -5.5), (-8.0, 0.0), (8.0, 0.0), (0.0, 6.0), (0.0, -1.0))
"""Places (x, z) on its back. With n left to break, number n - 1 is open, so the nape is always last."""
BRACE_S: Final = 1.1
ROLL_S: Final = 1.9
DIVE_S: Final = 2.4
DIVE_MPS: Final = 38
BEAK_M: Final = 14
TURN_RAD_PER_S: Final = 0.9


def weak_point(heron: Enemy) -> tuple[float, float]:
    return WEAK_POINTS[heron.armour - 1]


def beak(heron: Enemy) -> Vec:
    return moved(heron.at, ahead(heron.yaw), BEAK_M)


def soar(heron: Enemy, frogs: Sequence[Prey], ridden: bool) -> None:
    """One tick of the heron."""
    assert heron.boss is not None
    heron.act_ticks += 1
    pitch = bank = 0.0
    if ridden and heron.act in (Act.WARN, Act.CHARGE):
        heron.begin(Act.ROAM)

    if heron.act == Act.WARN:
        heron.ease((0.0, 0.0, 0.0))
        heron.warn(frogs)
        pitch = 0.4
    elif heron.act == Act.CHARGE:
        if heron.lasted(heron.species.attack.charge_s):
            heron.begin(Act.ROAM)
    elif heron.act == Act.DIVE:
        pitch = -1.1 * math.sin(math.pi * heron.act_ticks / ticks(DIVE_S))
        forward = moved(
            (0.0, math.sin(pitch) * DIVE_MPS, 0.0), ahead(heron.yaw), math.cos(pitch) * DIVE_MPS / 2
        )
        heron.ease(forward)
        if heron.lasted(DIVE_S):
            heron.begin(Act.ROAM)
    else:
        bank = _circle(heron)
        _buck(heron, frogs, ridden)

    heron.at = moved(heron.at, heron.velocity, TICK_S)
    heron.pitch += (pitch - heron.pitch) * 0.12
    if heron.act == Act.ROLL:
        share = heron.act_ticks / ticks(ROLL_S)
        heron.roll += math.tau * 6 * share * (1 - share) / ticks(ROLL_S)
    else:
        heron.roll = math.remainder(heron.roll, math.tau) * 0.95 + bank * 0.05


def _circle(heron: Enemy) -> float:
    """Fly toward a point further round the circle and back to its height; returns how far to bank."""
    further = heading(heron.home, heron.at) + 0.7
    waypoint = moved(heron.home, ahead(further), heron.species.roam_m * 1.2)
    before = heron.yaw
    heron.yaw = turned(before, heading(heron.at, waypoint), TURN_RAD_PER_S * TICK_S)
    climb_mps = max(-6.0, min(14.0, heron.home[1] - heron.at[1]))
    heron.ease(moved((0.0, climb_mps, 0.0), ahead(heron.yaw), heron.species.roam_mps))
    return 0.35 * math.remainder(heron.yaw - before, math.tau) / TICK_S


def _buck(heron: Enemy, frogs: Sequence[Prey], ridden: bool) -> None:
    assert heron.boss is not None
    if heron.act == Act.ROLL and heron.lasted(ROLL_S):
        heron.begin(Act.ROAM)
    elif heron.act == Act.BRACE and heron.lasted(BRACE_S):
        heron.bucks += 1
        heron.begin(Act.DIVE if heron.boss.dives and heron.bucks % 2 == 0 else Act.ROLL)
    elif heron.act == Act.ROAM and not ridden:
        heron.choose_prey(frogs)
    elif heron.act == Act.ROAM and heron.lasted(heron.boss.calm_s):
        heron.begin(Act.BRACE)
