"""The bytes that a tick game sends to one viewer."""

from collections.abc import Callable
from typing import Protocol

import msgspec

from playhall.kit.game import Json
from playhall.kit.patches import diff


class Stream(Protocol):
    """The first frame is whole; each later one may describe only what changed since the one before.

    Frames arrive in order and none is lost: after a break the hall opens a new stream. It may skip asking
    while a reader is behind, and it drops a stream without notice, so a match keeps no hold on one.
    """

    def frame(self) -> bytes: ...


class ViewStream:
    """Frames that are MessagePack patches of a JSON view, starting from an empty object."""

    def __init__(self, view: Callable[[], Json]) -> None:
        self._view = view
        self._sent: Json = {}

    def frame(self) -> bytes:
        before, self._sent = self._sent, self._view()
        return msgspec.msgpack.encode(diff(before, self._sent))
