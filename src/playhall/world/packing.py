"""The bits of a snapshot. world/tables.ts reads them.

They are Exp-Golomb codes. A row that differs from its forecast is sent as 1 + the rows skipped, then 0 if it
has gone, or 1 and each column's signed difference. A 0 ends the table.
"""

from typing import Final

import numpy as np

from playhall.world.kernels import Records, kernel

UNCHANGED: Final = b"\x80"


def room_for(rows: int, columns: int) -> Records:
    """Enough bytes for any change to a table of this size."""
    return np.empty(rows * (columns + 2) * 16 + 8, np.uint8)


@kernel
def pack_rows(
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
            numbers[count + 2 + column] = _unsigned(error)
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
def pack_each_row(before: Records, now: Records, whole: bool, out: Records, ends: Records) -> None:
    """Row n as a table of its own, from `ends[n]` to `ends[n + 1]`. Nothing is forecast."""
    columns = now.shape[1]
    numbers = np.ones(columns + 3, np.int64)
    numbers[-1] = ends[0] = 0
    for row in range(len(now)):
        differs = whole
        for column in range(columns):
            change = np.int64(now[row, column]) - before[row, column]
            differs |= change != 0
            numbers[2 + column] = _unsigned(change)
        ends[row + 1] = ends[row] + _write_codes(numbers if differs else numbers[-1:], out[ends[row] :])


@kernel
def _unsigned(number: int) -> int:
    return 2 * number - 1 if number > 0 else -2 * number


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
