import math
import random
from pathlib import Path

import numpy as np
import pytest
from msgspec import msgpack, structs

from playhall.kit.game import OMNISCIENT, PUBLIC
from playhall.world.command import WalkCommand
from playhall.world.feed import Feed
from playhall.world.senses import Sightlines
from playhall.world.tables import Table, amount, pose_columns, whole
from playhall.world.world import World
from tests.world.levels import level_of
from tests.world.twin import run_typescript

BODIES = 12
FIRST_FORMAT = Path(__file__).with_name("format-1.hex").read_text(encoding="ascii")


def read_in_typescript(frames):
    return run_typescript("world/reading.ts", [frame.hex() for frame in frames])


class Churn:
    """Bodies that come, go, walk and hide at random."""

    def __init__(self):
        self.dice, self.world = random.Random(5), World(level_of(), BODIES)
        self.counts, self.shares = np.zeros(BODIES, np.int64), np.zeros(BODIES)
        self.shown = np.ones(BODIES, np.bool_)
        columns = pose_columns(self.world.bodies) | {
            "count": whole(self.counts),
            "share": amount(self.shares, 0.01),
        }
        table = Table(self.world.bodies["active"], columns, lambda viewer: self.shown)
        self.feed = Feed(
            self.world,
            {"things": table},
            lambda: {"tens": self.world.tick // 10},
            lambda seat: {"seat": seat},
        )

    def step(self):
        dice, world, index = self.dice, self.world, self.dice.randrange(BODIES)
        if dice.random() < 0.3:
            world.place(index, (dice.uniform(-30, 30), 2, dice.uniform(-30, 30)))
        elif dice.random() < 0.3:
            world.remove(index)
        if world.tick % 150 == 149:
            world.bodies["active"] = 0
        self.shown[dice.randrange(BODIES)] = dice.random() < 0.7
        self.counts[index], self.shares[index] = dice.randint(-(2**31), 2**31), dice.random()
        world.walk({n: WalkCommand(127, 0, (world.tick * 300 * n) % 65536) for n in range(BODIES)})
        world.advance()
        self.feed.tell({"type": "tick", "tick": world.tick}, frozenset([world.tick % 2]))


def test_a_late_viewer_who_skips_frames_always_has_exactly_what_they_may_see():
    churn = Churn()
    for _ in range(50):
        churn.step()
    stream, frames, truths = churn.feed.stream(0), [], []
    for _ in range(200):
        for _ in range(churn.dice.choice([1, 2, 2, 9])):
            churn.step()
        frames.append(stream.frame())
        truths.append(
            (
                churn.world.tick,
                churn.world.bodies.copy(),
                churn.shown.copy(),
                churn.counts.copy(),
                churn.shares.copy(),
            )
        )
    snapshots = read_in_typescript(frames)
    for snapshot, (tick, bodies, shown, counts, shares) in zip(snapshots, truths, strict=True):
        rows = {int(index): row for index, row in snapshot["tables"]["things"].items()}
        assert set(rows) == set(np.flatnonzero(shown & (bodies["active"] != 0)))
        for index, row in rows.items():
            assert [row[axis] for axis in "xyz"] == pytest.approx(
                [bodies[index][axis] for axis in "xyz"], abs=1 / 128
            )
            assert abs(math.remainder(row["yaw"] - bodies[index]["yaw"], math.tau)) <= math.pi / 1023
            assert (row["count"], row["share"]) == pytest.approx(
                (counts[index], shares[index]), abs=0.0051, rel=0
            )
        assert list(snapshot["own"].values()) == list(bodies.item(0))
        assert (snapshot["common"]["game"], snapshot["mine"]) == ({"tens": tick // 10}, {"seat": 0})
    told = [event["tick"] for snapshot in snapshots for event in snapshot["events"]]
    assert told == list(range(52, churn.world.tick + 1, 2))


def test_only_a_replay_carries_its_level_and_a_spectator_has_no_body():
    churn = Churn()
    churn.world.level = structs.replace(churn.world.level, name="yard")
    live, replay = (msgpack.decode(churn.feed.stream(viewer).frame()) for viewer in (PUBLIC, OMNISCIENT))
    assert (live[1]["level"], live[3]) == ("yard", None)
    assert replay[1]["level"]["title"] == "Test"


def test_the_first_stored_format_still_reads():
    first, second = read_in_typescript([bytes.fromhex(frame) for frame in FIRST_FORMAT.split()])
    assert first["tables"] == {"things": {"1": {"x": 1.5, "kind": 7}}}
    assert second["tables"] == {"things": {"1": {"x": -2, "kind": 7}}}
    assert (second["tick"], second["common"]["game"], second["events"]) == (1, {"a": 1}, [{"type": "hello"}])


def test_a_body_behind_a_wall_is_withheld_until_it_nears_the_corner():
    world = World(level_of({"box": [0, 0, 0, 30, 8, 2]}), 2)
    world.place(0, (0, 0, 10))
    world.place(1, (0, 0, -10))
    sightlines, sent_at = Sightlines(world, 2), None
    while not world.in_sight(world.eye(0), world.eye(1)):
        world.walk({1: WalkCommand(right=127)})
        world.advance()
        if sent_at is None and sightlines.mask(0)[1]:
            sent_at = world.tick
    assert 15 <= world.tick - sent_at <= 60
