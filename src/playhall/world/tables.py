"""Things that move, as rows of whole numbers, sent as changes to what a viewer has. See world/tables.ts.

The bits are Exp-Golomb codes. A row that differs from its forecast is sent as 1 + the rows skipped, then 0 if
it has gone, or 1 and each column's signed difference. A 0 ends the table.
"""

import math
from collections.abc import Callable, Mapping
from typing import Any, Literal

import numpy as np
from msgspec import Struct

from playhall.kit.game import Viewer
from playhall.world.kernels import Records, kernel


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
        self._present, self._columns, self._visible = present, columns, visible
        self.values = np.zeros((len(present), len(columns)), np.int64)
        self.moving = np.array([column.kind == "position" for column in columns.values()])
        self._existing = np.zeros(len(present), np.bool_)

    def schema(self) -> list[tuple[str, float, str]]:
        return [(name, column.step, column.kind) for name, column in self._columns.items()]

    def quantise(self) -> None:
        self._existing = self._present != 0
        for index, column in enumerate(self._columns.values()):
            self.values[:, index] = np.rint(column.source / column.step)
            if column.kind == "angle":
                self.values[:, index] %= round(math.tau / column.step)

    def rows_for(self, viewer: Viewer) -> Any:
        mask = self._visible(viewer) if self._visible else None
        return self._existing if mask is None else self._existing & mask


class Packer:
    """What one viewer has of one table."""

    def __init__(self, rows: int, moving: Records) -> None:
        self._moving = moving
        self._known = np.zeros((rows, 2, len(moving)), np.int64)
        self._had = np.zeros(rows, np.bool_)
        self._out = np.zeros(rows * (len(moving) + 1) * 16 + 8, np.uint8)

    def pack(self, values: Records, shown: Records) -> bytes:
        return self._out[: _pack(values, shown, self._moving, self._known, self._had, self._out)].tobytes()


@kernel
def _put(out: Records, at: int, number: int) -> int:
    code, width = number + 1, 0
    while code >> width > 1:
        width += 1
    for bit in range(width + 1):
        place = at + width + bit
        out[place >> 3] |= (code >> (width - bit) & 1) << (7 - (place & 7))
    return at + 2 * width + 1


@kernel
def _pack(
    values: Records, shown: Records, moving: Records, known: Records, had: Records, out: Records
) -> int:
    """`known[row]` is the last values sent and then their speeds."""
    out[:] = 0
    at = after = 0
    for row in range(len(values)):
        differs = shown[row] != had[row]
        if shown[row]:
            for column in range(len(moving)):
                differs |= values[row, column] != known[row, 0, column] + known[row, 1, column]
        if differs:
            at = _put(out, _put(out, at, row - after + 1), 1 if shown[row] else 0)
            after = row + 1
        if differs or shown[row]:
            for column in range(len(moving)):
                value = values[row, column] if shown[row] else 0
                change = value - known[row, 0, column]
                if differs and shown[row]:
                    error = change - known[row, 1, column]
                    at = _put(out, at, 2 * error - 1 if error > 0 else -2 * error)
                known[row, 0, column] = value
                known[row, 1, column] = change if moving[column] and had[row] and shown[row] else 0
        had[row] = shown[row]
    return (_put(out, at, 0) + 7) >> 3
