"""Plays a whole match among a game's own bots, as fast as it will go."""

import hashlib
from collections import Counter
from typing import Any

import msgspec
from msgspec import Struct

from playhall.kit.dice import Dice
from playhall.kit.game import Game, Json, Result
from playhall.kit.tick import TICKS_PER_S, TickGame
from playhall.kit.turn import TurnGame

MAX_ACTIONS = 200_000
MAX_TICKS = 3 * 3600 * TICKS_PER_S


class Simulation(Struct, frozen=True):
    finished: bool
    winners: tuple[int, ...]
    reason: str | None
    steps: int
    state_hash: str
    events: dict[str, int]


def hash_of(document: Json) -> str:
    return hashlib.sha256(msgspec.json.encode(document, order="sorted")).hexdigest()


def begin(game: TurnGame[Any, Any, Any], settings: Any, dice: Dice) -> Any:
    """The first state, with every seat taking the default options."""
    seats: dict[int, Json] = {}
    for seat in range(game.seats(settings)):
        seats[seat] = game.admit(settings, seats, seat, {})
    return game.setup(settings, list(seats.values()), dice)


def simulate(
    game: Game[Any], settings: Any, seed: int, players: int | None = None, level: str | None = None
) -> Simulation:
    """`level` is that of a turn game's bots; by default, the weakest."""
    dice, events, steps = Dice(seed), Counter[str](), 0
    result: Result | None
    if isinstance(game, TickGame):
        game.warm(settings)
        match = game.exhibition(settings, players, dice)
        while (result := match.result()) is None and steps < MAX_TICKS:
            events.update(event.data["type"] for event in match.step({}))
            match.requests()
            steps += 1
        state_hash = match.state_hash()
    else:
        assert isinstance(game, TurnGame)
        state = begin(game, game.exhibition(settings, players, dice), dice)
        bots = dice.fork("bots")
        while (result := game.result(state)) is None and steps < MAX_ACTIONS:
            seat = game.to_move(state)[0]
            view, legal = game.view(state, seat), game.legal(state, seat)
            action = game.bot_action(view, seat, legal, level or game.bot_levels[0], bots)
            events.update(event.data["type"] for event in game.apply(state, seat, action, dice))
            steps += 1
        state_hash = hash_of(game.dump(state))
    winners, reason = (result.winners, result.reason) if result else ((), None)
    return Simulation(result is not None, winners, reason, steps, state_hash, dict(sorted(events.items())))
