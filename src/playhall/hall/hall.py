"""One node's services, put together."""

import asyncio
import contextlib
import hashlib
import os
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable

from playhall.ext import Player, Venue
from playhall.hall.bus import Bus
from playhall.hall.catalog import AnyGame, Catalog, installed_games
from playhall.hall.chat import Chat
from playhall.hall.clock import Clock
from playhall.hall.cluster import Cluster
from playhall.hall.config import Config
from playhall.hall.lobby import Lobby
from playhall.hall.matches import Matches
from playhall.hall.profiles import Profiles
from playhall.hall.referees import Referees
from playhall.hall.replays import Replays
from playhall.hall.results import Results
from playhall.hall.rooms import Rooms
from playhall.hall.service_time import ServiceTime
from playhall.hall.sessions import Sessions
from playhall.hall.tasks import Tasks, report, stop_loops
from playhall.hall.venue import GameVenue
from playhall.hall.workers import Workers
from playhall.store import NEW, Collection, Conflict, Store, StoreUnavailable, open_store
from playhall.store.copying import check_whole

SECRETS = Collection("secrets", str)
SAVES_WITHIN_S = 30


class Hall:
    def __init__(self, config: Config, store: Store, catalog: Catalog, clock: Clock, secret: bytes) -> None:
        self.config = config
        self.store = store
        self.catalog = catalog
        self.clock = clock
        self.secret = secret
        """Random, and the same on every node."""
        self.stopping = False
        self.tasks = Tasks()
        self.bus = Bus()
        self.workers = Workers(max(1, min(4, (os.cpu_count() or 2) - 1)))
        self.service_time = ServiceTime(store, clock)
        self.matches = Matches(store, self.bus)
        self.results = Results(store)
        self.profiles = Profiles(store)
        self.chat = Chat(store, self.bus, clock)
        self.cluster = Cluster(self)
        self.lobby = Lobby(self)
        self.referees = Referees(self)
        self.rooms = Rooms(self)
        self.replays = Replays(self)
        self.sessions = Sessions(self)
        self.chores: list[Callable[[], Awaitable[object]]] = [
            self.cluster.sweep,
            self.referees.sweep,
            self.rooms.sweep,
            self.lobby.sweep,
        ]
        """Each is run once a second."""
        self.find_player: Callable[[str], Awaitable[Player | None]] | None = None
        """Looks an account up by its id; set by whatever keeps the accounts."""
        self._loops: list[asyncio.Task[None]] = []

    def venue(self, game_id: str) -> Venue:
        return GameVenue(self, game_id)

    async def player(self, remembered: Player) -> Player:
        """The account as it is now, if that is known."""
        return (await self.find_player(remembered.id) if self.find_player else None) or remembered

    async def start(self) -> None:
        await self.service_time.load()
        await self.cluster.start(hashlib.sha256(self.secret).hexdigest()[:16])
        await self.do_chores()
        # Two loops, so that a slow store delays no heartbeat.
        self._loops = [
            asyncio.create_task(_each_second(job)) for job in (self.do_chores, self.sessions.sweep)
        ]

    async def do_chores(self) -> None:
        for chore in self.chores:
            try:
                await chore()
            except Exception as error:
                report(getattr(chore, "__qualname__", "chore"), error)

    async def drain(self, hurry: Callable[[], bool] = lambda: False) -> None:
        """Take no new rooms, give the running ones `drain_s` to end, and close the rest."""
        self.stopping = True
        until = self.clock.monotonic() + self.config.drain_s
        while len(self.rooms) and self.clock.monotonic() < until and not hurry():  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        for room in self.rooms:
            room.close("The server is restarting. The match does not count, and no rating was changed.")

    async def stop(self) -> None:
        """Returns once every save has been made."""
        await self.drain(hurry=lambda: True)
        await stop_loops(self._loops)
        for session in self.sessions:
            session.end("restart", "The server is restarting.")
        self.rooms.warmer.close()
        self.workers.close()
        await self.tasks.settle(SAVES_WITHIN_S)
        with contextlib.suppress(StoreUnavailable):
            await self.cluster.stop()
            await self.service_time.save()


@contextlib.asynccontextmanager
async def open_hall(
    config: Config, games: Iterable[AnyGame] | None = None, clock: Clock | None = None
) -> AsyncIterator[Hall]:
    """A hall on its store, not yet started: enough for a command that only reads and writes data."""
    store = await open_store(config.data, config.store_url)
    try:
        await check_whole(store)
        catalog = Catalog(installed_games() if games is None else games, config.data)
        hall = Hall(config, store, catalog, clock or Clock(), await _secret(store))
        with contextlib.closing(hall.workers):
            yield hall
    finally:
        await store.close()


async def _secret(store: Store) -> bytes:
    while (stored := await store.get(SECRETS, "hall")) is None:
        with contextlib.suppress(Conflict):
            await store.commit(SECRETS.put("hall", secrets.token_hex(32), NEW))
    return bytes.fromhex(stored.value)


async def _each_second(job: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(1)
        await job()
