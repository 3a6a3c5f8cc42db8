"""Keeps a referee for each turn match in use, calls time, and wakes the bots whose move it is."""

import secrets
from collections.abc import Callable
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from playhall.ext import Match
from playhall.hall.catalog import AnyTurnGame
from playhall.hall.clocks import Clocks
from playhall.hall.ledger import CHECKPOINTS, OPENINGS, Checkpoint, Progress
from playhall.hall.matches import MATCHES
from playhall.hall.referee import Referee
from playhall.hall.turn_bots import TurnBots
from playhall.kit import Dice, Json, Refused, TurnGame
from playhall.store import NEW, Write

if TYPE_CHECKING:
    from playhall.hall.hall import Hall

IDLE_S = 60
"""An unwatched match leaves memory after this long."""
RECHECK_S = 5
"""How often the time of service is saved, and what a lost hint or a restart left waiting is looked for."""


class Referees:
    def __init__(self, hall: "Hall") -> None:
        self.turn_hooks: list[Callable[[Match], None]] = []
        """Called on the node where a match began, passed to another player or ended."""
        self.bots = TurnBots(hall)
        self._hall = hall
        self._referees: dict[str, Referee] = {}
        self._used_at: dict[str, float] = {}
        self._rechecked_at = -float("inf")
        hall.bus.subscribe("log", self._log_grew)

    def __len__(self) -> int:
        return len(self._referees)

    async def get(self, match_id: str) -> Referee:
        if match_id not in self._referees:
            stored = await self._hall.matches.stored(match_id)
            game = self._hall.catalog[stored.value.game]
            if not isinstance(game, TurnGame):
                raise Refused(f"{game.about.title} is played in real time, over a socket")
            checkpoint = await self._hall.store.get(CHECKPOINTS, match_id)
            if checkpoint is None:
                raise Refused("The match has not begun: it is waiting for players")
            self._referees.setdefault(match_id, Referee(self._hall, game, stored, checkpoint.value))
        self._used_at[match_id] = self._hall.clock.monotonic()
        return self._referees[match_id]

    def loaded(self, match_id: str) -> Match | None:
        """The record of a match in play here, without a read. Its seats never change hands."""
        referee = self._referees.get(match_id)
        return referee.match if referee else None

    async def opening(self, game: AnyTurnGame, match: Match) -> tuple[Match, list[Write]]:
        """A full match as it begins, and the writes that must be committed with its record."""
        seed = secrets.token_hex(16)
        dice = Dice(seed)
        settings = msgspec.convert(match.settings, game.settings_type, strict=False)
        state = game.setup(settings, [seat.options for seat in match.seats], dice)
        to_move, clocks = tuple(game.to_move(state)), None
        if match.clock:
            await self._hall.service_time.save()
            clocks = Clocks((match.clock.initial_s,) * match.capacity, to_move, self._hall.service_time.now())
        versions = (0,) * (match.capacity + 1)
        progress = Progress(0, dice.position, versions, game.turn(state), to_move, clocks, game.state_format)
        checkpoint = Checkpoint(seed, progress, game.dump(state))
        deadline = clocks.deadline() if clocks else None
        begun = replace(
            match, status="active", to_move=to_move, summary=game.summary(state), deadline=deadline
        )
        return begun, [OPENINGS.put(match.id, checkpoint, NEW), CHECKPOINTS.put(match.id, checkpoint, NEW)]

    def turn_passed(self, match: Match) -> None:
        if match.status == "finished":
            self._hall.matches.announce(match)
        self.bots.wake(match)
        for hook in self.turn_hooks:
            hook(match)

    async def sweep(self) -> None:
        hall, now = self._hall, self._hall.clock.monotonic()
        for stored in await hall.store.tagged(MATCHES, "deadline", high=hall.service_time.now()):
            if stored.value.game in hall.catalog:
                hall.tasks.spawn(self._call_time(stored.id))
        if now - self._rechecked_at < RECHECK_S:
            return
        self._rechecked_at = now
        for match_id, referee in list(self._referees.items()):
            if referee.watchers:
                self._used_at[match_id] = now
                if hall.cluster.shared:
                    self._log_grew({"match": match_id})
            elif now - self._used_at[match_id] > IDLE_S:
                del self._referees[match_id], self._used_at[match_id]
        if await hall.store.tagged(MATCHES, "deadline", limit=1):
            await hall.service_time.save()
        for match in await hall.matches.waiting_for("bot"):
            self.bots.wake(match)

    async def _call_time(self, match_id: str) -> None:
        await (await self.get(match_id)).call_time()

    def _log_grew(self, hint: Json) -> None:
        referee = self._referees.get(hint["match"])
        if referee and referee.watchers:
            self._hall.tasks.spawn(referee.call_time())
