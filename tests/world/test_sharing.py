"""Viewers who share the work of packing get the bytes that each would have got alone."""

import random

from playhall.kit.game import PUBLIC
from playhall.world.command import WalkCommand
from playhall.world.feed import Feed
from playhall.world.tables import Table, pose_columns
from playhall.world.world import World
from tests.world.levels import level_of

VIEWERS = (0, 0, 1, 2, 5, PUBLIC)


def feed_of(world):
    table = Table(world.bodies["active"], pose_columns(world.bodies))
    return Feed(world, {"things": table}, lambda: {"tens": world.tick // 10})


def test_viewers_who_join_late_and_skip_frames_get_what_each_would_get_alone():
    dice, world = random.Random(3), World(level_of(), 6)
    together, pairs = feed_of(world), []
    for tick in range(400):
        if tick % 20 == 0 and len(pairs) < len(VIEWERS):
            viewer, alone = VIEWERS[len(pairs)], feed_of(world)
            pairs.append((together.stream(viewer), alone.stream(viewer), alone))
        if dice.random() < 0.2:
            world.place(dice.randrange(6), (dice.uniform(-9, 9), 2, dice.uniform(-9, 9)))
        if tick % 90 == 89:
            world.bodies["active"] = 0
        world.walk({n: WalkCommand(127, 0, tick * 300 * n % 65536) for n in range(6)})
        world.advance()
        for feed in (together, *(alone for *_, alone in pairs)):
            feed.tell({"type": "tick", "tick": tick}, frozenset([tick % 3]))
        for shared, single, _ in pairs:
            if tick > 390 or dice.random() < 0.9:
                assert shared.frame() == single.frame()
    assert len(together.changes) == len(together.tables["things"]._packed) == 1
