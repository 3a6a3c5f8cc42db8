import pytest

from playhall.world.command import FIRE, JUMP, SLIDE
from tests.games.arena.drill import START, Drill, told


@pytest.fixture
def drill():
    drill = Drill.range()
    drill.give("heavy_pistol")
    return drill


def paid(events):
    return [(kill["points"], kill["bonuses"]) for kill in told(events, "kill")]


@pytest.mark.parametrize(
    ("breed", "points"), [("grunt", 100), ("melee_grunt", 100), ("small_spider", 60), ("turret_spider", 400)]
)
def test_a_plain_kill_pays_the_enemys_points(drill, breed, points):
    assert paid(drill.kill(drill.enemy(breed))) == [(points, [])]
    assert drill.me["score"] == drill.me["purse"] == points


def test_a_screecher_is_worth_80_and_is_an_airborne_target(drill):
    assert paid(drill.kill(drill.enemy("screecher", up_m=1.8))) == [(80 * 1.5, ["target_airborne"])]


def test_speed_rises_a_quarter_with_each_quick_kill_up_to_three(drill):
    points = [paid(drill.kill(drill.enemy("grunt")))[0][0] for _ in range(11)]
    assert points == [100, 125, 150, 175, 200, 225, 250, 275, 300, 300, 300]
    assert drill.me["chain"] == drill.me["best_chain"] == 11


@pytest.mark.parametrize(("gap_ticks", "points"), [(180, 125), (181, 100)])
def test_a_kill_is_quick_for_exactly_three_seconds(drill, gap_ticks, points):
    drill.kill(drill.enemy("grunt"))
    drill.step(gap_ticks - 1)
    assert paid(drill.kill(drill.enemy("grunt"))) == [(points, [])]


def test_speed_drains_once_the_chain_lapses(drill):
    for _ in range(5):
        drill.kill(drill.enemy("grunt"))
    drill.step(180)
    assert drill.me["speed"] == 2
    drill.step(59)
    assert paid(drill.kill(drill.enemy("grunt"))) == [(150, [])]
    assert (drill.me["chain"], drill.me["best_chain"]) == (1, 5)
    drill.step(600)
    assert drill.me["speed"] == 1


def test_a_headshot(drill):
    assert paid(drill.shoot(drill.enemy("grunt"), 0.9)) == [(150, ["headshot"])]


def test_point_blank_and_long_shots(drill):
    assert paid(drill.kill(drill.enemy("grunt", 2.5))) == [(125, ["point_blank"])]
    drill.step(200)
    assert paid(drill.kill(drill.enemy("grunt", 30))) == [(150, ["long_shot"])]


def test_a_kill_while_sliding(drill):
    grunt = drill.enemy("grunt", 15)
    drill.step(20, forward=127)
    drill.step(5, SLIDE, forward=127)
    assert paid(drill.shoot(grunt)) == [(175, ["sliding"])]


def test_a_kill_while_airborne(drill):
    grunt = drill.enemy("grunt")
    drill.step(10, JUMP)
    assert paid(drill.shoot(grunt)) == [(175, ["airborne"])]


def test_one_grenade_that_kills_two_is_a_multi_kill_for_both(drill):
    drill.give("grenade_launcher")
    drill.aim(drill.enemy("grunt", 8))
    drill.enemy("grunt", 8, right_m=2)
    assert paid(drill.step(1, FIRE) + drill.step(60)) == [(175, ["multi_kill"]), (219, ["multi_kill"])]


def test_a_shot_screechers_blast_kills_for_the_shooter(drill):
    screecher = drill.enemy("screecher", 10, up_m=1.8)
    drill.enemy("grunt", 10, right_m=2)
    assert paid(drill.kill(screecher)) == [(120, ["target_airborne"]), (100 * 1.25 * 2, ["screecher_blast"])]


def test_bonuses_add_and_then_multiply_with_speed(drill):
    drill.kill(drill.enemy("grunt"))
    drill.step(40)
    grunt = drill.enemy("grunt", 30)
    drill.step(19, JUMP)
    [(points, bonuses)] = paid(drill.shoot(grunt, 0.88))
    assert sorted(bonuses) == ["airborne", "headshot", "long_shot"]
    assert points == round(100 * 1.25 * (1 + 0.75 + 0.5 + 0.5))


def test_style_stops_at_four():
    drill = Drill.range({"score": {"bonuses": {"headshot": 2, "point_blank": 2}}})
    assert paid(drill.shoot(drill.enemy("grunt", 2), 0.9))[0][0] == 400


def test_each_player_is_paid_for_their_own_kills():
    drill = Drill.range(players=2)
    drill.stand((START[0], 0, START[2] - 3), seat=1)
    drill.kill(drill.enemy("grunt"))
    players = drill.match.view(0)["players"]
    assert [(players[seat]["score"], players[seat]["health"]) for seat in "01"] == [(100, 1), (0, 1)]
