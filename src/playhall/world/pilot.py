"""A bot's hands: told now and then where to go and what to aim at, they make each tick's command."""

import math
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Final

from msgspec import Struct

from playhall.kit.dice import Dice
from playhall.kit.settings import load_data
from playhall.kit.tick import TICKS_PER_S
from playhall.world.command import JUMP, STICK, WalkCommand, pitch_units, yaw_units
from playhall.world.level_file import Vec


class Skill(Struct, frozen=True, rename="kebab"):
    reaction_s: float
    turn_deg_s: float
    aim_error_deg: float
    """How far the aim wanders from a target that it has settled on."""
    flick_error: float
    """The share of the turn toward a new target by which it first misses."""
    tracking: float
    """The share of a target's motion that the aim keeps up with."""


SKILLS: Final = load_data(Path(__file__).with_name("skills.yaml"), dict[str, Skill])
STILL: Final[Vec] = (0.0, 0.0, 0.0)
_EASE: Final = 0.22
_ON_TARGET_RAD: Final = 0.05
_TRACKING_LAG_TICKS: Final = 14
_STUCK_TICKS: Final = 40


def angles(start: Sequence[float], end: Sequence[float]) -> tuple[float, float]:
    """The yaw and pitch that look from one point to another."""
    dx, dz = end[0] - start[0], end[2] - start[2]
    return math.atan2(-dx, -dz), math.atan2(end[1] - start[1], math.hypot(dx, dz))


class Pilot:
    def __init__(self, skill: Skill, dice: Dice) -> None:
        self.skill, self._dice = skill, dice
        self.yaw = self.pitch = 0.0
        self.target: Hashable = None
        self._turn_limit = math.radians(skill.turn_deg_s) / TICKS_PER_S
        self._want_yaw = self._want_pitch = self._yaw_rate = self._error_yaw = self._error_pitch = 0.0
        self._move_x = self._move_z = 0.0
        self._ticks = self._reacts_at = self._checked_at = self._detour_until = 0
        self._checked_from: Sequence[float] = STILL
        self._jump = False

    def face(self, yaw_rad: float, pitch_rad: float = 0.0) -> None:
        """Look this way at once, as after a spawn."""
        self.yaw = self._want_yaw = yaw_rad
        self.pitch = self._want_pitch = pitch_rad
        self.target, self._yaw_rate = None, 0.0

    def look(self, yaw_rad: float, pitch_rad: float = 0.0) -> None:
        """Turn this way, with no target."""
        self._want_yaw, self._want_pitch, self._yaw_rate, self.target = yaw_rad, pitch_rad, 0.0, None

    def aim(
        self,
        target: Hashable,
        eye: Sequence[float],
        point: Sequence[float],
        velocity: Sequence[float] = STILL,
    ) -> None:
        """Follow a point that moves at `velocity` relative to the eye. A new target takes time to notice."""
        yaw, pitch = angles(eye, point)
        dice, skill = self._dice, self.skill
        if target != self.target:
            self.target = target
            self._reacts_at = self._ticks + round(skill.reaction_s * dice.uniform(0.85, 1.3) * TICKS_PER_S)
            self._error_yaw = (
                math.remainder(yaw - self.yaw, math.tau) * skill.flick_error * dice.uniform(-1, 1)
            )
        if self._ticks < self._reacts_at:
            return
        wander = math.radians(skill.aim_error_deg)
        self._error_yaw = 0.7 * self._error_yaw + wander * dice.uniform(-1, 1)
        self._error_pitch = 0.7 * self._error_pitch + 0.7 * wander * dice.uniform(-1, 1)
        dx, dz = point[0] - eye[0], point[2] - eye[2]
        self._yaw_rate = (dz * velocity[0] - dx * velocity[2]) / max(1.0, dx * dx + dz * dz) / TICKS_PER_S
        lag = self._yaw_rate * (1 - skill.tracking) * _TRACKING_LAG_TICKS
        self._want_yaw, self._want_pitch = yaw + self._error_yaw - lag, pitch + self._error_pitch
        self._reacts_at = -1

    @property
    def on_target(self) -> bool:
        """Whether the bot believes that a shot now would hit."""
        gap = abs(math.remainder(self._want_yaw - self.yaw, math.tau)) + abs(self._want_pitch - self.pitch)
        return self.target is not None and self._reacts_at < 0 and gap < _ON_TARGET_RAD

    def move(self, at: Sequence[float], toward: Sequence[float], jump: bool = False) -> None:
        """Walk from here toward a point, whichever way the bot looks. If stuck, it hops and steps aside."""
        if self._ticks < self._detour_until:
            return
        dx, dz = toward[0] - at[0], toward[2] - at[2]
        if self._ticks - self._checked_at >= _STUCK_TICKS:
            if math.dist(at, self._checked_from) < 0.3:
                turn = self._dice.uniform(0, math.tau)
                dx, dz, jump, self._detour_until = math.sin(turn), math.cos(turn), True, self._ticks + 18
            self._checked_at, self._checked_from = self._ticks, at
        length = math.hypot(dx, dz) or 1.0
        self._move_x, self._move_z, self._jump = dx / length, dz / length, jump

    def stop(self) -> None:
        self._move_x = self._move_z = 0.0
        self._checked_at = self._ticks

    def command(self, buttons: int = 0, slot: int = 0) -> WalkCommand:
        """Call once a tick."""
        self._ticks += 1
        limit = self._turn_limit
        turn = math.remainder(self._want_yaw - self.yaw, math.tau) * _EASE + self._yaw_rate
        self._want_yaw += self._yaw_rate
        self.yaw += limit if turn > limit else -limit if turn < -limit else turn
        self.pitch += (self._want_pitch - self.pitch) * _EASE
        if self._jump:
            buttons, self._jump = buttons | JUMP, False
        sine, cosine = math.sin(self.yaw) * STICK, math.cos(self.yaw) * STICK
        forward, right = (
            -self._move_x * sine - self._move_z * cosine,
            self._move_x * cosine - self._move_z * sine,
        )
        return WalkCommand(
            int(forward), int(right), yaw_units(self.yaw), pitch_units(self.pitch), buttons, slot
        )
