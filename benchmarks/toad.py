"""Toad: whether bots finish every level, and what a full room costs."""

import statistics
import time
from typing import Any

from playhall.games.toad.course import CAMPAIGN
from playhall.games.toad.game import GAME
from playhall.games.toad.match import Match
from playhall.kit.dice import Dice
from playhall.kit.settings import load_settings
from playhall.kit.tick import TICKS_PER_S

SEEDS = 10


def _match(level: str, frogs: int, seed: int) -> Match:
    return GAME.exhibition(load_settings(GAME, choices={"level": level}), frogs, Dice(seed))


def _solo(level: str) -> dict[str, Any]:
    times_s = []
    for seed in range(SEEDS):
        match = _match(level, 1, seed)
        while match.result() is None:
            match.step({})
        times_s += [match.run.time_s] if match.run.finished else []
    return {"finished": len(times_s), "of": SEEDS, "median_s": round(statistics.median(times_s))}


def _full_room() -> dict[str, Any]:
    match, sent_bytes = _match("thunderhead", 8, 0), 0
    streams = [match.stream(seat) for seat in range(8)]
    began_s = time.process_time()
    while match.result() is None:
        match.step({})
        if match.world.tick % GAME.ticks_per_frame == 0:
            sent_bytes += sum(len(stream.frame()) for stream in streams)
    played_s = match.world.tick / TICKS_PER_S
    return {
        "core_share": round((time.process_time() - began_s) / played_s, 3),
        "bytes_per_client_s": round(sent_bytes / len(streams) / played_s),
    }


def run() -> dict[str, Any]:
    GAME.warm(load_settings(GAME))
    return {**{level: _solo(level) for level in CAMPAIGN}, **_full_room()}
