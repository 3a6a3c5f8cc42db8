"""The level files, each read once."""

from functools import cache
from pathlib import Path
from typing import Final

from playhall.world.level import Level, load_level

STATIC: Final = Path(__file__).with_name("static")


@cache
def level(name: str) -> Level:
    return load_level(STATIC / "levels" / f"{name}.json")
