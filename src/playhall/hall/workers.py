"""Worker processes, for anything that would keep Python busy while rooms must step."""

import asyncio
import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import Connection
from typing import TypeVar

from playhall.hall.errors import Unavailable

T = TypeVar("T")


class Workers:
    """Processes start on first use, and end when this closes or when the server dies."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._context = multiprocessing.get_context("spawn")
        self._lifeline, self._held_end = self._context.Pipe(duplex=False)
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        if self._held_end.closed:
            raise Unavailable("The server is stopping")
        if self._pool is None:
            self._pool = ProcessPoolExecutor(self._count, self._context, _start_worker, (self._lifeline,))
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, function, *arguments)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise Unavailable("A worker process stopped unexpectedly") from None

    def close(self) -> None:
        self._held_end.close()
        if self._pool:
            self._pool.shutdown(wait=False)
        self._lifeline.close()


def _start_worker(lifeline: Connection) -> None:
    def exit_with_server() -> None:
        with contextlib.suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=exit_with_server, daemon=True).start()
