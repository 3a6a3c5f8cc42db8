"""The one level, and the routes through it."""

from functools import cache
from pathlib import Path
from typing import Final

from playhall.world.level import Level, load_level
from playhall.world.navigation import Navigation, navigation
from playhall.world.world import Shape

STATIC: Final = Path(__file__).with_name("static")
WALKER: Final = Shape(0.7, 1.9)
"""Room for the widest enemy but the boss, so that one flow field serves them all."""
GIANT: Final = Shape(3.0, 4.4)


@cache
def foundry() -> Level:
    return load_level(STATIC / "levels" / "foundry.json")


def routes(opened: frozenset[str]) -> Navigation:
    return navigation(foundry(), opened, WALKER)


def giant_routes(opened: frozenset[str]) -> Navigation:
    return navigation(foundry(), opened, GIANT, climb_m=0)
