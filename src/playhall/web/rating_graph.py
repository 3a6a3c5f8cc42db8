"""The geometry of a profile's rating graph, which its template draws as SVG."""

import math
from collections.abc import Sequence

from msgspec import Struct

LEFT, RIGHT, TOP, BOTTOM = 42, 410, 10, 140


class Graph(Struct, frozen=True):
    points: list[tuple[float, float]]
    rules: list[tuple[float, int]]
    """The height and the label of each horizontal line."""
    left: int = LEFT
    right: int = RIGHT
    bottom: int = BOTTOM


def plot(ratings: Sequence[int]) -> Graph:
    """Two or more ratings, oldest first."""
    step = 50 * max(1, math.ceil((max(ratings) - min(ratings)) / 150))
    low = min(ratings) // step * step
    high = (max(ratings) // step + 1) * step

    def height(rating: int) -> float:
        return round(BOTTOM - (rating - low) / (high - low) * (BOTTOM - TOP), 1)

    stride = (RIGHT - LEFT) / (len(ratings) - 1)
    return Graph(
        points=[(round(LEFT + index * stride, 1), height(rating)) for index, rating in enumerate(ratings)],
        rules=[(height(rating), rating) for rating in range(low, high + 1, step)],
    )
