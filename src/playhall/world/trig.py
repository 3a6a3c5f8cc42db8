"""Trigonometry from arithmetic alone: libraries differ in their last bits. The twin is world/trig.ts."""

import math

import numpy as np

from playhall.world.kernels import kernel


@kernel
def wrap(angle_rad: float) -> float:
    """The same direction, from -pi up to pi."""
    turns: float = np.floor(angle_rad / math.tau + 0.5)
    return angle_rad - math.tau * turns


@kernel
def sin(angle_rad: float) -> float:
    x = wrap(angle_rad)
    if x > math.pi / 2:
        x = math.pi - x
    elif x < -math.pi / 2:
        x = -math.pi - x
    s = x * x
    return x * (1 - s / 6 * (1 - s / 20 * (1 - s / 42 * (1 - s / 72 * (1 - s / 110 * (1 - s / 156))))))


@kernel
def cos(angle_rad: float) -> float:
    return sin(angle_rad + math.pi / 2)


@kernel
def atan2(y: float, x: float) -> float:
    if x == 0 and y == 0:
        return 0.0
    t = min(abs(x), abs(y)) / max(abs(x), abs(y))
    # Halving the angle twice lets a short series reach nine digits.
    t = t / (1 + math.sqrt(1 + t * t))
    t = t / (1 + math.sqrt(1 + t * t))
    s = t * t
    angle = 4 * t * (1 - s * (1 / 3 - s * (1 / 5 - s * (1 / 7 - s * (1 / 9 - s / 11)))))
    if abs(y) > abs(x):
        angle = math.pi / 2 - angle
    if x < 0:
        angle = math.pi - angle
    return -angle if y < 0 else angle


@kernel
def heading(yaw_rad: float, pitch_rad: float) -> tuple[float, float, float]:
    """The unit vector of a look."""
    flat = cos(pitch_rad)
    return -sin(yaw_rad) * flat, sin(pitch_rad), -cos(yaw_rad) * flat


@kernel
def bearing(dx: float, dy: float, dz: float) -> tuple[float, float]:
    """The yaw and pitch that look along a vector."""
    return atan2(-dx, -dz), atan2(dy, math.sqrt(dx * dx + dz * dz))
