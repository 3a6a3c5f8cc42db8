"""An enemy, and how the small ones fly: they roam, give a warning, and charge in a straight line."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Final

from playhall.games.toad.course import Boss
from playhall.games.toad.motion.modes import Grip
from playhall.games.toad.settings import Species
from playhall.games.toad.space import aimed, heading, moved, turned
from playhall.kit.tick import TICKS_PER_S
from playhall.world.level_file import Vec
from playhall.world.motion import TICK_S

ATTACKERS_PER_FROG: Final = 2
TURN_RAD_PER_S: Final = 7
AGILITY_PER_S: Final = 3


def ticks(seconds: float) -> int:
    return max(1, math.floor(seconds * TICKS_PER_S + 0.5))


class Kind(IntEnum):
    MIDGE = 0
    DRAGONFLY = 1
    BEETLE = 2
    WASP = 3
    HERON = 4


class Act(IntEnum):
    ROAM = 0
    WARN = 1
    CHARGE = 2
    HELD = 3
    HURLED = 4
    BRACE = 5
    """The heron's warning to its riders."""
    ROLL = 6
    DIVE = 7


_GRIPS: Final = {
    Kind.MIDGE: Grip.KICK,
    Kind.DRAGONFLY: Grip.RIDE,
    Kind.BEETLE: Grip.KICK,
    Kind.WASP: Grip.SWING,
}


@dataclass(slots=True)
class Prey:
    """A frog that can be attacked this tick."""

    seat: int
    at: Vec
    velocity: Vec
    attackers: int


@dataclass(slots=True)
class Enemy:
    id: int
    kind: Kind
    species: Species
    home: Vec
    at: Vec
    health: int
    phase: float
    armour: int = 0
    """A beetle's pulls still to make, or a heron's weak points still to break."""
    boss: Boss | None = None
    peaceful: bool = False
    velocity: Vec = (0.0, 0.0, 0.0)
    yaw: float = 0.0
    pitch: float = 0.0
    roll: float = 0.0
    act: Act = Act.ROAM
    act_ticks: int = 0
    seat: int | None = None
    """The frog that it attacks, that holds it or that hurled it."""
    quarry: int = 0
    """The enemy that a hurled wasp flies at."""
    blast_m: float = 0.0
    bucks: int = 0

    @property
    def grip(self) -> Grip:
        if self.boss:
            return Grip.BUCKING if self.act >= Act.ROLL else Grip.CLIMB
        if self.armour:
            return Grip.CLING
        return Grip.ABSENT if self.act >= Act.HELD else _GRIPS[self.kind]

    def begin(self, act: Act, seat: int | None = None) -> None:
        self.act, self.act_ticks, self.seat = act, 0, seat

    def lasted(self, seconds: float) -> bool:
        return self.act_ticks >= ticks(seconds)

    def choose_prey(self, frogs: Sequence[Prey]) -> None:
        """After its rest, start the warning at the nearest frog in range that is not already beset."""
        attack = self.species.attack
        if self.peaceful or not self.lasted(attack.rest_s):
            return
        reach_m, nearest = attack.range_m, None
        for frog in frogs:
            if frog.attackers < ATTACKERS_PER_FROG and (apart_m := math.dist(frog.at, self.at)) <= reach_m:
                reach_m, nearest = apart_m, frog
        if nearest:
            nearest.attackers += 1
            self.begin(Act.WARN, nearest.seat)

    def warn(self, frogs: Sequence[Prey]) -> None:
        """Face the frog, then charge at where it will be, so only a change of course dodges."""
        attack = self.species.attack
        frog = next((frog for frog in frogs if frog.seat == self.seat), None)
        if frog is None:
            self.begin(Act.ROAM)
            return
        self.yaw = turned(self.yaw, heading(self.at, frog.at), TURN_RAD_PER_S * TICK_S)
        if self.lasted(attack.warning_s):
            meeting = moved(frog.at, frog.velocity, math.dist(self.at, frog.at) / attack.speed_mps)
            self.velocity = aimed(self.at, meeting, attack.speed_mps)
            self.begin(Act.CHARGE, frog.seat)

    def ease(self, wanted: Vec) -> None:
        (x, y, z), share = self.velocity, AGILITY_PER_S * TICK_S
        self.velocity = x + (wanted[0] - x) * share, y + (wanted[1] - y) * share, z + (wanted[2] - z) * share


def fly(enemy: Enemy, frogs: Sequence[Prey]) -> None:
    """One tick of an insect. A frog moves one that it holds."""
    species = enemy.species
    enemy.act_ticks += 1
    if enemy.act == Act.ROAM:
        enemy.phase += species.roam_mps / species.roam_m * TICK_S * 0.7
        loop = math.cos(enemy.phase), 0.3 * math.sin(2.3 * enemy.phase), math.sin(enemy.phase)
        waypoint = moved(enemy.home, loop, species.roam_m)
        speed = min(2 * species.roam_mps, 1.5 * math.dist(enemy.at, waypoint))
        enemy.ease(aimed(enemy.at, waypoint, speed))
        enemy.yaw = turned(enemy.yaw, heading(enemy.at, waypoint), TURN_RAD_PER_S * TICK_S)
        enemy.choose_prey(frogs)
    elif enemy.act == Act.WARN:
        enemy.ease((0.0, 0.0, 0.0))
        enemy.warn(frogs)
    elif enemy.act == Act.CHARGE and enemy.lasted(species.attack.charge_s):
        enemy.begin(Act.ROAM)
    if enemy.act != Act.HELD:
        enemy.at = moved(enemy.at, enemy.velocity, TICK_S)
    rise = enemy.velocity[1] / species.attack.speed_mps if enemy.act == Act.CHARGE else 0.0
    enemy.pitch += (rise - enemy.pitch) * 0.2
