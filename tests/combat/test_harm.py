import math

import pytest

from playhall.combat.health import Health, HealthTuning
from playhall.combat.projectiles import Projectiles, lob_pitch
from playhall.combat.shots import blast, shot_direction
from playhall.combat.weapons import WEAPONS
from playhall.kit import Dice
from playhall.world.command import AIM, WalkCommand
from playhall.world.trig import heading
from tests.world.levels import world_of


def land(projectiles):
    return next((impacts[0] for _ in range(600) if (impacts := projectiles.step())), None)


def test_damage_fades_with_distance_and_doubles_on_the_head():
    pistol = WEAPONS["pistol"]
    assert [pistol.damage_at(far_m) for far_m in (18, 31.5, 200)] == pytest.approx([24, 19.2, 14.4])
    assert pistol.damage_at(1, head=True) == 48


@pytest.mark.parametrize(("buttons", "cone_deg"), [(0, 1.1), (AIM, 0.275)])
def test_shots_fill_the_weapons_cone_which_aiming_narrows(buttons, cone_deg):
    world, dice, command = world_of(), Dice(1), WalkCommand(buttons=buttons)
    ways = [shot_direction(world, 0, WEAPONS["assault_rifle"], command, dice) for _ in range(300)]
    assert 0.95 < max(math.degrees(math.hypot(x, y)) for x, y, _ in ways) / cone_deg < 1.001


def test_only_one_blow_kills_and_the_dead_do_not_mend():
    health = Health(HealthTuning(), 2)
    health.restore(0)
    health.restore(1)
    assert [health.hurt(0, 60, 0) for _ in range(3)] == [False, True, False]
    health.hurt(1, 30, 0)
    for tick in range(330):
        health.regenerate(tick)
    assert health.points.tolist() == pytest.approx([0, 80])


def test_a_blast_fades_to_its_rim_and_stops_at_walls():
    world = world_of({"box": [-1, 0, 0, 0.2, 4, 8]}, at=(2.35, 0, 0))
    world.place(1, (-2, 0, 0))
    world.place(2, (0, 0, 4.4))
    assert blast(world, (0, 1, 0), 4) == [(0, pytest.approx(0.5))]


@pytest.mark.parametrize("distance_m", [5, 35])
def test_a_lob_lands_where_it_was_aimed(distance_m):
    projectiles = Projectiles(world_of(), 2)
    projectiles.launch("egg", 0, (0, 1.6, 0), heading(0.0, lob_pitch(distance_m, -1.6, 32, 12)), 32, 12)
    impact = land(projectiles)
    assert (impact.payload, impact.hit.point) == ("egg", pytest.approx((0, 0, -distance_m), abs=0.05))
    assert lob_pitch(200, 0, 32, 12) is None


def test_a_projectile_passes_its_owner_and_their_side_and_never_a_thin_wall():
    world = world_of({"box": [0, 0, -20, 8, 4, 0.02]})
    world.place(1, (0, 0, -5), side=3)
    projectiles = Projectiles(world, 1)
    projectiles.launch(None, 0, (0, 1, 0), (0, 0, -1), 300, 0)
    assert land(projectiles).hit.body == 1
    projectiles.launch(None, 0, (0, 1, 0), (0, 0, -1), 300, 0, spared_side=3)
    assert land(projectiles).hit.point[2] == pytest.approx(-19.99, abs=0.01)
    projectiles.launch(None, 0, (0, 1, 0), (0, 1, 0), 300, 0)
    assert (land(projectiles), projectiles.rows[0, -1]) == (None, 0)
