"""Whether the lobby, a profile and a leaderboard slow down as the site grows tenfold."""

import asyncio
import contextlib
import random
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import Any, cast

import httpx

from playhall.ext import Match, Seat
from playhall.hall.catalog import AnyGame, installed_games
from playhall.hall.community.accounts import ACCOUNTS, CLAIMS, Account, claims_of
from playhall.hall.community.history import HISTORY, Played
from playhall.hall.community.ratings import RATINGS, Rating
from playhall.hall.config import Config
from playhall.hall.hall import open_hall
from playhall.hall.matches import MATCHES
from playhall.kit import Result, Standing
from playhall.store import NEW, Write
from playhall.web.app import create_app

SIZES = (10_000, 100_000)
ROUNDS = 200
OPEN_MATCHES = 10
REGULAR_EVERY = 100
"""The player whose profile is read plays one match in this many, so their history grows with the site."""
RESULT = Result("resign", (0,), (Standing(0, 1, 0), Standing(1, 2, 1)))


def run() -> dict[str, Any]:
    """Median CPU milliseconds a page, store threads included. The two sites are asked in a shuffled order."""
    return asyncio.run(_measure())


async def _measure() -> dict[str, Any]:
    games = list(installed_games())
    game = next(game for game in games if game.versus)
    paths = {
        "home": "/",
        "lobby": f"/games/{game.id}",
        "profile": f"/players/{_id(0)}",
        "leaderboard": f"/leaderboards/{game.id}",
    }
    figures: dict[str, Any] = {}
    async with _site(games, game, SIZES[0]) as small, _site(games, game, SIZES[1]) as large:
        order = [small, large] * ROUNDS
        random.Random(1).shuffle(order)
        for name, path in paths.items():
            times_ms: dict[httpx.AsyncClient, list[float]] = {small: [], large: []}
            for client in order:
                times_ms[client].append(await _cpu_ms(client, path))
            small_ms, large_ms = statistics.median(times_ms[small]), statistics.median(times_ms[large])
            figures[name] = {
                f"ms_at_{SIZES[0]}": round(small_ms, 2),
                f"ms_at_{SIZES[1]}": round(large_ms, 2),
                "ratio": round(large_ms / small_ms, 2),
            }
    return figures


async def _cpu_ms(client: httpx.AsyncClient, path: str) -> float:
    began = time.process_time()
    (await client.get(path)).raise_for_status()
    return (time.process_time() - began) * 1000


@contextlib.asynccontextmanager
async def _site(games: list[AnyGame], game: AnyGame, size: int) -> AsyncIterator[httpx.AsyncClient]:
    with tempfile.TemporaryDirectory() as folder:
        async with open_hall(Config(data=Path(folder)), games) as hall:
            batch: list[Write] = []
            for write in _population(game, size):
                batch.append(write)
                if len(batch) == 20_000:
                    await hall.store.commit(*batch)
                    batch = []
            await hall.store.commit(*batch)
            app = create_app(hall)
            for number in range(OPEN_MATCHES):
                await hall.lobby.create(_account(number).player, game.id, wait=True)
            token = await app.state.community.logins.open(_account(0))
            async with httpx.AsyncClient(
                transport=httpx.ASGITransport(cast(Any, app)),
                base_url="http://localhost",
                cookies={"playhall_session": token},
            ) as client:
                yield client


def _population(game: AnyGame, size: int) -> Iterator[Write]:
    """That many rated accounts and finished matches, as the hall would have stored them."""
    dice = random.Random(1)
    for number in range(size):
        account = _account(number)
        yield ACCOUNTS.put(account.id, account, NEW)
        yield from (CLAIMS.put(claim, account.id, NEW) for claim in claims_of(account))
        rating = Rating(game.id, account.id, dice.gauss(25, 6) if number else 25, 4, games=2, wins=1)
        yield RATINGS.put(f"{game.id}/{account.id}", rating, NEW)

        pair = (_account(0 if number % REGULAR_EVERY == 0 else number), _account(dice.randrange(1, size)))
        match = Match(
            id=f"match{number:09}",
            game=game.id,
            kind=game.kind,
            status="finished",
            host=None,
            rated=True,
            created_at=number,
            finished_at=number + 1,
            settings={},
            capacity=2,
            seats=tuple(Seat(seat, one.name, one.id) for seat, one in enumerate(pair)),
            result=RESULT,
        )
        yield MATCHES.put(match.id, match, NEW)
        for seat, one in enumerate(pair):
            change = (1600, 1600 + dice.randint(-40, 40))
            played = Played(
                one.id, game.id, match.id, number, False, "lost" if seat else "won", seat + 1, None, change
            )
            yield HISTORY.put(f"{match.id}/{one.id}", played, None)


def _account(number: int) -> Account:
    return Account(id=_id(number), name=f"Player {number}", email=f"{number}@example.com", created_at=0)


def _id(number: int) -> str:
    return f"{number:016x}"
