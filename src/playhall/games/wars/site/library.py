"""The maps that a server offers: those that ship, and those that people have added."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import Final

import msgspec

from playhall.ext import Forbidden, NotFound, Player, Venue
from playhall.games.wars.maps import DEFAULT_MAP, GameMap, bundled_maps, check_map
from playhall.games.wars.messages import quoted
from playhall.games.wars.site.words import say
from playhall.games.wars.tables import TERRAIN, TERRAIN_IDS
from playhall.kit import Json
from playhall.kit.errors import BadInput, Refused

LEAGUE_MAP: Final = "caustic-finale"
_LEAGUE_TERRAIN: Final = "03c4b96c6210106305fe65b1"
MAPS_PER_PLAYER: Final = 200
_KIND: Final = "map"
_FORMAT: Final = 1
_PREFIX_LETTERS: Final = 6
_BATCH: Final = 100


class Entry(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    map: GameMap
    owner: str | None = None
    """The account that added it; None for the operator's maps and those that ship."""
    added_at: float | None = None
    """None for a map that ships."""
    format: int = _FORMAT

    def may_change(self, player: Player | None) -> bool:
        return bool(player and self.added_at is not None and (player.admin or player.id == self.owner))


def layout(properties: Iterable[tuple[int, int, str]]) -> str:
    """Names an arrangement of properties (x, y, kind), which is all that a replay says of its map."""
    kept = sorted(place for place in properties if TERRAIN[place[2]].capturable)
    return hashlib.sha256(repr(kept).encode()).hexdigest()[:24]


def layout_of(game_map: GameMap) -> str:
    rows = enumerate(game_map.terrain)
    return layout((x, y, TERRAIN_IDS[id].kind) for y, row in rows for x, id in enumerate(row))


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text).casefold()
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def _slug(name: str) -> str:
    latin = "-".join(word for word in _words(name) if word.isascii())[:60].strip("-")
    return latin or f"map-{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:8]}"


def _terms(game_map: GameMap) -> list[str]:
    return _words(f"{game_map.name} {game_map.author}")


def _tags(entry: Entry) -> dict[str, float]:
    prefixes = {word[:n] for word in _terms(entry.map) for n in range(1, _PREFIX_LETTERS + 1)}
    names = [
        "all",
        f"players:{len(entry.map.countries)}",
        f"layout:{layout_of(entry.map)}",
        f"by:{entry.owner}",
    ]
    return dict.fromkeys([*names, *(f"word:{prefix}" for prefix in prefixes)], entry.added_at or 0)


def _read(document: Json) -> Entry:
    if document["format"] > _FORMAT:
        raise Refused(say("newer_map"))
    return msgspec.convert(document, Entry)


def _is_genuine(league: Entry) -> bool:
    """Anyone can upload a map under the league map's name, and only the real one may become the default."""
    terrain = hashlib.sha256(repr([list(row) for row in league.map.terrain]).encode()).hexdigest()
    units = [unit.type for unit in league.map.units]
    return league.owner is None or (terrain.startswith(_LEAGUE_TERRAIN) and units in ([], ["infantry"]))


def _bundled() -> list[Entry]:
    return [Entry(id=id, map=game_map) for id, game_map in bundled_maps().items()]


class Library:
    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._documents = venue.documents

    async def find(self, id: str) -> Entry | None:
        if id in bundled_maps():
            return Entry(id=id, map=bundled_maps()[id])
        document = await self._documents.get(_KIND, id)
        return _read(document) if document else None

    async def get(self, id: str) -> Entry:
        if entry := await self.find(id):
            return entry
        raise NotFound(say("no_such_map", name=quoted(id)))

    async def named(self, name: str) -> Entry | None:
        return await self.find(name) or await self.find(_slug(name))

    async def default(self) -> Entry:
        """The operator's `map` setting; failing that Caustic Finale, once imported; failing that our own."""
        chosen = self._venue.settings().map
        if isinstance(chosen, GameMap):
            return Entry(id="", map=chosen)
        found = await self.named(chosen) if chosen else None
        if found is None and (league := await self.find(LEAGUE_MAP)) and _is_genuine(league):
            return league
        return found or await self.get(DEFAULT_MAP)

    async def add(self, game_map: GameMap, owner: Player | None = None) -> Entry:
        """Adding one's own terrain again under the same name updates it; any other clash gets a new id."""
        check_map(game_map)
        if not game_map.name.strip():
            raise BadInput(say("map_needs_name"))
        owner_id = owner.id if owner else None
        slug = _slug(game_map.name)
        for number in count(1):
            id = slug if number == 1 else f"{slug}-{number}"
            entry = Entry(id=id, map=game_map, owner=owner_id, added_at=self._venue.now())
            found = await self.find(id)
            if found is None:
                await self._check_room(owner)
                if await self._put(entry, replace=False):
                    break
            elif found.map == game_map:
                return found
            elif found.added_at is not None and (found.owner, found.map.terrain) == (
                owner_id,
                game_map.terrain,
            ):
                await self._put(entry, replace=True)
                break
        return entry

    async def replace(self, id: str, game_map: GameMap, by: Player) -> Entry:
        """Matches hold their own copy of a map, so none is affected."""
        check_map(game_map)
        entry = msgspec.structs.replace(await self._changeable(id, by), map=game_map)
        await self._put(entry, replace=True)
        return entry

    async def remove(self, id: str, by: Player) -> None:
        await self._changeable(id, by)
        await self._documents.delete(_KIND, id)

    async def forget(self, player_id: str) -> None:
        while owned := await self._documents.tagged(_KIND, f"by:{player_id}"):
            for document in owned:
                await self._documents.delete(_KIND, document["id"])

    async def search(self, text: str = "", players: int = 0, offset: int = 0, limit: int = 24) -> list[Entry]:
        """Each word given must start a word of the name or author. Those that ship, then the newest."""
        wanted = _words(text)

        def fits(entry: Entry) -> bool:
            terms = _terms(entry.map)
            return players in (0, len(entry.map.countries)) and all(
                any(term.startswith(word) for term in terms) for word in wanted
            )

        tag = f"players:{players}" if players else "all"
        if wanted:
            tag = f"word:{max(wanted, key=len)[:_PREFIX_LETTERS]}"
        found = list(filter(fits, _bundled()))
        for skipped in count(0, _BATCH):
            batch = await self._documents.tagged(_KIND, tag, descending=True, offset=skipped, limit=_BATCH)
            found += filter(fits, map(_read, batch))
            if len(batch) < _BATCH or len(found) >= offset + limit:
                break
        return found[offset : offset + limit]

    async def laid_out(self, wanted: str) -> list[Entry]:
        """The maps whose `layout_of` is this, newest first."""
        added = await self._documents.tagged(_KIND, f"layout:{wanted}", descending=True, limit=8)
        return [*map(_read, added), *(entry for entry in _bundled() if layout_of(entry.map) == wanted)]

    async def _changeable(self, id: str, by: Player) -> Entry:
        entry = await self.get(id)
        if not entry.may_change(by):
            raise Forbidden(say("not_your_map"))
        return entry

    async def _check_room(self, owner: Player | None) -> None:
        if owner and await self._documents.tagged(
            _KIND, f"by:{owner.id}", offset=MAPS_PER_PLAYER - 1, limit=1
        ):
            raise Refused(say("too_many_maps", most=MAPS_PER_PLAYER))

    async def _put(self, entry: Entry, *, replace: bool) -> bool:
        document = msgspec.to_builtins(entry)
        return await self._documents.put(_KIND, entry.id, document, _tags(entry), replace=replace)
