"""The real server in a thread of the test's process, so that a test can move its clock and step its rooms."""

import asyncio
import inspect
import threading
from concurrent.futures import Future

from uvicorn.loops.auto import auto_loop_factory

from playhall.hall.clock import Clock
from playhall.hall.config import Config
from playhall.hall.hall import open_hall
from playhall.kit import find_game
from playhall.web.server import Server, listen
from tests.harness.clients import User


class MovableClock(Clock):
    ahead_s = 0

    def now(self):
        return super().now() + self.ahead_s

    def monotonic(self):
        return super().monotonic() + self.ahead_s


class LiveServer:
    """`games` are ids or Game objects, by default all that are installed; `config` are Config's fields."""

    def __init__(self, data, games=None, port=0, clock=None, **config):
        self.clock = clock or MovableClock()
        self._listener = listen("127.0.0.1", port)
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        if config.get("redis_url"):
            config.setdefault("node_url", self.url)
        self._config = Config(data=data, port=self.port, **config)
        self._games = games and [find_game(game) if isinstance(game, str) else game for game in games]
        self._ready = Future()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self):
        self._thread.start()
        self._ready.result()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        """As SIGTERM would."""
        self._server.should_exit = True
        self._thread.join()

    def call(self, function, *arguments):
        """Runs a function, plain or async, between two of the server's steps."""

        async def called():
            outcome = function(*arguments)
            return await outcome if inspect.isawaitable(outcome) else outcome

        return asyncio.run_coroutine_threadsafe(called(), self._loop).result()

    def advance(self, seconds):
        """Moves the hall's clock, and waits for all that falls due. Rooms take no steps for it."""
        self.clock.ahead_s += seconds
        self.call(self.hall.do_chores)
        self.settle()

    def settle(self):
        """Waits for the hall's background work: saves, bots' turns."""
        self.call(self.hall.tasks.settle, 300)

    def user(self, name):
        return User.register(self.url, name)

    def guest(self):
        return User.guest(self.url)

    def visitor(self):
        return User(self.url)

    def room(self, match_id):
        """Its `match` is the game's own object: change it only inside `call`."""
        return self.hall.rooms.get(match_id)

    def pause(self, match_id):
        self.call(self.room(match_id).pause)

    def resume(self, match_id):
        self.call(self.room(match_id).resume)

    def step(self, match_id, ticks=1):
        room = self.room(match_id)
        self.call(lambda: [room.step() for _ in range(ticks)])

    def _run(self):
        try:
            with self._listener, asyncio.Runner(loop_factory=auto_loop_factory()) as runner:
                runner.run(self._serve())
        except BaseException as error:
            if self._ready.done():
                raise
            self._ready.set_exception(error)

    async def _serve(self):
        self._loop = asyncio.get_running_loop()
        async with open_hall(self._config, self._games, self.clock) as self.hall:
            self._server = Server(self.hall, lambda: self._ready.set_result(None))
            self.app = self._server.app
            await self._server.serve([self._listener])
