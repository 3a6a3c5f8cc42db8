"""Work that must follow a stored change, and that only a serving node can do.

An errand is stored in the change's own commit. So a ban made from the command line closes sockets in the
server's process, and a crash halfway through deleting an account does not leave half of it behind.
"""

import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from playhall.hall.hall import Hall
from playhall.store import Collection, Conflict, Write

T = TypeVar("T")
Kind: TypeAlias = Literal["disconnect", "settle", "close"]
RETRY_AFTER_S = 60


class Errand(Struct, frozen=True):
    id: str
    kind: Kind
    target: str
    due_at: float


ERRANDS = Collection("errands", Errand, lambda errand: {"due": errand.due_at})


class Errands:
    def __init__(self, hall: Hall, serving: bool) -> None:
        self._hall = hall
        self._serving = serving
        self.doers: dict[Kind, Callable[[str], Awaitable[None]]] = {}
        """Each may be called twice for one errand."""

    async def after(self, change: Callable[[list[Write]], Awaitable[T]], target: str, *kinds: Kind) -> T:
        """Make a change that commits the writes it is given, then run these errands."""
        due_at = self._hall.clock.now() + (RETRY_AFTER_S if self._serving else 0)
        errands = [Errand(secrets.token_hex(8), kind, target, due_at) for kind in kinds]
        changed = await change([ERRANDS.put(errand.id, errand, None) for errand in errands])
        if self._serving:
            for errand in errands:
                await self._run(errand)
        return changed

    async def run_due(self) -> None:
        now = self._hall.clock.now()
        for stored in await self._hall.store.tagged(ERRANDS, "due", high=now):
            put_off = replace(stored.value, due_at=now + RETRY_AFTER_S)
            with suppress(Conflict):
                await self._hall.store.commit(ERRANDS.put(stored.id, put_off, stored.version))
                await self._run(stored.value)

    async def _run(self, errand: Errand) -> None:
        await self.doers[errand.kind](errand.target)
        await self._hall.store.commit(ERRANDS.delete(errand.id))
