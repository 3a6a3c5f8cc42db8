"""The shape of arena.yaml."""

from typing import Annotated, Final, Literal, TypeAlias, get_args

from msgspec import Meta, Struct

from playhall.combat.health import HealthTuning
from playhall.combat.weapons import Figure, Share, Weapon
from playhall.world.walker import Amount, WalkTuning

SEATS: Final = 8
Breed: TypeAlias = Literal[
    "grunt", "melee_grunt", "small_spider", "screecher", "turret_spider", "giant_spider"
]
GunName: TypeAlias = Literal["pistol", "heavy_pistol", "assault_rifle", "grenade_launcher", "short_rifle"]
Role: TypeAlias = Literal["gunner", "brawler", "diver", "boss"]
Area: TypeAlias = Literal["yard", "casting", "coolant", "armoury"]
Bonus: TypeAlias = Literal[
    "headshot",
    "sliding",
    "airborne",
    "target_airborne",
    "point_blank",
    "long_shot",
    "multi_kill",
    "trap",
    "screecher_blast",
]
BREEDS: Final[tuple[Breed, ...]] = get_args(Breed)
ROLES: Final[tuple[Role, ...]] = get_args(Role)
GUN_NAMES: Final[tuple[GunName, ...]] = get_args(GunName)
Count: TypeAlias = Annotated[int, Meta(ge=1, le=5000)]
Points: TypeAlias = Annotated[int, Meta(ge=0, le=10**9)]
Positive: TypeAlias = Annotated[float, Meta(gt=0, le=10**9)]


class Section(Struct, frozen=True, rename="kebab"):
    pass


class Motion(WalkTuning, frozen=True):
    pad_m_s: Amount = 17.0


class Arm(Weapon, frozen=True):
    worth: Figure = 1.0
    """Bots carry and fire the weapons that are worth the most."""
    slays: bool = False
    """It kills with one shot, or takes every leg off a boss. Stations and benches do nothing for it."""


class Revive(Section, frozen=True):
    reach_m: Figure
    hold_s: Positive
    health: Positive


class Shove(Section, frozen=True):
    damage: Positive
    reach_m: Figure
    interval_s: Positive
    push_m_s: Figure


class DropRules(Section, frozen=True):
    weights: dict[GunName, Figure]
    ammo_share: Share
    lasts_s: Figure
    reach_m: Figure

    def __post_init__(self) -> None:
        if not any(self.weights.values()):
            raise ValueError("weights must give some weapon a chance")


class Enemy(Section, frozen=True):
    role: Role
    """A gunner shoots, a brawler strikes from close by, a diver flies and explodes, and a boss has legs."""
    points: Points
    health: Positive
    speed_m_s: Figure
    radius_m: Annotated[float, Meta(ge=0.1, le=3)]
    height_m: Annotated[float, Meta(ge=0.2, le=5)]
    damage: Figure
    reach_m: Figure
    """It starts an attack from this near."""
    hold_m: Figure
    """It comes no nearer than this to a player that it can see."""
    warning_s: Positive
    rest_s: Figure
    drop_chance: Share
    from_wave: Count
    weight: Figure = 0.0
    """Its share of the enemies that fill a wave."""
    escorts_per_wave: Figure = 0.0
    """Above 0 it is a mini-boss, too heavy to shove: one comes at first, and this many more each wave."""
    head_m: Figure = 0.0
    warning_pace: Share = 0.0
    """The share of its speed that it keeps while it warns."""
    spread_deg: Figure = 0.0
    shot_m_s: Amount = 20.0
    blast_m: Figure = 0.0
    blast_damage: Figure = 0.0
    """What a diver's blast does to other enemies, at its centre."""

    @property
    def heavy(self) -> bool:
        return self.role == "boss" or self.escorts_per_wave > 0

    def __post_init__(self) -> None:
        if self.role == "boss" and (self.weight or self.escorts_per_wave):
            raise ValueError("role boss comes once in its wave, so it takes no weight or escorts-per-wave")


class Boss(Section, frozen=True):
    every_waves: Count
    legs: Annotated[int, Meta(ge=1, le=8)]
    leg_health: Positive
    salvo: Annotated[int, Meta(ge=1, le=8)]
    salvo_gap_m: Figure
    """Its shells land in a row, this far apart."""
    stomp_m: Figure
    spawn_stretch: Positive
    """How many times longer the rest of its wave takes to arrive."""


class EnemyPad(Section, frozen=True):
    speed_m_s: Amount
    tilt_deg: Annotated[float, Meta(ge=0, le=80)]


class WaveRules(Section, frozen=True):
    sizes: Annotated[tuple[Count, ...], Meta(min_length=1)]
    growth: Count
    """Enemies added by each wave after those listed."""
    per_extra_player: Figure
    health_per_wave: Figure
    damage_per_wave: Figure
    first_rest_s: Figure
    rest_s: Figure
    spawn_s: Positive
    """How long the first wave takes to arrive; later ones take longer, by the square root of their growth."""
    most_alive: Count
    attackers: Count
    attackers_per_extra_player: Figure


class ScoreRules(Section, frozen=True):
    chain_s: Figure
    speed_step: Figure
    most_speed: Annotated[float, Meta(ge=1, le=100)]
    drain_per_s: Figure
    most_style: Annotated[float, Meta(ge=1, le=100)]
    point_blank_m: Figure
    long_shot_m: Figure
    bonuses: dict[Bonus, Figure]


class TrapRules(Section, frozen=True):
    live_s: Positive
    cooldown_s: Figure
    reset_price: Points


class StationRules(Section, frozen=True):
    cooldown_s: Figure


class UpgradeRules(Section, frozen=True):
    first_price: Annotated[int, Meta(ge=1, le=10**9)]
    price_growth: Annotated[float, Meta(ge=1, le=10)]
    damage_step: Figure


class ArenaSettings(Section, frozen=True):
    bots: Annotated[int, Meta(ge=0, le=SEATS - 1, title="Bot team-mates")]
    bot_level: Annotated[Literal["easy", "normal", "hard"], Meta(title="Bot skill")]
    health: HealthTuning
    revive: Revive
    shove: Shove
    motion: Motion
    weapons: dict[GunName, Arm]
    drops: DropRules
    enemies: dict[Breed, Enemy]
    boss: Boss
    enemy_pad: EnemyPad
    waves: WaveRules
    score: ScoreRules
    gates: dict[Area, Points]
    traps: TrapRules
    stations: StationRules
    upgrades: UpgradeRules
    mending_per_s: Figure
    """Health given by the coolant pool."""

    def __post_init__(self) -> None:
        if not any(enemy.weight and enemy.from_wave == 1 for enemy in self.enemies.values()):
            raise ValueError("enemies must include one with a weight and from-wave 1")
