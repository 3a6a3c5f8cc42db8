"""One match of a tournament, played in a worker process under its parent's eye."""

import contextlib
import random
import sys
import time
from collections.abc import Iterator, MutableSequence
from multiprocessing.connection import Connection
from typing import Any

import msgspec
from msgspec import Struct

from playhall.bots.entrants import make_bot
from playhall.kit import Dice, Game, Json, Result, TickGame, TurnGame, find_game
from playhall.kit.simulation import MAX_ACTIONS, MAX_TICKS, begin
from playhall.kit.table import TickTable

LOADING_S = 120
"""A bot has this long for its import and constructor, and as long again for its first answer."""


class Bout(Struct, frozen=True):
    seed: int
    lineup: tuple[str, ...]


class Verdict(Struct, frozen=True):
    """Lower ranks are better. `ranks` is in the order of the lineup."""

    ranks: tuple[float, ...]
    forfeit: int | None = None
    """The place in the lineup of the bot that crashed, overran or broke the rules."""
    cause: str = ""

    @classmethod
    def forfeited(cls, bout: Bout, place: int, cause: str) -> "Verdict":
        return cls(tuple(float(other == place) for other in range(len(bout.lineup))), place, cause)


class Stopwatch:
    """Memory shared with the parent: the place of the bot that is thinking, or -1, and its deadline."""

    def __init__(self, shared: MutableSequence[float], limit_s: float) -> None:
        self._shared = shared
        self._limit_s = limit_s
        self.calls: dict[int, int] = {}

    @property
    def thinking(self) -> int:
        return int(self._shared[0])

    def overrun(self) -> bool:
        return self.thinking >= 0 and time.time() > self._shared[1]

    def clear(self) -> None:
        self._shared[0] = -1

    @contextlib.contextmanager
    def timing(self, place: int) -> Iterator[None]:
        """An exception leaves the place set, which is how the blame is laid."""
        self.calls[place] = self.calls.get(place, 0) + 1
        self._shared[1] = time.time() + (LOADING_S if self.calls[place] <= 2 else self._limit_s)
        self._shared[0] = place
        yield
        if self.overrun():
            raise TimeoutError("it took too long")
        self.clear()


def work(pipe: Connection, game_id: str, settings: Any, stopwatch: Stopwatch) -> None:
    sys.stdout = sys.stderr  # A bot that prints must not spoil the standings.
    game = find_game(game_id)
    if isinstance(game, TickGame):
        game.warm(settings)
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        while bout := pipe.recv():
            stopwatch.calls = {}
            try:
                verdict = Verdict(_ranks(game, settings, bout, stopwatch))
            except Exception as error:
                if stopwatch.thinking < 0:
                    raise
                verdict = Verdict.forfeited(bout, stopwatch.thinking, f"{type(error).__name__}: {error}")
                stopwatch.clear()
            pipe.send(verdict)


def _ranks(game: Game[Any], settings: Any, bout: Bout, stopwatch: Stopwatch) -> tuple[float, ...]:
    random.seed(bout.seed)
    bots: dict[int, Any] = {}
    for place, name in enumerate(bout.lineup):
        with stopwatch.timing(place):
            bots[place] = make_bot(game, name, Dice(bout.seed).fork(f"bot {place}"))
    if isinstance(game, TurnGame):
        result = _play_turns(game, settings, Dice(bout.seed), bots, stopwatch)
        return tuple(_rank(result, seat) for seat in bots)
    assert isinstance(game, TickGame)
    if game.versus:
        table = _play_ticks(game, settings, Dice(bout.seed), bots, stopwatch)
        return tuple(_rank(table.result, seat) for seat in table.seats)
    # In a co-op game each plays the same seed alone, and the scores are compared.
    tables = [_play_ticks(game, settings, Dice(bout.seed), {place: bots[place]}, stopwatch) for place in bots]
    return tuple(-_score(table.result, table.seats[0]) for table in tables)


def _rank(result: Result | None, seat: int) -> float:
    standings = result.standings if result else ()
    return next((standing.rank for standing in standings if standing.seat == seat), len(standings) + 1)


def _score(result: Result | None, seat: int) -> float:
    return next((one.score or 0 for one in (result.standings if result else ()) if one.seat == seat), 0)


def _plain(value: object) -> Any:
    """A copy of its own, as a bot would get by socket."""
    return msgspec.json.decode(msgspec.json.encode(value))


def _play_turns(
    game: TurnGame[Any, Any, Any], settings: Any, dice: Dice, bots: dict[int, Any], stopwatch: Stopwatch
) -> Result | None:
    state = begin(game, game.exhibition(settings, None, dice), dice)
    for _ in range(MAX_ACTIONS):
        if result := game.result(state):
            return result
        seat = game.to_move(state)[0]
        view: Json = _plain(game.view(state, seat))
        legal = _plain(game.legal(state, seat))
        with stopwatch.timing(seat):
            game.apply(state, seat, game.parse_action(_plain(bots[seat].choose(view, seat, legal))), dice)
    return None


def _play_ticks(
    game: TickGame[Any, Any], settings: Any, dice: Dice, bots: dict[int, Any], stopwatch: Stopwatch
) -> TickTable:
    table = TickTable(game, settings, dice, len(bots))
    while table.result is None and table.ticks < MAX_TICKS:
        if table.ticks % game.ticks_per_frame == 0:
            views = {seat: _plain(table.match.view(seat)) for seat in table.seats}
        commands = {}
        for seat, (place, bot) in zip(table.seats, bots.items(), strict=True):
            with stopwatch.timing(place):
                commands[seat] = table.submit(seat, bot.act(views[seat]))
        table.step(commands)
    return table
