"""Fishing Point Battle's balance over 20 seeded contests among six bots, and the cost of a full lake."""

import time
from collections import Counter
from typing import Any, Final

from playhall.games.fishing.game import GAME
from playhall.games.fishing.rules.items import ITEMS
from playhall.kit import TICKS_PER_S, Dice, load_settings

SEEDS: Final = range(20)
FIELD: Final = ("hard", "easy", "normal", "easy", "normal", "normal")
"""Seat 0 is the skilled bot that is measured, and seat 1 the weak one."""


def balance(seeds: range = SEEDS) -> dict[str, Any]:
    settings = load_settings(GAME, choices={"game": {"contests": 1}, "bots": {"fill-to": 0}})
    events: Counter[str] = Counter()
    skilled, weak = [], []
    for seed in seeds:
        match = GAME.setup(settings, Dice(seed))
        for level in FIELD:
            match.add_bot(level)
        match.room.play_unattended()
        while (result := match.result()) is None:
            for event in match.step({}):
                events[event.data["type"]] += 1
        by_seat = {standing.seat: standing for standing in result.standings}
        skilled.append(by_seat[0])
        weak.append(by_seat[1])
    return {
        "contests": len(seeds),
        "skilled_ten_combos": sum(standing.stats["best_combo"] >= 10 for standing in skilled),
        "skilled_beats_weak": sum(a.rank < b.rank for a, b in zip(skilled, weak, strict=True)),
        "skilled_mean_points": round(sum(standing.score or 0 for standing in skilled) / len(seeds), 1),
        "weak_mean_points": round(sum(standing.score or 0 for standing in weak) / len(seeds), 1),
        "items_used": {item: events[item] for item in ITEMS},
    }


def full_lake(seconds: int = 60) -> dict[str, float]:
    """32 bots, with a frame packed for each of 32 viewers."""
    match = GAME.exhibition(load_settings(GAME), 32, Dice(0))
    streams = [match.stream(seat) for seat in range(32)]
    sent_bytes, began_s = 0, time.process_time()
    for tick in range(seconds * TICKS_PER_S):
        match.step({})
        if tick % GAME.ticks_per_frame == 0:
            sent_bytes += sum(len(stream.frame()) for stream in streams)
    return {
        "core_share": round((time.process_time() - began_s) / seconds, 3),
        "bytes_per_client_s": round(sent_bytes / len(streams) / seconds),
    }


def run() -> dict[str, Any]:
    GAME.warm(load_settings(GAME))
    return balance() | full_lake()
