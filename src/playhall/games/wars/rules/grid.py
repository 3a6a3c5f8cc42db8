"""Geometry. A tile is the number y * width + x."""

from functools import lru_cache
from typing import Final, TypeAlias

from playhall.games.wars.messages import refusal

Point: TypeAlias = tuple[int, int]

_MOST_RINGS: Final = 30_000


class Grid:
    """Shared by every state of one size."""

    __slots__ = ("_rings", "by_key", "height", "keys", "neighbours", "points", "width")

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.points: list[Point] = [(x, y) for y in range(height) for x in range(width)]
        self.keys = [f"{x},{y}" for x, y in self.points]
        self.by_key = {key: tile for tile, key in enumerate(self.keys)}
        self._rings: dict[tuple[int, int, int], tuple[int, ...]] = {}
        self.neighbours = [self.ring(tile, 1, 1) for tile in range(width * height)]

    def tile(self, point: Point) -> int:
        """Raises Refused for a point off the map."""
        x, y = point
        if not (0 <= x < self.width and 0 <= y < self.height):
            raise refusal("off_map", x=x, y=y)
        return y * self.width + x

    def distance(self, one: int, other: int) -> int:
        (x, y), (u, v) = self.points[one], self.points[other]
        return abs(x - u) + abs(y - v)

    def ring(self, centre: int, least: int, most: int) -> tuple[int, ...]:
        """The tiles from `least` to `most` steps away, in reading order."""
        found = self._rings.get((centre, least, most))
        if found is None:
            x, y = self.points[centre]
            found = tuple(
                v * self.width + u
                for v in range(max(0, y - most), min(self.height, y + most + 1))
                for u in range(max(0, x - most + abs(v - y)), min(self.width, x + most - abs(v - y) + 1))
                if abs(u - x) + abs(v - y) >= least
            )
            if len(self._rings) > _MOST_RINGS:
                self._rings.clear()
            self._rings[centre, least, most] = found
        return found


@lru_cache(maxsize=16)
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)
