"""Score tables of the solo and co-op games: each player's best on each table."""

from msgspec import Struct

from playhall.hall.community.accounts import Account
from playhall.hall.results import Outcome
from playhall.kit import Standing
from playhall.store import NEW, Collection, Store, Write


class Score(Struct, frozen=True):
    game: str
    table: str
    player: str
    score: float
    match: str
    at: float
    listed: bool = True


class Table(Struct, frozen=True):
    game: str
    name: str
    played_at: float


SCORES = Collection(
    "scores",
    Score,
    lambda score: (
        {f"player:{score.player}": -score.at}
        | ({f"table:{score.game}/{score.table}": score.score} if score.listed else {})
    ),
)
TABLES = Collection("score_tables", Table, lambda table: {f"game:{table.game}": table.played_at})


class Scores:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def tables(self, game_id: str) -> list[str]:
        """The most recently played first."""
        found = await self._store.tagged(TABLES, f"game:{game_id}", descending=True)
        return [stored.value.name for stored in found]

    async def board(self, game_id: str, table: str, offset: int = 0, limit: int = 50) -> list[Score]:
        tag = f"table:{game_id}/{table}"
        found = await self._store.tagged(SCORES, tag, descending=True, offset=offset, limit=limit)
        return [stored.value for stored in found]

    async def all_of(self, player_id: str) -> list[Score]:
        return [stored.value for stored in await self._store.tagged(SCORES, f"player:{player_id}")]

    async def settle(
        self, outcome: Outcome, finishers: list[tuple[Account, Standing]], now: float
    ) -> list[Write]:
        game, table = outcome.match.game, outcome.result.table
        writes = []
        for account, standing in finishers:
            if not table or standing.score is None:
                continue
            key = f"{game}/{table}/{account.id}"
            best = await self._store.get(SCORES, key)
            if not best or standing.score > best.value.score:
                score = Score(game, table, account.id, standing.score, outcome.match.id, now, account.listed)
                writes.append(SCORES.put(key, score, best.version if best else NEW))
        if writes:
            writes.append(TABLES.put(f"{game}/{table}", Table(game, table, now), None))
        return writes
