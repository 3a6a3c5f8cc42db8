"""Things that are thrown or fired, and fly until they touch something."""

import math
from dataclasses import dataclass
from typing import Final, Generic, TypeVar

import numpy as np

from playhall.kit.tick import TICKS_PER_S
from playhall.world.kernels import Records
from playhall.world.level_file import Vec
from playhall.world.motion import TICK_S
from playhall.world.rewind import NOBODY
from playhall.world.tables import Table, position, whole
from playhall.world.world import Hit, World

PayloadT = TypeVar("PayloadT")
_LIFETIME_TICKS: Final = 8 * TICKS_PER_S
_STAND_OFF_M: Final = 0.05


@dataclass(slots=True)
class _Flight(Generic[PayloadT]):
    payload: PayloadT
    owner: int
    at: Vec
    velocity: Vec
    gravity_m_s2: float
    radius_m: float
    spared_side: int
    ticks_left: int = _LIFETIME_TICKS


@dataclass(slots=True, frozen=True)
class Impact(Generic[PayloadT]):
    payload: PayloadT
    owner: int
    hit: Hit
    centre: Vec
    """Just clear of the surface: where a blast starts."""


class Projectiles(Generic[PayloadT]):
    """`table` has x, y, z, kind, owner and life. A payload is handed back at its impact."""

    def __init__(self, world: World, capacity: int) -> None:
        self._world = world
        self._flights: dict[int, _Flight[PayloadT]] = {}
        self._next = 0
        self.rows: Records = np.zeros((capacity, 7))
        x, y, z, kind, owner, life, self._active = self.rows.T
        columns = {"x": position(x), "y": position(y), "z": position(z)}
        self.table = Table(
            self._active, columns | {"kind": whole(kind), "owner": whole(owner), "life": whole(life)}
        )

    def launch(
        self,
        payload: PayloadT,
        owner: int,
        at: Vec,
        direction: Vec,
        speed_m_s: float,
        gravity_m_s2: float,
        *,
        kind: int = 0,
        radius_m: float = 0.1,
        spared_side: int = NOBODY,
    ) -> None:
        """It passes through its owner. When every row is in use, it replaces one."""
        rows = [(self._next + offset) % len(self.rows) for offset in range(len(self.rows))]
        row = next((row for row in rows if row not in self._flights), rows[0])
        self._next = row + 1
        velocity = direction[0] * speed_m_s, direction[1] * speed_m_s, direction[2] * speed_m_s
        self._flights[row] = _Flight(payload, owner, at, velocity, gravity_m_s2, radius_m, spared_side)
        self.rows[row] = (*at, kind, owner, self.rows[row, 5] + 1, 1)

    def disown(self, owner: int) -> None:
        """Remove what someone has in the air, as when they leave."""
        for row in [row for row, flight in self._flights.items() if flight.owner == owner]:
            self._end(row)

    def _end(self, row: int) -> None:
        del self._flights[row]
        self._active[row] = 0

    def step(self) -> list[Impact[PayloadT]]:
        impacts = []
        for row, flight in list(self._flights.items()):
            vx, vy, vz = flight.velocity
            flight.velocity = vx, vy - flight.gravity_m_s2 * TICK_S, vz
            vy -= flight.gravity_m_s2 * TICK_S / 2
            speed = math.sqrt(vx * vx + vy * vy + vz * vz) or 1e-9
            hit = self._world.trace(
                flight.at,
                (vx / speed, vy / speed, vz / speed),
                speed * TICK_S,
                shooter=flight.owner,
                spared_side=flight.spared_side,
                margin_m=flight.radius_m,
            )
            self.rows[row, :3] = flight.at = hit.point
            flight.ticks_left -= 1
            if hit.body != NOBODY or hit.solid >= 0:
                x, y, z = (at + out * _STAND_OFF_M for at, out in zip(hit.point, hit.normal, strict=True))
                impacts.append(Impact(flight.payload, flight.owner, hit, (x, y, z)))
                self._end(row)
            elif not flight.ticks_left:
                self._end(row)
        return impacts


def lob_pitch(distance_m: float, rise_m: float, speed_m_s: float, gravity_m_s2: float) -> float | None:
    """The lower pitch at which a projectile lands that far away and that much higher, if it can."""
    squared = speed_m_s * speed_m_s
    room = squared * squared - gravity_m_s2 * (gravity_m_s2 * distance_m * distance_m + 2 * rise_m * squared)
    if room < 0:
        return None
    if gravity_m_s2 == 0:
        return math.atan2(rise_m, distance_m)
    return math.atan2(squared - math.sqrt(room), gravity_m_s2 * distance_m)
