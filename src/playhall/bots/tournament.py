"""Seeded matches among bots, across cores, and the standings that they give."""

import math
import multiprocessing
from collections.abc import Iterable, Iterator, Sequence
from multiprocessing.connection import wait
from typing import Any

from msgspec import Struct
from openskill.models import PlackettLuce

from playhall.bots.bout import Bout, Stopwatch, Verdict, work
from playhall.bots.entrants import check_name
from playhall.kit import BadInput, Dice, Game

WATCH_EVERY_S = 0.05
Z_95 = 1.96


class Row(Struct):
    bot: str
    matches: int = 0
    wins: float = 0
    """A shared first place counts as that share of a win."""
    forfeits: int = 0
    rating: float = 0
    rating_deviation: float = 0
    win_share_95: tuple[float, float] = (0, 1)
    first_forfeit: str | None = None


def schedule(game: Game[Any], settings: Any, bots: Sequence[str], matches: int, seed: int) -> list[Bout]:
    """Each draw of bots plays its seed from every seat in turn, so that neither seat nor dice decide."""
    if len(set(bots)) != len(bots) or len(bots) < 2:
        raise BadInput("A tournament needs two or more different bots")
    for name in bots:
        check_name(game, name)
    seats = game.seats(settings)
    size = seats if game.kind == "turn" else min(seats, len(bots)) if game.versus else len(bots)
    dice, bouts, waiting = Dice(seed), list[Bout](), list[str]()
    while len(bouts) < matches:
        fresh = list(bots)
        dice.shuffle(fresh)
        waiting += [name for name in fresh if name not in waiting]
        lineup, waiting = (waiting * size)[:size], waiting[size:]
        match_seed = dice.below(2**32)
        bouts += [
            Bout(match_seed, (*lineup[turn:], *lineup[:turn])) for turn in range(size if game.versus else 1)
        ]
    return bouts[:matches]


class _Worker:
    def __init__(self, game_id: str, settings: Any, limit_s: float) -> None:
        context = multiprocessing.get_context("spawn")
        self.stopwatch = Stopwatch(context.RawArray("d", [-1, 0]), limit_s)
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(
            target=work, args=(far_end, game_id, settings, self.stopwatch), daemon=True
        )
        self.process.start()
        far_end.close()

    def verdict(self, bout: Bout) -> Verdict | None:
        """None while the bout goes on. A worker whose bot hangs or dies is stopped."""
        try:
            if self.pipe.poll():
                verdict: Verdict = self.pipe.recv()
                return verdict
            if not self.stopwatch.overrun():
                return None
            cause = "it took too long"
        except (EOFError, OSError):
            cause = "its process died"
        place = self.stopwatch.thinking
        self.stop()
        if place < 0:
            raise RuntimeError(f"The game itself failed on seed {bout.seed}")
        return Verdict.forfeited(bout, place, cause)

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def play(
    game_id: str, settings: Any, bouts: Sequence[Bout], jobs: int, limit_s: float
) -> Iterator[tuple[int, Verdict]]:
    """Each bout's number and verdict, as they end."""
    waiting = list(reversed(range(len(bouts))))
    busy: dict[_Worker, int] = {}
    idle: list[_Worker] = []
    try:
        while waiting or busy:
            while waiting and len(busy) < jobs:
                worker = idle.pop() if idle else _Worker(game_id, settings, limit_s)
                busy[worker] = waiting.pop()
                worker.pipe.send(bouts[busy[worker]])
            wait([worker.pipe for worker in busy], WATCH_EVERY_S)
            for worker, number in list(busy.items()):
                if verdict := worker.verdict(bouts[number]):
                    del busy[worker]
                    if worker.process.is_alive():
                        idle.append(worker)
                    yield number, verdict
    finally:
        for worker in (*busy, *idle):
            worker.stop()


def standings(bots: Sequence[str], played: Iterable[tuple[Bout, Verdict]]) -> list[Row]:
    """Best first. Ratings are openskill's, and depend a little on the order of the matches."""
    model, rows = PlackettLuce(), {name: Row(name) for name in bots}
    ratings = {name: model.rating() for name in bots}
    for bout, verdict in played:
        best: dict[str, float] = {}
        for name, rank in zip(bout.lineup, verdict.ranks, strict=True):
            best[name] = min(rank, best.get(name, rank))
        if verdict.forfeit is not None:
            row = rows[bout.lineup[verdict.forfeit]]
            row.forfeits += 1
            row.first_forfeit = row.first_forfeit or verdict.cause
            best[row.bot] = 1
        first = [name for name, rank in best.items() if rank == min(best.values())]
        rated = model.rate([[ratings[name]] for name in best], ranks=list(best.values()))
        for name, (rating,) in zip(best, rated, strict=True):
            ratings[name] = rating
            rows[name].matches += 1
            rows[name].wins += (name in first) / len(first)
    for name, row in rows.items():
        row.rating, row.rating_deviation = round(ratings[name].mu, 2), round(ratings[name].sigma, 2)
        row.win_share_95 = wilson_interval(row.wins, row.matches)
    return sorted(rows.values(), key=lambda row: -row.rating)


def wilson_interval(wins: float, matches: int) -> tuple[float, float]:
    if not matches:
        return 0, 1
    middle = (wins + Z_95**2 / 2) / (matches + Z_95**2)
    half = Z_95 * math.sqrt(wins * (matches - wins) / matches + Z_95**2 / 4) / (matches + Z_95**2)
    return round(max(0, middle - half), 3), round(min(1, middle + half), 3)
