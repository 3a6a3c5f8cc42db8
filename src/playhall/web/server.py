"""Runs a hall's site and sockets on one port."""

import socket
from collections.abc import Callable
from functools import partial
from typing import Any, cast

import uvicorn

from playhall.hall.hall import Hall
from playhall.kit import BadInput
from playhall.web.app import create_app
from playhall.web.wire import Upgrade

BACKLOG = 2048


def listen(host: str, port: int) -> socket.socket:
    """Bound before anything else starts, so that a taken port is reported at once and port 0 is known."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        raise BadInput(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port.") from None


class Server(uvicorn.Server):
    def __init__(self, hall: Hall, on_ready: Callable[[], None]) -> None:
        self.hall = hall
        self.app = create_app(hall)
        self._on_ready = on_ready
        config = uvicorn.Config(
            self.app,
            ws=cast(Any, partial(Upgrade, hall)),
            forwarded_allow_ips=hall.config.trusted_proxies,
            log_config=None,
            access_log=False,
            server_header=False,
            backlog=BACKLOG,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=10,
        )
        super().__init__(config)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self.hall.start()
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """The site stays up while rooms play out; a second Ctrl+C ends the wait."""
        await self.hall.drain(hurry=lambda: self.force_exit)
        await super().shutdown(sockets)
        await self.hall.stop()

    def handle_exit(self, sig: int, frame: Any) -> None:
        """Unlike uvicorn's own, this does not raise the signal again: the store has still to be closed."""
        self.force_exit, self.should_exit = self.should_exit, True
