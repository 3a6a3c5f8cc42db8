"""Fishing Point Battle: catch the most points before time runs out, and spoil everyone else's fishing."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from playhall.games.fishing import training
from playhall.games.fishing.bot import AnglerBot
from playhall.games.fishing.commands import CHAT_COMMANDS
from playhall.games.fishing.match import FishingMatch
from playhall.games.fishing.orders import Order
from playhall.games.fishing.route import step_toward
from playhall.games.fishing.settings import Settings
from playhall.games.fishing.skills import BOT_LEVELS
from playhall.games.fishing.strings import text
from playhall.kit import About, BadInput, Dice, Json, TickGame
from playhall.world.command import WalkCommand
from playhall.world.warming import warm_kernels

_FOLDER = Path(__file__).parent
_EXHIBITION_ANGLERS = 6


class Fishing(TickGame[Settings, WalkCommand]):
    id = "fishing"
    about = About(
        title="Fishing Point Battle",
        tagline="Five minutes, one lake, and rivals with ink bombs.",
        rules=(
            "Cast, watch the fish swim up, and strike when the float dives. Too early scares it off.",
            "Each catch within 10 seconds of the last builds a combo that pays up to double.",
            "Bubbles bring bites sooner. The bonus spot, beacons and Golden Time multiply your points.",
            "Catches bring items: blind, freeze, cut and trap your rivals.",
            "The top three earn emeralds, which buy rod and float colours.",
        ),
        controls=(
            ("Click or tap", "Cast at the water, strike, or use a sign"),
            ("W A S D", "Walk"),
            ("Drag, or Q and E", "Turn the camera"),
            ("1 2 3", "Use an item where you point"),
            ("Enter", "Chat, and /fpb commands"),
        ),
        pictures=("lake.webp", "golden-time.webp"),
        order=40,
    )
    static = _FOLDER / "static"
    bot_levels = BOT_LEVELS
    settings_type = Settings
    settings_file = _FOLDER / "fishing.yaml"
    host_settings = (
        "game.default-duration",
        "game.min-players",
        "game.countdown-seconds",
        "game.contests",
        "golden-time.enabled",
        "bots.fill-to",
        "bots.skill",
    )
    command_type = WalkCommand
    order_type = Order
    chat_commands = CHAT_COMMANDS
    observation_size = training.OBSERVATION_SIZE
    control_sizes = training.CONTROL_SIZES

    def seats(self, settings: Settings) -> int:
        return settings.game.max_players

    def warm(self, settings: Settings) -> None:
        warm_kernels()
        step_toward((0.0, 0.0, 0.0), self.setup(settings, Dice(0)).room.venue.fishspot)

    def setup(self, settings: Settings, dice: Dice) -> FishingMatch:
        return FishingMatch(settings, dice)

    def exhibition(self, settings: Settings, players: int | None, dice: Dice) -> FishingMatch:
        most = settings.game.max_players
        players = min(_EXHIBITION_ANGLERS, most) if players is None else players
        if not 1 <= players <= most:
            raise BadInput(text("bad-players", most=most))
        once = replace(
            settings, game=replace(settings.game, contests=1), bots=replace(settings.bots, fill_to=0)
        )
        match = FishingMatch(once, dice)
        for _ in range(players):
            match.add_bot(settings.bots.skill)
        match.room.play_unattended()
        return match

    def bot(self, level: str, dice: Dice) -> AnglerBot:
        if level not in BOT_LEVELS:
            raise BadInput(text("no-such-level", levels=", ".join(BOT_LEVELS)))
        return AnglerBot(level, dice)

    def observe(self, view: Json) -> Sequence[float]:
        return training.observe(view)

    def control(self, view: Json, controls: Sequence[int]) -> tuple[WalkCommand, Sequence[Json]]:
        return training.control(view, controls)

    def reward(self, before: Json, after: Json) -> float:
        return training.reward(before, after)


GAME = Fishing()
