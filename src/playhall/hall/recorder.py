"""Records a real-time match for its replay, and shows the same frames to spectators after a delay."""

import asyncio
import zlib
from collections import deque
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Struct

from playhall.hall.frames import HEADER, SEEKING, WHOLE
from playhall.kit import OMNISCIENT, TICKS_PER_S, Stream, TickMatch
from playhall.store import Collection, Write

CHUNK_TICKS = 15 * TICKS_PER_S
"""Each chunk begins with a whole frame, so a seek reads one chunk."""


class Chunk(Struct, frozen=True):
    at: float
    frames: bytes
    """A MessagePack list of frames, headers included, compressed with zlib."""


class Reel(Struct, frozen=True):
    """Says that a match has a replay, and how long it is."""

    at: float
    ticks: int
    chunk_ticks: int


CHUNKS = Collection("replay-chunks", Chunk, lambda chunk: {"recorded": chunk.at}, binary=True)
REELS = Collection("replay-reels", Reel, lambda reel: {"recorded": reel.at})


def chunk_id(match_id: str, number: int) -> str:
    return f"{match_id}:{number:06}"


async def chunk_write(match_id: str, number: int, frames: list[bytes], at: float) -> Write:
    packed = await asyncio.to_thread(zlib.compress, msgspec.msgpack.encode(frames), 3)
    return CHUNKS.put(chunk_id(match_id, number), Chunk(at, packed), None)


class Recorder:
    def __init__(
        self, match: TickMatch[Any], delay_ticks: int, save: Callable[[int, list[bytes]], None]
    ) -> None:
        self.spectators: set[Callable[[bytes], None]] = set()
        self.delay_ticks = delay_ticks
        self._match = match
        self._save = save
        self._stream: Stream | None = None
        self._number = 0
        self._chunk: list[bytes] = []
        self._delayed: deque[tuple[int, bytes]] = deque()
        self._shown: list[bytes] = []
        """What spectators have seen since the last whole frame."""

    def record(self, tick: int) -> None:
        if tick // CHUNK_TICKS != self._number:
            self.flush()
            self._number = tick // CHUNK_TICKS
        flags = 0 if self._stream else WHOLE
        self._stream = self._stream or self._match.stream(OMNISCIENT)
        frame = HEADER.pack(flags, tick, 0) + self._stream.frame()
        self._chunk.append(frame)
        self._delayed.append((tick, frame))
        self.show(tick)

    def flush(self) -> None:
        if self._chunk:
            self._save(self._number, self._chunk)
        self._chunk, self._stream = [], None

    def show(self, tick: int) -> None:
        """The very first frame is shown at once, so that an early spectator has a scene to wait in."""
        while self._delayed and (self._delayed[0][0] <= tick - self.delay_ticks or not self._shown):
            _, frame = self._delayed.popleft()
            if frame[0] & WHOLE:
                self._shown = []
            self._shown.append(frame)
            for send in list(self.spectators):
                send(frame)

    def drained(self) -> bool:
        return not self._delayed

    def admit(self, send: Callable[[bytes], None]) -> None:
        self.spectators.add(send)
        for frame in self._shown[:-1]:
            send(bytes([frame[0] | SEEKING]) + frame[1:])
        if self._shown:
            send(self._shown[-1])
