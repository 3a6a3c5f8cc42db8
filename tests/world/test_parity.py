from playhall.world.world import World
from tests.world.levels import jumble, wander
from tests.world.twin import Recorder


def test_python_and_typescript_walk_alike_to_the_bit_over_100_000_commands():
    world = World(jumble(1), 1)
    recorder = Recorder(world)
    for command in wander(world, 2, 100_000):
        recorder.step(command)
    assert len(set(recorder.hashes)) > 90_000
    recorder.assert_twin_agrees("world/parity.ts")
