"""Creating, joining and starting matches. Each change is one compared write, so no race can split it."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from playhall.ext import ClockRule, Forbidden, Match, Player, Seat
from playhall.hall import seating
from playhall.hall.matches import MATCHES, new_match_id
from playhall.hall.room_calls import AddBot, Close, Join, Remove
from playhall.kit import BadInput, Json, Refused, TurnGame
from playhall.store import NEW, Conflict, Write

if TYPE_CHECKING:
    from playhall.hall.hall import Hall

MAX_TITLE_LENGTH = 80
MAX_OPEN_PER_PLAYER = 100
OPEN_ROOM_S = 3600
"""A real-time room that has not been started by then is removed."""


class Lobby:
    def __init__(self, hall: "Hall") -> None:
        self._hall = hall
        self._finding: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(
        self,
        host: Player,
        game_id: str,
        choices: Json | None = None,
        *,
        options: Json | None = None,
        title: str = "",
        private: bool = False,
        clock: ClockRule | None = None,
        wait: bool = False,
        rated: bool = False,
        trusted: bool = False,
    ) -> Match:
        """A new match with the host seated. With `wait`, a real-time room stays open until all are ready."""
        if len(title) > MAX_TITLE_LENGTH:
            raise BadInput(f"A title has at most {MAX_TITLE_LENGTH} characters")
        if not trusted:
            self._hall.catalog.check_host_may_set(game_id, choices or {})
        if await self._hall.store.count(MATCHES, f"player:{host.id}:open") >= MAX_OPEN_PER_PLAYER:
            raise Refused(f"You are waiting in {MAX_OPEN_PER_PLAYER} open matches; leave one first")
        match = await self._draft(game_id, choices or {}, host.id, clock, rated)
        match = replace(match, title=" ".join(title.split()), private=private)
        match = await self._seated(match, host, options or {}, None)
        return await self._save(match, NEW, start=not wait)

    async def arrange(
        self,
        game_id: str,
        players: Sequence[Player],
        choices: Json | None = None,
        *,
        rated: bool = False,
        private: bool = False,
        clock: ClockRule | None = None,
        match_id: str | None = None,
        writes: Sequence[Write] = (),
    ) -> Match:
        """Seat these players and start, in one commit with `writes`. Raises Conflict if one is stale."""
        match = await self._draft(game_id, choices or {}, None, clock, rated)
        match = replace(
            match, id=match_id or match.id, private=private, host=None if rated else players[0].id
        )
        for player in players:
            match = await self._seated(match, player, {}, None)
        return await self._save(match, NEW, *writes, start=True)

    async def play_now(self, game_id: str, player: Player) -> Match:
        """A seat in a running public room with default settings, or else in a new one."""
        lock = self._finding.setdefault(game_id, asyncio.Lock())
        game = self._hall.catalog[game_id]
        # Strangers are not dropped into each other's solo or co-op runs.
        if game.versus:
            async with lock:
                for match in await self._hall.matches.listed(
                    "active" if game.kind == "tick" else "open", game_id
                ):
                    if not (match.rated or match.title or (match.node and match.settings)):
                        with contextlib.suppress(Refused, Forbidden):
                            return await self.join(match.id, player)
                return await self.create(player, game_id)
        return await self.create(player, game_id)

    async def practise(self, game_id: str, player: Player, level: str = "") -> Match:
        """A private turn match against bots, by default the weakest, begun at once."""
        game = self._hall.catalog[game_id]
        if game.kind != "turn":
            raise BadInput(f"{game.about.title} fills its own rooms with bots: use Play now")
        level = _known_level(game.bot_levels, level or game.bot_levels[0])
        match = replace(await self._draft(game_id, {}, player.id, None, False), private=True)
        match = await self._seated(match, player, {}, None)
        while len(match.seats) < match.capacity:
            match = seating.seat(game, match, _bot(level, {}), None)
        return await self._save(match, NEW, start=True)

    async def join(
        self,
        match_id: str,
        player: Player,
        options: Json | None = None,
        seat: int | None = None,
        *,
        friend: int | None = None,
    ) -> Match:
        """Joining twice keeps the seat; while the match is open, it may change the options."""

        async def joined(match: Match) -> Match:
            if player.id in match.kicked:
                raise Forbidden("The host removed you from this match")
            if match.status == "open":
                return await self._seated(match, player, options or {}, seat)
            if match.node and match.status == "active":
                await self._hall.rooms.call(match, Join(player, friend))
            elif not match.seat_of(player.id):
                raise Refused("This match is over" if match.status == "finished" else "This match is full")
            return match

        return await self._change(match_id, joined)

    async def leave(self, match_id: str, player: Player) -> None:
        async def left(match: Match) -> Match:
            seat = match.seat_of(player.id)
            if seat and match.status == "active" and not match.node:
                raise Refused("The match has begun; resign to leave it")
            return await self._vacate(match, seat.seat, kick=False) if seat else match

        await self._change(match_id, left)

    async def kick(self, match_id: str, by: Player, seat: int) -> Match:
        """Remove a bot, or a person, who cannot then come back."""

        async def kicked(match: Match) -> Match:
            seating.check_host(match, by)
            if match.status != "open" and not match.node:
                raise Refused("Nobody can be removed from a match that has begun")
            own = match.seat_of(by.id)
            if own and own.seat == seat:
                raise Refused("You cannot remove yourself; leave instead")
            return await self._vacate(match, seat, kick=True)

        return await self._change(match_id, kicked)

    async def add_bot(
        self,
        match_id: str,
        by: Player,
        level: str | None = None,
        options: Json | None = None,
        seat: int | None = None,
    ) -> Match:
        async def with_bot(match: Match) -> Match:
            seating.check_host(match, by)
            game = self._hall.catalog[match.game]
            chosen = _known_level(game.bot_levels, level or game.bot_levels[len(game.bot_levels) // 2])
            if match.node and match.status == "active":
                await self._hall.rooms.call(match, AddBot(chosen))
                return match
            return seating.seat(game, match, _bot(chosen, options or {}), seat)

        return await self._change(match_id, with_bot)

    async def ready(self, match_id: str, player: Player, ready: bool = True) -> Match:
        """A waiting room starts when everyone in it is ready."""

        async def readied(match: Match) -> Match:
            own = match.seat_of(player.id)
            if own is None:
                raise Forbidden("You have no seat in this match")
            seats = tuple(replace(seat, ready=ready) if seat is own else seat for seat in match.seats)
            return replace(match, seats=seats) if match.status == "open" else match

        return await self._change(match_id, readied)

    async def start(self, match_id: str, by: Player) -> Match:
        """The host starts a waiting room without waiting for the rest."""

        async def all_ready(match: Match) -> Match:
            seating.check_host(match, by)
            if match.status != "open":
                return match
            if self._hall.catalog[match.game].kind == "turn":
                raise Refused("This match starts when its seats are full")
            return replace(match, seats=tuple(replace(seat, ready=True) for seat in match.seats))

        return await self._change(match_id, all_ready)

    async def rematch(self, match_id: str, player: Player) -> Match:
        """The one follow-up to a finished match, with this player in it. It is private and unrated."""
        while True:
            stored = await self._hall.matches.stored(match_id)
            old = stored.value
            if old.status != "finished":
                raise Refused("The match is not over yet")
            if (own := old.seat_of(player.id)) is None:
                raise Forbidden("Only those who played can ask for a rematch")
            game = self._hall.catalog[old.game]
            place = seating.rematch_place(old, own) if game.kind == "turn" else None
            following = await self._hall.store.get(MATCHES, old.rematch) if old.rematch else None
            if following and following.value.status != "finished":
                return await self.join(following.id, player, own.options, place)
            new = seating.rematch_of(game, old, player.id, new_match_id(), self._hall.clock.now())
            new = await self._seated(new, player, own.options, place)
            old = replace(old, rematch=new.id)
            with contextlib.suppress(Conflict):
                new = await self._save(new, NEW, MATCHES.put(old.id, old, stored.version), start=True)
                self._hall.matches.announce(old)
                return new

    async def close(self, match_id: str) -> None:
        """End a match with no result, or remove one that has not begun. For admins."""

        async def closed(match: Match) -> Match:
            if match.status == "open":
                return replace(match, seats=())
            if match.status == "active" and match.node:
                await self._hall.rooms.call(match, Close("An admin closed this room."))
            elif match.status == "active":
                await (await self._hall.referees.get(match_id)).close()
            return match

        await self._change(match_id, closed)

    async def sweep(self) -> None:
        oldest = self._hall.clock.now() - OPEN_ROOM_S
        for stored in await self._hall.store.tagged(MATCHES, "waiting-room", high=oldest):
            with contextlib.suppress(Conflict):
                await self._hall.store.commit(MATCHES.delete(stored.id, stored.version))

    async def _draft(
        self, game_id: str, choices: Json, host: str | None, clock: ClockRule | None, rated: bool
    ) -> Match:
        catalog = self._hall.catalog
        game = catalog[game_id]
        if clock and game.kind != "turn":
            raise BadInput(f"{game.about.title} is played in real time and has no clocks")
        if prepare := catalog.site(game_id).prepare:
            choices = await prepare(self._hall.venue(game_id), choices)
        settings = catalog.settings(game_id, choices)
        return Match(
            id=new_match_id(),
            game=game_id,
            kind=game.kind,
            status="open",
            host=host,
            rated=rated,
            created_at=self._hall.clock.now(),
            settings=msgspec.json.decode(msgspec.json.encode(settings)) if game.kind == "turn" else choices,
            capacity=game.seats(settings),
            clock=clock,
        )

    async def _seated(self, match: Match, player: Player, options: Json, place: int | None) -> Match:
        if own := match.seat_of(player.id):
            if not options and place in (None, own.seat):
                return match
            match = replace(match, seats=tuple(seat for seat in match.seats if seat is not own))
            options, place = own.options | options, own.seat if place is None else place
        elif defaults := self._hall.catalog.site(match.game).seat_defaults:
            options = await defaults(self._hall.venue(match.game), match, player, options)
        wanted = Seat(-1, player.name, player.id, guest=player.guest, bot=player.bot, options=options)
        return seating.seat(self._hall.catalog[match.game], match, wanted, place)

    async def _vacate(self, match: Match, seat: int, kick: bool) -> Match:
        if match.status == "open":
            return seating.vacate(match, seat, kick)
        if match.status == "active":
            await self._hall.rooms.call(match, Remove(seat, kick))
        return match

    async def _change(self, match_id: str, change: Callable[[Match], Awaitable[Match]]) -> Match:
        """`change` returns the same object if it has nothing to store. A room stores its own record."""
        while True:
            stored = await self._hall.matches.stored(match_id)
            match = await change(stored.value)
            if match is stored.value:
                return await self._hall.matches.get(match_id) if match.node else match
            with contextlib.suppress(Conflict):
                return await self._save(match, stored.version, start=all(seat.ready for seat in match.seats))

    async def _save(self, match: Match, expect: int, *writes: Write, start: bool) -> Match:
        """A full turn match starts; a real-time one starts if `start` is set."""
        hall, game = self._hall, self._hall.catalog[match.game]
        if not any(seat.player for seat in match.seats):
            await hall.store.commit(MATCHES.delete(match.id, expect))
            return match
        if isinstance(game, TurnGame):
            if len(match.seats) == match.capacity:
                match, opening = await hall.referees.opening(game, match)
                writes = (*writes, *opening)
        elif start:
            match = replace(match, status="active", node=await hall.cluster.place())
        await hall.store.commit(MATCHES.put(match.id, match, expect), *writes)
        hall.matches.announce(match)
        if match.node:
            return await hall.rooms.launch(match)
        if match.status == "active":
            hall.referees.turn_passed(match)
        return match


def _known_level(levels: Sequence[str], level: str) -> str:
    if level not in levels:
        raise BadInput(f"There is no bot level {level!r}; there are {', '.join(levels)}")
    return level


def _bot(level: str, options: Json) -> Seat:
    return Seat(-1, f"Computer ({level})", level=level, bot=True, ready=True, options=options)
