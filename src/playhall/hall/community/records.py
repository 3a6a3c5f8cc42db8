"""Everything kept about one account: renaming it, exporting it and erasing it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from itertools import count
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from playhall.ext import Match, NotFound
from playhall.hall.community.accounts import Account, Accounts
from playhall.hall.community.errands import Errands, Kind
from playhall.hall.community.history import HISTORY
from playhall.hall.community.logins import LOGINS
from playhall.hall.community.matchmaking import PLACES
from playhall.hall.community.names import clean_name
from playhall.hall.community.parties import Parties
from playhall.hall.community.ratings import RATINGS
from playhall.hall.community.reports import REPORTS
from playhall.hall.community.resets import RESETS
from playhall.hall.community.scores import SCORES
from playhall.hall.hall import Hall
from playhall.hall.matches import MATCHES
from playhall.kit import Json, Refused
from playhall.store import Collection, Conflict, Stored, Write

T = TypeVar("T")
DELETED_NAME = "Deleted player"
BATCH = 500
SECRET_FIELDS = ("password_hash", "generation", "webhook")
_EXPORTED: tuple[Collection[Any], ...] = (LOGINS, RATINGS, SCORES, HISTORY, REPORTS)
_ERASED: tuple[Collection[Any], ...] = (LOGINS, RATINGS, SCORES, HISTORY, RESETS)
_BOARDS: tuple[Collection[Any], ...] = (RATINGS, SCORES)


class Records:
    def __init__(self, hall: Hall, accounts: Accounts, parties: Parties, errands: Errands) -> None:
        self._hall = hall
        self._accounts = accounts
        self._parties = parties
        errands.doers |= {"settle": self._settle, "disconnect": self._disconnect}

    async def rename(self, account_id: str, name: str, also: Sequence[Write] = ()) -> Account:
        cleaned = clean_name(name)
        return await self._accounts.change(
            account_id, lambda account: replace(account, name=cleaned), also, ["settle"]
        )

    async def sign_out_everywhere(self, account_id: str, **changes: object) -> Account:
        def signed_out(account: Account) -> Account:
            return replace(account, generation=account.generation + 1, **changes)

        return await self._accounts.change(account_id, signed_out, then=["disconnect"])

    async def set_ban(self, account_id: str, reason: str | None, also: Sequence[Write]) -> Account:
        kinds: tuple[Kind, ...] = ("settle",) if reason is None else ("disconnect", "settle")
        return await self._accounts.change(
            account_id, lambda account: replace(account, ban=reason), also, kinds
        )

    async def erase(self, account_id: str) -> None:
        """Only the id is left, since other players' matches refer to it."""

        def emptied(old: Account) -> Account:
            return Account(
                id=old.id, name=DELETED_NAME, created_at=0, generation=old.generation + 1, deleted=True
            )

        await self._accounts.change(account_id, emptied, then=["disconnect", "settle"])

    async def export(self, account: Account) -> Json:
        tag = f"player:{account.id}"
        fields = msgspec.structs.asdict(account)
        data: Json = {
            "format": 1,
            "account": {name: value for name, value in fields.items() if name not in SECRET_FIELDS},
            "bots": [bot.player for bot in await self._accounts.bots_of(account.id)],
            "profiles": await self._hall.profiles.of_player(account.id),
            "chat": await self._hall.chat.said_by(account.id),
            "matches": [_outline(stored.value) async for stored in self._matches(account.id)],
        }
        for collection in _EXPORTED:
            data[collection.name] = [stored.value async for stored in self._all(collection, tag)]
        return data

    async def _disconnect(self, account_id: str) -> None:
        self._hall.sessions.close_player(account_id)

    async def _settle(self, account_id: str) -> None:
        """Bring everything else into line with the account as it now is."""
        account, store = await self._accounts.get(account_id), self._hall.store
        tag = f"player:{account_id}"
        if not account.listed:
            await self._withdraw(account)
        async for stored in self._matches(account_id):
            await self._reseat(stored, account)
        if account.deleted:
            for game in self._hall.catalog:
                if forget := self._hall.catalog.site(game.id).forget:
                    await forget(self._hall.venue(game.id), account_id)
            for collection in _ERASED:
                await self._delete_all(collection, tag)
            await store.commit(
                *await self._hall.profiles.erasure(account_id), *await self._hall.chat.erasure(account_id)
            )

        def relisted(entry: Any) -> Any:
            return replace(entry, listed=account.listed)

        for collection in _BOARDS:
            async for entry in self._all(collection, tag):
                if entry.value.listed != account.listed:
                    await store.update(collection, entry.id, relisted)

    async def _withdraw(self, account: Account) -> None:
        """Out of every queue, party and match, so that nobody is left waiting."""
        hall = self._hall
        await self._delete_all(PLACES, f"player:{account.id}")
        await self._parties.leave(account.id)
        for bot in await self._accounts.bots_of(account.id):
            await (self.erase(bot.id) if account.deleted else self.sign_out_everywhere(bot.id))
        for match in [stored.value async for stored in self._matches(account.id, ("open", "active"))]:
            with suppress(Refused, NotFound):
                seat = match.seat_of(account.id)
                if seat and match.status == "active" and match.kind == "turn":
                    await (await hall.referees.get(match.id)).forfeit(seat.seat, "removed")
                else:
                    await hall.lobby.leave(match.id, account.player)

    async def _reseat(self, stored: Stored[Match] | None, account: Account) -> None:
        while stored and (own := stored.value.seat_of(account.id)):
            current = replace(own, name=account.name, guest=account.guest)
            if current == own:
                return
            seats = tuple(current if seat is own else seat for seat in stored.value.seats)
            with suppress(Conflict):
                await self._hall.store.commit(
                    MATCHES.put(stored.id, replace(stored.value, seats=seats), stored.version)
                )
                return
            stored = await self._hall.store.get(MATCHES, stored.id)

    async def _matches(
        self, account_id: str, statuses: Sequence[str] = ("open", "active", "finished")
    ) -> AsyncIterator[Stored[Match]]:
        for status in statuses:
            async for stored in self._all(MATCHES, f"player:{account_id}:{status}"):
                yield stored

    async def _all(self, collection: Collection[T], tag: str) -> AsyncIterator[Stored[T]]:
        for offset in count(0, BATCH):
            batch = await self._hall.store.tagged(collection, tag, offset=offset, limit=BATCH)
            for stored in batch:
                yield stored
            if len(batch) < BATCH:
                return

    async def _delete_all(self, collection: Collection[Any], tag: str) -> None:
        while batch := await self._hall.store.tagged(collection, tag, limit=BATCH):
            await self._hall.store.commit(*(collection.delete(stored.id) for stored in batch))


def _outline(match: Match) -> Json:
    fields = ("id", "game", "status", "title", "rated", "created_at", "finished_at", "result")
    return {field: getattr(match, field) for field in fields} | {"seats": [seat.name for seat in match.seats]}
