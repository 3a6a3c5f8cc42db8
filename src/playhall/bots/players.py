"""What a bot is: an object with one method, made afresh for each match."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias, runtime_checkable

from playhall.kit import Json


@runtime_checkable
class TurnPlayer(Protocol):
    def choose(self, view: Json, seat: int, legal: list[Json]) -> Json:
        """The next action. Any of `legal` can be returned as it is."""


@runtime_checkable
class TickPlayer(Protocol):
    def act(self, view: Json) -> tuple[Any, Sequence[Json]]:
        """This tick's command (the game's struct, or its fields in order) and any orders."""


Player: TypeAlias = TurnPlayer | TickPlayer
