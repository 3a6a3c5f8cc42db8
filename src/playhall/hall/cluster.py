"""The directory of nodes, and calls from one node to another. A lone node uses neither."""

import asyncio
import secrets
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from playhall.hall.errors import REFUSALS, Unavailable
from playhall.hall.relay import Relay
from playhall.kit import Json
from playhall.store import Collection

if TYPE_CHECKING:
    from playhall.hall.hall import Hall

DEAD_AFTER_S = 10
CALL_TIMEOUT_S = 120
"""Long enough for a node to compile a game's kernels. A call to a node that dies fails sooner."""
ACKNOWLEDGE_TIMEOUT_S = 5


class Node(Struct, frozen=True):
    url: str | None
    load: float
    accepting: bool
    seen_at: float


NODES = Collection("nodes", Node)


class Cluster:
    def __init__(self, hall: "Hall") -> None:
        self.node = secrets.token_hex(4)
        self.shared = hall.config.redis_url is not None
        self._hall = hall
        self._relay: Relay | None = None
        self._nodes: dict[str, Node] = {}
        self._calls: dict[str, asyncio.Queue[Json]] = {}
        self._in_touch_since = self._beat_at = hall.clock.now()

    async def start(self, hall_id: str) -> None:
        if self._hall.config.redis_url:
            self._hall.bus.subscribe(f"node:{self.node}", self._receive)
            self._relay = Relay(self._hall.config.redis_url, hall_id, self.node, self._hall.bus)
            await self._relay.start()
            await self.sweep()

    async def stop(self) -> None:
        if self._relay:
            await self._relay.stop()
            await self._hall.store.commit(NODES.delete(self.node))

    def is_dead(self, node: str) -> bool:
        """After an outage of the store every node looks dead, so judge only from an unbroken watch."""
        watched = self._hall.clock.now() - self._in_touch_since > DEAD_AFTER_S
        return node != self.node and (not self.shared or (watched and node not in self._nodes))

    async def url_of(self, node: str) -> str | None:
        if node == self.node:
            return self._hall.config.node_url
        stored = await self._hall.store.get(NODES, node)
        return stored.value.url if stored else None

    async def place(self) -> str:
        """The least loaded node that takes new rooms."""
        nodes = self._nodes | {self.node: self._own_entry()}
        willing = [node for node in nodes if nodes[node].accepting]
        if not willing:
            raise Unavailable("The server has no room for another match just now. Try again shortly.")
        return min(willing, key=lambda node: (nodes[node].load, node != self.node))

    async def sweep(self) -> None:
        if not self.shared:
            return
        store = self._hall.store
        await store.commit(NODES.put(self.node, self._own_entry(), None))
        listed = {stored.id: stored.value async for stored in store.scan(NODES)}
        now = self._hall.clock.now()
        if now - self._beat_at > DEAD_AFTER_S / 2:
            self._in_touch_since = now
        self._beat_at = now
        self._nodes = {node: entry for node, entry in listed.items() if now - entry.seen_at < DEAD_AFTER_S}
        await store.commit(*(NODES.delete(node) for node in listed if self.is_dead(node)))

    async def call(self, node: str, request: Json) -> Any:
        call_id = secrets.token_hex(8)
        replies = self._calls[call_id] = asyncio.Queue()
        try:
            self._hall.bus.publish(f"node:{node}", {"call": call_id, "from": self.node, "request": request})
            reply = await asyncio.wait_for(replies.get(), ACKNOWLEDGE_TIMEOUT_S)
            if "working" in reply:
                reply = await asyncio.wait_for(replies.get(), CALL_TIMEOUT_S)
        except TimeoutError:
            raise Unavailable("The server that runs this room is not answering") from None
        finally:
            del self._calls[call_id]
        if "refusal" in reply:
            raise next(kind for kind in REFUSALS if kind.__name__ == reply["refusal"])(reply["detail"])
        return reply["answer"]

    def _own_entry(self) -> Node:
        rooms = self._hall.rooms
        return Node(self._hall.config.node_url, rooms.fullness(), rooms.accepting(), self._hall.clock.now())

    def _receive(self, message: Json) -> None:
        if "request" in message:
            self._hall.tasks.spawn(self._answer(message))
        elif replies := self._calls.get(message["call"]):
            replies.put_nowait(message)

    async def _answer(self, message: Json) -> None:
        def reply(**fields: object) -> None:
            self._hall.bus.publish(f"node:{message['from']}", {"call": message["call"], **fields})

        reply(working=True)
        try:
            reply(answer=await self._hall.rooms.answer(message["request"]))
        except REFUSALS as error:
            kind = next(kind for kind in REFUSALS if isinstance(error, kind))
            reply(refusal=kind.__name__, detail=str(error))
        except Exception:
            reply(refusal=Unavailable.__name__, detail="The room failed")
            raise
