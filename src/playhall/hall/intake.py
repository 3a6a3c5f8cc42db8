"""Reads a running room's sockets once a tick, just before the step that needs their commands.

Left to the event loop, each packet would wake the process, and waking costs several times what reading does.
"""

import selectors
from typing import Protocol


class Source(Protocol):
    def lend(self) -> int | None:
        """Stop the event loop reading, and give the descriptor; None where only the loop can read."""

    def read(self) -> bool:
        """Take in what has arrived. False if the connection has ended, which is the loop's to deal with."""

    def reclaim(self) -> None: ...


class Intake:
    def __init__(self) -> None:
        self._selector = selectors.DefaultSelector()
        self._lent: dict[Source, int] = {}

    def add(self, source: Source) -> None:
        if (descriptor := source.lend()) is not None:
            self._lent[source] = descriptor
            self._selector.register(descriptor, selectors.EVENT_READ, source)

    def remove(self, source: Source) -> None:
        if source in self._lent:
            self._selector.unregister(self._lent.pop(source))
            source.reclaim()

    def read(self) -> None:
        for key, _ in self._selector.select(0) if self._lent else ():
            if (source := key.data) in self._lent and not source.read():
                self.remove(source)

    def close(self) -> None:
        for source in list(self._lent):
            self.remove(source)
        self._selector.close()
