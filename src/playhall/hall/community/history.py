"""Each player's past results. Recording one also settles ratings and score tables, in the same commit."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from playhall.hall.community.accounts import Accounts
from playhall.hall.community.ratings import Ratings
from playhall.hall.community.scores import Scores
from playhall.hall.hall import Hall
from playhall.hall.results import Outcome
from playhall.kit import Result, Standing
from playhall.store import Collection, Write

GRAPHED_MATCHES = 60


class Played(Struct, frozen=True):
    player: str
    game: str
    match: str
    at: float
    private: bool
    verdict: Literal["won", "lost", "drew", "played"]
    rank: int
    score: float | None = None
    rating: tuple[int, int] | None = None
    """Before and after."""


def _tags(played: Played) -> dict[str, float]:
    tags = [f"player:{played.player}"]
    tags += [] if played.private else [f"public:{played.player}"]
    tags += [f"rated:{played.game}/{played.player}"] if played.rating else []
    return dict.fromkeys(tags, played.at)


HISTORY = Collection("history", Played, _tags)


class History:
    def __init__(self, hall: Hall, accounts: Accounts, ratings: Ratings, scores: Scores) -> None:
        self._hall = hall
        self._accounts = accounts
        self._ratings = ratings
        self._scores = scores

    async def of(self, player_id: str, *, private: bool, offset: int = 0, limit: int = 20) -> list[Played]:
        tag = f"{'player' if private else 'public'}:{player_id}"
        found = await self._hall.store.tagged(HISTORY, tag, descending=True, offset=offset, limit=limit)
        return [stored.value for stored in found]

    async def curve(self, game_id: str, player_id: str) -> list[int]:
        """The rating before the latest rated matches and after each, oldest first."""
        tag = f"rated:{game_id}/{player_id}"
        found = await self._hall.store.tagged(HISTORY, tag, descending=True, limit=GRAPHED_MATCHES)
        steps = [stored.value.rating for stored in reversed(found) if stored.value.rating]
        return [steps[0][0], *(after for _, after in steps)] if steps else []

    async def record(self, outcome: Outcome) -> list[Write]:
        match, result, now = outcome.match, _with_quitters_last(outcome), self._hall.clock.now()
        versus = self._hall.catalog[match.game].versus
        standings = {standing.seat: standing for standing in result.standings}
        seats = {seat.player: seat.seat for seat in outcome.seats if seat.seat in standings}
        accounts = await self._accounts.many(seats)
        finishers = [(one, standings[seats[one.id]]) for one in accounts.values() if not one.deleted]

        writes = await self._scores.settle(outcome, finishers, now)
        changes, rated = await self._ratings.settle(
            match.game, finishers if versus and match.rated else [], result.winners
        )
        for account, standing in finishers:
            change = changes.get(account.id)
            played = Played(
                player=account.id,
                game=match.game,
                match=match.id,
                at=now,
                private=match.private,
                verdict="lost"
                if standing.seat in outcome.left
                else _verdict(standing.seat, result.winners, versus),
                rank=standing.rank,
                score=standing.score,
                rating=(change[0].points, change[1].points) if change else None,
            )
            writes.append(HISTORY.put(f"{outcome.id}/{account.id}", played, None))
        return writes + rated


def _with_quitters_last(outcome: Outcome) -> Result:
    """Whatever the bot that took their seat went on to do. They share a side of their own."""
    result = outcome.result
    if not outcome.left:
        return result
    stayed = [standing for standing in result.standings if standing.seat not in outcome.left]
    rank = 1 + max((standing.rank for standing in stayed), default=0)
    team = 1 + max((standing.team for standing in stayed), default=0)
    return replace(
        result,
        winners=tuple(seat for seat in result.winners if seat not in outcome.left),
        standings=(*stayed, *(Standing(seat, rank, team) for seat in outcome.left)),
    )


def _verdict(seat: int, winners: tuple[int, ...], versus: bool) -> Literal["won", "lost", "drew", "played"]:
    if seat in winners:
        return "won"
    if not versus:
        return "played"
    return "lost" if winners else "drew"
