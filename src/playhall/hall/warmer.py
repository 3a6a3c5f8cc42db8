"""Gets a tick game ready to step without holding up the rooms that are running."""

import asyncio
from typing import Any

from playhall.hall.catalog import AnyTickGame
from playhall.hall.workers import Workers


class Warmer:
    def __init__(self) -> None:
        self.compile_apart = False
        """Compile in another process first, which fills the cache on disk; this one then only loads it."""
        self._compiling: dict[str, asyncio.Task[None]] = {}
        self._one_at_a_time = asyncio.Lock()

    async def warm(self, game: AnyTickGame, settings: Any) -> None:
        if self.compile_apart:
            if game.id not in self._compiling:
                self._compiling[game.id] = asyncio.create_task(_compile(game, settings))
            await asyncio.wait([self._compiling[game.id]])
        async with self._one_at_a_time:
            await asyncio.to_thread(game.warm, settings)

    def close(self) -> None:
        for task in self._compiling.values():
            task.cancel()


async def _compile(game: AnyTickGame, settings: Any) -> None:
    worker = Workers(1)
    try:
        # A failure here shows again, with its cause, when the server itself warms the game.
        await asyncio.gather(worker.run(game.warm, settings), return_exceptions=True)
    finally:
        worker.close()
