"""Points, places and prizes. Scores are whole tenths, so that sums and ties are exact."""

import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction


def worth_tenths(points: float, multipliers: Iterable[float]) -> int:
    """The product as it would be worked on paper, rounded half up. Floats would lose some halves."""
    exact = math.prod((Fraction(str(factor)) for factor in (points, *multipliers)), start=Fraction(10))
    return math.floor(exact + Fraction(1, 2))


def places(tenths: Mapping[int, int]) -> dict[int, int]:
    """Each seat's place, best first. Ties share a place and use up the ones below: 1, 1, 3."""
    found: dict[int, int] = {}
    first_with: dict[int, int] = {}
    for position, seat in enumerate(sorted(tenths, key=lambda seat: (-tenths[seat], seat)), 1):
        found[seat] = first_with.setdefault(tenths[seat], position)
    return found


def prize(place: int, tenths: int, emeralds: Sequence[int]) -> int:
    return emeralds[place - 1] if tenths > 0 and place <= len(emeralds) else 0
