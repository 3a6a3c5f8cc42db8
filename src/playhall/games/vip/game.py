"""VIP Fiesta: kill the other teams' VIPs and protect yours."""

from collections.abc import Sequence

from msgspec.structs import replace

from playhall.combat.weapons import WEAPONS
from playhall.games.vip import contest, training
from playhall.games.vip.bot import Bot
from playhall.games.vip.levels import STATIC, level
from playhall.games.vip.match import VipMatch
from playhall.games.vip.orders import Order
from playhall.games.vip.route import chart
from playhall.games.vip.settings import MAX_PLAYERS, Settings
from playhall.kit.dice import Dice
from playhall.kit.errors import BadInput
from playhall.kit.game import About, Json
from playhall.kit.tick import TickGame
from playhall.world.command import WalkCommand
from playhall.world.pilot import SKILLS
from playhall.world.warming import warm_kernels


class VipFiesta(TickGame[Settings, WalkCommand]):
    id = "vip"
    about = About(
        title="VIP Fiesta",
        tagline="Up to sixteen teams, one festival town. Hunt their VIPs and keep yours alive.",
        rules=(
            "Every team has one VIP, whom everyone can see through walls. The rest are bodyguards.",
            "Killing an enemy VIP scores a point. Five seconds later that team has a new one.",
            "The first team to ten wins, or the leader after fifteen minutes. A tie goes to sudden death.",
        ),
        controls=(
            ("W A S D, mouse", "Move and look"),
            ("Left click, right click", "Fire, aim"),
            ("Shift, C, Space", "Sprint, slide, jump"),
            ("R, Q", "Reload, switch weapon"),
            ("F", "Ping an enemy for your team"),
            ("Tab", "Scoreboard"),
        ),
        pictures=("plaza.webp", "wheel.webp", "old-town.webp"),
        order=20,
    )
    static = STATIC
    bot_levels = tuple(SKILLS)
    settings_type = Settings
    settings_file = STATIC.with_name("settings.yaml")
    host_settings = (
        "teams",
        "team-size",
        "target",
        "minutes",
        "sudden-death-minutes",
        "level",
        "bots",
        "bot-level",
        "friendly-fire",
    )
    command_type = WalkCommand
    order_type = Order
    observation_size = training.OBSERVATION_SIZE
    control_sizes = training.CONTROL_SIZES

    def seats(self, settings: Settings) -> int:
        return settings.seats

    def warm(self, settings: Settings) -> None:
        warm_kernels()
        chart(level(settings.level_name))

    def setup(self, settings: Settings, dice: Dice) -> VipMatch:
        match = VipMatch(settings, dice)
        for _ in range(settings.seats if settings.bots else 0):
            match.add_bot(settings.bot_level)
        return match

    def exhibition(self, settings: Settings, players: int | None, dice: Dice) -> VipMatch:
        players = settings.seats if players is None else players
        if not 2 <= players <= MAX_PLAYERS:
            raise BadInput(f"VIP Fiesta takes 2 to {MAX_PLAYERS} players")
        if players != settings.seats:
            teams = min(16, max(2, -(-players // settings.team_size)))
            teams = next(n for n in range(teams, 1, -1) if n * -(-players // n) <= MAX_PLAYERS)
            settings = replace(settings, teams=teams, team_size=-(-players // teams))
        match = VipMatch(settings, dice)
        for _ in range(players):
            match.add_bot(settings.bot_level)
        contest.start(match.fiesta)
        return match

    def bot(self, level: str, dice: Dice) -> Bot:
        if level not in SKILLS:
            raise BadInput(f"A bot is {', '.join(SKILLS)}")
        return Bot(level, dice, WEAPONS)

    def observe(self, view: Json) -> Sequence[float]:
        return training.observe(view)

    def reward(self, before: Json, after: Json) -> float:
        return training.reward(before, after)

    def control(self, view: Json, controls: Sequence[int]) -> tuple[WalkCommand, Sequence[Json]]:
        return training.control(view, controls)


GAME = VipFiesta()
