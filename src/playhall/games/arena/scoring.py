"""A kill pays (enemy points x speed multiplier) x style multiplier."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from playhall.combat.weapons import ticks
from playhall.games.arena.settings import Bonus, ScoreRules
from playhall.kit.tick import TICKS_PER_S


def style(rules: ScoreRules, bonuses: Iterable[Bonus]) -> float:
    return min(rules.most_style, 1 + sum(rules.bonuses[bonus] for bonus in bonuses))


@dataclass(slots=True)
class Tally:
    rules: ScoreRules
    score: int = 0
    purse: int = 0
    kills: int = 0
    chain: int = 0
    best_chain: int = 0
    chain_ends: int = -1
    """The last tick at which a kill extends the chain; after it the speed multiplier drains."""
    peak: float = 1.0

    def speed(self, tick: int) -> float:
        drained = self.rules.drain_per_s * max(0, tick - self.chain_ends) / TICKS_PER_S
        return max(1.0, self.peak - drained)

    def earn(self, enemy_points: int, bonuses: Iterable[Bonus], tick: int) -> int:
        """The kill that raises the speed multiplier is paid at the raised one. Halves round up."""
        rules, chained = self.rules, tick <= self.chain_ends
        self.peak = min(rules.most_speed, self.speed(tick) + (rules.speed_step if chained else 0))
        self.chain, self.chain_ends = self.chain + 1 if chained else 1, tick + ticks(rules.chain_s)
        self.best_chain = max(self.best_chain, self.chain)
        points = math.floor(enemy_points * self.peak * style(rules, bonuses) + 0.5)
        self.score, self.purse, self.kills = self.score + points, self.purse + points, self.kills + 1
        return points

    def spend(self, price: int) -> bool:
        if price > self.purse:
            return False
        self.purse -= price
        return True
