"""Small levels for tests."""

import random

from playhall.world.command import WalkCommand
from playhall.world.level import SIDES, lay_out
from playhall.world.world import World

FLOOR = {"box": [0, -1, 0, 80, 1, 80]}


def level_of(*pieces, floor=True, **more):
    pieces = [FLOOR, *pieces] if floor else list(pieces)
    return lay_out(
        {"format": 1, "title": "Test", "bounds": [[-40, -5, -40], [40, 30, 40]], "pieces": pieces} | more
    )


def world_of(*pieces, at=(0, 0, 0), capacity=4, floor=True):
    world = World(level_of(*pieces, floor=floor), capacity)
    world.place(0, at)
    return world


def hold(world, ticks, **fields):
    for _ in range(ticks):
        world.walk({0: WalkCommand(**fields)})
        world.advance()
    return world.bodies[0]


def jumble(seed):
    """Steps, slabs, thin walls and ramps of every slope, lying across one another."""
    dice = random.Random(seed)
    pieces = []
    for _ in range(220):
        x, z = dice.uniform(-38, 38), dice.uniform(-38, 38)
        size = [
            dice.choice([0.05, 1, 3, 6]),
            dice.choice([0.2, 0.45, 1, 2.5, 4]),
            dice.choice([0.05, 2, 5, 8]),
        ]
        block = [x, dice.choice([0, 0, 0, 0.4, 1.9]), z, *size]
        pieces.append({"ramp": block, "rises": dice.choice(SIDES)} if dice.random() < 0.5 else {"box": block})
    return level_of(*pieces)


def wander(world, seed, ticks):
    """Commands for body 0 that change every few ticks, with shoves, freezes and teleports in between."""
    dice = random.Random(seed)
    for tick in range(ticks):
        if tick % 400 == 0:
            world.place(0, (dice.uniform(-35, 35), 7, dice.uniform(-35, 35)))
            world.bodies["speed_scale"][0] = dice.choice([1, 1, 0.7, 1.3])
        if dice.random() < 0.01:
            world.push(0, (dice.uniform(-100, 100), dice.uniform(-100, 12), dice.uniform(-100, 100)))
        if dice.random() < 0.002:
            world.bodies["frozen_ticks"][0] = 20
        if tick == 0 or dice.random() < 0.08:
            sticks = [dice.choice([127, 127, 0, -127, dice.randint(-127, 127)]) for _ in range(2)]
            yaw = dice.choice([0, 16384, dice.randrange(65536), dice.randrange(65536)])
            command = WalkCommand(
                *sticks, yaw, dice.randint(-16000, 16000), dice.randrange(32) & dice.randrange(32)
            )
        yield command
