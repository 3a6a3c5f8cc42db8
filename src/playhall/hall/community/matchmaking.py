"""Queues for rated matches. The range of ratings that a player accepts widens as they wait."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from playhall.ext import ClockRule, Forbidden, Player
from playhall.hall.catalog import AnyGame
from playhall.hall.community.ratings import Ratings
from playhall.hall.errors import Unavailable
from playhall.hall.hall import Hall
from playhall.hall.matches import new_match_id
from playhall.kit import Refused
from playhall.store import NEW, Collection, Conflict

FIRST_RANGE_POINTS = 100
WIDENING_POINTS_PER_S = 10
GATHER_S = 10
"""How long a real-time match that could start waits for more players."""
PRESENCE_S = 90
"""A real-time queue passes over anyone who has not looked this recently. Hidden tabs look once a minute."""
SECOND_CLICK_S = 2
"""Entering again this soon after being matched is a double click, and leads to the same match."""
LIFE_S = 24 * 3600
MAX_CONSIDERED = 1000
TURN_CLOCK = ClockRule(initial_s=3 * 24 * 3600, increment_s=24 * 3600)


class Place(Struct, frozen=True):
    """One player's place in one game's queue, and then the match that it led to."""

    game: str
    player: Player
    points: int
    since: float
    seen_at: float
    match: str | None = None

    def range_at(self, now: float) -> int:
        return round(FIRST_RANGE_POINTS + WIDENING_POINTS_PER_S * max(0, now - self.since))

    def accepts(self, other: "Place", now: float) -> bool:
        return abs(self.points - other.points) <= min(self.range_at(now), other.range_at(now))


PLACES = Collection(
    "queue",
    Place,
    lambda place: (
        {"expires": place.seen_at + LIFE_S, f"player:{place.player.id}": place.since}
        | ({} if place.match else {f"waiting:{place.game}": place.seen_at})
    ),
)


def groups(places: Sequence[Place], fewest: int, most: int, now: float) -> Iterator[list[Place]]:
    """The longest waiting first, each with the nearest in rating who all accept one another."""
    left = sorted(places, key=lambda place: place.since)
    while len(left) >= fewest:
        group = [first := left.pop(0)]
        near = sorted(
            (one for one in left if first.accepts(one, now)), key=lambda one: abs(one.points - first.points)
        )
        for other in near:
            if len(group) < most and all(member.accepts(other, now) for member in group):
                group.append(other)
        if len(group) >= fewest and (
            len(group) == most or now - sorted(one.since for one in group)[fewest - 1] >= GATHER_S
        ):
            chosen = {member.player.id for member in group}
            left = [place for place in left if place.player.id not in chosen]
            yield group


class Matchmaking:
    def __init__(self, hall: Hall, ratings: Ratings) -> None:
        self._hall = hall
        self._ratings = ratings

    async def enter(self, game_id: str, player: Player) -> Place:
        """Entering twice keeps the first place."""
        game = self._hall.catalog[game_id]
        if not game.versus:
            raise Refused(f"{game.about.title} has score tables, not ratings")
        if player.guest or player.bot:
            raise Forbidden("Rated matches are for registered people, not guests or bots")
        key, now = f"{game_id}/{player.id}", self._hall.clock.now()
        place = Place(game_id, player, (await self._ratings.of(game_id, player.id)).points, now, now)
        stored = await self._hall.store.get(PLACES, key)
        if not stored or not await self._stands(stored.value):
            with suppress(Conflict):
                await self._hall.store.commit(PLACES.put(key, place, stored.version if stored else NEW))
        else:
            await self.look(game_id, player.id)
        await self._pair(game)
        return await self.look(game_id, player.id) or place

    async def look(self, game_id: str, player_id: str) -> Place | None:
        """The player's place, which looking keeps alive."""
        stored = await self._hall.store.get(PLACES, f"{game_id}/{player_id}")
        now = self._hall.clock.now()
        if stored and not stored.value.match and now - stored.value.seen_at > PRESENCE_S / 6:
            with suppress(Conflict):
                await self._hall.store.commit(
                    PLACES.put(stored.id, replace(stored.value, seen_at=now), stored.version)
                )
        return stored.value if stored else None

    async def leave(self, game_id: str, player_id: str) -> str | None:
        """The match, if one was made before the player could leave."""
        while stored := await self._hall.store.get(PLACES, f"{game_id}/{player_id}"):
            with suppress(Conflict):
                await self._hall.store.commit(PLACES.delete(stored.id, stored.version))
                return stored.value.match
        return None

    async def waiting(self, game: AnyGame) -> int:
        return await self._hall.store.count(PLACES, f"waiting:{game.id}", low=self._seen_since(game))

    async def pair_all(self) -> None:
        for game in self._hall.catalog:
            if game.versus:
                await self._pair(game)

    async def _stands(self, place: Place) -> bool:
        if place.match is None:
            return True
        if self._hall.clock.now() - place.seen_at > SECOND_CLICK_S:
            return False
        return (await self._hall.matches.get(place.match)).status != "finished"

    async def _pair(self, game: AnyGame) -> None:
        hall = self._hall
        found = await hall.store.tagged(
            PLACES, f"waiting:{game.id}", low=self._seen_since(game), limit=MAX_CONSIDERED
        )
        if len(found) < 2:
            return
        stored = {one.value.player.id: one for one in found}
        seats = game.seats(hall.catalog.settings(game.id))
        fewest = seats if game.kind == "turn" else 2
        for group in groups([one.value for one in found], fewest, seats, hall.clock.now()):
            match_id = new_match_id()
            taken = [stored[place.player.id] for place in group]
            players = [await hall.player(place.player) for place in group]
            random.shuffle(players)
            # Another node may be pairing the same people: the versions let only one of us through.
            with suppress(Conflict, Unavailable):
                await hall.lobby.arrange(
                    game.id,
                    players,
                    rated=True,
                    clock=TURN_CLOCK if game.kind == "turn" else None,
                    match_id=match_id,
                    writes=[
                        PLACES.put(
                            one.id, replace(one.value, match=match_id, seen_at=hall.clock.now()), one.version
                        )
                        for one in taken
                    ],
                )

    def _seen_since(self, game: AnyGame) -> float:
        return self._hall.clock.now() - (LIFE_S if game.kind == "turn" else PRESENCE_S)
