"""The fields of a body. All are float64, and motion rounds them to float32, which is how they are sent."""

from typing import Final

import numpy as np

from playhall.world.kernels import Records, kernel, record_type

BODY: Final = record_type(
    (
        # The middle of the feet.
        "x",
        "y",
        "z",
        "vx",
        "vy",
        "vz",
        "yaw",
        "pitch",
        # The box that collides: half its width, and its height.
        "radius",
        "height",
        # The number of the solid stood on, or -1 in the air.
        "ground",
        # 0 while the body is out of play.
        "active",
        # Counts placings, so that nothing is interpolated or rewound across one.
        "life",
        # What shots meet: how tall the body stands now, and its head's radius (0: none).
        "stature",
        "head",
        # Shots may be told to pass through one side, such as the shooter's team.
        "side",
        # The rest is the walker's. A game may set the first two.
        "speed_scale",
        "frozen_ticks",
        "slide_ticks",
        "slide_wait_ticks",
        "ledge_ticks",
        "jump_ticks",
        "buttons",
    )
)

ANCHOR: Final = record_type(("x", "y", "z", "yaw", "active"))
"""Another body as a controller is shown it. `active` is 0 when there is none."""

EYE_BELOW_TOP_M: Final = 0.18


@kernel
def round_to_wire(numbers: Records) -> None:
    for index in range(len(numbers)):
        numbers[index] = np.float32(numbers[index])
