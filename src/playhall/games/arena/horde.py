"""The enemies that are in the arena: rows of the world's bodies, after the seats."""

import math
from collections import deque
from typing import Final

import numpy as np

from playhall.games.arena import swarm
from playhall.games.arena.foundry import giant_routes, routes
from playhall.games.arena.settings import BREEDS, ROLES, SEATS, ArenaSettings, Breed, Enemy
from playhall.games.arena.swarm import BOSS, LEG, SHELL
from playhall.world.kernels import Records
from playhall.world.level_file import Vec
from playhall.world.world import Shape, World

KINDS: Final = (*BREEDS, "leg", "shell")
ENEMY_SIDE: Final = 1
_LEG: Final = Shape(0.55, 3.6, 0.0)
_SHELL: Final = Shape(1.5, 2.0, 0.0)
_CORE: Final = Shape(1.7, 2.6, 0.0)
_ROUTE_TICKS: Final = 20


def capacity(settings: ArenaSettings) -> int:
    return SEATS + settings.waves.most_alive + settings.boss.legs + 2


class Horde:
    def __init__(self, world: World, settings: ArenaSettings) -> None:
        self._world, self._settings = world, settings
        self.foes: Records = np.zeros(len(world.bodies), swarm.FOE)
        self.count = 0
        """A boss counts once, whatever legs it has."""
        # The longest-free row is used first, so that a browser never sees one enemy turn into another.
        self._free = deque(range(SEATS, len(world.bodies)))
        names = swarm.BREED.names or ()
        rows = [tuple(getattr(settings.enemies[breed], name) for name in names) for breed in BREEDS]
        self._breeds = np.array(rows, swarm.BREED)
        self._opened: frozenset[str] | None = None
        self._routed_at = 0

    def add(self, breed: Breed, at: Vec, toughness: float = 1.0) -> int:
        """`toughness` multiplies its health."""
        enemy = self._settings.enemies[breed]
        shape = Shape(enemy.radius_m, enemy.height_m, enemy.head_m)
        index = self._place(breed, ROLES.index(enemy.role), at, shape, enemy.health * toughness)
        self.count += 1
        if enemy.role == "boss":
            boss = self._settings.boss
            # Shots pass under a standing boss; its legs and shell are bodies of their own.
            self._world.bodies["stature"][index] = 0
            self.foes["parent"][self._place("shell", SHELL, at, _SHELL, 1.0)] = index
            for number in range(boss.legs):
                leg = self.foes[self._place("leg", LEG, at, _LEG, boss.leg_health * toughness)]
                leg["parent"], leg["angle"] = index, math.tau * (number + 0.5) / boss.legs
            swarm.carry_parts(self._world.bodies, self.foes)
        return index

    def _place(self, kind: str, role: int, at: Vec, shape: Shape, health: float) -> int:
        index = self._free.popleft()
        self._world.place(index, at, shape=shape, side=ENEMY_SIDE)
        self.foes[index] = 0
        foe = self.foes[index]
        foe["alive"], foe["kind"], foe["role"] = 1, KINDS.index(kind), role
        foe["hand"], foe["wish_y"] = 1 if index % 2 else -1, at[1]
        foe["health"] = foe["full"] = health
        return index

    def remove(self, index: int) -> None:
        self.count -= self.role(index) < LEG
        self.foes["alive"][index] = 0
        self._world.remove(index)
        self._free.append(index)

    def alive(self, index: int) -> bool:
        return bool(self.foes["alive"][index])

    def role(self, index: int) -> int:
        return int(self.foes["role"][index])

    def breed(self, index: int) -> Breed:
        """Not for a part of a boss."""
        return BREEDS[int(self.foes["kind"][index])]

    def rules(self, index: int) -> Enemy:
        return self._settings.enemies[self.breed(index)]

    def in_role(self, role: int) -> list[int]:
        return [*np.flatnonzero((self.foes["role"] == role) & (self.foes["alive"] != 0)).tolist()]

    def parts(self, boss: int, role: int) -> list[int]:
        return [part for part in self.in_role(role) if self.foes["parent"][part] == boss]

    def fell(self, boss: int) -> None:
        """It lies on the ground, and its own body is the bared core."""
        for shell in self.parts(boss, SHELL):
            self.remove(shell)
        body = self._world.bodies[boss]
        self.foes["fallen"][boss] = 1
        body["radius"], body["height"], body["stature"] = _CORE.radius_m, _CORE.height_m, _CORE.height_m

    def middle(self, index: int) -> Vec:
        x, y, z = self._world.position(index)
        return x, y + self._world.bodies["height"].item(index) / 2, z

    def advance(self, standing: list[int], tick: int, most_attackers: int) -> list[tuple[int, int]]:
        """Move everything toward these seats, and return each enemy that has a signal, with the signal."""
        world = self._world
        self._route(standing, tick)
        mask = np.zeros(SEATS, np.bool_)
        mask[standing] = True
        swarm.advance(
            world.bodies,
            self.foes,
            self._breeds,
            mask,
            world.terrain,
            *self._ways,
            *self._giant_ways,
            tick,
            most_attackers,
        )
        signals = self.foes["signal"]
        return [(index, signals.item(index)) for index in signals.nonzero()[0].tolist()]

    def _route(self, standing: list[int], tick: int) -> None:
        """The two flow fields take turns, so that no one tick pays for both."""
        opened = self._world.switched_off
        stale = opened != self._opened or tick > self._routed_at + _ROUTE_TICKS
        goals = [self._world.position(seat) for seat in standing]
        if stale or tick == self._routed_at + _ROUTE_TICKS:
            self._opened, self._routed_at = opened, tick
            self._ways = routes(opened).graph, routes(opened).field(goals)
        if stale or (tick == self._routed_at + _ROUTE_TICKS // 2 and self.in_role(BOSS)):
            self._giant_ways = giant_routes(opened).graph, giant_routes(opened).field(goals)
