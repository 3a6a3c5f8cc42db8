"""A match's chat. Spectators talk among themselves, so that they cannot tell players what they see."""

import secrets
import unicodedata

import msgspec
from msgspec import Struct

from playhall.ext import Player
from playhall.hall.bus import Bus
from playhall.hall.clock import Clock
from playhall.kit import PUBLIC, BadInput, Viewer
from playhall.store import NEW, Collection, Store, Write

MAX_LENGTH = 300
HISTORY = 50


class Line(Struct, frozen=True, tag="chat", omit_defaults=True):
    id: str
    match: str
    at: float
    text: str
    name: str | None = None
    """None for the game's own notices."""
    player: str | None = None
    viewers: tuple[Viewer, ...] | None = None
    """Those who may read it, or None for all."""

    def reaches(self, viewer: Viewer) -> bool:
        return self.viewers is None or max(viewer, PUBLIC) in self.viewers


LINES = Collection("chat", Line, lambda line: {f"match:{line.match}": line.at, f"by:{line.player}": line.at})


def clean(text: str) -> str:
    """One line, without control characters or overrides of direction."""
    if len(text) > MAX_LENGTH:
        raise BadInput(f"A message has at most {MAX_LENGTH} characters")
    kept = (
        c for c in " ".join(text.split()) if unicodedata.category(c) != "Cc" and not "\u202a" <= c <= "\u202e"
    )
    if not (line := "".join(kept)):
        raise BadInput("The message is empty")
    return line


class Chat:
    def __init__(self, store: Store, bus: Bus, clock: Clock) -> None:
        self._store = store
        self._bus = bus
        self._clock = clock

    async def say(self, match_id: str, player: Player, text: str, viewers: tuple[Viewer, ...] | None) -> None:
        line = Line(
            secrets.token_hex(8), match_id, self._clock.now(), clean(text), player.name, player.id, viewers
        )
        await self._store.commit(LINES.put(line.id, line, NEW))
        self._publish(line)

    def notice(self, match_id: str, text: str, seat: int | None) -> None:
        """A line from the game, which is not kept."""
        viewers = None if seat is None else (seat,)
        self._publish(Line(secrets.token_hex(8), match_id, self._clock.now(), text, viewers=viewers))

    async def history(self, match_id: str, viewer: Viewer) -> list[Line]:
        found = await self._store.tagged(LINES, f"match:{match_id}", descending=True, limit=HISTORY)
        return [stored.value for stored in reversed(found) if stored.value.reaches(viewer)]

    async def line(self, match_id: str, line_id: str) -> Line | None:
        stored = await self._store.get(LINES, line_id)
        return stored.value if stored and stored.value.match == match_id else None

    async def said_by(self, player_id: str) -> list[Line]:
        return [
            stored.value for stored in await self._store.tagged(LINES, f"by:{player_id}", limit=1_000_000)
        ]

    async def erasure(self, player_id: str) -> list[Write]:
        return [LINES.delete(line.id) for line in await self.said_by(player_id)]

    def _publish(self, line: Line) -> None:
        self._bus.publish(f"match:{line.match}", msgspec.to_builtins(line))
