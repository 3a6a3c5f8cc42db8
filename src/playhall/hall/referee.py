"""The one way in which a turn match changes: check, apply, store, and only then tell."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import replace

from playhall.ext import Match
from playhall.hall import ledger
from playhall.hall.catalog import AnyTurnGame
from playhall.hall.errors import Stale
from playhall.hall.ledger import CHECKPOINTS, RECEIPTS, Checkpoint, Entry, Progress, Receipt
from playhall.hall.matches import MATCHES
from playhall.hall.results import Outcome
from playhall.kit import PUBLIC, BadInput, Dice, Event, Json, Refused, Viewer
from playhall.kit.patches import diff
from playhall.store import NEW, Conflict, Stored, Write

if TYPE_CHECKING:
    from playhall.hall.hall import Hall

Watcher = Callable[[Json], None]


class Referee:
    """Several nodes may each have one for the same match: the log takes only one entry at each number."""

    def __init__(self, hall: "Hall", game: AnyTurnGame, match: Stored[Match], checkpoint: Checkpoint) -> None:
        self.game = game
        self.match = match.value
        self.progress = checkpoint.progress
        self.dump = checkpoint.state
        """The state as last stored."""
        self.seed = checkpoint.seed
        self.watchers: dict[Watcher, Viewer] = {}
        self._hall = hall
        self._match_version = match.version
        self._lock = asyncio.Lock()
        self._state: Any = None
        self._views: dict[Viewer, Json] = {}
        self._behind = True
        """Whether the store may hold entries that this referee lacks."""

    @contextlib.asynccontextmanager
    async def reading(self) -> AsyncIterator[Any]:
        """The state, up to date, with no action half made."""
        async with self._lock:
            await self._catch_up()
            yield self._state

    def seen_by(self, viewer: Viewer) -> Json:
        """Call it while `reading`."""
        return self._status(viewer) | {"view": self._views[viewer]}

    async def legal(self, viewer: Viewer, filters: Mapping[str, str]) -> Sequence[Any]:
        async with self.reading() as state:
            playing = viewer != PUBLIC and self.match.status == "active"
            return self.game.legal(state, viewer, filters) if playing else ()

    async def act(self, seat: int, version: int, key: str, data: object) -> int:
        """Returns the seat's new version."""
        action = self.game.parse_action(data)
        plain = msgspec.json.decode(msgspec.json.encode(action))
        receipt_id = f"{self.match.id}:{seat}:{key}"
        async with self._lock:
            while True:
                try:
                    await self._catch_up()
                    await self._call_time()
                    self._check_current(seat, version)
                    await self._change(seat, plain, receipt_id, self.game.apply, action)
                except (Stale, Refused, Conflict) as refusal:
                    if receipt := await self._hall.store.get(RECEIPTS, receipt_id):
                        if receipt.value.action != plain:
                            raise Stale("That key was already used for a different action") from None
                        return receipt.value.version
                    if not isinstance(refusal, Conflict):
                        raise
                else:
                    return self.progress.versions[seat]

    async def forfeit(self, seat: int, reason: str) -> None:
        await self._until_stored(lambda: self._forfeit(seat, reason))

    async def call_time(self) -> None:
        await self._until_stored(self._call_time)

    async def close(self) -> None:
        """End the match with no result."""

        async def store_closed() -> None:
            if self.match.status == "active":
                self._behind = True
                now = self._hall.clock.now()
                closed = replace(self.match, status="finished", finished_at=now, to_move=(), deadline=None)
                progress = replace(self.progress, number=self.progress.number + 1, to_move=(), clocks=None)
                entry = ledger.append(closed.id, Entry(PUBLIC, {"type": "close"}, [], progress, now))
                await self._hall.store.commit(entry, MATCHES.put(closed.id, closed, self._match_version))
                await self._catch_up()
                self._hall.matches.announce(closed)

        await self._until_stored(store_closed)

    async def _until_stored(self, attempt: Callable[[], Any]) -> None:
        async with self._lock:
            while True:
                with contextlib.suppress(Conflict):
                    await self._catch_up()
                    await attempt()
                    return

    def _check_current(self, seat: int, version: int) -> None:
        if version != self.progress.versions[seat]:
            raise Stale(
                f"The match has moved on: it is at version {self.progress.versions[seat]}, not {version}"
            )
        if self.match.status != "active":
            raise Refused("The match is over")

    async def _call_time(self) -> None:
        clocks = self.progress.clocks
        if clocks and (seat := clocks.fallen(self._hall.service_time.now())) is not None:
            await self._forfeit(seat, "timeout")

    async def _forfeit(self, seat: int, reason: str) -> None:
        if self.match.status == "active":
            await self._change(seat, {"type": "forfeit", "reason": reason}, None, self.game.forfeit, reason)

    async def _change(
        self,
        seat: int,
        action: Json,
        receipt_id: str | None,
        rule: Callable[..., Sequence[Event]],
        argument: object,
    ) -> None:
        dice = Dice(self.seed, self.progress.dice_position)
        refused = False
        try:
            try:
                events = list(rule(self._state, seat, argument, dice))
            except (Refused, BadInput):
                refused = True
                raise
            dump, views = self.game.dump(self._state), self._build_views()
            entry = self._entry(seat, action, events, dice, dump, views)
            writes = [ledger.append(self.match.id, entry)]
            if receipt_id:
                writes.append(RECEIPTS.put(receipt_id, Receipt(action, entry.progress.versions[seat]), NEW))
            match = await self._store(entry, dump, writes)
        except BaseException:
            if not refused:
                self._state, self._behind = None, True
            raise
        self._advance(entry, dump, views)
        self._hall.bus.tell_other_nodes("log", {"match": self.match.id})
        if match:
            self.match, self._match_version = match, self._match_version + 1
            self._hall.referees.turn_passed(match)

    def _entry(
        self, seat: int, action: Json, events: list[Event], dice: Dice, dump: Json, views: dict[Viewer, Json]
    ) -> Entry:
        before, turn = self.progress, self.game.turn(self._state)
        over = self.game.result(self._state) is not None
        to_move = () if over else tuple(self.game.to_move(self._state))
        versions = list(before.versions)
        for viewer, view in views.items():
            told = viewer == seat or to_move != before.to_move or any(e.reaches(viewer) for e in events)
            versions[viewer] += told or view != self._views[viewer]
        clocks = before.clocks
        if clocks and self.match.clock and (to_move, turn) != (before.to_move, before.turn):
            clocks = clocks.pressed(
                self.match.clock, to_move, turn != before.turn, self._hall.service_time.now()
            )
        progress = Progress(
            before.number + 1, dice.position, tuple(versions), turn, to_move, clocks, self.game.state_format
        )
        if before.state_format != progress.state_format:
            return Entry(seat, action, events, progress, self._hall.clock.now(), state=dump)
        return Entry(seat, action, events, progress, self._hall.clock.now(), diff(self.dump, dump))

    async def _store(self, entry: Entry, dump: Json, writes: list[Write]) -> Match | None:
        """Returns the match's new record if the turn has passed."""
        before, after = self.progress, entry.progress
        if (after.turn, after.to_move) == (before.turn, before.to_move):
            await self._hall.store.commit(*writes)
            return None
        match = replace(
            self.match,
            to_move=after.to_move,
            summary=self.game.summary(self._state),
            deadline=after.clocks.deadline() if after.clocks else None,
        )
        if result := self.game.result(self._state):
            match = replace(match, status="finished", finished_at=entry.at, result=result)
        writes.append(MATCHES.put(match.id, match, self._match_version))
        writes.append(CHECKPOINTS.put(match.id, Checkpoint(self.seed, after, dump), None))
        if result:
            await self._hall.results.record(Outcome(match.id, match, match.seats, result), entry.at, *writes)
        else:
            await self._hall.store.commit(*writes)
        return match

    async def _catch_up(self) -> None:
        if self._behind or self._hall.cluster.shared:
            missed = [
                entry async for entry in ledger.entries(self._hall.store, self.match.id, self.progress.number)
            ]
            if missed or self._behind:
                stored = await self._hall.matches.stored(self.match.id)
                self.match, self._match_version = stored.value, stored.version
            for entry in missed:
                dump = entry.after(self.dump)
                if self.watchers:
                    self._load(dump, entry.progress)
                    self._advance(entry, dump, self._build_views())
                else:
                    self.dump, self.progress, self._state = dump, entry.progress, None
            self._behind = False
        if self._state is None:
            self._load(self.dump, self.progress)
            self._views = self._build_views()

    def _load(self, dump: Json, progress: Progress) -> None:
        self._state = self.game.load(ledger.in_current_format(self.game, dump, progress.state_format))

    def _build_views(self) -> dict[Viewer, Json]:
        return {viewer: self.game.view(self._state, viewer) for viewer in range(PUBLIC, self.match.capacity)}

    def _advance(self, entry: Entry, dump: Json, views: dict[Viewer, Json]) -> None:
        versions, old_views = self.progress.versions, self._views
        self.progress, self.dump, self._views = entry.progress, dump, views
        updates = {
            viewer: self._status(viewer)
            | {
                "type": "update",
                "patch": diff(old_views[viewer], views[viewer]),
                "events": [event.data for event in entry.events if event.reaches(viewer)],
            }
            for viewer in set(self.watchers.values())
            if versions[viewer] != entry.progress.versions[viewer]
        }
        for watcher, viewer in list(self.watchers.items()):
            if viewer in updates:
                watcher(updates[viewer])

    def _status(self, viewer: Viewer) -> Json:
        clocks = self.progress.clocks
        return {
            "version": self.progress.versions[viewer],
            "to_move": self.progress.to_move,
            "clocks": clocks.shown(self._hall.service_time.now()) if clocks else None,
        }
