"""The replays that each player has imported."""

from typing import Final

import msgspec

from playhall.ext import Forbidden, Match, NotFound, Player, Venue
from playhall.games.wars.site.words import say
from playhall.kit.errors import Refused

REPLAYS_PER_PLAYER: Final = 100
_KIND: Final = "replay"


class Import(msgspec.Struct, frozen=True):
    id: str
    """Its match's."""
    owner: str
    title: str
    map: str
    added_at: float
    format: int = 1


class Shelf:
    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._documents = venue.documents

    async def of(self, player_id: str) -> list[Import]:
        """Newest first."""
        tag = f"by:{player_id}"
        found = await self._documents.tagged(_KIND, tag, descending=True, limit=REPLAYS_PER_PLAYER)
        return msgspec.convert(found, list[Import])

    async def check_room(self, owner: Player) -> None:
        if len(await self.of(owner.id)) >= REPLAYS_PER_PLAYER:
            raise Refused(say("too_many_replays", most=REPLAYS_PER_PLAYER))

    async def add(self, owner: Player, match: Match) -> None:
        kept = Import(match.id, owner.id, match.title, match.settings["map"]["name"], match.created_at)
        await self._documents.put(
            _KIND, kept.id, msgspec.to_builtins(kept), {f"by:{owner.id}": kept.added_at}
        )

    async def remove(self, id: str, by: Player) -> None:
        document = await self._documents.get(_KIND, id)
        if document is None:
            raise NotFound(say("no_such_replay"))
        if document["owner"] != by.id and not by.admin:
            raise Forbidden(say("not_your_replay"))
        await self._discard(id)

    async def forget(self, player_id: str) -> None:
        while imports := await self.of(player_id):
            for kept in imports:
                await self._discard(kept.id)

    async def _discard(self, id: str) -> None:
        # In this order, a crash between the two leaves an entry that can be deleted again.
        await self._venue.remove_recording(id)
        await self._documents.delete(_KIND, id)
