"""Every socket on this node, and the tickets that admit them."""

import asyncio
from collections.abc import Iterator
from typing import TYPE_CHECKING

from playhall.ext import Forbidden, Player
from playhall.hall.session import Link, Session
from playhall.hall.tickets import LIFETIME_S, Ticket, read_ticket
from playhall.kit import Json

if TYPE_CHECKING:
    from playhall.hall.hall import Hall

SWEPT_AT_ONCE = 100
SWEEP_PAUSE_S = 0.004
"""Thousands of heartbeats in one go, and then their answers, would hold up steps and replies."""


class Sessions:
    def __init__(self, hall: "Hall") -> None:
        self._hall = hall
        self._sessions: set[Session] = set()
        self._revoked_at: dict[str, float] = {}
        hall.bus.subscribe("signed-out", self._sign_out)

    def __len__(self) -> int:
        return len(self._sessions)

    def __iter__(self) -> Iterator[Session]:
        return iter(list(self._sessions))

    def open(self, link: Link) -> Session:
        session = Session(self._hall, link)
        self._sessions.add(session)
        return session

    def forget(self, session: Session) -> None:
        self._sessions.discard(session)

    def issue_ticket(self, match_id: str, player: Player | None) -> str:
        return Ticket(match_id, player, self._hall.clock.now()).signed(self._hall.secret)

    def check_ticket(self, text: str) -> Ticket:
        ticket = read_ticket(self._hall.secret, text, self._hall.clock.now())
        if ticket.player and ticket.issued_at < self._revoked_at.get(ticket.player.id, 0):
            raise Forbidden("You have been signed out")
        return ticket

    def close_player(self, player_id: str) -> None:
        """Close this account's sockets on every node, and void the tickets that it holds."""
        self._hall.bus.publish("signed-out", {"player": player_id, "at": self._hall.clock.now()})

    async def sweep(self) -> None:
        now, oldest = self._hall.clock.monotonic(), self._hall.clock.now() - LIFETIME_S
        for count, session in enumerate(self, 1):
            session.sweep(now)
            if count % SWEPT_AT_ONCE == 0:
                await asyncio.sleep(SWEEP_PAUSE_S)
        self._revoked_at = {player: at for player, at in self._revoked_at.items() if at > oldest}

    def _sign_out(self, message: Json) -> None:
        self._revoked_at[message["player"]] = message["at"]
        for session in self:
            if session.ticket and session.ticket.player and session.ticket.player.id == message["player"]:
                session.end("signed-out", "You have been signed out.")
