"""Reads a running room's sockets once a tick, just before the step that needs their commands.

Left to the event loop, each packet would wake the process, and waking costs several times what reading does.
Windows has no `poll`, and its loop is always in the middle of a read, so there the loop keeps its sockets.
"""

import select
from typing import Protocol


class Source(Protocol):
    def lend(self) -> int | None:
        """Stop the event loop reading, and give a descriptor to poll; None if the connection is closing."""

    def read(self) -> bool:
        """Take in what has arrived. False if the connection has ended, which is the loop's to deal with."""

    def reclaim(self) -> None: ...


class Intake:
    def __init__(self) -> None:
        self._poll = select.poll() if hasattr(select, "poll") else None
        self._sources: dict[int, Source] = {}

    def add(self, source: Source) -> None:
        if self._poll and (descriptor := source.lend()) is not None:
            self._sources[descriptor] = source
            self._poll.register(descriptor, select.POLLIN)

    def remove(self, source: Source) -> None:
        for descriptor, lent in list(self._sources.items()):
            if self._poll and lent is source:
                self._poll.unregister(descriptor)
                self._sources.pop(descriptor).reclaim()

    def read(self) -> None:
        for descriptor, _ in self._poll.poll(0) if self._poll else ():
            if (source := self._sources.get(descriptor)) and not source.read():
                self.remove(source)

    def close(self) -> None:
        for source in list(self._sources.values()):
            self.remove(source)
