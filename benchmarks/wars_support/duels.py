"""Whole matches between two bots, each of which is given only its own view."""

import time

from msgspec import Struct

from benchmarks.wars_support.greedy import greedy_action
from playhall.games.wars.game import GAME
from playhall.games.wars.maps import GameMap
from playhall.games.wars.positions.from_view import state_from_view
from playhall.games.wars.rules.actions import Action
from playhall.games.wars.rules.state import State
from playhall.games.wars.settings import WarsSettings
from playhall.kit import Dice

GREEDY = "greedy"
DAY_LIMIT = 30
UNIT_CAP = 50
COS = ("andy", "sami", "adder", "jess", "max", "hawke", "drake")


class Duel(Struct, frozen=True):
    game_map: GameMap
    bots: tuple[str, str]
    """The levels of the first seat and the second."""
    seed: int
    day_limit: int = DAY_LIMIT


class Verdict(Struct, frozen=True):
    winner: str | None
    reason: str
    slowest_turn_s: dict[str, float]
    """Thinking, in CPU time, by level."""


def decide(state: State, level: str, dice: Dice) -> tuple[Action, float]:
    """The action of the seat to move, and the CPU seconds that it took from having the view."""
    view = GAME.view(state, state.seat)
    start = time.process_time()
    if level == GREEDY:
        action = greedy_action(state_from_view(view), dice)
    else:
        action = GAME.bot_action(view, state.seat, (), level, dice)
    return action, time.process_time() - start


def play(duel: Duel) -> Verdict:
    """Both sides have the same CO, which the seed picks."""
    settings = WarsSettings(map=duel.game_map, day_limit=duel.day_limit, unit_cap=UNIT_CAP)
    co, dice = COS[duel.seed % len(COS)], Dice(duel.seed)
    seats = [
        {"co": co, "country": country, "team": team} for team, country in enumerate(duel.game_map.countries)
    ]
    state, thinking = GAME.setup(settings, seats, dice), dice.fork("bots")
    spent_s: dict[tuple[str, int], float] = {}
    while state.outcome is None:
        level = duel.bots[state.seat]
        action, took_s = decide(state, level, thinking)
        spent_s[level, state.turn] = spent_s.get((level, state.turn), 0) + took_s
        GAME.apply(state, state.seat, action, dice)
    winners = state.outcome.winners
    slowest = {level: max(s for (by, _), s in spent_s.items() if by == level) for level in duel.bots}
    return Verdict(duel.bots[winners[0]] if winners else None, state.outcome.reason, slowest)
