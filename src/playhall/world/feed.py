"""Everything that a match tells browsers, as one stream for each viewer. Read by world/snapshots.ts.

A frame is the MessagePack array [tick, header, tables, own body, common patch, private patch, events].
"""

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, Final, NamedTuple

import numpy as np
from msgspec import Raw, msgpack

from playhall.kit.game import OMNISCIENT, Event, Json, Viewer
from playhall.kit.patches import diff
from playhall.kit.streams import Stream
from playhall.kit.tick import TICKS_PER_S
from playhall.world.packing import pack_each_row, room_for
from playhall.world.tables import Table
from playhall.world.world import World

FORMAT: Final = 1
_EVENT_TICKS: Final = 10 * TICKS_PER_S
_NOTHING: Final[Json] = {}
_encode: Final = msgpack.Encoder().encode


class Feed:
    """The callbacks run only when a frame is wanted. They must not change a document once it is returned."""

    def __init__(
        self,
        world: World,
        tables: Mapping[str, Table],
        shared: Callable[[], Json],
        private: Callable[[Viewer], Json] = lambda viewer: _NOTHING,
        prepare: Callable[[], None] = lambda: None,
    ) -> None:
        """`shared` is for everyone and `private` for one viewer; `prepare` may fill the tables' sources.

        A viewer whose seat is n predicts body n.
        """
        self.world, self.tables, self.private = world, tables, private
        self.numbered_tables = tuple(enumerate(tables.values()))
        self._shared, self._prepare = shared, prepare
        self._events: deque[tuple[int, Event, Raw]] = deque()
        self._told = 0
        self._untaken: list[Event] = []
        self._seats = 0
        """Bodies below this number have a viewer who predicts them."""
        self.latest = Edition(-1, _NOTHING, 0, None)
        self.changes: dict[Edition, Change] = {}

    def tell(self, data: Json, viewers: frozenset[Viewer] | None = None) -> None:
        """Send an event, which has a "type", to these viewers or to all. Name OMNISCIENT to reach replays."""
        event, tick = Event(data, viewers), self.world.tick
        while self._events and self._events[0][0] < tick - _EVENT_TICKS:
            self._events.popleft()
        self._events.append((tick, event, Raw(_encode(data))))
        self._told += 1
        self._untaken.append(event)

    def take_events(self) -> list[Event]:
        """What was told since the last call: a step's return value."""
        events, self._untaken = self._untaken, []
        return events

    def stream(self, viewer: Viewer) -> Stream:
        self._seats = max(self._seats, viewer + 1)
        self.latest = Edition(-1, _NOTHING, self._told, None)
        return _FeedStream(self, viewer, self.latest)

    def read(self) -> "Edition":
        """Gather this tick's state, once for all viewers."""
        world, seats = self.world, self._seats
        self._prepare()
        for table in self.tables.values():
            table.quantise()
        own = np.concatenate((world.numbers[:seats], world.state_numbers[:seats]), axis=1, dtype="f4")
        common = {"game": self._shared(), "tuning": world.tuning_by_name, "off": sorted(world.switched_off)}
        self.latest = Edition(world.tick, common, self._told, own.view("i4"))
        self.changes = {}
        return self.latest

    def change_since(self, before: "Edition") -> "Change":
        now = self.latest
        events = [*islice(reversed(self._events), self._told - now.told, self._told - before.told)][::-1]
        rows = len(now.own if before.own is None else before.own)
        out, ends = room_for(rows, now.own.shape[1]), np.empty(rows + 1, np.int64)
        known = np.zeros_like(now.own) if before.own is None else before.own
        pack_each_row(known, now.own[:rows], before.own is None, out, ends)
        self.changes[before] = Change(
            Raw(_encode(diff(before.common, now.common))),
            [(event.viewers, raw) for _, event, raw in events],
            out[: ends[-1]].tobytes(),
            ends.tolist(),
        )
        return self.changes[before]


@dataclass(slots=True, eq=False)
class Edition:
    """One reading of the world. Viewers who keep up have all seen the same one last."""

    tick: int
    common: Json
    told: int
    """How many events there have been."""
    own: Any
    """Each seat's body and its controller's state, as the bits of float32 numbers; None before the first."""


class Change(NamedTuple):
    """From one edition to the latest, worked out once for all who have seen it."""

    common: Raw
    events: list[tuple[frozenset[Viewer] | None, Raw]]
    own: bytes
    own_ends: list[int]


class _FeedStream:
    __slots__ = ("_feed", "_known", "_private", "_seen", "_viewer")

    def __init__(self, feed: Feed, viewer: Viewer, seen: Edition) -> None:
        self._feed, self._viewer, self._seen = feed, viewer, seen
        self._known = [table.nothing for table in feed.tables.values()]
        self._private = _NOTHING

    def _header(self) -> Json:
        world = self._feed.world
        level = world.level
        return {
            "format": FORMAT,
            # A replay carries its level, so that a later change to the file cannot alter it.
            "level": level.source if self._viewer == OMNISCIENT or not level.name else level.name,
            "tables": [(name, table.schema()) for name, table in self._feed.tables.items()],
            "own": [*(world.bodies.dtype.names or ()), *(world.states.dtype.names or ())],
        }

    def frame(self) -> bytes:
        feed, viewer, seen, known = self._feed, self._viewer, self._seen, self._known
        now = self._seen = feed.latest if feed.latest.tick == feed.world.tick else feed.read()
        common, events, own, ends = feed.changes.get(seen) or feed.change_since(seen)
        tables = []
        for index, table in feed.numbered_tables:
            known[index], packed = table.pack(viewer, known[index])
            tables.append(packed)
        before, self._private = self._private, feed.private(viewer)
        return _encode(
            (
                now.tick,
                self._header() if seen.own is None else None,
                tables,
                own[ends[viewer] : ends[viewer + 1]] if viewer >= 0 else None,
                common,
                () if before == self._private else diff(before, self._private),
                [raw for told, raw in events if told is None or viewer in told] if events else (),
            )
        )
