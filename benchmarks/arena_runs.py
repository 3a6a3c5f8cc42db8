"""Arena's balance over 20 seeds: a hard bot alone, and a player who does nothing."""

from dataclasses import dataclass, field
from statistics import median
from typing import Any

from playhall.games.arena.game import GAME
from playhall.games.arena.match import ArenaMatch
from playhall.kit.dice import Dice
from playhall.kit.settings import load_settings
from playhall.kit.tick import TICKS_PER_S, Entrant

SEEDS = 20
STALL_S = 300


@dataclass
class Outcome:
    wave: int = 0
    bosses: int = 0
    longest_wave_s: float = 0.0
    gate_waves: list[int] = field(default_factory=list)


def play(match: ArenaMatch) -> Outcome:
    outcome, began = Outcome(), 0
    while not match.result() and outcome.longest_wave_s < STALL_S:
        for event in (event.data for event in match.step({})):
            if event["type"] == "wave":
                outcome.wave, began = event["wave"], match.run.clock
            elif event["type"] == "gate":
                outcome.gate_waves.append(outcome.wave)
            outcome.bosses += event["type"] == "kill" and event["enemy"] == "giant_spider"
        outcome.longest_wave_s = max(outcome.longest_wave_s, (match.run.clock - began) / TICKS_PER_S)
    return outcome


def skilled_run(seed: int) -> Outcome:
    return play(GAME.exhibition(load_settings(GAME, choices={"bot-level": "hard"}), 1, Dice(seed)))


def idle_run(seed: int) -> Outcome:
    match = GAME.setup(load_settings(GAME), Dice(seed))
    match.join(Entrant("Idle"))
    return play(match)


def run() -> dict[str, Any]:
    skilled, idle = ([played(seed) for seed in range(SEEDS)] for played in (skilled_run, idle_run))
    last_gates = [outcome.gate_waves[3] for outcome in skilled if len(outcome.gate_waves) == 4]
    return {
        "seeds": SEEDS,
        "skilled_beat_first_boss": sum(outcome.bosses > 0 for outcome in skilled),
        "skilled_fell_in_waves": sorted(outcome.wave for outcome in skilled),
        "first_gate_median_wave": median(outcome.gate_waves[0] for outcome in skilled if outcome.gate_waves),
        "last_gate_waves": sorted(last_gates),
        "idle_latest_wave": max(outcome.wave for outcome in idle),
        "longest_wave_s": round(max(outcome.longest_wave_s for outcome in skilled + idle)),
    }
