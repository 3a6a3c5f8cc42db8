"""For writing bots that play on a running server. docs/bots.md is the guide."""

from playhall.bots.client import Client
from playhall.bots.line import ServerError
from playhall.bots.players import TickPlayer, TurnPlayer
from playhall.bots.script import main
from playhall.bots.sitting import Ending

__all__ = ["Client", "Ending", "ServerError", "TickPlayer", "TurnPlayer", "main"]
