"""One tick of a walking player's input. The twin is world/command.ts."""

import math
from typing import Annotated, Final, TypeAlias

from msgspec import Meta, Struct

JUMP: Final = 1
SPRINT: Final = 2
SLIDE: Final = 4
FIRE: Final = 8
AIM: Final = 16
USE: Final = 32
RELOAD: Final = 64
"""Buttons. The bits from 128 to 32768 are a game's own."""

STICK: Final = 127
ANGLE_UNIT_RAD: Final = math.tau / 65536
PITCH_LIMIT: Final = 16200
SEEN_PER_TICK: Final = 16

Stick: TypeAlias = Annotated[int, Meta(ge=-STICK, le=STICK)]
Yaw: TypeAlias = Annotated[int, Meta(ge=0, le=65535)]
Pitch: TypeAlias = Annotated[int, Meta(ge=-PITCH_LIMIT, le=PITCH_LIMIT)]
Buttons: TypeAlias = Annotated[int, Meta(ge=0, le=65535)]
Seen: TypeAlias = Annotated[int, Meta(ge=0, le=2**40)]


class WalkCommand(Struct, frozen=True, array_like=True, gc=False):
    forward: Stick = 0
    right: Stick = 0
    yaw: Yaw = 0
    pitch: Pitch = 0
    buttons: Buttons = 0
    slot: Annotated[int, Meta(ge=0, le=15)] = 0
    """The weapon or item in hand."""
    seen: Seen = 0
    """The moment at which others were drawn, in sixteenths of a tick; 0 means now."""


def yaw_units(yaw_rad: float) -> int:
    return round(yaw_rad / ANGLE_UNIT_RAD) & 65535


def pitch_units(pitch_rad: float) -> int:
    units = round(pitch_rad / ANGLE_UNIT_RAD)
    return PITCH_LIMIT if units > PITCH_LIMIT else units if units > -PITCH_LIMIT else -PITCH_LIMIT
