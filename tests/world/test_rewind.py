import pytest

from playhall.world.command import SEEN_PER_TICK
from playhall.world.rewind import NOBODY
from tests.world.levels import world_of


@pytest.fixture
def world():
    """Body 0 has moved east a metre a tick, and was at x = tick - 40."""
    world = world_of({"box": [-15, 0, 5, 1, 4, 1]})
    for tick in range(1, 41):
        world.positions[0, 0] = tick - 40
        world.advance()
    return world


def shoot(world, x, seen_tick, y=1.0):
    return world.trace((x, y, 10), (0, 0, -1), 50, seen=round(seen_tick * SEEN_PER_TICK))


def test_a_shot_meets_a_body_where_the_shooter_saw_it_between_ticks_too(world):
    assert [shoot(world, x, 30.5).body for x in (-10, -9.5, -9, 0)] == [NOBODY, 0, NOBODY, NOBODY]


def test_a_moment_older_than_350_ms_counts_as_that_and_a_future_one_as_now(world):
    assert [shoot(world, x, 5).body for x in (-35, -21)] == [NOBODY, 0]
    assert [shoot(world, 0, tick).body for tick in (0, 41, 2**36)] == [0, 0, 0]


def test_a_wall_still_shields_a_rewound_body(world):
    hit = shoot(world, -15, 25)
    assert (hit.body, hit.solid, hit.distance_m) == (NOBODY, 1, pytest.approx(4.5))


def test_nobody_is_hit_in_an_earlier_life_or_once_out_of_play(world):
    world.place(0, (-10, 0, 0))
    world.advance()
    assert [shoot(world, -10, tick).body for tick in (30, 41)] == [NOBODY, 0]
    world.remove(0)
    assert shoot(world, -10, 41).body == NOBODY


def test_the_head_is_told_from_the_chest(world):
    hits = [shoot(world, 0, 0, y) for y in (1.2, 1.62, 1.85)]
    assert [(hit.body, hit.head) for hit in hits] == [(0, False), (0, True), (NOBODY, False)]
