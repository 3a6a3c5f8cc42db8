"""What can be asked of a real-time room, from its own node or from another."""

from typing import TypeAlias

from msgspec import Struct

from playhall.ext import Player


class Join(Struct, tag=True):
    player: Player
    friend: int | None = None


class Remove(Struct, tag=True):
    seat: int
    kick: bool


class AddBot(Struct, tag=True):
    level: str


class Close(Struct, tag=True):
    reason: str


class Look(Struct, tag=True):
    """The tick, and the view of this player's seat if they have one."""

    player: str | None


RoomCall: TypeAlias = Join | Remove | AddBot | Close | Look
