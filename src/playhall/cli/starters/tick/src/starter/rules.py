"""Run to the chests before the others do. What each holds is hidden until it is opened."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct

from playhall.kit import (
    OMNISCIENT,
    TICKS_PER_S,
    Dice,
    Entrant,
    Event,
    Json,
    Refused,
    Result,
    Standing,
    TickMatch,
    Viewer,
)
from playhall.kit.simulation import hash_of

from .bot import Chaser, Run

SEATS = 8
SIDE_M = 20
SPEED_M_S = 6
REACH_M = 0.8
CHESTS = 6


class Settings(Struct, frozen=True):
    seconds: Annotated[int, Meta(ge=1, le=600, title="Seconds")] = 60
    bots: Annotated[int, Meta(ge=0, le=SEATS, title="Bots")] = 2


@dataclass
class Runner:
    name: str
    bot: Chaser | None
    x: float = SIDE_M / 2
    y: float = SIDE_M / 2
    coins: int = 0


@dataclass
class Chest:
    x: int
    y: int
    coins: int


class Scramble(TickMatch[Run]):
    def __init__(self, settings: Settings, dice: Dice, started: bool = False) -> None:
        self.dice = dice
        self.started = started
        self.ticks_left = settings.seconds * TICKS_PER_S
        self.runners: dict[int, Runner] = {}
        self.chests = [self._new_chest() for _ in range(CHESTS)]
        for _ in range(settings.bots):
            self.add_bot("normal")

    def join(self, entrant: Entrant) -> int:
        if len(self.runners) == SEATS and self.bots():
            self.leave(max(self.bots()))
        return self._seat(entrant.name, None)

    def add_bot(self, level: str) -> int:
        return self._seat(f"Bot {len(self.bots()) + 1}", Chaser(self.dice.fork(f"bot {len(self.runners)}")))

    def remove_bot(self, seat: int) -> None:
        if seat not in self.bots():
            raise Refused("No bot is in that seat")
        self.leave(seat)

    def leave(self, seat: int) -> None:
        del self.runners[seat]

    def link(self, seat: int, connected: bool) -> None:
        """The clock waits for the first page to load."""
        self.started |= connected

    def bots(self) -> Mapping[int, str]:
        return {seat: runner.name for seat, runner in self.runners.items() if runner.bot}

    def step(self, commands: Mapping[int, Sequence[Run]]) -> Sequence[Event]:
        if not self.started:
            return []
        self.ticks_left -= 1
        events = []
        for seat, runner in self.runners.items():
            for run in [runner.bot.act(self.view(seat))[0]] if runner.bot else commands.get(seat, ()):
                stride_m = SPEED_M_S / TICKS_PER_S / (math.hypot(run.x, run.y) or 1)
                runner.x = min(SIDE_M, max(0, runner.x + run.x * stride_m))
                runner.y = min(SIDE_M, max(0, runner.y + run.y * stride_m))
            for index, chest in enumerate(self.chests):
                if math.dist((runner.x, runner.y), (chest.x, chest.y)) < REACH_M:
                    runner.coins += chest.coins
                    self.chests[index] = self._new_chest()
                    events.append(Event({"type": "opened", "seat": seat}))
        return events

    def view(self, viewer: Viewer) -> Json:
        result = self.result()
        return {
            "seat": viewer,
            "side": SIDE_M,
            "seconds": math.ceil(self.ticks_left / TICKS_PER_S),
            "winners": list(result.winners) if result else None,
            "runners": {
                str(seat): {"name": one.name, "x": round(one.x, 2), "y": round(one.y, 2), "coins": one.coins}
                for seat, one in self.runners.items()
            },
            "chests": [
                {"x": chest.x, "y": chest.y, "coins": chest.coins if viewer == OMNISCIENT else None}
                for chest in self.chests
            ],
        }

    def result(self) -> Result | None:
        if self.ticks_left > 0:
            return None
        coins = {seat: runner.coins for seat, runner in self.runners.items()}
        ranks = {seat: 1 + sum(other > own for other in coins.values()) for seat, own in coins.items()}
        standings = tuple(Standing(seat, rank, seat, coins[seat]) for seat, rank in ranks.items())
        return Result("time", tuple(seat for seat, rank in ranks.items() if rank == 1), standings)

    def state_hash(self) -> str:
        return hash_of(self.view(OMNISCIENT))

    def _seat(self, name: str, bot: Chaser | None) -> int:
        seat = next((seat for seat in range(SEATS) if seat not in self.runners), None)
        if seat is None:
            raise Refused("The field is full")
        self.runners[seat] = Runner(name, bot)
        return seat

    def _new_chest(self) -> Chest:
        return Chest(
            self.dice.between(1, SIDE_M - 1), self.dice.between(1, SIDE_M - 1), self.dice.between(1, 5)
        )
