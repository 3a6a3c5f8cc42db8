"""Shots that land at once, and blasts."""

import math

import numpy as np

from playhall.combat.weapons import Weapon
from playhall.kit.dice import Dice
from playhall.world.command import AIM, WalkCommand
from playhall.world.level_file import Vec
from playhall.world.rewind import NOBODY
from playhall.world.trig import heading
from playhall.world.world import Hit, World


def shot_direction(world: World, shooter: int, weapon: Weapon, command: WalkCommand, dice: Dice) -> Vec:
    """The way the shooter looks, somewhere within the weapon's spread."""
    body = world.bodies[shooter]
    cone = math.radians(weapon.spread_deg) * (weapon.aimed_spread if command.buttons & AIM else 1.0)
    across, _, up = heading(dice.uniform(0, math.tau), 0.0)
    off = cone * dice.random()
    return heading(body["yaw"] + across * off, body["pitch"] + up * off)


def hitscan(
    world: World, shooter: int, weapon: Weapon, command: WalkCommand, dice: Dice, spared_side: int = NOBODY
) -> Hit:
    """A shot from the eye, against bodies as the shooter saw them. `weapon.damage_at` prices it."""
    direction = shot_direction(world, shooter, weapon, command, dice)
    return world.trace(
        world.eye(shooter),
        direction,
        weapon.range_m,
        seen=command.seen,
        shooter=shooter,
        spared_side=spared_side,
    )


def blast(world: World, centre: Vec, radius_m: float) -> list[tuple[int, float]]:
    """The bodies that a blast reaches, each with its share of the damage: 1 at the centre, 0 at the rim."""
    bodies = world.bodies
    reach = np.column_stack((bodies["radius"], bodies["stature"] / 2, bodies["radius"]))
    middles = world.positions + reach * (0, 1, 0)
    distances = np.sqrt((np.maximum(np.abs(middles - centre) - reach, 0) ** 2).sum(axis=1))
    return [
        (index, 1 - distances.item(index) / radius_m)
        for index in np.flatnonzero((distances < radius_m) & (bodies["active"] != 0)).tolist()
        if world.in_sight(centre, middles[index].tolist()) or world.in_sight(centre, world.eye(index))
    ]
