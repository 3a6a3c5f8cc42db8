"""Everything that a match remembers. The rules that change it are in the modules beside this one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final, Literal

from playhall.combat.hands import Hands
from playhall.combat.health import Health
from playhall.combat.projectiles import Projectiles
from playhall.combat.weapons import ticks
from playhall.games.vip.levels import level
from playhall.games.vip.settings import Settings
from playhall.kit.dice import Dice
from playhall.kit.game import OMNISCIENT, Json, Result, Viewer
from playhall.world.level_file import Vec
from playhall.world.roster import Roster
from playhall.world.world import World

NEVER: Final = -(2**40)


@dataclass(slots=True, frozen=True)
class Wound:
    """The last harm that an enemy did to someone."""

    by: "Player" = field(repr=False)
    team: int
    source: Vec
    tick: int


@dataclass(slots=True, eq=False)
class Player:
    seat: int
    team: int
    squad: int
    hands: Hands | None = None
    """None while not deployed."""
    vip_kills: int = 0
    kills: int = 0
    deaths: int = 0
    deploys: int = 0
    shots: int = 0
    spawn_yaw: float = 0.0
    deploy_at: int = 0
    protected_until: int = 0
    fired_at: int = NEVER
    pinged_at: int = NEVER
    wound: Wound | None = None
    placed_by_host: bool = False

    @property
    def alive(self) -> bool:
        return self.hands is not None


@dataclass(slots=True)
class Team:
    number: int
    score: int = 0
    vip: int | None = None
    last_vip: int | None = None
    draw_at: int = 0
    """While there is no VIP, the tick from which one may be drawn."""
    alarmed_at: int = NEVER
    pinged_until: dict[int, int] = field(default_factory=dict)


class Fiesta:
    def __init__(
        self, settings: Settings, dice: Dice, tell: Callable[[Json, frozenset[Viewer] | None], None]
    ) -> None:
        self.settings, self.dice, self.tell = settings, dice, tell
        self.world = World(level(settings.level_name), settings.seats, settings.walk)
        self.roster = Roster(settings.seats, dice)
        self.health = Health(settings.health, settings.seats)
        self.grenades = Projectiles[str](self.world, 2 * settings.seats)
        self.players: dict[int, Player] = {}
        self.teams = [Team(number) for number in range(settings.teams)]
        self.phase: Literal["waiting", "playing", "overtime", "over"] = "waiting"
        self.phase_ends_at = ticks(settings.timing.start_s)
        self.winner: int | None = None
        self.result: Result | None = None

    def members(self, team: int) -> list[Player]:
        return [player for player in self.players.values() if player.team == team]

    def take_out(self, player: Player) -> None:
        """End a player's life in the world, for whatever reason."""
        player.hands = None
        self.world.remove(player.seat)
        for team in self.teams:
            team.pinged_until.pop(player.seat, None)

    def is_vip(self, player: Player) -> bool:
        return self.teams[player.team].vip == player.seat

    def within(self, tick: int, seconds: float) -> bool:
        """Whether that tick was less than so long ago."""
        return self.world.tick - tick < ticks(seconds)

    def after(self, seconds: float) -> int:
        return self.world.tick + ticks(seconds)

    def tell_team(self, team: int, data: Json) -> None:
        self.tell(data, frozenset([OMNISCIENT, *(player.seat for player in self.members(team))]))
