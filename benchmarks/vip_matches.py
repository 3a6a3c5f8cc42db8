"""Twenty seeded VIP Fiesta matches among bots, under the default settings."""

import statistics
from collections import Counter
from typing import Any

from playhall.games.vip.game import GAME
from playhall.kit.settings import load_settings
from playhall.kit.simulation import simulate
from playhall.kit.tick import TICKS_PER_S

SEEDS = range(20)


def run() -> dict[str, Any]:
    matches = [simulate(GAME, load_settings(GAME), seed) for seed in SEEDS]
    minutes = [match.steps / TICKS_PER_S / 60 for match in matches]
    return {
        "finished": sum(match.finished for match in matches),
        "endings": dict(Counter(match.reason for match in matches)),
        "median_minutes": round(statistics.median(minutes), 1),
        "longest_minutes": round(max(minutes), 1),
    }
