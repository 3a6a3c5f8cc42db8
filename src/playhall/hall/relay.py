"""Carries the bus between nodes through Redis or Valkey."""

import asyncio
import contextlib

import msgspec
import structlog
from redis.asyncio import Redis
from redis.exceptions import RedisError

from playhall.hall.bus import Bus
from playhall.hall.errors import Unavailable
from playhall.hall.tasks import stop_loops
from playhall.kit import BadInput, Json

RETRY_S = 0.5
OUTBOX_LIMIT = 10_000
log = structlog.get_logger()


class Relay:
    def __init__(self, url: str, hall_id: str, node: str, bus: Bus) -> None:
        try:
            self._redis = Redis.from_url(url, socket_connect_timeout=3, health_check_interval=5)
        except ValueError:
            raise BadInput("A Redis address starts with redis://, rediss:// or unix://") from None
        # Pub/sub ignores database numbers, so halls that share a server are told apart by channel.
        self._channel = f"playhall:{hall_id}"
        self._node = node
        self._bus = bus
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue(OUTBOX_LIMIT)
        self._subscribed = asyncio.Event()
        self._pumps: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        try:
            await self._redis.ping()
        except (RedisError, OSError) as error:
            raise Unavailable(f"Cannot reach Redis: {error}") from None
        self._pumps = [asyncio.create_task(self._listen()), asyncio.create_task(self._speak())]
        self._bus.relay = self._queue
        await self._subscribed.wait()

    async def stop(self) -> None:
        self._bus.relay = None
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._outbox.join(), 2)
        await stop_loops(self._pumps)
        await self._redis.aclose()

    def _queue(self, topic: str, message: Json) -> None:
        with contextlib.suppress(asyncio.QueueFull):
            self._outbox.put_nowait(msgspec.json.encode([self._node, topic, message]))

    async def _speak(self) -> None:
        while True:
            packet = await self._outbox.get()
            with contextlib.suppress(RedisError, OSError):
                await self._redis.publish(self._channel, packet)
            self._outbox.task_done()

    async def _listen(self) -> None:
        while True:
            try:
                async with self._redis.pubsub() as subscription:
                    await subscription.subscribe(self._channel)
                    while True:
                        if packet := await subscription.get_message(timeout=2):
                            self._subscribed.set()
                            self._receive(packet)
            except (RedisError, OSError) as error:
                log.warning("redis unavailable", error=str(error))
                await asyncio.sleep(RETRY_S)

    def _receive(self, packet: Json) -> None:
        if packet["type"] == "message":
            node, topic, message = msgspec.json.decode(packet["data"])
            if node != self._node:
                self._bus.deliver(topic, message)
