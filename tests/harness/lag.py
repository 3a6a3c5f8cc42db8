"""A slow link to a test server: a loopback proxy that delays every byte and keeps their order."""

import asyncio
import contextlib
import random
import threading


class LaggyLink:
    """Stands in for the server wherever only its `url` is used: `tabs.play(link, ...)`, `user.at(link.url)`.

    Each way takes half of `round_trip_ms`, give or take up to half of `jitter_ms`.
    """

    def __init__(self, server, round_trip_ms=150, jitter_ms=20, seed=1):
        self.round_trip_ms, self.jitter_ms = round_trip_ms, jitter_ms
        self._server_port = server.port
        self._dice = random.Random(seed)
        self._connections = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self._listener = self._call(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.port = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._listener.close)
        self.cut()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def cut(self):
        """Drops every open connection, with whatever is on its way. New ones are still accepted."""
        self._call(self._drop_connections())

    def _call(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _drop_connections(self):
        for connection in self._connections:
            connection.cancel()
        await asyncio.gather(*self._connections, return_exceptions=True)

    def _connect(self, reader, writer):
        connection = self._loop.create_task(self._relay(reader, writer))
        self._connections.add(connection)
        connection.add_done_callback(self._connections.discard)

    async def _relay(self, from_client, to_client):
        with contextlib.closing(to_client), contextlib.suppress(OSError, ExceptionGroup):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
            with contextlib.closing(to_server):
                async with asyncio.TaskGroup() as tasks:
                    for reader, writer in ((from_client, to_server), (from_server, to_client)):
                        under_way = asyncio.Queue()
                        tasks.create_task(self._take(reader, under_way))
                        tasks.create_task(self._deliver(under_way, writer))

    async def _take(self, reader, under_way):
        while True:
            data = await reader.read(1 << 16)
            delay_ms = (self.round_trip_ms + self._dice.uniform(-self.jitter_ms, self.jitter_ms)) / 2
            under_way.put_nowait((self._loop.time() + delay_ms / 1000, data))
            if not data:
                return

    async def _deliver(self, under_way, writer):
        while True:
            due, data = await under_way.get()
            await asyncio.sleep(due - self._loop.time())
            if not data:
                writer.close()
                return
            writer.write(data)
            await writer.drain()
