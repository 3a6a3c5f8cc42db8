"""Starter, as the hall sees it."""

from pathlib import Path

from playhall.kit import About, BadInput, Dice, TickGame

from .bot import Chaser, Run
from .rules import SEATS, Scramble, Settings


class Scrambling(TickGame[Settings, Run]):
    id = "starter"
    about = About(
        title="Starter",
        tagline="Open the most chests before time runs out.",
        rules=("Each chest holds from 1 to 5 coins.", "The most coins wins."),
        controls=(("W A S D or arrows", "Run"),),
    )
    static = Path(__file__).parent / "static"
    settings_type = Settings
    host_settings = ("seconds", "bots")
    command_type = Run

    def seats(self, settings: Settings) -> int:
        return SEATS

    def setup(self, settings: Settings, dice: Dice) -> Scramble:
        return Scramble(settings, dice)

    def exhibition(self, settings: Settings, players: int | None, dice: Dice) -> Scramble:
        if players and players > SEATS:
            raise BadInput(f"At most {SEATS} can play")
        return Scramble(Settings(settings.seconds, bots=players or 3), dice, started=True)

    def bot(self, level: str, dice: Dice) -> Chaser:
        return Chaser(dice)


GAME = Scrambling()
