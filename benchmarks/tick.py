"""VIP Fiesta among 64 bots, with a frame packed for each of 64 viewers 30 times a second."""

import gc
import time
from typing import Any

import numpy as np

from playhall.games.vip.game import GAME
from playhall.hall.frames import HEADER
from playhall.kit.dice import Dice
from playhall.kit.settings import load_settings
from playhall.kit.tick import TICKS_PER_S

PLAYERS = 64
SECONDS = 90
WEBSOCKET_HEADER_BYTES = 4


def run() -> dict[str, Any]:
    """Times are the thread's CPU time, from the match's first step. Bytes are the busiest viewer's."""
    settings = load_settings(GAME, choices={"teams": 16, "team-size": 4, "target": 100})
    GAME.warm(settings)
    gc.collect()
    gc.freeze()  # As `playhall serve` does once it has loaded.
    match = GAME.exhibition(settings, PLAYERS, Dice(1))
    streams = [match.stream(seat) for seat in range(PLAYERS)]
    sent, steps_s, deaths = np.zeros(PLAYERS), [], 0
    for tick in range(1, SECONDS * TICKS_PER_S + 1):
        began = time.thread_time()
        events = match.step({})
        frames = [stream.frame() for stream in streams] if tick % GAME.ticks_per_frame == 0 else []
        steps_s.append(time.thread_time() - began)
        deaths += sum(event.data["type"] == "death" for event in events)
        if frames:
            sent += [len(frame) + HEADER.size + WEBSOCKET_HEADER_BYTES for frame in frames]
    return {
        "core_share": round(sum(steps_s) / SECONDS, 4),
        "p99_step_ms": round(1000 * float(np.percentile(steps_s, 99)), 2),
        "bytes_per_client_s": round(sent.max() / SECONDS),
        "median_step_ms": round(1000 * float(np.median(steps_s)), 2),
        "slowest_step_ms": round(1000 * max(steps_s), 2),
        "players": PLAYERS,
        "seconds": SECONDS,
        "deaths": deaths,
    }
