"""The enemies in the air, and their recent past as browsers were sent it."""

import math
from collections import deque
from collections.abc import Collection, Sequence
from typing import Final, TypeAlias

import numpy as np

from playhall.games.toad.course import Boss, Swarm
from playhall.games.toad.enemy import Act, Enemy, Kind, Prey, fly
from playhall.games.toad.heron import soar
from playhall.games.toad.motion.state import ENEMY_ROWS
from playhall.games.toad.settings import Bestiary, Combat, Species
from playhall.games.toad.space import ahead, moved
from playhall.kit.dice import Dice
from playhall.world import tables
from playhall.world.kernels import record_type
from playhall.world.level_file import Vec

REMEMBERED_TICKS: Final = 45
"""How far back a player may have seen a target. Nobody is on the other side, so it can be generous."""
_STEP_M: Final = 1 / 64
_ANGLE_STEPS: Final = 1024
_WHOLES: Final = ("grip", "kind", "health", "armour", "act")
_ROW: Final = record_type(("x", "y", "z", "yaw", "pitch", "roll", *_WHOLES))
_NOBODY: Final = (0.0,) * 8

Moment: TypeAlias = dict[int, tuple[float, ...]]


class Sky:
    def __init__(self, bestiary: Bestiary, dice: Dice) -> None:
        self.enemies: dict[int, Enemy] = {}
        self.species: list[Species] = [getattr(bestiary, kind.name.lower()) for kind in Kind]
        self._dice = dice
        self._last_id = 0
        self._past: deque[Moment] = deque([{}], REMEMBERED_TICKS)
        self._present = np.zeros(ENEMY_ROWS)
        self._rows = rows = np.zeros(ENEMY_ROWS, _ROW)
        columns = {axis: tables.position(rows[axis], _STEP_M) for axis in "xyz"}
        columns |= {name: tables.angle(rows[name], _ANGLE_STEPS) for name in ("yaw", "pitch", "roll")}
        self.table = tables.Table(
            self._present, columns | {name: tables.whole(rows[name]) for name in _WHOLES}
        )

    def hatch(self, kind: Kind, at: Vec, combat: Combat) -> Enemy:
        # Ids go round, so that a command aimed at a dead enemy cannot reach a new one.
        self._last_id = self._last_id % (ENEMY_ROWS - 1) + 1
        while self._last_id in self.enemies:
            self._last_id = self._last_id % (ENEMY_ROWS - 1) + 1
        species = self.species[kind]
        enemy = Enemy(self._last_id, kind, species, at, at, species.health, self._dice.uniform(0, math.tau))
        enemy.armour = combat.pulls if kind == Kind.BEETLE else 0
        self.enemies[enemy.id] = enemy
        return enemy

    def room_for(self, count: int) -> int:
        """One row is always left for a heron."""
        return max(0, min(count, ENEMY_ROWS - 2 - len(self.enemies)))

    def swarm(self, swarm: Swarm, count: int, combat: Combat) -> list[Enemy]:
        """Spread on a sunflower's spiral, which leaves no two close together."""
        kind, start = Kind[swarm.kind.upper()], self._dice.uniform(0, math.tau)
        spread_m = swarm.spread_m * math.sqrt(count / swarm.count)
        members = []
        for index in range(self.room_for(count)):
            x, y, z = moved(
                swarm.at, ahead(start + 2.4 * index), spread_m * math.sqrt(index / max(1, count - 1))
            )
            members.append(
                self.hatch(kind, (x, y + self._dice.uniform(-0.6, 0.6) * swarm.spread_m, z), combat)
            )
        return members

    def heron(self, boss: Boss, combat: Combat) -> Enemy:
        heron = self.hatch(Kind.HERON, boss.at, combat)
        heron.boss, heron.armour, heron.health = boss, boss.weak_points, combat.strikes_per_weak_point
        heron.at = moved(boss.at, ahead(heron.phase), heron.species.roam_m)
        heron.yaw = heron.phase + math.pi / 2
        return heron

    def step(self, frogs: Sequence[Prey], ridden: Collection[int]) -> None:
        for enemy in self.enemies.values():
            if enemy.boss:
                soar(enemy, frogs, enemy.id in ridden)
            elif enemy.id in ridden:
                # A beetle in a tug of war hangs where it is, and starts its rest afresh.
                enemy.begin(Act.ROAM)
                enemy.velocity, enemy.pitch = (0.0, 0.0, 0.0), enemy.pitch * 0.8
            else:
                fly(enemy, frogs)

    def remember(self) -> None:
        """Call once a tick, after everything has moved."""
        self._past.append(
            {
                e.id: (*e.at, e.yaw, e.pitch, e.roll, e.grip, e.kind, e.health, e.armour, e.act)
                for e in self.enemies.values()
            }
        )

    def fill_table(self) -> None:
        self._present[:] = 0
        for number, row in self._past[-1].items():
            self._present[number], self._rows[number] = 1, row

    def as_seen(self, number: int, ticks_ago: int) -> tuple[float, ...]:
        """The first eight fields of the controller's anchor, rounded exactly as that snapshot had them."""
        row = self._past[-1 - max(0, min(ticks_ago, len(self._past) - 1))].get(number)
        if row is None:
            return _NOBODY
        turn = math.tau / _ANGLE_STEPS
        place = [round(metres / _STEP_M) * _STEP_M for metres in row[:3]]
        angles = [round(radians / turn) % _ANGLE_STEPS * turn for radians in row[3:6]]
        return *place, *angles, self.species[int(row[7])].radius_m, row[6]
