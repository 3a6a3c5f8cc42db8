"""One seat's commands on their way from the socket to the step."""

from collections.abc import Callable
from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import Meta

from playhall.hall.messages import UNREADABLE
from playhall.kit import BadInput
from playhall.kit.tick import COMMAND_BUDGET_TICKS

Decode: TypeAlias = Callable[[bytes], tuple[int, list[Any]]]
MAX_PACKET_COMMANDS = 64
MAX_WAITING = 2 * COMMAND_BUDGET_TICKS
PACKET_COMMANDS = 2
"""Clients send two commands at a time; a backlog this short is played out one a tick, which is smoother."""


def packet_decoder(command_type: Any) -> Decode:
    """A packet is the number of its first command, and the commands."""
    commands = Annotated[list[command_type], Meta(max_length=MAX_PACKET_COMMANDS)]
    return msgspec.msgpack.Decoder(tuple[Annotated[int, Meta(ge=1, lt=2**31)], commands]).decode


class CommandQueue:
    """A seat earns one command a tick, so no client can live faster than the room."""

    __slots__ = ("_decode", "_spent_to", "ack", "waiting")

    def __init__(self, decode: Decode, tick: int) -> None:
        self.waiting: list[Any] = []
        self.ack = 0
        """The number of the last command that was stepped or dropped."""
        self._decode = decode
        self._spent_to = tick
        """The seat has earned a command for each tick after this one."""

    @property
    def received(self) -> int:
        return self.ack + len(self.waiting)

    def restart(self) -> None:
        """A new socket numbers its commands from 1. The budget stays, so reconnecting gains nothing."""
        self.waiting, self.ack = [], 0

    def receive(self, packet: bytes) -> None:
        try:
            first, commands = self._decode(packet)
        except UNREADABLE as error:
            raise BadInput(f"The commands are malformed: {error}") from None
        waiting = self.waiting
        if repeated := self.ack + len(waiting) + 1 - first:
            if repeated < 0:
                waiting.clear()
                self.ack = first - 1
            else:
                commands = commands[repeated:]
        waiting += commands
        if len(waiting) > MAX_WAITING:
            self.ack += len(waiting) - MAX_WAITING
            del waiting[:-MAX_WAITING]

    def take(self, tick: int) -> list[Any]:
        """This tick's commands. Call it at most once a tick, and only if some are waiting."""
        if self._spent_to < tick - COMMAND_BUDGET_TICKS:
            self._spent_to = tick - COMMAND_BUDGET_TICKS
        waiting = self.waiting
        count = 1 if len(waiting) <= PACKET_COMMANDS else min(tick - self._spent_to, len(waiting) - 1)
        self._spent_to += count
        self.ack += count
        self.waiting = waiting[count:]
        return waiting[:count]
