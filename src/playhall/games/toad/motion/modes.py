"""The frog's state machine: its modes, and the only changes of mode that the controller may make."""

from enum import IntEnum
from typing import Final

import numpy as np


class Mode(IntEnum):
    STAND = 0
    LEAP = 1
    DROP = 2
    """Off a ledge. It is no skydive: no aerial move works."""
    TUMBLE = 3
    """In the water, on thorns or knocked out, and about to be put back on the last ground."""
    LAUNCH = 4
    FALL = 5
    DIVE = 6
    DASH = 7
    HOVER = 8
    """The slowed fall while locked on."""
    LUNGE = 9
    """The dash at a target."""
    LASH = 10
    REEL = 11
    SLAM = 12
    BOUNCE = 13
    RIDE = 14
    SWING = 15
    CLING = 16
    CLIMB = 17


class Button(IntEnum):
    DASH = 1
    DIVE = 2
    TONGUE = 4
    LASH = 8
    CROAK = 16


class Grip(IntEnum):
    """What an anchor offers a frog that reaches it."""

    ABSENT = 0
    KICK = 1
    RIDE = 2
    SWING = 3
    CLING = 4
    CLIMB = 5
    BUCKING = 6
    """A heron that throws off any frog that is not holding on."""


_DOWN = {Mode.STAND, Mode.TUMBLE}
_ADRIFT = {Mode.FALL, Mode.HOVER}
_ATTACKS = {Mode.LUNGE, Mode.LASH, Mode.REEL, Mode.SLAM}
_HOLDS = {Mode.RIDE, Mode.SWING, Mode.CLING, Mode.CLIMB}

TRANSITIONS: Final[dict[Mode, set[Mode]]] = {
    Mode.STAND: {Mode.LEAP, Mode.LAUNCH},
    Mode.LEAP: {Mode.DROP, Mode.LAUNCH, *_DOWN},
    Mode.DROP: _DOWN,
    Mode.TUMBLE: {Mode.STAND},
    Mode.LAUNCH: {Mode.FALL},
    Mode.FALL: {Mode.DIVE, Mode.DASH, Mode.HOVER, *_DOWN},
    Mode.DIVE: {Mode.DASH, *_ADRIFT, *_DOWN},
    Mode.DASH: {*_ADRIFT, *_DOWN},
    Mode.HOVER: {Mode.FALL, *_ATTACKS, *_DOWN},
    Mode.LUNGE: {Mode.BOUNCE, *_ADRIFT, *_DOWN},
    Mode.LASH: {Mode.LUNGE, Mode.REEL, Mode.SLAM, *_ADRIFT},
    Mode.REEL: {Mode.BOUNCE, *_HOLDS, *_ADRIFT, *_DOWN},
    Mode.SLAM: {Mode.BOUNCE, *_ADRIFT, *_DOWN},
    Mode.BOUNCE: {Mode.DASH, *_ATTACKS, *_ADRIFT, *_DOWN},
    Mode.RIDE: {Mode.BOUNCE, *_DOWN},
    Mode.SWING: {Mode.BOUNCE, *_DOWN},
    Mode.CLING: {Mode.BOUNCE},
    Mode.CLIMB: {Mode.BOUNCE},
}

LEGAL: Final = np.array([[after in TRANSITIONS[before] for after in Mode] for before in Mode])
"""LEGAL[before, after], for the kernels."""
