"""Reads the pictures in pixels/.

A picture is a `[name]` line, then rows of palette letters; "." is clear, and so is the rest of a short row.
Frames may stand side by side with a space between. Options after the name spare drawing each by hand:

    width=N    the picture is not 16 wide
    outline=L  surround it with the letter L
    shadow=L   cast a shadow to the right
    bob=N      on two frames of four, the first N rows sink a pixel
    drift=N    on each of four frames, the picture slides N pixels to the right

"<" shows on even frames and ">" on odd ones (rotors, wakes); x and z trade places (treads).
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

TILE = 16
CLEAR = "."
_FOLDER = Path(__file__).with_name("pixels")
_BLINKING = "<>"
_PHASES = (str.maketrans("<>", "W."), str.maketrans("<>xz", ".Wzx"))


class Drawing(NamedTuple):
    width: int
    height: int
    frames: tuple[str, ...]

    def turned(self) -> "Drawing":
        """A tile mirrored about its diagonal, so that east to west becomes north to south."""
        return trace(lambda x, y, frame: self.frames[frame][x * TILE + y], len(self.frames))


def trace(letter: Callable[[int, int, int], str], frames: int = 1) -> Drawing:
    """The tile whose pixel at x, y on a frame is `letter(x, y, frame)`."""
    pixels = [(x, y) for y in range(TILE) for x in range(TILE)]
    return Drawing(TILE, TILE, tuple("".join(letter(x, y, n) for x, y in pixels) for n in range(frames)))


def read_sheet(name: str) -> dict[str, Drawing]:
    blocks = (_FOLDER / f"{name}.txt").read_text(encoding="utf-8").split("\n[")[1:]
    drawings = {}
    for block in blocks:
        header, *rows = block.strip().splitlines()
        title, *options = header.split()
        drawings[title.rstrip("]")] = _draw(title, rows, dict(option.split("=") for option in options))
    return drawings


def _draw(title: str, lines: list[str], options: dict[str, str]) -> Drawing:
    width = int(options.get("width", TILE))
    frames = [[row.ljust(width, CLEAR) for row in rows] for rows in zip(*map(str.split, lines), strict=True)]
    if any(len(row) > width for rows in frames for row in rows):
        raise ValueError(f"[{title} has a row wider than {width}")
    first = frames[0]
    if "bob" in options:
        cut = int(options["bob"])
        sunk = [CLEAR * width, *first[: cut - 1], *first[cut:]]
        frames = [first, first, sunk, sunk]
    elif "drift" in options:
        steps = (frame * int(options["drift"]) for frame in range(4))
        frames = [[row[-step:] + row[:-step] for row in first] for step in steps]
    elif any(mark in row for row in first for mark in _BLINKING):
        frames = [first, first]
    if "outline" in options:
        height = max(width, len(first) + (first[0] != CLEAR * width))
        frames = [[CLEAR * width] * (height - len(rows)) + rows for rows in frames]
        frames = [_edged(rows, options["outline"], ((0, 1), (1, 0), (0, -1), (-1, 0))) for rows in frames]
    if "shadow" in options:
        frames = [_shadowed(rows, options["shadow"]) for rows in frames]
    letters = tuple("".join(rows).translate(_PHASES[n % 2]) for n, rows in enumerate(frames))
    return Drawing(width, len(frames[0]), letters)


def _edged(rows: list[str], letter: str, sides: tuple[tuple[int, int], ...]) -> list[str]:
    solid = {(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c not in CLEAR + _BLINKING}
    edge = {(x + dx, y + dy) for x, y in solid for dx, dy in sides}
    return [
        "".join(letter if c == CLEAR and (x, y) in edge else c for x, c in enumerate(row))
        for y, row in enumerate(rows)
    ]


def _shadowed(rows: list[str], letter: str) -> list[str]:
    ground = len(rows) - TILE // 2
    return rows[:ground] + _edged(rows[ground:], letter, ((1, 0),))
