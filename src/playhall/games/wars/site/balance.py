"""How evenly a map treats its armies."""

import heapq
from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from playhall.games.wars.maps import GameMap, check_map
from playhall.games.wars.maps.checks import holdings
from playhall.games.wars.tables import FULL_HP, TERRAIN, TERRAIN_IDS, UNITS
from playhall.kit.errors import BadInput

Tile = tuple[int, int]

_BUILDERS = frozenset(unit.built_at for unit in UNITS.values())
_BY_SEA = 2
"""What a tile costs that foot soldiers must be carried over."""


class Share(Struct, frozen=True):
    country: str
    properties: int
    factories: int
    units: int
    army_value: int
    nearer: int
    """Neutral properties that this army's foot soldiers reach before any other's."""


class Balance(Struct, frozen=True):
    armies: list[Share]
    neutral: int
    contested: int
    """Neutral properties that no one army reaches first."""
    even: bool
    """Every army has, and is nearest to, the same properties. Starting units are left to the maker."""
    problem: str | None
    """Why the map cannot be played."""


def balance(game_map: GameMap) -> Balance:
    tiles = {(x, y): TERRAIN_IDS[id] for y, row in enumerate(game_map.terrain) for x, id in enumerate(row)}
    neutral = [at for at, tile in tiles.items() if TERRAIN[tile.kind].capturable and not tile.country]
    steps = {
        at: TERRAIN[tile.kind].cost["clear"].get("foot", _BY_SEA)
        for at, tile in tiles.items()
        if "air" in TERRAIN[tile.kind].cost["clear"]
    }
    starts = [(at, tile.country) for at, tile in tiles.items() if tile.country and tile.kind in _BUILDERS]
    building = {country for _, country in starts}
    starts += [((unit.x, unit.y), unit.country) for unit in game_map.units if unit.country not in building]
    first = _first_to_arrive(steps, starts)
    held = holdings(game_map)
    nearer: dict[str, Counter[str]] = {country: Counter() for country in held}
    for at in neutral:
        if len(first.get(at, ())) == 1:
            nearer[min(first[at])][tiles[at].kind] += 1
    armies = [_share(game_map, country, kinds, nearer[country].total()) for country, kinds in held.items()]
    fortunes = [(held[country], nearer[country]) for country in held]
    return Balance(
        armies=armies,
        neutral=len(neutral),
        contested=len(neutral) - sum(army.nearer for army in armies),
        even=all(fortune == fortunes[0] for fortune in fortunes),
        problem=_problem(game_map),
    )


def _share(game_map: GameMap, country: str, kinds: Counter[str], nearer: int) -> Share:
    values = [
        UNITS[unit.type].cost * unit.hp // FULL_HP for unit in game_map.units if unit.country == country
    ]
    return Share(
        country, kinds.total(), sum(kinds[kind] for kind in _BUILDERS), len(values), sum(values), nearer
    )


def _problem(game_map: GameMap) -> str | None:
    try:
        check_map(game_map)
    except BadInput as error:
        return str(error)
    return None


def _beside(x: int, y: int) -> Iterator[Tile]:
    yield from ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))


def _first_to_arrive(steps: dict[Tile, int], starts: list[tuple[Tile, str]]) -> dict[Tile, set[str]]:
    """For each tile one army, or two that tie."""
    frontier = sorted((0, at, country) for at, country in starts)
    soonest: dict[Tile, int] = {}
    first: dict[Tile, set[str]] = {}
    while frontier:
        cost, at, country = heapq.heappop(frontier)
        arrived = first.setdefault(at, set())
        if cost > soonest.setdefault(at, cost) or country in arrived or len(arrived) > 1:
            continue
        arrived.add(country)
        for step in _beside(*at):
            if step in steps:
                heapq.heappush(frontier, (cost + steps[step], step, country))
    return first
