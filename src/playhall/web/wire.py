"""Sockets: picows on uvicorn's port. All use of either package's unpromised names is in this file."""

import asyncio
import logging
import socket
from typing import Any
from urllib.parse import urlsplit

from picows import (
    WSAutoPingStrategy,
    WSCloseCode,
    WSFrame,
    WSListener,
    WSMsgType,
    WSTransport,
    WSUpgradeRequest,
)
from picows.picows import WSProtocol  # type: ignore[attr-defined]
from uvicorn.server import ServerState

from playhall.hall.hall import Hall
from playhall.hall.messages import MAX_MESSAGE_BYTES
from playhall.hall.session import Session
from playhall.web.metrics import TRAFFIC

SEND_BUFFER_BYTES = 64 * 1024
"""Small, so that a stalled reader shows in our own queue and not after megabytes in the kernel's."""
MAX_BACKLOG_BYTES = 1024 * 1024
COPIED_BYTES = 8192
"""For a longer message, picows's `send` queues the header without copying it, and the next overwrites it."""
HEADER_ROOM_BYTES = 14
CLOSE_WITHIN_S = 2
BINARY, TEXT = WSMsgType.BINARY, WSMsgType.TEXT

# picows logs every connection, and every client's protocol error, through this.
quiet = logging.getLogger("playhall.wire")
quiet.setLevel(logging.ERROR)


class Socket(WSListener):
    """The `Link` of one session."""

    __slots__ = (
        "_backed_up",
        "_fragments",
        "_fragments_type",
        "_hall",
        "_lent",
        "_protocol",
        "_session",
        "_transport",
    )

    def __init__(self, hall: Hall, protocol: "Upgrade") -> None:
        super().__init__()
        self._hall = hall
        self._protocol = protocol
        self._session: Session | None = None
        self._lent: socket.socket | None = None
        self._fragments: bytearray | None = None
        self._fragments_type = TEXT
        self._backed_up = False

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport = transport
        self._session = self._hall.sessions.open(self)

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        session, self._session = self._session, None
        if session:
            session.closed()

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        session, kind = self._session, frame.msg_type
        if session is None:
            return
        TRAFFIC.received_bytes += frame.payload_size
        if kind == BINARY and frame.fin:
            session.on_binary(frame.get_payload_as_bytes())
        elif kind == TEXT and frame.fin:
            session.on_text(frame.get_payload_as_bytes())
        elif kind == WSMsgType.CLOSE:
            self.close()
        elif kind in (BINARY, TEXT, WSMsgType.CONTINUATION):
            self._gather(session, frame)

    def lend(self) -> int | None:
        transport = self._transport.underlying_transport
        if transport.is_closing():
            return None
        transport.pause_reading()
        lent: socket.socket = transport.get_extra_info("socket").dup()
        self._lent = lent
        return lent.fileno()

    def read(self) -> bool:
        protocol, allowance = self._protocol, MAX_MESSAGE_BYTES
        while allowance > 0 and self._lent:
            room = protocol.get_buffer(-1)
            try:
                size = self._lent.recv_into(room, 0, socket.MSG_DONTWAIT)
            except OSError as error:
                return isinstance(error, BlockingIOError)
            if not size:
                return False
            allowance = allowance - size if size == len(room) else 0
            protocol.buffer_updated(size)
        return True

    def reclaim(self) -> None:
        if self._lent:
            self._lent.close()
        self._lent, transport = None, self._transport.underlying_transport
        if not transport.is_closing():
            transport.resume_reading()

    def pause_writing(self) -> None:
        self._backed_up = True

    def resume_writing(self) -> None:
        self._backed_up = False

    def send_text(self, data: bytes) -> None:
        self.send_binary(data, TEXT)

    def send_binary(self, data: bytes, kind: WSMsgType = BINARY) -> None:
        transport = self._transport
        if self._backed_up and transport.underlying_transport.get_write_buffer_size() > MAX_BACKLOG_BYTES:
            transport.disconnect(graceful=False)
            return
        TRAFFIC.sent_bytes += len(data)
        if len(data) <= COPIED_BYTES:
            transport.send(kind, data)
        else:
            transport.send_reuse_external_bytearray(
                kind, bytearray(HEADER_ROOM_BYTES) + data, HEADER_ROOM_BYTES
            )

    def close(self) -> None:
        transport = self._transport
        transport.send_close(WSCloseCode.OK)
        transport.disconnect()
        if transport.underlying_transport.get_write_buffer_size():
            asyncio.get_running_loop().call_later(CLOSE_WITHIN_S, transport.underlying_transport.abort)

    def shut_down(self) -> None:
        if self._session:
            self._session.end("restart", "The server is restarting.")

    def _gather(self, session: Session, frame: WSFrame) -> None:
        if self._fragments is None:
            self._fragments, self._fragments_type = bytearray(), frame.msg_type
        self._fragments += frame.get_payload_as_bytes()
        if len(self._fragments) > MAX_MESSAGE_BYTES:
            session.end("malformed", f"A message has at most {MAX_MESSAGE_BYTES} bytes")
        elif frame.fin:
            whole, self._fragments = bytes(self._fragments), None
            (session.on_binary if self._fragments_type == BINARY else session.on_text)(whole)


class Upgrade(WSProtocol):  # type: ignore[misc]
    """What uvicorn's `ws=` takes, once `hall` is bound."""

    def __init__(self, hall: Hall, server_state: ServerState, **_: Any) -> None:
        paths = {b"/socket", f"{hall.config.prefix}/socket".encode()}

        def admit(request: WSUpgradeRequest) -> Socket | None:
            return Socket(hall, self) if urlsplit(request.path).path in paths else None

        super().__init__(
            host_port=None,
            ws_path=None,
            is_client_side=False,
            ws_listener_factory=admit,
            logger=quiet,
            disconnect_on_exception=True,
            websocket_handshake_timeout=10,
            enable_auto_ping=False,
            auto_ping_idle_timeout=0,
            auto_ping_reply_timeout=0,
            auto_ping_strategy=WSAutoPingStrategy.PING_WHEN_IDLE,
            enable_auto_pong=True,
            max_frame_size=MAX_MESSAGE_BYTES,
            extra_headers=None,
            read_buffer_init_size=2048,
        )
        self._connections: set[Any] = server_state.connections

    def connection_made(self, transport: asyncio.Transport) -> None:
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER_BYTES)
        self._connections.add(self)
        super().connection_made(transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._connections.discard(self)
        super().connection_lost(error)

    def data_received(self, data: bytes) -> None:
        """uvicorn hands the upgrade request over this way; picows itself reads into its own buffer."""
        while data:
            room = self.get_buffer(len(data))
            size = min(len(room), len(data))
            room[:size], data = data[:size], data[size:]
            self.buffer_updated(size)

    def retire(self, within: float) -> None:
        """A socket has no way to ask its client to move."""

    def shutdown(self) -> None:
        if self.listener:
            self.listener.shut_down()
        else:
            self.transport.disconnect()
