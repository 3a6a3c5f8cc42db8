"""The hall's side of `playhall.ext`."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec import Struct

from playhall.ext import ClockRule, Match, NotFound, Player, Recording, Status
from playhall.kit import PUBLIC, Json, Refused, TurnGame
from playhall.store import NEW, Collection, Conflict, Store

if TYPE_CHECKING:
    from playhall.hall.hall import Hall

T = TypeVar("T")


class Document(Struct, frozen=True):
    body: Json
    tags: Mapping[str, float]


class GameDocuments:
    def __init__(self, store: Store, game_id: str) -> None:
        self._store = store
        self._game_id = game_id

    async def get(self, kind: str, id: str) -> Json | None:
        stored = await self._store.get(self._collection(kind), id)
        return stored.value.body if stored else None

    async def put(
        self,
        kind: str,
        id: str,
        document: Json,
        tags: Mapping[str, float] | None = None,
        *,
        replace: bool = True,
    ) -> bool:
        write = self._collection(kind).put(id, Document(document, tags or {}), None if replace else NEW)
        try:
            await self._store.commit(write)
        except Conflict:
            return False
        return True

    async def delete(self, kind: str, id: str) -> None:
        await self._store.commit(self._collection(kind).delete(id))

    async def tagged(
        self, kind: str, tag: str, *, descending: bool = False, offset: int = 0, limit: int = 100
    ) -> list[Json]:
        found = await self._store.tagged(
            self._collection(kind), tag, descending=descending, offset=offset, limit=limit
        )
        return [stored.value.body for stored in found]

    def _collection(self, kind: str) -> Collection[Document]:
        return Collection(f"game.{self._game_id}.{kind}", Document, lambda document: document.tags)


class GameVenue:
    def __init__(self, hall: "Hall", game_id: str) -> None:
        self.documents = GameDocuments(hall.store, game_id)
        self._hall = hall
        self._game = hall.catalog[game_id]

    def now(self) -> float:
        return self._hall.clock.now()

    def settings(self) -> Any:
        return self._hall.catalog.settings(self._game.id)

    async def profile(self, player_id: str) -> Json:
        return await self._hall.profiles.get(self._game.id, player_id)

    async def update_profile(self, player_id: str, changes: Json) -> None:
        await self._hall.profiles.change(self._game.id, player_id, changes)

    async def create(
        self,
        host: Player,
        settings: Json,
        options: Json | None = None,
        *,
        title: str = "",
        private: bool = False,
        clock: ClockRule | None = None,
    ) -> Match:
        return await self._hall.lobby.create(
            host,
            self._game.id,
            settings,
            options=options,
            title=title,
            private=private,
            clock=clock,
            trusted=True,
        )

    async def join(
        self, match_id: str, player: Player, options: Json | None = None, seat: int | None = None
    ) -> Match:
        await self.match(match_id)
        return await self._hall.lobby.join(match_id, player, options, seat)

    async def add_bot(
        self, match_id: str, by: Player, level: str, options: Json | None = None, seat: int | None = None
    ) -> Match:
        await self.match(match_id)
        return await self._hall.lobby.add_bot(match_id, by, level, options, seat)

    async def leave(self, match_id: str, player: Player) -> None:
        await self.match(match_id)
        await self._hall.lobby.leave(match_id, player)

    async def match(self, match_id: str) -> Match:
        match = await self._hall.matches.get(match_id)
        if match.game != self._game.id:
            raise NotFound(f"That is not a match of {self._game.about.title}")
        return match

    async def matches(
        self, status: Status, player_id: str | None = None, *, offset: int = 0, limit: int = 50
    ) -> Sequence[Match]:
        if player_id:
            return await self._hall.matches.of_player(
                player_id, status, self._game.id, offset=offset, limit=limit
            )
        return await self._hall.matches.listed(status, self._game.id, offset=offset, limit=limit)

    async def view(self, match_id: str, player: Player | None) -> Json:
        seat = (await self.match(match_id)).seat_of(player.id if player else None)
        referee = await self._hall.referees.get(match_id)
        async with referee.reading():
            view: Json = referee.seen_by(seat.seat if seat else PUBLIC)["view"]
        return view

    async def add_recording(self, owner: Player | None, recording: Recording) -> Match:
        if not isinstance(self._game, TurnGame):
            raise Refused("Only a turn game can add a recording")
        return await self._hall.replays.add(self._game, owner, recording)

    async def remove_recording(self, match_id: str) -> None:
        with suppress(NotFound):
            await self._hall.replays.remove(await self.match(match_id))

    async def work(self, function: Callable[..., T], *arguments: object) -> T:
        return await self._hall.workers.run(function, *arguments)
