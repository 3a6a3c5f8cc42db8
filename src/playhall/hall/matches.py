"""The stored record of every match, and the lists it appears in."""

import secrets

import msgspec

from playhall.ext import Match, NotFound, Status
from playhall.hall.bus import Bus
from playhall.kit import Json
from playhall.store import Collection, Store, Stored

ID_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
ID_LENGTH = 14
"""About 69 bits: a private match's id is its invitation."""


def _tags(match: Match) -> dict[str, float]:
    at = match.finished_at or match.created_at
    tags = {f"any:{match.status}": at}
    abandoned = match.status == "finished" and match.result is None
    if not (match.private or abandoned):
        tags |= {match.status: at, f"{match.status}:{match.game}": at}
    for seat in match.seats:
        if seat.player and not abandoned:
            tags[f"player:{seat.player}:{match.status}"] = at
            tags[f"player:{seat.player}:{match.status}:{match.game}"] = at
        if seat.seat in match.to_move:
            tags[f"to-move:{seat.player or 'bot'}"] = at
    if match.deadline is not None:
        tags["deadline"] = match.deadline
    if match.node and match.status == "active":
        tags["room"] = at
    if match.kind == "tick" and match.status == "open":
        tags["waiting-room"] = at
    return tags


MATCHES = Collection("matches", Match, _tags)


def new_match_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))


def news_of(match: Match) -> Json:
    """What everyone connected to a match is told when its record changes."""
    return {
        "type": "match",
        "status": match.status,
        "seats": [
            {"seat": seat.seat, "name": seat.name, "bot": seat.bot, "level": seat.level}
            for seat in match.seats
        ],
        "result": msgspec.to_builtins(match.result),
        "rematch": match.rematch,
    }


class Matches:
    def __init__(self, store: Store, bus: Bus) -> None:
        self._store = store
        self._bus = bus

    async def stored(self, match_id: str) -> Stored[Match]:
        stored = await self._store.get(MATCHES, match_id)
        if stored is None:
            raise NotFound("There is no such match. It may have been closed before it began.")
        return stored

    async def get(self, match_id: str) -> Match:
        return (await self.stored(match_id)).value

    async def listed(
        self, status: Status, game_id: str | None = None, *, offset: int = 0, limit: int = 50
    ) -> list[Match]:
        """Public matches, newest first."""
        return await self.newest(f"{status}:{game_id}" if game_id else status, offset, limit)

    async def everything(self, status: Status, *, offset: int = 0, limit: int = 50) -> list[Match]:
        """Private and abandoned matches too, for admins."""
        return await self.newest(f"any:{status}", offset, limit)

    async def of_player(
        self, player_id: str, status: Status, game_id: str | None = None, *, offset: int = 0, limit: int = 50
    ) -> list[Match]:
        """Private matches too."""
        return await self.newest(
            f"player:{player_id}:{status}" + (f":{game_id}" if game_id else ""), offset, limit
        )

    async def waiting_for(self, player_id: str) -> list[Match]:
        """Turn matches in which it is this player's move."""
        return await self.newest(f"to-move:{player_id}", 0, 100)

    async def newest(self, tag: str, offset: int, limit: int) -> list[Match]:
        found = await self._store.tagged(MATCHES, tag, descending=True, offset=offset, limit=limit)
        return [stored.value for stored in found]

    def announce(self, match: Match) -> None:
        self._bus.publish(f"match:{match.id}", news_of(match))
