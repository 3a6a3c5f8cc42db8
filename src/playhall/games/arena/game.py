"""Arena's definition."""

from collections.abc import Sequence
from itertools import combinations
from pathlib import Path

from playhall.games.arena import training
from playhall.games.arena.bot import ArenaBot
from playhall.games.arena.foundry import STATIC, giant_routes, routes
from playhall.games.arena.match import ArenaMatch, Pause
from playhall.games.arena.settings import BREEDS, SEATS, ArenaSettings
from playhall.kit.dice import Dice
from playhall.kit.errors import BadInput
from playhall.kit.game import OMNISCIENT, About, Json
from playhall.kit.tick import TickGame
from playhall.world.command import WalkCommand
from playhall.world.warming import warm_kernels


class Arena(TickGame[ArenaSettings, WalkCommand]):
    id = "arena"
    about = About(
        title="Arena",
        tagline="Hold a burning foundry against endless waves, alone or with up to seven friends.",
        rules=(
            "Survive the waves. Every fifth brings a giant spider: shoot off its legs, then its core.",
            "Kills pay more when they come quickly and in style: sliding, airborne, in the head, by trap.",
            "Points open four gates, upgrade weapons and reset traps. Spending never lowers your score.",
            "There is no reloading. Carry two weapons, and walk over dropped ones for ammo.",
            "Hold the use key beside a downed friend to revive them. The run ends when all are down.",
        ),
        controls=(
            ("W A S D, mouse", "Move and look"),
            ("Left and right click", "Fire and aim"),
            ("Shift, C, Space", "Sprint, slide and jump"),
            ("E", "Buy, refill, take a weapon or revive"),
            ("Q or wheel", "Switch weapon"),
            ("F", "Shove"),
            ("Esc", "Menu; pauses a solo run"),
        ),
        pictures=("boss.webp", "horde.webp", "trap.webp"),
        order=30,
    )
    static = STATIC
    versus = False
    bot_levels = ("easy", "normal", "hard")
    settings_type = ArenaSettings
    settings_file = Path(__file__).with_name("arena.yaml")
    host_settings = ("bots", "bot-level")
    command_type = WalkCommand
    order_type = Pause
    observation_size = training.OBSERVATION_SIZE
    control_sizes = training.CONTROL_SIZES

    def seats(self, settings: ArenaSettings) -> int:
        return SEATS

    def warm(self, settings: ArenaSettings) -> None:
        warm_kernels()
        for count in range(len(settings.gates) + 1):
            for opened in map(frozenset[str], combinations(settings.gates, count)):
                routes(opened)
                giant_routes(opened)
        match = self.exhibition(settings, 1, Dice("warm"))
        match.run.horde.add(BREEDS[0], (0.0, 0.0, 9.0))
        stream = match.stream(OMNISCIENT)
        for _ in range(12):
            match.step({})
        stream.frame()

    def setup(self, settings: ArenaSettings, dice: Dice) -> ArenaMatch:
        match = ArenaMatch(settings, dice)
        for _ in range(settings.bots):
            match.add_bot(settings.bot_level)
        return match

    def exhibition(self, settings: ArenaSettings, players: int | None, dice: Dice) -> ArenaMatch:
        if players is not None and not 1 <= players <= SEATS:
            raise BadInput(f"Arena takes 1 to {SEATS} players, not {players}")
        match = ArenaMatch(settings, dice, needs_people=False)
        for _ in range(players or 1):
            match.add_bot(settings.bot_level)
        return match

    def bot(self, level: str, dice: Dice) -> ArenaBot:
        return ArenaBot(level, dice)

    def observe(self, view: Json) -> Sequence[float]:
        return training.observe(view)

    def reward(self, before: Json, after: Json) -> float:
        return training.reward(before, after)

    def control(self, view: Json, controls: Sequence[int]) -> tuple[WalkCommand, Sequence[Json]]:
        return training.control(view, controls), ()


GAME = Arena()
