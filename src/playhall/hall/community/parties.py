"""A group of friends who move from game to game together, with a tally for the evening."""

import secrets
from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from playhall.ext import Forbidden, Match, NotFound
from playhall.hall.clock import Clock
from playhall.hall.matches import MATCHES
from playhall.hall.results import Outcome
from playhall.kit import Refused
from playhall.store import NEW, Collection, Conflict, Store, Stored, Write

MAX_MEMBERS = 64
IDLE_LIFE_S = 7 * 24 * 3600


class Member(Struct, frozen=True):
    player: str
    played: int = 0
    wins: int = 0
    points: int = 0
    """One for a win, and one for each member of the party who finished lower."""


class Party(Struct, frozen=True):
    id: str
    """Secret: the link that holds it is the invitation."""
    members: tuple[Member, ...]
    """The first leads."""
    expires_at: float
    match: str | None = None

    @property
    def leader(self) -> str:
        return self.members[0].player

    def without(self, player_id: str) -> "Party":
        return replace(self, members=tuple(member for member in self.members if member.player != player_id))


PARTIES = Collection("parties", Party, lambda party: {"expires": party.expires_at})
MEMBERSHIPS = Collection("party_members", str)


class Parties:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock

    async def get(self, party_id: str) -> Party:
        return (await self._read(party_id)).value

    async def of(self, player_id: str) -> Party | None:
        membership = await self._store.get(MEMBERSHIPS, player_id)
        stored = await self._store.get(PARTIES, membership.value) if membership else None
        return stored.value if stored else None

    async def current_match(self, party: Party) -> Match | None:
        stored = await self._store.get(MATCHES, party.match) if party.match else None
        return stored.value if stored and stored.value.status != "finished" else None

    async def start(self, player_id: str) -> Party:
        """A new party, unless the player is in one already."""
        while True:
            membership = await self._store.get(MEMBERSHIPS, player_id)
            if membership and (stored := await self._store.get(PARTIES, membership.value)):
                return stored.value
            party = Party(secrets.token_urlsafe(12), (Member(player_id),), 0)
            joining = MEMBERSHIPS.put(player_id, party.id, membership.version if membership else NEW)
            with suppress(Conflict):
                await self._store.commit(self._write(party, NEW), joining)
                return party

    async def join(self, party_id: str, player_id: str) -> None:
        await self._move(player_id, party_id)

    async def leave(self, player_id: str) -> None:
        await self._move(player_id, None)

    async def remove(self, leader_id: str, player_id: str) -> None:
        party = await self.led_by(leader_id)
        if any(member.player == player_id for member in party.members):
            await self.leave(player_id)

    async def led_by(self, player_id: str) -> Party:
        party = await self.of(player_id)
        if not party or party.leader != player_id:
            raise Forbidden("Only a party's leader can do that")
        return party

    async def lead_to(self, leader_id: str, match_id: str) -> None:
        await self._change(leader_id, lambda party: replace(party, match=match_id))

    async def clear_tally(self, leader_id: str) -> None:
        await self._change(
            leader_id,
            lambda party: replace(party, members=tuple(Member(one.player) for one in party.members)),
        )

    async def tally(self, outcome: Outcome) -> list[Write]:
        """Counts any match in which two or more members of a party finished."""
        by_seat = {standing.seat: standing for standing in outcome.result.standings}
        standings = {
            seat.player: by_seat[seat.seat] for seat in outcome.seats if seat.player and seat.seat in by_seat
        }
        memberships = await self._store.get_many(MEMBERSHIPS, standings)
        writes = []
        for stored in (
            await self._store.get_many(PARTIES, {one.value for one in memberships.values()})
        ).values():
            ranks = [standings[one.player].rank for one in stored.value.members if one.player in standings]
            if len(ranks) < 2:
                continue
            members = list(stored.value.members)
            for index, member in enumerate(members):
                if standing := standings.get(member.player):
                    won = standing.seat in outcome.result.winners
                    points = member.points + won + sum(rank > standing.rank for rank in ranks)
                    members[index] = Member(member.player, member.played + 1, member.wins + won, points)
            writes.append(self._write(replace(stored.value, members=tuple(members)), stored.version))
        return writes

    async def _move(self, player_id: str, party_id: str | None) -> None:
        while True:
            membership = await self._store.get(MEMBERSHIPS, player_id)
            old = await self._store.get(PARTIES, membership.value) if membership else None
            if (old.id if old else None) == party_id:
                return
            version = membership.version if membership else NEW
            writes = [self._write(old.value.without(player_id), old.version)] if old else []
            if party_id is None:
                writes.append(MEMBERSHIPS.delete(player_id, version))
            else:
                new = await self._read(party_id)
                if len(new.value.members) >= MAX_MEMBERS:
                    raise Refused(f"A party holds at most {MAX_MEMBERS} people")
                grown = replace(new.value, members=(*new.value.members, Member(player_id)))
                writes += [self._write(grown, new.version), MEMBERSHIPS.put(player_id, party_id, version)]
            with suppress(Conflict):
                await self._store.commit(*writes)
                return

    async def _change(self, leader_id: str, edit: Callable[[Party], Party]) -> None:
        while True:
            stored = await self._read((await self.led_by(leader_id)).id)
            with suppress(Conflict):
                await self._store.commit(self._write(edit(stored.value), stored.version))
                return

    async def _read(self, party_id: str) -> Stored[Party]:
        stored = await self._store.get(PARTIES, party_id)
        if not stored:
            raise NotFound("This party is over. Start a new one!")
        return stored

    def _write(self, party: Party, version: int) -> Write:
        if not party.members:
            return PARTIES.delete(party.id, version)
        return PARTIES.put(party.id, replace(party, expires_at=self._clock.now() + IDLE_LIFE_S), version)
