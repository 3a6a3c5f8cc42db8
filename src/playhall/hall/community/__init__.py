"""The people of a hall: accounts, ratings, queues, parties and moderation. All of it lives in the store."""

from contextlib import suppress
from typing import Any

from playhall.ext import NotFound, Player
from playhall.hall.community.accounts import Account, Accounts
from playhall.hall.community.attempts import TALLIES, Attempts
from playhall.hall.community.discord import Discord
from playhall.hall.community.errands import Errands
from playhall.hall.community.history import History
from playhall.hall.community.logins import LOGINS, Logins
from playhall.hall.community.matchmaking import PLACES, Matchmaking
from playhall.hall.community.moderation import Moderation
from playhall.hall.community.notices import Notices
from playhall.hall.community.parties import PARTIES, Parties
from playhall.hall.community.ratings import Ratings
from playhall.hall.community.records import Records
from playhall.hall.community.reports import Reports
from playhall.hall.community.resets import RESETS, Resets
from playhall.hall.community.scores import Scores
from playhall.hall.hall import Hall
from playhall.store import Collection, Conflict

SWEEP_EVERY_S = 60
_EXPIRING: tuple[Collection[Any], ...] = (LOGINS, TALLIES, RESETS, PLACES, PARTIES)


class Community:
    def __init__(self, hall: Hall, *, serving: bool) -> None:
        """A serving community hooks itself into the hall; a command's only reads and writes the store."""
        self._hall = hall
        self._swept_at = hall.clock.monotonic()
        store, clock = hall.store, hall.clock
        attempts = Attempts(store, clock)
        self._errands = Errands(hall, serving)
        self._errands.doers["close"] = self._close_room
        self.accounts = Accounts(store, clock, self._errands)
        self.logins = Logins(store, clock, self.accounts, attempts, hall.config.rate_scale)
        self.resets = Resets(hall, self.accounts, attempts)
        self.discord = Discord(hall.config)
        self.notices = Notices(hall, self.accounts, self.discord)
        self.ratings = Ratings(store)
        self.scores = Scores(store)
        self.history = History(hall, self.accounts, self.ratings, self.scores)
        self.matchmaking = Matchmaking(hall, self.ratings)
        self.parties = Parties(store, clock)
        self.reports = Reports(hall, self.accounts)
        self.records = Records(hall, self.accounts, self.parties, self._errands)
        if serving:
            hall.find_player = self._find_player
            hall.results.hooks += [self.history.record, self.parties.tally]
            hall.referees.turn_hooks.append(self.notices.turn_passed)
            hall.chores += [self._errands.run_due, self.matchmaking.pair_all, self._sweep]

    def moderation(self, by: Account | None) -> Moderation:
        return Moderation(self._hall, self.accounts, self.records, self.resets, self._errands, by)

    async def _find_player(self, player_id: str) -> Player | None:
        account = (await self.accounts.many([player_id])).get(player_id)
        return account.player if account else None

    async def _close_room(self, match_id: str) -> None:
        with suppress(NotFound):
            await self._hall.lobby.close(match_id)

    async def _sweep(self) -> None:
        store, clock = self._hall.store, self._hall.clock
        if clock.monotonic() - self._swept_at < SWEEP_EVERY_S:
            return
        self._swept_at = clock.monotonic()
        for collection in _EXPIRING:
            expired = await store.tagged(collection, "expires", high=clock.now(), limit=1000)
            with suppress(Conflict):
                await store.commit(*(collection.delete(stored.id, stored.version) for stored in expired))
