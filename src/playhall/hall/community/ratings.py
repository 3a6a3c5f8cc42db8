"""Ratings in the versus games, by openskill's Plackett-Luce model."""

from collections import defaultdict
from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace
from openskill.models import PlackettLuce

from playhall.hall.community.accounts import Account
from playhall.kit import Standing
from playhall.store import NEW, Collection, Store, Write

RANKED_PLACES = 100
POINTS_PER_MU = 30
PROVISIONAL_GAMES = 5

_MODEL = PlackettLuce()


class Rating(Struct, frozen=True):
    game: str
    player: str
    mu: float = 25.0
    sigma: float = 25.0 / 3
    games: int = 0
    wins: int = 0
    listed: bool = True

    @property
    def points(self) -> int:
        """What is shown: 1500 at first. One deviation is taken off, so a lucky start ranks below a record."""
        return round(1000 + POINTS_PER_MU * (self.mu - self.sigma))

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


RATINGS = Collection(
    "ratings",
    Rating,
    lambda rating: (
        {f"player:{rating.player}": -rating.games}
        | ({f"board:{rating.game}": rating.points} if rating.listed else {})
    ),
)
Change: TypeAlias = tuple[Rating, Rating]


class Ratings:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def of(self, game_id: str, player_id: str) -> Rating:
        stored = await self._store.get(RATINGS, f"{game_id}/{player_id}")
        return stored.value if stored else Rating(game_id, player_id)

    async def all_of(self, player_id: str) -> list[Rating]:
        return [stored.value for stored in await self._store.tagged(RATINGS, f"player:{player_id}")]

    async def board(self, game_id: str, offset: int = 0, limit: int = 50) -> list[Rating]:
        found = await self._store.tagged(
            RATINGS, f"board:{game_id}", descending=True, offset=offset, limit=limit
        )
        return [stored.value for stored in found]

    async def place(self, rating: Rating) -> int | None:
        """None below the first hundred, where counting would cost more the larger the site grew."""
        last = await self.board(rating.game, RANKED_PLACES - 1, 1)
        if not rating.listed or (last and rating.points < last[0].points):
            return None
        return 1 + await self._store.count(RATINGS, f"board:{rating.game}", low=rating.points + 1)

    async def settle(
        self, game_id: str, finishers: list[tuple[Account, Standing]], winners: tuple[int, ...]
    ) -> tuple[Mapping[str, Change], list[Write]]:
        """Each rating before and after, and writes that fail if another match has changed one meanwhile."""
        teams: dict[int, list[tuple[Account, Standing]]] = defaultdict(list)
        for account, standing in finishers:
            if not account.guest and not account.bot:
                teams[standing.team].append((account, standing))
        if len(teams) < 2:
            return {}, []
        ids = {account.id: f"{game_id}/{account.id}" for team in teams.values() for account, _ in team}
        stored = await self._store.get_many(RATINGS, ids.values())
        before = {id: stored[key].value if key in stored else Rating(game_id, id) for id, key in ids.items()}
        rated = _MODEL.rate(
            [
                [_MODEL.rating(before[one.id].mu, before[one.id].sigma) for one, _ in team]
                for team in teams.values()
            ],
            ranks=[min(standing.rank for _, standing in team) for team in teams.values()],
        )
        changes, writes = {}, []
        for team, skills in zip(teams.values(), rated, strict=True):
            for (account, standing), skill in zip(team, skills, strict=True):
                old, key = before[account.id], ids[account.id]
                wins = old.wins + (standing.seat in winners)
                new = replace(
                    old, mu=skill.mu, sigma=skill.sigma, games=old.games + 1, wins=wins, listed=account.listed
                )
                changes[account.id] = (old, new)
                writes.append(RATINGS.put(key, new, stored[key].version if key in stored else NEW))
        return changes, writes
