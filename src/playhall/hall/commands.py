"""One seat's commands on their way from the socket to the step."""

from collections.abc import Sequence
from typing import Any

from playhall.kit.tick import COMMAND_BUDGET_TICKS

MAX_WAITING = 2 * COMMAND_BUDGET_TICKS
PACKET_COMMANDS = 2
"""Clients send two commands at a time; a backlog this short is played out one a tick, which is smoother."""


class CommandQueue:
    """A seat earns one command a tick, so no client can live faster than the room."""

    __slots__ = ("_budget", "_received", "_waiting")

    def __init__(self) -> None:
        self._waiting: list[Any] = []
        self._received = 0
        self._budget = 0

    @property
    def ack(self) -> int:
        """The number of the last command that was stepped or dropped."""
        return self._received - len(self._waiting)

    def restart(self) -> None:
        """A new socket numbers its commands from 1. The budget stays, so reconnecting gains nothing."""
        self._waiting, self._received = [], 0

    def receive(self, first: int, commands: Sequence[Any]) -> None:
        repeated = self._received + 1 - first
        if repeated:
            if repeated < 0:
                self._waiting.clear()
                self._received = first - 1
            else:
                commands = commands[repeated:]
        self._received += len(commands)
        self._waiting += commands
        del self._waiting[:-MAX_WAITING]

    def take(self) -> list[Any]:
        """This tick's commands."""
        if self._budget < COMMAND_BUDGET_TICKS:
            self._budget += 1
        waiting = self._waiting
        if not waiting:
            return []
        if len(waiting) <= PACKET_COMMANDS:
            self._budget -= 1
            return [waiting.pop(0)]
        count = min(self._budget, len(waiting) - 1)
        self._budget -= count
        self._waiting = waiting[count:]
        return waiting[:count]
