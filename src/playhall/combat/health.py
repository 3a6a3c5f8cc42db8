"""Hit points that come back after a while without harm."""

from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from playhall.combat.weapons import Figure, ticks
from playhall.kit.tick import TICKS_PER_S
from playhall.world.kernels import Records


class HealthTuning(Struct, frozen=True, rename="kebab"):
    full: Annotated[float, Meta(ge=1, le=100_000)] = 100.0
    regenerate_after_s: Figure = 5.0
    regenerate_per_s: Figure = 20.0


class Health:
    """One row for each body. A row at 0 is dead, and stays so until it is restored."""

    def __init__(self, tuning: HealthTuning, capacity: int) -> None:
        self.tuning = tuning
        self.points: Records = np.zeros(capacity)
        self.hurt_at: Records = np.full(capacity, -(2**40))

    def restore(self, index: int, points: float | None = None) -> None:
        self.points[index] = self.tuning.full if points is None else points
        self.hurt_at[index] = -(2**40)

    def hurt(self, index: int, damage: float, tick: int) -> bool:
        """Returns whether this was the blow that killed."""
        before: float = self.points.item(index)
        self.points[index], self.hurt_at[index] = max(0.0, before - damage), tick
        return 0 < before <= damage

    def regenerate(self, tick: int) -> None:
        """Call once a tick."""
        tuning, points = self.tuning, self.points
        mending = (
            (points > 0) & (points < tuning.full) & (self.hurt_at <= tick - ticks(tuning.regenerate_after_s))
        )
        np.minimum(points + tuning.regenerate_per_s / TICKS_PER_S, tuning.full, out=points, where=mending)
