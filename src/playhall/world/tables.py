"""Things that move, as rows of whole numbers, sent as changes to what a viewer has. See world/tables.ts.

The bits are Exp-Golomb codes. A row that differs from its forecast is sent as 1 + the rows skipped, then 0 if
it has gone, or 1 and each column's signed difference. A 0 ends the table.
"""

import math
from collections.abc import Callable, Mapping
from typing import Final, Literal

import numpy as np
from msgspec import Struct

from playhall.kit.game import Viewer
from playhall.world.kernels import Records, kernel

_UNCHANGED: Final = b"\x80"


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
        self._empty = True

    def schema(self) -> list[tuple[str, float, str]]:
        return [(name, column.step, column.kind) for name, column in self._columns.items()]

    def quantise(self) -> None:
        self._existing = self._present != 0
        self._empty = not self._existing.any()
        for index, column in enumerate(self._columns.values()):
            self.values[:, index] = np.rint(column.source / column.step)
            if column.kind == "angle":
                self.values[:, index] %= round(math.tau / column.step)

    def pack(self, viewer: Viewer, packer: "Packer") -> bytes:
        if self._empty and packer.empty:
            return _UNCHANGED
        packer.empty = self._empty
        mask = self._visible(viewer) if self._visible else None
        return packer.pack(self.values, self._existing, self._existing if mask is None else mask)


class Packer:
    """What one viewer has of one table."""

    def __init__(self, rows: int, moving: Records) -> None:
        self.empty = True
        self._known = np.zeros((rows, 2 * len(moving) + 1), np.int64)
        self._moving = moving
        self._bytes = bytearray(rows * (len(moving) + 1) * 16 + 8)
        self._out = np.frombuffer(self._bytes, np.uint8)

    def pack(self, values: Records, existing: Records, visible: Records) -> bytes:
        return bytes(self._bytes[: _pack(values, existing, visible, self._moving, self._known, self._out)])


@kernel
def _pack(
    values: Records, existing: Records, visible: Records, moving: Records, known: Records, out: Records
) -> int:
    """A row of `known` is the last values sent, then their speeds, then whether the viewer has the row."""
    columns = len(moving)
    numbers = np.empty(len(values) * (columns + 2) + 1, np.int64)
    count = after = 0
    for row in range(len(values)):
        shown, had = existing[row] and visible[row], known[row, 2 * columns] != 0
        if not (shown or had):
            continue
        differs = shown != had
        for column in range(columns):
            value = values[row, column] if shown else 0
            change = value - known[row, column]
            error = change - known[row, columns + column]
            differs |= error != 0
            numbers[count + 2 + column] = 2 * error - 1 if error > 0 else -2 * error
            known[row, column] = value
            known[row, columns + column] = change if moving[column] and had and shown else 0
        known[row, 2 * columns] = shown
        if differs:
            numbers[count], numbers[count + 1] = row - after + 1, shown
            count += 2 + columns if shown else 2
            after = row + 1
    numbers[count] = 0
    return _write_codes(numbers[: count + 1], out)


@kernel
def _write_codes(numbers: Records, out: Records) -> int:
    waiting = bits = length = 0
    for number in numbers:
        code, width = number + 1, 0
        while code >> width > 1:
            width += 1
        for value, size in ((0, width), (code, width + 1)):
            waiting, bits = (waiting & 255) << size | value, bits + size
            while bits >= 8:
                bits -= 8
                out[length] = waiting >> bits & 255
                length += 1
    out[length] = waiting << 8 - bits & 255
    return length + (bits > 0)
