"""Toad for learners: a seat's view as numbers, and a handful of controls as a command."""

import math
from collections.abc import Sequence
from typing import Final

from playhall.games.toad.enemy import Kind, ticks
from playhall.games.toad.motion.modes import Mode
from playhall.games.toad.motion.state import Command
from playhall.games.toad.route import goal, lotus, updrafts
from playhall.kit.game import Json
from playhall.world.command import STICK

NEAREST_ENEMIES: Final = 6
_PER_ENEMY: Final = 8 + len(Kind)
_PER_SELF: Final = 25
OBSERVATION_SIZE: Final = len(Mode) + _PER_SELF + NEAREST_ENEMIES * _PER_ENEMY
CONTROL_SIZES: Final = (3, 3, 2, 2, 2, 2, 2, 3)
"""Back/none/forward and left/none/right, in the world's axes; dash, dive, tongue, lash and croak;
then no lock, keep the lock (or take the nearest), and switch to the nearest other enemy."""
POINTS_PER_REWARD: Final = 2000


def _nearest(view: Json) -> list[Json]:
    free = [enemy for enemy in view["enemies"] if enemy["act"] not in ("held", "hurled")]
    return sorted(free, key=lambda enemy: math.dist(enemy["at"], view["me"]["at"]))


def observe(view: Json) -> list[float]:
    me = view["me"]
    if me is None:
        return [0.0] * OBSERVATION_SIZE
    motion, combat = view["tuning"]["motion"], view["tuning"]["combat"]
    mine, (x, y, z) = view["frogs"][str(view["seat"])], me["at"]
    enemies = _nearest(view)[:NEAREST_ENEMIES]
    draft = min((each["at"] for each in updrafts(view)), key=lambda at: math.dist(at, (x, z)), default=(x, z))
    weak = next((enemy["weak_point"] for enemy in enemies if "weak_point" in enemy), me["perch"])
    beat = ticks(combat["pull_beat_s"])
    numbers = [float(me["mode"] == mode.name.lower()) for mode in Mode]
    numbers += [y / 500, *(speed / 60 for speed in me["velocity"]), math.sin(me["yaw"]), math.cos(me["yaw"])]
    numbers += [me["mode_ticks"] / 420, me["mode_ticks"] % beat / beat, mine["health"] / combat["health"]]
    numbers += [me["dash_wait"] / 72, me["lunge_wait"] / 60, me["croak_ticks"] / ticks(motion["croak_s"])]
    numbers += [me["breath_spent"] / ticks(motion["breath_s"]), mine["chain"] / 20, float(view["cleared"])]
    numbers += [view["beaten"] / max(1, view["needed"]), float(me["target"] > 0)]
    numbers += [(lotus(view)[0] - x) / 50, (lotus(view)[2] - z) / 50, (goal(view)[0] - x) / 250]
    numbers += [(goal(view)[2] - z) / 250, (draft[0] - x) / 250, (draft[1] - z) / 250]
    numbers += [(weak[0] - me["perch"][0]) / 18, (weak[1] - me["perch"][1]) / 18]
    for enemy in enemies:
        numbers += [(theirs - ours) / 100 for theirs, ours in zip(enemy["at"], me["at"], strict=True)]
        numbers += [enemy["health"] / 100, enemy["armour"] / 5, float(enemy["id"] == me["target"])]
        numbers += [
            float(enemy["act"] in ("warn", "brace")),
            float(enemy["act"] in ("charge", "roll", "dive")),
        ]
        numbers += [float(enemy["kind"] == kind.name.lower()) for kind in Kind]
    numbers += [0.0] * (NEAREST_ENEMIES - len(enemies)) * _PER_ENEMY
    return [max(-1.0, min(1.0, number)) for number in numbers]


def reward(before: Json, after: Json) -> float:
    """Points, less a little for damage taken."""
    was, now = (view["frogs"].get(str(view["seat"])) for view in (before, after))
    if not was or not now or before["level"] != after["level"]:
        return 0.0
    gained = max(0, now["score"] - was["score"]) + 500 * max(0, after["stage"] - before["stage"])
    return float(gained - 2 * max(0, was["health"] - now["health"])) / POINTS_PER_REWARD


def command(view: Json, controls: Sequence[int]) -> Command:
    forward, right, *pressed, lock = map(int, controls)
    held = view["me"]["target"] if view["me"] else 0
    target = held if lock else 0
    if view["me"] and (lock == 2 or (lock == 1 and not held)):
        target = next((enemy["id"] for enemy in _nearest(view) if enemy["id"] != held), held)
    buttons = sum(down << bit for bit, down in enumerate(pressed))
    return Command((forward - 1) * STICK, (right - 1) * STICK, 0, buttons, target)
