"""A bot knows only its seat's view, like anyone else."""

from playhall.kit import Dice, Json

from .rules import GEM, around

UNKNOWN_ODDS = 0.25


def best_tile(view: Json, dice: Dice) -> int:
    holes, side = view["holes"], view["side"]

    def odds(tile: int) -> float:
        hints = []
        for hole in around(side, tile):
            if holes[hole] not in (None, GEM):
                near = [holes[other] for other in around(side, hole)]
                hints.append((holes[hole] - near.count(GEM)) / near.count(None))
        return 0 if 0 in hints else max(hints, default=UNKNOWN_ODDS)

    untouched = [tile for tile, hole in enumerate(holes) if hole is None]
    dice.shuffle(untouched)
    return max(untouched, key=odds)
