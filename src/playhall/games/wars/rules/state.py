"""A match in progress. `board.py` holds the changes that keep its indexes in step."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Final, Literal, TypeAlias

from msgspec import Struct, field

from playhall.games.wars.commanders import Commander, Power, PowerLevel, Stats
from playhall.games.wars.rules.actions import Action
from playhall.games.wars.rules.grid import grid_of
from playhall.games.wars.settings import Rules
from playhall.games.wars.tables import CONSTANTS, TERRAIN, TERRAIN_IDS, Terrain, UnitType, Weather
from playhall.kit.game import OMNISCIENT, PUBLIC, Json, Viewer

if TYPE_CHECKING:
    from playhall.games.wars.rules.reach import Reach
    from playhall.games.wars.rules.sheets import Sheet

Stun: TypeAlias = Literal["pending", "serving"]
DrawStance: TypeAlias = Literal["offered", "declined"]

ABOARD: Final = -1
"""The tile of a unit that is cargo, or gone."""

_GROUND: Final = {number: TERRAIN[meaning.kind] for number, meaning in TERRAIN_IDS.items()}
_PAYING: Final = tuple(kind for kind, terrain in TERRAIN.items() if terrain.income)


class Unit(Struct, eq=False):
    kind: UnitType
    seat: int
    hp: int
    fuel: int
    ammo: int
    waited: bool = False
    hidden: bool = False
    stun: Stun | None = None
    cargo: list["Unit"] = field(default_factory=list)
    tile: int = ABOARD
    lit: tuple[Sequence[int], Sequence[int]] = ((), ())
    """In fog: the tiles that it sees, and those among them whose cover it sees through."""

    def refill(self) -> None:
        self.fuel, self.ammo = self.kind.fuel, self.kind.ammo

    def with_cargo(self) -> Iterator["Unit"]:
        yield self
        for carried in self.cargo:
            yield from carried.with_cargo()


class Site(Struct, frozen=True):
    """A tile that can change: a property, a silo or a seam."""

    kind: str
    owner: int | None = None
    points: int = 0


class Co(Struct):
    commander: Commander
    meter: int = 0
    powers_used: int = 0

    def price(self, power: Power) -> int:
        rise = CONSTANTS.price_rise_percent * min(self.powers_used, CONSTANTS.most_price_rises)
        return power.stars * CONSTANTS.meter_per_star * (100 + rise) // 100

    def charge(self, amount: int) -> None:
        self.meter = min(self.meter + amount, self.price(self.commander.scop))


class Player(Struct, eq=False):
    co: Co
    country: str
    team: int
    tag_co: Co | None = None
    funds: int = 0
    power: PowerLevel | None = None
    out: int = 0
    """0 while playing; then 1 for the first seat beaten, 2 for the next."""
    draw: DrawStance | None = None
    partly_seen: bool = False
    """In a position taken from a view: more units may exist, so losing the known ones is no rout."""
    units: dict[int, Unit] = field(default_factory=dict)
    """On the board, by tile. Its order is an accident of history: sort it where order shows."""
    tiles: set[int] = field(default_factory=set)
    kinds: Counter[str] = field(default_factory=Counter)
    """How many properties of each kind it owns."""

    @property
    def stats(self) -> Stats:
        commander = self.co.commander
        return commander.day_to_day if self.power is None else commander.stats(self.power)

    @property
    def paying(self) -> int:
        return sum(self.kinds[kind] for kind in _PAYING)

    def price(self, kind: UnitType) -> int:
        return kind.cost * self.stats.cost_percent // 100

    def all_units(self) -> Iterator[Unit]:
        for unit in self.units.values():
            yield from unit.with_cargo()


class Outcome(Struct, frozen=True):
    reason: str
    winners: tuple[int, ...]


class State:
    """Sight belongs to teams. PUBLIC and OMNISCIENT stand as teams too, which have no units."""

    def __init__(
        self, name: str, terrain: Sequence[Sequence[int]], rules: Rules, players: list[Player]
    ) -> None:
        self.name = name
        self.terrain = [list(row) for row in terrain]
        """The map's ids. Never changed, so views and dumps share it."""
        self.rules = rules
        self.players = players
        self.teams = [player.team for player in players]
        self.grid = grid_of(len(terrain[0]), len(terrain))
        self.ground: list[Terrain] = [*map(_GROUND.__getitem__, chain.from_iterable(terrain))]
        self.occupants: list[Unit | None] = [None] * len(self.ground)
        self.sites: dict[int, Site] = {}
        self.seams: set[int] = set()
        self.day = 1
        self.seat = 0
        self.turn = 0
        self.day_weather: Weather = "clear" if rules.weather == "random" else rules.weather
        self.weather: Weather = self.day_weather
        self.weather_by: int | None = None
        self.outcome: Outcome | None = None

        self.audiences: dict[int, frozenset[Viewer]] = {
            team: frozenset(seat for seat, its in enumerate(self.teams) if its == team)
            for team in sorted(set(self.teams))
        } | {PUBLIC: frozenset([PUBLIC]), OMNISCIENT: frozenset([OMNISCIENT])}
        fogged = [team for team in self.audiences if team != OMNISCIENT and rules.fog]
        self.sight = {team: [0] * len(self.ground) for team in fogged}
        """For each tile, how many of the team's units see it."""
        self.close_sight = {team: [0] * len(self.ground) for team in fogged}
        self.remembered: dict[int, dict[int, Site]] = {team: {} for team in fogged}
        """Sites that changed out of a team's sight, as it last saw them."""

        # The rest are caches, and never part of the position.
        self.reaches: dict[tuple[int, int, int], Reach] = {}
        self.menus: dict[int, tuple[frozenset[int], list[Action]]] = {}
        """By a unit's tile: the tiles on which its legal actions depend, and those actions."""
        self.menu_enemies: frozenset[int] = frozenset()
        self.sheets: dict[int | str, Sheet] = {}
        self.site_json: dict[int, Json] = {}
        self.stale_sites: dict[int, set[int]] = {}

    def anything_changed(self) -> None:
        self.menus.clear()
        self.sheets.clear()

    def drop_menus(self, tiles: Collection[int]) -> None:
        for at in [at for at, (zone, _) in self.menus.items() if not zone.isdisjoint(tiles)]:
            del self.menus[at]

    def site_changed(self, tile: int) -> None:
        if self.menus:
            self.drop_menus((tile,))
        for stale in self.stale_sites.values():
            stale.add(tile)

    def team_of(self, viewer: Viewer) -> int:
        return self.teams[viewer] if viewer >= 0 else viewer

    def income(self, player: Player) -> int:
        return player.paying * (self.rules.funds_per_property + player.stats.income_bonus)
