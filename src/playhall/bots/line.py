"""A bot's socket: the hello, the heartbeat, and requests with their replies."""

import struct
from collections import deque
from contextlib import ExitStack
from typing import Any

import msgspec
from websockets.sync.client import connect

from playhall.kit import Json

PROTOCOL = 1
SILENT_AFTER_S = 15
FRAME_HEADER = struct.Struct("<BII")


class ServerError(Exception):
    """A refusal, with its HTTP status."""

    def __init__(self, status: int, detail: str) -> None:
        super().__init__(detail)
        self.status = status


class LinkLost(Exception):
    """The socket is gone, and the match may not be."""


class Line:
    def __init__(self, url: str, ticket: str) -> None:
        self._url = url
        self._ticket = ticket
        self._unread: deque[Json] = deque()
        self._last_id = 0

    def __enter__(self) -> "Line":
        with ExitStack() as opened:
            try:
                self._socket = opened.enter_context(
                    connect(self._url, max_size=None, max_queue=None, close_timeout=1)
                )
            except OSError as error:
                raise LinkLost(str(error)) from None
            self.send({"type": "hello", "protocol": PROTOCOL, "ticket": self._ticket, "views": True})
            self.welcome = self._receive()
            self._opened = opened.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def send(self, message: Json) -> None:
        self._socket.send(msgspec.json.encode(message), text=True)

    def send_commands(self, first: int, commands: list[Any]) -> None:
        self._socket.send(msgspec.msgpack.encode([first, commands]))

    def request(self, message: Json) -> None:
        self._last_id += 1
        self.send(message | {"id": self._last_id})

    def ask(self, message: Json) -> Any:
        """Whatever comes before the reply is kept for `news`."""
        self.request(message)
        while (reply := self._receive())["type"] != "reply":
            self._unread.append(reply)
        if "status" in reply:
            raise ServerError(reply["status"], reply["detail"])
        return reply["answer"]

    def news(self, wait: bool) -> list[Json]:
        """Everything that has arrived; with `wait`, at least one message."""
        if wait and not self._unread:
            self._unread.append(self._receive())
        while message := self._receive(wait=False):
            self._unread.append(message)
        unread, self._unread = self._unread, deque()
        return list(unread)

    def _receive(self, wait: bool = True) -> Json:
        while True:
            try:
                data = self._socket.recv(SILENT_AFTER_S if wait else 0)
            except TimeoutError:
                if wait:
                    raise LinkLost("The server fell silent") from None
                return {}
            if isinstance(data, bytes):
                _, tick, _ = FRAME_HEADER.unpack_from(data)
                return {
                    "type": "frame",
                    "tick": tick,
                    "patch": msgspec.msgpack.decode(data[FRAME_HEADER.size :]),
                }
            message: Json = msgspec.json.decode(data)
            if message["type"] == "beat":
                self.send({"type": "alive", "beat": message["beat"]})
            elif message["type"] != "bye":
                return message
            elif message["reason"] in ("replaced", "malformed"):
                raise ServerError(400, message["detail"])
            else:
                raise LinkLost(message["detail"])
