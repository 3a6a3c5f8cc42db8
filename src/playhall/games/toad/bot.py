"""A frog that plays from its seat's view, with the commands that a person sends."""

import math
from collections.abc import Sequence
from typing import Final

from playhall.games.toad.enemy import ticks
from playhall.games.toad.motion.modes import Button
from playhall.games.toad.motion.state import Command
from playhall.games.toad.route import glide, lotus, steer, way_on
from playhall.games.toad.space import across, heading
from playhall.kit.dice import Dice
from playhall.kit.game import Json
from playhall.world.command import STICK, yaw_units

FREE_MODES: Final = ("fall", "dive", "hover", "lash", "bounce")
_LESSON_PREY: Final = {"ride": "dragonfly", "shell": "beetle", "hurl": "wasp"}


def _tap(me: Json, button: Button) -> int:
    """A press needs the button to have been up."""
    return 0 if me["buttons"] & button else int(button)


class Bot:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._target = 0
        self._ready_tick = 0

    def act(self, view: Json) -> tuple[Command, Sequence[Json]]:
        me = view["me"]
        if me is None or view["summary"]:
            return Command(), ()
        target = next((enemy for enemy in view["enemies"] if enemy["id"] == me["target"]), None)
        if me["mode"] in ("stand", "leap", "drop"):
            return self._to_lotus(view), ()
        if me["mode"] in FREE_MODES:
            return self._in_the_air(view, view["frogs"][str(view["seat"])]["lesson"]), ()
        if target and me["mode"] in ("ride", "swing", "cling", "climb"):
            return _grapple(view, target), ()
        return Command(target=me["target"]), ()

    def _to_lotus(self, view: Json) -> Command:
        me, flower = view["me"], lotus(view)
        if across(me["at"], flower) < view["tuning"]["motion"]["lotus_reach_m"]:
            return Command(buttons=_tap(me, Button.TONGUE))
        return steer(me["at"], flower)

    def _in_the_air(self, view: Json, lesson: str) -> Command:
        me, motion = view["me"], view["tuning"]["motion"]
        if lesson in ("lean", "dive", "dash", "croak"):
            buttons = {"dive": Button.DIVE, "dash": _tap(me, Button.DASH), "croak": _tap(me, Button.CROAK)}
            return Command(forward=STICK, buttons=int(buttons.get(lesson, 0)))
        if view["cleared"] or lesson in ("land", "updraft") or (view["level"] == "tutorial" and not lesson):
            return glide(view, lesson == "updraft")
        prey = [
            enemy
            for enemy in view["enemies"]
            if enemy["act"] not in ("held", "hurled")
            and enemy["kind"] == _LESSON_PREY.get(lesson, enemy["kind"])
        ]
        near = [enemy for enemy in prey if math.dist(enemy["at"], me["at"]) <= motion["lock_range_m"] - 2]
        if not near:
            return Command() if lesson else way_on(view, prey)
        near = [enemy for enemy in near if set(enemy["hunters"]) <= {view["seat"]}] or near
        target = next((enemy for enemy in near if enemy["id"] == self._target), None)
        if target is None or (lesson == "switch" and me["target"] == self._target):
            # Highest first, since height is easier lost than won. Chance parts bots that choose at once.
            target = max(near, key=lambda enemy: enemy["at"][1] + self._dice.uniform(0, 12))
            self._target, self._ready_tick = target["id"], view["tick"] + self._dice.between(20, 45)
        ready = view["tick"] >= self._ready_tick and me["target"] == target["id"]
        return Command(buttons=_attack(view, target, lesson) if ready else 0, target=target["id"])


def _attack(view: Json, target: Json, lesson: str) -> int:
    me = view["me"]
    if lesson in ("lock", "switch"):
        return 0
    if lesson == "lunge":
        return _tap(me, Button.DASH)
    if target["armour"] or target["kind"] in ("dragonfly", "wasp"):
        return _tap(me, Button.TONGUE)
    below = target["at"][1] < me["at"][1] and math.dist(target["at"], me["at"]) < 35
    if below and lesson != "lash" and me["mode"] != "lash":
        return _tap(me, Button.DIVE)
    if lesson == "slam":
        return _tap(me, Button.TONGUE) if target["at"][1] >= me["at"][1] else 0
    breathless = me["breath_spent"] > ticks(view["tuning"]["motion"]["breath_s"]) - 30
    return _tap(me, Button.TONGUE) if breathless else int(Button.LASH)


def _grapple(view: Json, held: Json) -> Command:
    me, combat = view["me"], view["tuning"]["combat"]
    mode, now, number = me["mode"], me["mode_ticks"], held["id"]
    if mode == "ride":
        others = [enemy["at"] for enemy in view["enemies"] if enemy is not held]
        toward = min(others, key=lambda at: math.dist(at, me["at"]), default=lotus(view))
        kick = _tap(me, Button.DASH) if now > 70 else 0
        return Command(forward=STICK, yaw=yaw_units(heading(me["at"], toward)), buttons=kick, target=number)
    if mode == "swing":
        return Command(buttons=_tap(me, Button.TONGUE) if now > 75 else 0, target=number)
    if mode == "cling":
        on_beat = (now + 4) % ticks(combat["pull_beat_s"]) == 0
        return Command(buttons=int(Button.TONGUE) if on_beat else 0, target=number)
    if held["act"] in ("brace", "roll", "dive"):
        return Command(buttons=int(Button.TONGUE), target=number)
    (x, z), (goal_x, goal_z) = me["perch"], held["weak_point"]
    if math.dist((x, z), (goal_x, goal_z)) < combat["strike_reach_m"] * 0.7:
        return Command(buttons=int(Button.LASH), target=number)
    # Pushing against an edge of the back slides along it, so each axis can be steered alone.
    right, forward = (round(STICK * max(-1, min(1, gap))) for gap in (goal_x - x, z - goal_z))
    return Command(forward=forward, right=right, target=number)
