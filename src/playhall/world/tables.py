"""Things that move, as rows of whole numbers, sent as changes to what a viewer has."""

import math
from collections.abc import Callable, Mapping
from typing import Literal

import numpy as np
from msgspec import Struct

from playhall.kit.game import Viewer
from playhall.world.kernels import Records, kernel
from playhall.world.packing import UNCHANGED, pack_rows, room_for


class Column(Struct, frozen=True):
    source: Records
    """An array, or one field of a structured array, that the game keeps up to date in place."""
    step: float
    kind: Literal["position", "angle", "amount", "whole"]


def position(source: Records, step_m: float = 1 / 64) -> Column:
    """Interpolated, and forecast to keep its speed."""
    return Column(source, step_m, "position")


def angle(source: Records, steps: int = 1024) -> Column:
    """Radians, interpolated the short way round."""
    return Column(source, math.tau / steps, "angle")


def amount(source: Records, step: float) -> Column:
    """Interpolated."""
    return Column(source, step, "amount")


def whole(source: Records) -> Column:
    """A kind, a count or flags; never interpolated."""
    return Column(source, 1, "whole")


def pose_columns(bodies: Records) -> dict[str, Column]:
    """x, y, z, yaw and life. A row whose `life` changes jumps to its new place."""
    columns = {axis: position(bodies[axis]) for axis in "xyz"}
    return columns | {"yaw": angle(bodies["yaw"]), "life": whole(bodies["life"])}


class Table:
    def __init__(
        self,
        present: Records,
        columns: Mapping[str, Column],
        visible: Callable[[Viewer], Records | None] | None = None,
    ) -> None:
        """A row exists while `present` is not 0. `visible` gives a viewer's boolean mask, or None for all."""
        self._columns, self._visible = columns, visible
        rows, kinds = len(present), np.array([column.kind for column in columns.values()])
        self._moving = kinds == "position"
        self._steps = np.array([column.step for column in columns.values()], np.float64)
        self._wraps = np.where(kinds == "angle", np.rint(math.tau / self._steps), 0).astype(np.int64)
        self._sources = np.zeros((len(columns) + 1, rows))
        self._copies = list(
            zip(self._sources, [*(column.source for column in columns.values()), present], strict=True)
        )
        self._values = np.zeros((rows, len(columns)), np.int64)
        self._existing = np.zeros(rows, np.bool_)
        self._empty = True
        self._out = room_for(rows, len(columns))
        self._bytes = self._out.data
        self.nothing = Known(np.zeros((rows, 2 * len(columns) + 1), np.int64))
        """What a new viewer has."""
        self._packed: dict[Known, tuple[Known, bytes]] = {}

    def schema(self) -> list[tuple[str, float, str]]:
        return [(name, column.step, column.kind) for name, column in self._columns.items()]

    def quantise(self) -> None:
        for copy, source in self._copies:
            copy[:] = source
        self._empty = not _quantise(self._sources, self._steps, self._wraps, self._values, self._existing)
        self._packed = {self.nothing: (self.nothing, UNCHANGED)} if self._empty else {}

    def pack(self, viewer: Viewer, known: "Known") -> tuple["Known", bytes]:
        """What the viewer will have, and the bytes that bring them there."""
        mask = self._visible(viewer) if self._visible and not self._empty else None
        if mask is not None:
            own = known if known.private else Known(known.rows.copy(), private=True)
            return own, self._advance(own, mask)
        return self._packed.get(known) or self._pack_for_all(known)

    def _pack_for_all(self, before: "Known") -> tuple["Known", bytes]:
        """Two frames after joining, all who see every row have the same, and share the work."""
        data = self._advance(fresh := Known(before.rows.copy()), self._existing)
        same = (other for other, _ in self._packed.values() if np.array_equal(other.rows, fresh.rows))
        packed = self._packed[before] = next(same, fresh), data
        return packed

    def _advance(self, known: "Known", visible: Records) -> bytes:
        length = pack_rows(self._values, self._existing, visible, self._moving, known.rows, self._out)
        return self._bytes[:length].tobytes()


class Known:
    """What viewers have of a table. Only a private one, which a single viewer holds, is ever changed."""

    __slots__ = ("private", "rows")

    def __init__(self, rows: Records, private: bool = False) -> None:
        self.rows, self.private = rows, private


@kernel
def _quantise(sources: Records, steps: Records, wraps: Records, values: Records, existing: Records) -> int:
    """Returns how many rows exist. The last of `sources` says which."""
    count = 0
    for row in range(len(values)):
        existing[row] = sources[-1, row] != 0
        if existing[row]:
            count += 1
            for column in range(len(steps)):
                value = np.int64(np.rint(sources[column, row] / steps[column]))
                values[row, column] = value % wraps[column] if wraps[column] else value
    return count
