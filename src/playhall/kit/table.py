"""A tick match with outside players and no server: for tournaments, training and tests."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

import msgspec

from playhall.kit.dice import Dice
from playhall.kit.errors import Refused
from playhall.kit.game import Json, Result
from playhall.kit.tick import Entrant, RoundOver, TickGame

Move: TypeAlias = tuple[Any, Sequence[Json]]
"""A command, as the game's struct or as its fields in order, and any orders."""


class TickTable:
    """It checks moves as the hall does. A game that plays round after round ends here with its first."""

    def __init__(self, game: TickGame[Any, Any], settings: Any, dice: Dice, players: int) -> None:
        self.match = game.setup(settings, dice)
        self.seats = [self.match.join(Entrant(f"Player {n + 1}", host=n == 0)) for n in range(players)]
        self.result: Result | None = None
        self.ticks = 0
        self._game = game
        for seat in self.seats:
            self.match.link(seat, True)

    def submit(self, seat: int, move: Move) -> Any:
        """Carries out the orders, passing over any that is refused, and returns the command, checked."""
        command, orders = move
        for order in orders:
            with suppress(Refused):
                self.match.order(seat, msgspec.convert(msgspec.to_builtins(order), self._game.order_type))
        return msgspec.convert(msgspec.to_builtins(command), self._game.command_type)

    def step(self, commands: Mapping[int, Any]) -> None:
        self.match.step({seat: [command] for seat, command in commands.items()})
        self.ticks += 1
        rounds = [request.result for request in self.match.requests() if isinstance(request, RoundOver)]
        self.result = self.match.result() or next(iter(rounds), None)
