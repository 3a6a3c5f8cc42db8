"""Reads a turn match's history back from its log, with no rules run but the views."""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from playhall.ext import Forbidden, Match, NotFound, Player, Recording
from playhall.hall import ledger
from playhall.hall.catalog import AnyTurnGame
from playhall.hall.ledger import CHECKPOINTS, OPENINGS, Checkpoint, Entry, Progress
from playhall.hall.matches import MATCHES, new_match_id
from playhall.kit import OMNISCIENT, BadInput, Json, Refused, TurnGame, Viewer
from playhall.kit.patches import diff
from playhall.store import NEW

if TYPE_CHECKING:
    from playhall.hall.hall import Hall

KEPT_HISTORIES = 8
MARK_EVERY = 64
"""A whole state is remembered at every so many steps, so that a seek applies fewer patches than this."""
MAX_CATCH_UP_STEPS = 600
NO_SEED = ""
"""Marks a recording, which was played elsewhere."""


@dataclass
class History:
    game: AnyTurnGame
    match: Match
    opening: Checkpoint
    entries: list[Entry]
    marks: list[Json]
    latest: Json

    def progress(self, step: int) -> Progress:
        return self.entries[step - 1].progress if step else self.opening.progress

    def dump(self, step: int) -> Json:
        if not 0 <= step <= len(self.entries):
            raise BadInput(f"This match has steps 0 to {len(self.entries)}")
        dump = self.marks[step // MARK_EVERY]
        for entry in self.entries[step - step % MARK_EVERY : step]:
            dump = entry.after(dump)
        return dump

    def state(self, step: int) -> Any:
        return self.game.load(
            ledger.in_current_format(self.game, self.dump(step), self.progress(step).state_format)
        )

    def check_viewer(self, viewer: Viewer) -> None:
        if not OMNISCIENT <= viewer < self.match.capacity:
            raise BadInput(f"There is no viewer {viewer}")

    def seen(self, viewer: Viewer) -> list[int]:
        """The steps at which something changed for this viewer."""
        steps = range(1, len(self.entries) + 1)
        if viewer == OMNISCIENT:
            return list(steps)
        return [
            n for n in steps if self.progress(n).versions[viewer] != self.progress(n - 1).versions[viewer]
        ]

    async def updates(self, viewer: Viewer, first: int, steps: list[int]) -> Json:
        """The view at step `first`, and what changed at each of `steps`."""
        opening = view = self.game.view(self.state(first), viewer)
        updates = []
        for step in steps:
            await asyncio.sleep(0)  # Rooms step between views.
            before, view = view, self.game.view(self.state(step), viewer)
            entry = self.entries[step - 1]
            events = [event.data for event in entry.events if event.reaches(viewer)]
            updates.append({"patch": diff(before, view), "events": events, "to_move": entry.progress.to_move})
        return {"view": opening, "to_move": self.progress(first).to_move, "updates": updates}


class Replays:
    def __init__(self, hall: "Hall") -> None:
        self._hall = hall
        self._histories: OrderedDict[str, History] = OrderedDict()

    async def finished(self, match_id: str) -> History:
        match = await self._hall.matches.get(match_id)
        if match.status != "finished":
            raise Forbidden("A replay opens when its match is over")
        kept = self._histories.get(match_id)
        return kept if kept and kept.match.status == "finished" else await self._history(match)

    async def since_last_turn(self, match: Match, seat: int) -> Json:
        history = await self._history(match)
        ended = (
            step
            for step in range(len(history.entries), 0, -1)
            if seat in history.progress(step - 1).to_move and seat not in history.progress(step).to_move
        )
        last = next(ended, 0)
        first, *steps = [last, *(step for step in history.seen(seat) if step > last)][-MAX_CATCH_UP_STEPS:]
        return await history.updates(seat, first, steps)

    async def add(self, game: AnyTurnGame, owner: Player | None, recording: Recording) -> Match:
        now, capacity = self._hall.clock.now(), len(recording.seats)
        match = Match(
            id=new_match_id(),
            game=game.id,
            kind="turn",
            status="finished",
            host=owner.id if owner else None,
            title=recording.title,
            private=True,
            created_at=now,
            finished_at=now,
            settings=recording.settings,
            capacity=capacity,
            seats=tuple(recording.seats),
            result=recording.result,
        )

        def progress(number: int, turn: int) -> Progress:
            return Progress(number, 0, (number,) * (capacity + 1), turn, (), None, game.state_format)

        opening = latest = Checkpoint(
            NO_SEED, progress(0, game.turn(game.load(recording.opening))), recording.opening
        )
        writes = [MATCHES.put(match.id, match, NEW), OPENINGS.put(match.id, opening, NEW)]
        for number, step in enumerate(recording.steps, 1):
            entry = Entry(step.seat, {}, list(step.events), progress(number, step.turn), now, step.patch)
            latest = Checkpoint(NO_SEED, entry.progress, entry.after(latest.state))
            writes.append(ledger.append(match.id, entry))
            await asyncio.sleep(0)
        await self._hall.store.commit(*writes, CHECKPOINTS.put(match.id, latest, NEW))
        return match

    async def remove(self, match: Match) -> None:
        checkpoint = await self._hall.store.get(CHECKPOINTS, match.id)
        if checkpoint is None or checkpoint.value.seed != NO_SEED:
            raise Refused("Only an imported replay can be deleted")
        await self._hall.store.commit(
            *(collection.delete(match.id) for collection in (MATCHES, OPENINGS, CHECKPOINTS)),
            *ledger.erasure(match.id, checkpoint.value.progress.number),
        )
        self._histories.pop(match.id, None)

    async def _history(self, match: Match) -> History:
        # Taken out while it grows, so that two readers never append the same entries.
        history = self._histories.pop(match.id, None)
        if history is None:
            game, opening = self._hall.catalog[match.game], await self._hall.store.get(OPENINGS, match.id)
            if opening is None or not isinstance(game, TurnGame):
                raise NotFound("This match has no log of turns")
            history = History(game, match, opening.value, [], [opening.value.state], opening.value.state)
        async for entry in ledger.entries(self._hall.store, match.id, len(history.entries)):
            history.entries.append(entry)
            history.latest = entry.after(history.latest)
            if len(history.entries) % MARK_EVERY == 0:
                history.marks.append(history.latest)
                await asyncio.sleep(0)
        history.match = match
        self._histories[match.id] = history
        while len(self._histories) > KEPT_HISTORIES:
            self._histories.popitem(last=False)
        return history
