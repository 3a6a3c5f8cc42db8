"""A seat's view as numbers, and control positions as commands."""

import math
from collections.abc import Sequence
from typing import Final

from playhall.games.arena.horde import KINDS
from playhall.games.arena.run import SHOVE
from playhall.games.arena.settings import GUN_NAMES
from playhall.kit.game import Json
from playhall.world.command import FIRE, JUMP, SLIDE, SPRINT, STICK, USE, WalkCommand, pitch_units, yaw_units
from playhall.world.pilot import angles

_NEAREST: Final = 8
_PER_ENEMY: Final = 5 + len(KINDS)
_TURNS_DEG: Final = (-6.0, -1.5, -0.3, 0.0, 0.3, 1.5, 6.0)
_BUTTONS: Final = (FIRE, JUMP, SPRINT, SLIDE, USE, SHOVE)
_FAR_M: Final = 60.0
OBSERVATION_SIZE: Final = 16 + len(GUN_NAMES) + _NEAREST * _PER_ENEMY
CONTROL_SIZES: Final = (3, 3, len(_TURNS_DEG), len(_TURNS_DEG), 2, *(2 for _ in _BUTTONS))
"""Forward, right, turn left, look up, weapon slot, then fire, jump, sprint, slide, use and shove."""


def observe(view: Json) -> list[float]:
    me = view["me"]
    gun, found = me["guns"][me["slot"]], me["offer"]
    numbers = [part / _FAR_M for part in me["at"]] + [part / 20 for part in me["velocity"]]
    numbers += [math.sin(me["yaw"]), math.cos(me["yaw"]), me["pitch"] / (math.pi / 2), me["airborne"]]
    numbers += [
        me["health"],
        gun["ammo"] / gun["most"],
        me["speed"] / 3,
        view["wave"] / 20,
        view["left"] / 100,
    ]
    numbers += [bool(found and found["price"] <= me["purse"] and not found["wait_s"])]
    numbers += [gun["name"] == name for name in GUN_NAMES]
    for enemy in sorted(view["enemies"], key=lambda enemy: math.dist(me["at"], enemy["at"]))[:_NEAREST]:
        x, y, z = enemy["at"]
        yaw, pitch = angles(me["eye"], (x, y + enemy["height_m"] * 0.7, z))
        numbers += [1, math.remainder(yaw - me["yaw"], math.tau) / math.pi, (pitch - me["pitch"]) / math.pi]
        numbers += [math.dist(me["at"], enemy["at"]) / _FAR_M, enemy["attacking"]]
        numbers += [enemy["kind"] == kind for kind in KINDS]
    return [max(-1.0, min(1.0, float(number))) for number in numbers] + [0.0] * (
        OBSERVATION_SIZE - len(numbers)
    )


def reward(before: Json, after: Json) -> float:
    """A grunt's worth of points is 0.1; losing all health is -1."""
    gained, lost = (
        after["me"]["score"] - before["me"]["score"],
        before["me"]["health"] - after["me"]["health"],
    )
    return float(gained / 1000 - max(0, lost))


def control(view: Json, controls: Sequence[int]) -> WalkCommand:
    forward, right, turn, tilt, slot, *pressed = map(int, controls)
    yaw = yaw_units(view["me"]["yaw"] + math.radians(_TURNS_DEG[turn]))
    pitch = pitch_units(view["me"]["pitch"] + math.radians(_TURNS_DEG[tilt]))
    buttons = sum(button for button, down in zip(_BUTTONS, pressed, strict=True) if down)
    return WalkCommand((forward - 1) * STICK, (right - 1) * STICK, yaw, pitch, buttons, slot)
