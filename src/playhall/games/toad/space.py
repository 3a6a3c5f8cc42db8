"""Points and directions for the rules, which handle too few at a time for arrays to pay."""

import math

from playhall.world.level_file import Vec


def moved(point: Vec, velocity: Vec, seconds: float) -> Vec:
    return (
        point[0] + velocity[0] * seconds,
        point[1] + velocity[1] * seconds,
        point[2] + velocity[2] * seconds,
    )


def aimed(start: Vec, end: Vec, length: float) -> Vec:
    """A vector of that length that points from start to end; zero if they are one point."""
    scale = length / (math.dist(start, end) or math.inf)
    return (end[0] - start[0]) * scale, (end[1] - start[1]) * scale, (end[2] - start[2]) * scale


def heading(start: Vec, end: Vec) -> float:
    """The yaw that faces from start to end."""
    return math.atan2(start[0] - end[0], start[2] - end[2])


def ahead(yaw: float) -> Vec:
    return -math.sin(yaw), 0.0, -math.cos(yaw)


def turned(yaw: float, toward: float, limit: float) -> float:
    """The yaw after turning the short way by at most `limit`."""
    return (yaw + max(-limit, min(limit, math.remainder(toward - yaw, math.tau)))) % math.tau


def across(start: Vec, end: Vec) -> float:
    """The distance as seen from above."""
    return math.hypot(end[0] - start[0], end[2] - start[2])
