"""What can be tuned. settings.yaml has the defaults."""

from typing import Annotated, Final, Literal, TypeAlias, get_args

from msgspec import Meta, Struct, field

from playhall.combat.health import HealthTuning
from playhall.combat.weapons import WEAPONS, Share, Weapon
from playhall.world.walker import WalkTuning

MAX_PLAYERS: Final = 64
SQUAD_SIZE: Final = 4
Primary: TypeAlias = Literal["assault_rifle", "heavy_pistol", "grenade_launcher"]
GUNS: Final[tuple[str, ...]] = ("pistol", *get_args(Primary))
Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=600)]


class Timing(Struct, frozen=True, rename="kebab"):
    start_s: Seconds
    new_vip_s: Seconds
    respawn_s: Seconds
    protection_s: Seconds
    credit_s: Seconds
    combat_s: Seconds
    alarm_s: Seconds
    loud_s: Seconds
    ping_s: Seconds
    ping_rest_s: Seconds


class Settings(Struct, frozen=True, rename="kebab"):
    teams: Annotated[int, Meta(ge=2, le=16, title="Teams")]
    team_size: Annotated[int, Meta(ge=1, le=32, title="Players a team", description="At most 64 in all.")]
    target: Annotated[int, Meta(ge=1, le=100, title="VIP kills to win")]
    minutes: Annotated[float, Meta(ge=0.5, le=120, title="Minutes")]
    sudden_death_minutes: Annotated[float, Meta(ge=0, le=30, title="Minutes of sudden death")]
    level: Annotated[
        Literal["auto", "plaza", "old-town"],
        Meta(
            title="Level", description="Auto picks the plaza for up to 20 players, and the old town for more."
        ),
    ]
    bots: Annotated[bool, Meta(title="Bots fill empty seats")]
    bot_level: Annotated[Literal["easy", "normal", "hard"], Meta(title="Bot skill")]
    friendly_fire: Annotated[bool, Meta(title="Friendly fire")]
    timing: Timing
    own_blast_share: Share
    health: HealthTuning = HealthTuning()
    walk: WalkTuning = WalkTuning()
    weapons: dict[str, Weapon] = field(default_factory=lambda: {name: WEAPONS[name] for name in GUNS})

    def __post_init__(self) -> None:
        if self.seats > MAX_PLAYERS:
            raise ValueError(
                f"team-size {self.team_size} with {self.teams} teams makes {self.seats} players, "
                f"and the most is {MAX_PLAYERS}"
            )
        if set(self.weapons) != set(GUNS):
            raise ValueError(f"weapons must be exactly {', '.join(GUNS)}")

    @property
    def seats(self) -> int:
        return self.teams * self.team_size

    @property
    def level_name(self) -> str:
        return self.level if self.level != "auto" else "plaza" if self.seats <= 20 else "old-town"
