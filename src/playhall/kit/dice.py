"""Seeded chance whose whole state is a seed and a count of draws."""

import math
from collections.abc import MutableSequence, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Draw number n is a keyed hash of n, so rolls that players have seen tell them nothing of the next."""

    def __init__(self, seed: int | str, position: int = 0) -> None:
        self.position = position
        self._key = blake2b(str(seed).encode(), digest_size=32).digest()
        self._keyed = blake2b(key=self._key, digest_size=16)

    def _draw(self) -> int:
        digest = self._keyed.copy()
        digest.update(self.position.to_bytes(8, "little"))
        self.position += 1
        return int.from_bytes(digest.digest(), "little")

    def below(self, limit: int) -> int:
        """A whole number from 0 to limit - 1."""
        if limit < 1:
            raise ValueError("there is nothing to draw from")
        return self._draw() % limit

    def between(self, low: int, high: int) -> int:
        """A whole number from low to high, both included."""
        return low + self.below(high - low + 1)

    def random(self) -> float:
        """A number from 0 up to, but never, 1."""
        return (self._draw() >> 75) / (1 << 53)

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def bell(self, mean: float, deviation: float) -> float:
        """Close to a normal curve, within 3 deviations, and free of the platform's logarithm."""
        return mean + deviation * 2 * (self.random() + self.random() + self.random() - 1.5)

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, options: Sequence[T], weights: Sequence[float]) -> T:
        remaining = self.random() * math.fsum(weights)
        possible = [(option, weight) for option, weight in zip(options, weights, strict=True) if weight > 0]
        if not possible:
            raise ValueError("there is nothing to draw from")
        for option, weight in possible:
            remaining -= weight
            if remaining < 0:
                return option
        return possible[-1][0]

    def shuffle(self, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def fork(self, label: str) -> "Dice":
        """Independent dice, the same for the same seed and label: one bot's rolls never shift another's."""
        return Dice(f"{self._key.hex()}/{label}")
