"""Everything that a match tells browsers, as one stream for each viewer. Read by world/snapshots.ts.

A frame is the MessagePack array [tick, header, tables, own body, common patch, private patch, events].
"""

from collections import deque
from collections.abc import Callable, Mapping
from itertools import islice
from typing import Any, Final

import numpy as np
from msgspec import Raw, msgpack

from playhall.kit.game import OMNISCIENT, Event, Json, Viewer
from playhall.kit.patches import diff
from playhall.kit.streams import Stream
from playhall.kit.tick import TICKS_PER_S
from playhall.world.tables import Packer, Table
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
        self._shared, self._prepare = shared, prepare
        self._events: deque[tuple[int, Event, Raw]] = deque()
        self._told = 0
        self._span = 0, 0
        self._fresh: list[tuple[frozenset[Viewer] | None, Raw]] = []
        self._untaken: list[Event] = []
        self._read_at = -1
        self._common = _NOTHING
        self._patches: dict[int, tuple[Json, Raw]] = {}
        self.exact: Any = None
        """Each body and its controller's state, as the bits of float32 numbers."""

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
        self._read_at = -1
        return _FeedStream(self, viewer, self._told)

    def read(self) -> None:
        """Gather this tick's state, once for all viewers."""
        world = self.world
        if self._read_at == world.tick:
            return
        self._read_at = world.tick
        self._prepare()
        for table in self.tables.values():
            table.quantise()
        self.exact = np.hstack((world.numbers, world.state_numbers)).astype("f4").view("i4").astype("i8")
        self._common = {
            "game": self._shared(),
            "tuning": world.tuning_by_name,
            "off": sorted(world.switched_off),
        }
        self._patches = {}

    def common_since(self, before: Json) -> tuple[Json, Raw]:
        # Viewers who keep up share `before`, so its patch is made once. Holding it keeps its id unique.
        if id(before) not in self._patches:
            self._patches[id(before)] = before, Raw(_encode(diff(before, self._common)))
        return self._common, self._patches[id(before)][1]

    def events_since(self, told: int, viewer: Viewer) -> tuple[int, list[Raw]]:
        if (told, self._told) != self._span:
            fresh = islice(reversed(self._events), self._told - told)
            self._span, self._fresh = (
                (told, self._told),
                [(event.viewers, raw) for _, event, raw in fresh][::-1],
            )
        return self._told, [raw for viewers, raw in self._fresh if viewers is None or viewer in viewers]


class _FeedStream:
    def __init__(self, feed: Feed, viewer: Viewer, told: int) -> None:
        self._feed, self._viewer, self._told = feed, viewer, told
        self._packers = [(table, Packer(len(table.values), table.moving)) for table in feed.tables.values()]
        self._fields = [*(feed.world.bodies.dtype.names or ()), *(feed.world.states.dtype.names or ())]
        self._own = Packer(1, np.zeros(len(self._fields), np.bool_))
        self._own_shown = np.ones(1, np.bool_)
        self._common = self._private = _NOTHING

    def _header(self) -> Json:
        level = self._feed.world.level
        return {
            "format": FORMAT,
            # A replay carries its level, so that a later change to the file cannot alter it.
            "level": level.source if self._viewer == OMNISCIENT or not level.name else level.name,
            "tables": [(name, table.schema()) for name, table in self._feed.tables.items()],
            "own": self._fields,
        }

    def frame(self) -> bytes:
        feed, viewer = self._feed, self._viewer
        feed.read()
        header = self._header() if self._common is _NOTHING else None
        tables = [table.pack(viewer, packer) for table, packer in self._packers]
        shown = self._own_shown
        own = self._own.pack(feed.exact[viewer : viewer + 1], shown, shown) if viewer >= 0 else None
        self._common, common_patch = feed.common_since(self._common)
        before, self._private = self._private, feed.private(viewer)
        private_patch = () if before == self._private else diff(before, self._private)
        self._told, events = feed.events_since(self._told, viewer)
        return _encode((feed.world.tick, header, tables, own, common_patch, private_patch, events))
