"""Observations, rewards and controls for learning agents."""

import math
from collections.abc import Sequence
from typing import Final

from playhall.kit.game import Json
from playhall.world.command import FIRE, JUMP, SPRINT, STICK, WalkCommand, pitch_units, yaw_units
from playhall.world.pilot import angles

_SLOTS: Final = 3
OBSERVATION_SIZE: Final = 6 + 4 * (1 + 2 * _SLOTS)
_TURNS_RAD: Final = (-0.12, -0.03, -0.006, 0.0, 0.006, 0.03, 0.12)
_TILTS_RAD: Final = (-0.02, -0.004, 0.0, 0.004, 0.02)
CONTROL_SIZES: Final = (3, 3, len(_TURNS_RAD), len(_TILTS_RAD), 2, 2, 2)
"""Forward, right, turn, tilt, fire, jump and sprint."""


def _nearest(body: Json, points: list[list[float]], slots: int) -> list[float]:
    """For each slot: whether it is filled, the turn and the tilt toward it, and its distance."""
    numbers = []
    for point in sorted(points, key=lambda point: math.dist(point, body["eye"]))[:slots]:
        yaw, pitch = angles(body["eye"], point)
        turn, tilt = math.remainder(yaw - body["yaw"], math.tau) / math.pi, (pitch - body["pitch"]) / math.pi
        numbers += [1.0, turn, tilt, min(1.0, math.dist(point, body["eye"]) / 100)]
    return numbers + [0.0] * (4 * slots - len(numbers))


def observe(view: Json) -> list[float]:
    me, body = view["me"], view["body"]
    if body is None:
        return [0.0] * OBSERVATION_SIZE
    is_vip = view["teams"][me["team"]]["vip"] == view["seat"]
    ours = [vip["at"] for vip in view["vips"] if vip["team"] == me["team"] and not is_vip]
    theirs = [vip["at"] for vip in view["vips"] if vip["team"] != me["team"]]
    speed = min(1.0, math.hypot(*body["velocity"]) / 12)
    own = [1.0, float(is_vip), min(1.0, me["health"] / 100), float(me["reloading"]), speed, body["pitch"] / 2]
    seen = [enemy["eye"] for enemy in view["enemies"]]
    return own + _nearest(body, ours, 1) + _nearest(body, theirs, _SLOTS) + _nearest(body, seen, _SLOTS)


def reward(before: Json, after: Json) -> float:
    seat = str(after["seat"])
    was, now = before["players"][seat], after["players"][seat]
    weights = {"vip_kills": 0.1, "kills": 0.01, "deaths": -0.01}
    return float(sum(weight * (now[key] - was[key]) for key, weight in weights.items()))


def control(view: Json, controls: Sequence[int]) -> tuple[WalkCommand, Sequence[Json]]:
    body = view["body"]
    if body is None:
        return WalkCommand(), [{"type": "deploy"}] if view["tick"] >= view["me"]["deploy_at"] else ()
    forward, right, turn, tilt, fire, jump, sprint = map(int, controls)
    yaw, pitch = yaw_units(body["yaw"] + _TURNS_RAD[turn]), pitch_units(body["pitch"] + _TILTS_RAD[tilt])
    buttons = FIRE * fire | JUMP * jump | SPRINT * sprint
    return WalkCommand((forward - 1) * STICK, (right - 1) * STICK, yaw, pitch, buttons), ()
