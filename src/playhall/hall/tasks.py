"""Work that goes on in the background, and that shutdown waits for."""

import asyncio
from collections.abc import Coroutine, Sequence
from typing import Any

import structlog

from playhall.store import StoreUnavailable

log = structlog.get_logger()


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work, name=getattr(work, "__qualname__", None))
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    async def settle(self, timeout_s: float) -> None:
        """Wait for all, and for whatever they start; cancel what is left at the time limit."""
        try:
            async with asyncio.timeout(timeout_s):
                while self._running:
                    await asyncio.wait(self._running)
        except TimeoutError:
            log.error("unfinished work", tasks=[task.get_name() for task in self._running])
            for task in self._running:
                task.cancel()

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            report(task.get_name(), error)


async def stop_loops(loops: Sequence[asyncio.Task[None]]) -> None:
    """Cancels until they end: a database client may swallow a cancellation that meets a connection error."""
    while running := [loop for loop in loops if not loop.done()]:
        for loop in running:
            loop.cancel()
        await asyncio.wait(running, timeout=0.2)


def report(work: str, error: BaseException) -> None:
    """Log a failure that has nobody to be returned to. An absent store needs no traceback."""
    if isinstance(error, StoreUnavailable):
        log.warning("store unavailable", work=work, error=str(error))
    else:
        log.error("background work failed", work=work, exc_info=error)
