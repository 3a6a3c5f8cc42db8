"""Toad: ride a lotus into the sky, chain kills on the way down, and land on the next island."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from playhall.games.toad import training
from playhall.games.toad.bot import Bot
from playhall.games.toad.match import Match
from playhall.games.toad.motion.state import Command
from playhall.games.toad.orders import Order
from playhall.games.toad.settings import Settings
from playhall.kit.dice import Dice
from playhall.kit.errors import BadInput
from playhall.kit.game import OMNISCIENT, About, Json
from playhall.kit.tick import TickGame


class Toad(TickGame[Settings, Command]):
    id = "toad"
    about = About(
        title="Toad",
        tagline="A frog, a lotus and 400 metres of sky. Chain kills all the way down.",
        rules=(
            "Hop to a lotus and it throws you above the clouds.",
            "Lock on to slow your fall, then lash, slam or grapple. Each enemy has its own weakness.",
            "Every kill in one fall is worth more than the last, and double if you use the weakness.",
            "Beat enough of the swarm and land on the next island. The heron waits at the end.",
            "Play alone or with up to seven friends: enemies and checkpoints are shared, scores are not.",
        ),
        controls=(
            ("W A S D", "Hop, lean and steer"),
            ("Mouse", "Turn the camera"),
            ("E", "Use a lotus; tongue"),
            ("Space", "Dash; kick off"),
            ("Shift", "Dive; belly slam"),
            ("Right click or F", "Lock on"),
            ("R", "Switch target"),
            ("Left click", "Sonic Lashes"),
            ("Q", "Croak"),
        ),
        pictures=("ride.webp", "lashes.webp", "heron.webp"),
        order=50,
    )
    static = Path(__file__).parent / "static"
    versus = False
    settings_type = Settings
    settings_file = Path(__file__).parent / "toad.yaml"
    host_settings = ("level", "carry_on", "max_players", "companions", "motion.breath_limited")
    command_type = Command
    order_type = Order
    observation_size = training.OBSERVATION_SIZE
    control_sizes = training.CONTROL_SIZES

    def seats(self, settings: Settings) -> int:
        return settings.max_players

    def warm(self, settings: Settings) -> None:
        match = self.exhibition(settings, 1, Dice(0))
        match.step({})
        for viewer in (0, OMNISCIENT):
            match.stream(viewer).frame()

    def setup(self, settings: Settings, dice: Dice) -> Match:
        return Match(settings, dice)

    def exhibition(self, settings: Settings, players: int | None, dice: Dice) -> Match:
        count = 1 if players is None else players
        if not 1 <= count <= settings.max_players:
            raise BadInput(f"Toad is for 1 to {settings.max_players} players, not {count}")
        level = "shallows" if settings.level == "next" else settings.level
        return Match(replace(settings, level=level, carry_on=False, companions=count), dice)

    def bot(self, level: str, dice: Dice) -> Bot:
        return Bot(dice)

    def observe(self, view: Json) -> Sequence[float]:
        return training.observe(view)

    def reward(self, before: Json, after: Json) -> float:
        return training.reward(before, after)

    def control(self, view: Json, controls: Sequence[int]) -> tuple[Command, Sequence[Json]]:
        return training.command(view, controls), ()


GAME = Toad()
