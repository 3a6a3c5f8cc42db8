"""What comes up on the hook."""

from typing import Final, get_args

from playhall.games.fishing.settings import CatchSettings, Rare
from playhall.kit import Dice

RARES: Final[tuple[str, ...]] = get_args(Rare)
JUNK: Final = ("old-boot", "tin-can", "pondweed")


def draw_catch(settings: CatchSettings, dice: Dice, rare_factor: float = 1.0) -> str:
    """Luck turns fish into rare finds; it leaves the share of junk alone."""
    roll = dice.random()
    if roll < settings.junk_chance:
        return dice.choice(JUNK)
    if roll < settings.junk_chance + settings.rare_chance * rare_factor:
        return dice.choice(RARES)
    return dice.weighted(list(settings.fish_shares), list(settings.fish_shares.values()))
