"""The state of one run, which the rules in the other modules read and change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Final, cast

from playhall.combat.hands import Gun, Hands
from playhall.combat.health import Health
from playhall.combat.projectiles import Projectiles
from playhall.games.arena.foundry import foundry
from playhall.games.arena.horde import Horde, capacity
from playhall.games.arena.pads import PAD_WALKER
from playhall.games.arena.scoring import Tally
from playhall.games.arena.settings import SEATS, ArenaSettings, Arm, Bonus, Breed, GunName
from playhall.kit.dice import Dice
from playhall.kit.game import Json
from playhall.world.level import Zone
from playhall.world.level_file import Vec
from playhall.world.world import World

PLAYER_SIDE: Final = 0
SHOVE: Final = 128
"""A button, beside those of `world.command`."""
GRENADE, BOLT, CANNON_SHELL = range(3)


@dataclass(slots=True)
class Fighter:
    seat: int
    name: str
    hands: Hands
    tally: Tally
    best: Json
    """The personal best from before this run."""
    joined_at: int
    arriving: bool = False
    """Nothing hurts a newcomer whose page is still loading."""
    down: bool = False
    felled_by: Breed | None = None
    """Whose blow last brought them down."""
    revived_ticks: int = 0
    """For how long someone has been helping them up."""
    shove_ticks: int = 0
    buttons: int = 0
    upgrades: dict[str, int] = field(default_factory=dict)
    stations_ready: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True)
class Drop:
    gun: GunName
    ammo: int
    at: Vec
    expires: int | None
    """None for one on a rack, which waits."""


@dataclass(slots=True)
class Trap:
    zone: Zone
    live_until: int = 0
    ready_at: int = 0
    owner: int = 0
    bitten: bool = False
    """Whether it has taken a boss's leg since it was set off."""


@dataclass(slots=True)
class Wave:
    number: int = 0
    waiting: list[Breed] = field(default_factory=list)
    rest_ends: int | None = None
    """None while it is being fought."""
    spawns_per_tick: float = 0.0
    spawns_due: float = 0.0


@dataclass(slots=True, frozen=True)
class Missile:
    damage: float
    blast_m: float
    origin: Vec
    fired_by: Breed | None
    """None for a player's."""
    bonuses: tuple[Bonus, ...] = ()
    """Those that its firer had earned at the trigger."""


def spot(point: Sequence[float]) -> list[float]:
    """A point as it is sent: to the centimetre."""
    return [round(float(value), 2) for value in point]


class Run:
    def __init__(self, settings: ArenaSettings, dice: Dice) -> None:
        self.settings, self.dice = settings, dice
        self.clock = 0
        """Ticks played. Unlike the world's tick, it stops for a pause."""
        self.world = World(foundry(), capacity(settings), settings.motion, PAD_WALKER)
        self.horde = Horde(self.world, settings)
        self.health = Health(settings.health, SEATS)
        self.missiles: Projectiles[Missile] = Projectiles(self.world, 64)
        self.fighters: dict[int, Fighter] = {}
        self.drops: list[Drop] = []
        self.traps = [Trap(zone) for zone in self.world.level.zones_tagged("trap")]
        self.wave = Wave()
        self.over = False
        self.listener: Callable[[Json], None] = lambda event: None

    def tell(self, kind: str, **facts: Any) -> None:
        self.listener({"type": kind, **facts})

    def standing(self) -> list[int]:
        return [seat for seat, fighter in self.fighters.items() if not fighter.down]

    def is_open(self, area: str) -> bool:
        return area == "hall" or area in self.world.switched_off

    def gun(self, name: GunName, ammo: int | None = None) -> Gun:
        gun = Gun.full(name, self.settings.weapons[name])
        gun.ammo = gun.ammo if ammo is None else ammo
        return gun

    def arm(self, gun: Gun) -> Arm:
        return self.settings.weapons[cast(GunName, gun.name)]

    def grown(self, per_wave: float) -> float:
        """The multiplier, in this wave, of something that grows by this share with each."""
        return 1 + per_wave * max(0, self.wave.number - 1)
