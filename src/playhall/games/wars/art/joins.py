"""How a tile looks among its neighbours: shores, beaches, roads and pipes.

A mask has a bit for each of the eight neighbours, clockwise from north, set where that neighbour joins.
"""

from functools import cache
from math import hypot

from playhall.games.wars.art.sheet import CLEAR, TILE, Drawing, trace

AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
NORTH, EAST, SOUTH, WEST = 1, 4, 16, 64
SIDES = {"N": NORTH, "E": EAST, "S": SOUTH, "W": WEST}
ALL_SIDES = NORTH | EAST | SOUTH | WEST
_MIDDLE = TILE // 2
_ROUNDING_PX = 6
_PIPE_ACROSS = "LhgwggghhiiL"


def blob(mask: int) -> int:
    """The mask without the corners that cannot be seen, which leaves 47 shapes of the 256."""
    for corner in (1, 3, 5, 7):
        if not (mask >> (corner - 1) & 1 and mask >> (corner + 1) % 8 & 1):
            mask &= ~(1 << corner)
    return mask


def arms(mask: int, drawn: int) -> int:
    """The sides a road or pipe runs to. `drawn` is what its terrain id says, which settles doubtful cases."""
    found = 0
    for side in (0, 2, 4, 6):
        # Two roads side by side would otherwise turn into a ladder.
        alongside = any(
            mask >> (side + turn) % 8 & 1 and mask >> (side + 2 * turn) % 8 & 1 for turn in (1, -1)
        )
        if mask >> side & 1 and (drawn >> side & 1 or not alongside):
            found |= 1 << side
    return found or drawn


def _depth(mask: int, x: int, y: int) -> tuple[float, bool]:
    """How far a pixel is from the nearest neighbour that does not join, and whether that lies north."""
    dx, dy = (1 if x >= _MIDDLE else -1), (1 if y >= _MIDDLE else -1)
    across, down = min(x, TILE - 1 - x) + 0.5, min(y, TILE - 1 - y) + 0.5
    beside, over, corner = (mask >> AROUND.index(step) & 1 for step in ((dx, 0), (0, dy), (dx, dy)))
    north = dy < 0 and not over and (bool(beside) or down <= across + 1)
    if beside and over:
        return (TILE if corner else hypot(across, down)), dy < 0
    if beside or over:
        return (down if beside else across), north
    if max(across, down) < _ROUNDING_PX:
        return _ROUNDING_PX - hypot(_ROUNDING_PX - across, _ROUNDING_PX - down), north
    return min(across, down), north


@cache
def bank(mask: int, surf: bool) -> Drawing:
    """The land's edge around water. Seen from the south, a northern bank shows its face."""

    def letter(x: int, y: int, frame: int) -> str:
        depth, north = _depth(mask, x, y)
        band = ("BCJK" if north else "BCK") if surf else ("BCJ" if north else "BBC")
        if depth < len(band):
            return band[max(0, int(depth))]
        if surf and depth < len(band) + 1:
            return "W" if (x + y + frame * 2) % 8 < 5 else "P"
        return "P" if surf and depth < len(band) + 2 and frame in (1, 2) else CLEAR

    return trace(letter, 4 if surf else 1)


@cache
def beach(mask: int) -> Drawing:
    """Sand that slopes into the sea on the sides that do not join."""

    def letter(x: int, y: int, frame: int) -> str:
        depth = _depth(mask, x, y)[0] - (0, 0.5, 1, 0.5)[frame]
        if depth < 4.2:
            return CLEAR if depth < 1 else "P" if depth < 2.2 else "W" if depth < 3.2 else "T"
        return "T" if (x * 5 + y * 11) % 37 == 0 else "S"

    return trace(letter, 4)


@cache
def dune(mask: int) -> Drawing:
    """The ragged line where grass gives way to sand."""

    def letter(x: int, y: int, _: int) -> str:
        depth = _depth(mask, x, y)[0] - (x + y) // 2 % 2
        return "B" if depth < 1 else "C" if depth < 2 else CLEAR

    return trace(letter)


@cache
def road(sides: int) -> Drawing:
    def letter(x: int, y: int, _: int) -> str:
        depth = _depth(sides, x, y)[0]
        if depth < 4:
            return CLEAR if depth < 2 else "C" if depth < 3 else "I"
        level = y == _MIDDLE - 1 and x % 8 in range(2, 6) and sides & (EAST if x >= _MIDDLE else WEST)
        upright = x == _MIDDLE - 1 and y % 8 in range(2, 6) and sides & (SOUTH if y >= _MIDDLE else NORTH)
        return "G" if level or upright else "H"

    return trace(letter)


@cache
def pipe(sides: int) -> Drawing:
    straight = sides in (NORTH | SOUTH, EAST | WEST)

    def letter(x: int, y: int, _: int) -> str:
        if not straight and 1 < min(x, y) <= max(x, y) < TILE - 2:
            ring = min(x, y, TILE - 1 - x, TILE - 1 - y)
            if ring == 4 and x in (4, 11) and y in (4, 11):
                return "i"
            return (
                "L"
                if ring == 2
                else ("w" if x + y < TILE - 1 else "i")
                if ring == 3
                else "hgh"[min(ring - 4, 2)]
            )
        level = sides & (EAST if x >= _MIDDLE else WEST) and 2 <= y < TILE - 2
        upright = sides & (SOUTH if y >= _MIDDLE else NORTH) and 2 <= x < TILE - 2
        if not (level or upright):
            return CLEAR
        along, across = (x, y) if level else (y, x)
        shade = _PIPE_ACROSS[across - 2]
        return "i" if straight and along % 8 == 4 and shade != "L" else shade

    return trace(letter)
