"""What each game keeps for each account: preferences, personal bests, coins."""

from collections.abc import Mapping

from msgspec import Struct

from playhall.kit import Json
from playhall.store import Collection, Store, Write

REMEMBERED_KEYS = 32


class Profile(Struct, frozen=True):
    data: Json = {}
    keys: tuple[str, ...] = ()
    """Those of the latest changes: a write that timed out is sent again, and must count once."""


PROFILES = Collection("profiles", Profile)


class Profiles:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def get(self, game_id: str, player_id: str) -> Json:
        stored = await self._store.get(PROFILES, f"{player_id}:{game_id}")
        return stored.value.data if stored else {}

    async def of_player(self, player_id: str) -> dict[str, Json]:
        """By game."""
        found = self._store.scan(PROFILES, f"{player_id}:")
        return {stored.id.removeprefix(f"{player_id}:"): stored.value.data async for stored in found}

    async def erasure(self, player_id: str) -> list[Write]:
        return [PROFILES.delete(f"{player_id}:{game_id}") for game_id in await self.of_player(player_id)]

    async def change(
        self,
        game_id: str,
        player_id: str,
        put: Json,
        add: Mapping[str, int] | None = None,
        key: str | None = None,
    ) -> Json:
        """See `playhall.kit.Keep`. Returns the profile as it then stands."""

        def changed(old: Profile | None) -> Profile:
            old = old or Profile()
            sums = {name: old.data.get(name, 0) + amount for name, amount in (add or {}).items()}
            if key in old.keys or any(total < 0 for total in sums.values()):
                return old
            return Profile(old.data | put | sums, (*old.keys, key)[-REMEMBERED_KEYS:] if key else old.keys)

        return (await self._store.update(PROFILES, f"{player_id}:{game_id}", changed)).data
