"""The bots' skills; skills.yaml explains each number."""

from pathlib import Path
from typing import Final

from msgspec import Struct

from playhall.kit import load_data


class Skill(Struct, frozen=True, rename="kebab"):
    reaction_s: tuple[float, float]
    recast_s: tuple[float, float]
    aim_error_m: float
    jumpiness: float
    attention: float
    cunning: bool


SKILLS: Final = load_data(Path(__file__).with_name("skills.yaml"), dict[str, Skill])
BOT_LEVELS: Final = tuple(SKILLS)
