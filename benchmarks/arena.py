"""Arena with four bots and a horde that is kept at full strength, with each player's frames packed."""

import time
from typing import Any

import numpy as np

from playhall.games.arena.foundry import routes
from playhall.games.arena.game import GAME
from playhall.games.arena.waves import muster
from playhall.kit.dice import Dice
from playhall.kit.settings import load_settings
from playhall.kit.tick import TICKS_PER_S

PLAYERS = 4
ENEMIES = 300
SECONDS = 20


def measure(enemies: int) -> dict[str, float]:
    """Times are the thread's CPU time. Replacing the dead is counted, as spawning is in play."""
    choices = {"waves": {"most-alive": enemies, "first-rest-s": 9999}, "health": {"full": 100_000}}
    settings, dice = load_settings(GAME, choices=choices), Dice(1)
    GAME.warm(settings)
    match = GAME.exhibition(settings, PLAYERS, dice)
    world, horde = match.run.world, match.run.horde
    for area in settings.gates:
        world.switch(area, False)
    points = routes(world.switched_off).points
    breeds = muster(settings, 19, PLAYERS, dice)

    def top_up() -> None:
        while horde.count < enemies:
            horde.add(dice.choice(breeds), tuple(points[dice.below(len(points))].tolist()), toughness=3)

    horde.add("giant_spider", (0.0, 0.0, -12.0), toughness=30)
    top_up()
    streams = [match.stream(seat) for seat in range(PLAYERS)]
    steps_s, sent = [], 0
    for tick in range(1, SECONDS * TICKS_PER_S + 1):
        began = time.thread_time()
        match.step({})
        top_up()
        if tick % GAME.ticks_per_frame == 0:
            sent += sum(len(stream.frame()) for stream in streams)
        steps_s.append(time.thread_time() - began)
    return {
        "core_share": round(sum(steps_s) / SECONDS, 4),
        "p99_step_ms": round(1000 * float(np.percentile(steps_s, 99)), 2),
        "bytes_per_client_s": round(sent / PLAYERS / SECONDS),
        "kills": sum(fighter.tally.kills for fighter in match.run.fighters.values()),
    }


def run() -> dict[str, Any]:
    tenth, usual, tenfold = (measure(enemies) for enemies in (ENEMIES // 10, ENEMIES, ENEMIES * 10))
    return usual | {
        "enemies": ENEMIES,
        "players": PLAYERS,
        "seconds": SECONDS,
        "cost_of_300_over_30": round(usual["core_share"] / tenth["core_share"], 2),
        "cost_of_3000_over_300": round(tenfold["core_share"] / usual["core_share"], 2),
    }
