"""What a game is written against."""

from playhall.kit.dice import Dice
from playhall.kit.errors import BadInput, NotYourTurn, Refused
from playhall.kit.finding import find_game
from playhall.kit.game import OMNISCIENT, PUBLIC, About, Event, Game, Json, Result, Standing, Viewer
from playhall.kit.settings import load_data, load_settings
from playhall.kit.streams import Stream
from playhall.kit.tick import (
    TICKS_PER_S,
    ChatCommand,
    Entrant,
    Keep,
    Reload,
    Request,
    RoundOver,
    Say,
    TickBot,
    TickGame,
    TickMatch,
)
from playhall.kit.turn import TurnGame

__all__ = [
    "OMNISCIENT",
    "PUBLIC",
    "TICKS_PER_S",
    "About",
    "BadInput",
    "ChatCommand",
    "Dice",
    "Entrant",
    "Event",
    "Game",
    "Json",
    "Keep",
    "NotYourTurn",
    "Refused",
    "Reload",
    "Request",
    "Result",
    "RoundOver",
    "Say",
    "Standing",
    "Stream",
    "TickBot",
    "TickGame",
    "TickMatch",
    "TurnGame",
    "Viewer",
    "find_game",
    "load_data",
    "load_settings",
]
