import math

import pytest

from playhall.games.vip.orders import PING
from playhall.kit import Refused
from playhall.world.command import FIRE
from tests.games.vip.party import CRATE, HEAD_M, Party


@pytest.mark.parametrize("weapon", ["assault_rifle", "heavy_pistol", "grenade_launcher"])
def test_a_player_deploys_with_100_health_the_chosen_weapon_and_a_pistol(weapon):
    me = Party().begin(weapon).me(0)
    assert (me["health"], [gun["name"] for gun in me["guns"]]) == (100, [weapon, "pistol"])


def test_steady_rifle_hits_kill_in_0_6_s():
    party = Party().begin()
    party.face_off(0, 1)
    assert party.step({0: party.facing(0, 1, buttons=FIRE)}, 36).me(1)["alive"]
    assert not party.step({0: party.facing(0, 1, buttons=FIRE)}).me(1)["alive"]
    assert [event["kind"] for event in party.told(0, "hit")] == ["hit"] * 6 + ["kill"]
    assert party.told(1, "hurt") == [{"type": "hurt", "from": [0, 0, 0]}] * 7


def test_a_heavy_pistol_takes_two_hits_or_one_to_the_head():
    party = Party().begin("heavy_pistol")
    party.face_off(0, 1)
    assert party.fire(0, 1).me(1)["health"] == 45
    party.face_off(0, 3)
    assert not party.fire(0, 3, HEAD_M).me(3)["alive"]


def test_a_grenade_flies_kills_whom_it_hits_and_hurts_enemies_nearby():
    party = Party().begin("grenade_launcher")
    party.face_off(0, 1)
    party.stand(3, (2.5, 0, -8))
    party.stand(2, (-1, 0, -8))
    assert party.fire(0, 1).me(1)["alive"]
    assert not party.wait(0.4).me(1)["alive"]
    assert 20 < party.me(3)["health"] < 70
    assert (party.me(2)["health"], len(party.told(5, "blast"))) == (100, 1)


@pytest.mark.parametrize(("friendly_fire", "healths"), [(False, [100, 85]), (True, [85, 100])])
def test_shots_pass_through_team_mates_unless_friendly_fire_is_on(friendly_fire, healths):
    party = Party(friendly_fire=friendly_fire).begin()
    party.face_off(0, 1)
    party.stand(2, (0, 0, -4))
    party.fire(0, 1)
    assert [party.me(seat)["health"] for seat in (2, 1)] == healths


def test_health_returns_after_five_quiet_seconds():
    party = Party().begin("heavy_pistol")
    party.face_off(0, 1)
    assert party.fire(0, 1).wait(4.9).me(1)["health"] == 45
    assert 45 < party.wait(1).me(1)["health"] < 100
    assert party.wait(2).me(1)["health"] == 100


def test_ammo_refills_at_a_crate_and_on_deploy():
    party = Party().begin()
    full = party.me(0)["guns"]
    party.step({0: party.facing(0, 2, 9, FIRE)}, 20)
    assert party.wait(1).me(0)["guns"][0]["ammo"] == full[0]["ammo"] - 4
    party.stand(0, CRATE)
    assert party.wait(0.5).me(0)["guns"][0]["ammo"] == full[0]["ammo"]
    assert len(party.told(0, "resupplied")) == 1
    party.kill(1, 0).wait(5).deploy(0)
    assert party.me(0)["guns"] == full


def test_a_player_deploys_again_after_5_s_far_from_enemies():
    party = Party(4).begin()
    with pytest.raises(Refused, match="already"):
        party.deploy(0)
    party.kill(1, 0)
    for seat, at in ((1, (35, 0, 35)), (3, (-35, 0, 20)), (2, (33, 0, 33))):
        party.stand(seat, at)
    with pytest.raises(Refused, match="yet"):
        party.wait(4.9).deploy(0)
    party.wait(0.1).deploy(0)
    assert min(math.dist(party.world.position(0), party.world.position(enemy)) for enemy in (1, 3)) > 28


@pytest.mark.parametrize(("wait_s", "fires", "health"), [(2, False, 100), (2.5, False, 85), (0, True, 85)])
def test_protection_is_brief_and_ends_with_the_first_shot(wait_s, fires, health):
    party = Party(2)
    party.deploy(0)
    party.deploy(1)
    party.wait(wait_s).face_off(0, 1)
    if fires:
        party.fire(1, 0)
    assert party.fire(0, 1).me(1)["health"] == health
    assert party.told(0, "hit")[0]["kind"] == ("blocked" if health == 100 else "hit")


def test_a_player_deploys_on_a_living_squad_mate_who_is_out_of_combat():
    party = Party(12, team_size=6)
    for seat in (1, 2, 4, 6, 8):
        party.deploy(seat)
    party.wait(3).face_off(2, 1)
    party.fire(2, 1).face_off(1, 4)
    party.fire(1, 4).stand(6, (5, 0, 5))
    assert party.me(0)["open_mates"] == [6]
    for enemy_shooter_hurt_or_other_squad in (1, 2, 4, 8, 99):
        with pytest.raises(Refused, match="squad-mate"):
            party.deploy(0, mate=enemy_shooter_hurt_or_other_squad)
    assert party.wait(5).me(0)["open_mates"] == [2, 4, 6]
    party.deploy(0, mate=6)
    assert math.dist(party.world.position(0), (5, 0, 5)) < 2


def test_a_team_hears_that_its_vip_is_under_attack_at_most_once_in_5_s():
    party = Party(health={"full": 10_000}).begin()
    vip, guard = party.vip(1), party.guards(1)[0]
    party.face_off(0, guard)
    assert not party.fire(0, guard).told(guard, "vip_attacked")
    party.face_off(0, vip)
    assert len(party.step({0: party.facing(0, vip, buttons=FIRE)}, 299).told(guard, "vip_attacked")) == 1
    assert len(party.wait(0.2).fire(0, vip).told(guard, "vip_attacked")) == 2
    assert not party.told(0, "vip_attacked")


def test_an_enemy_is_spotted_by_all_when_they_fire_and_by_one_team_when_pinged():
    party = Party(9, teams=3).begin()
    guard = party.guards(1)[0]

    def spotters():
        return [
            seat for seat in (3, 2) if guard in [blip["seat"] for blip in party.match.view(seat)["spotted"]]
        ]

    party.face_off(0, guard)
    assert spotters() == []
    party.fire(guard, 0, 5)
    assert spotters() == [3, 2]
    party.wait(3).step({0: party.facing(0, guard, buttons=PING)})
    assert spotters() == [3]
    party.wait(6)
    assert spotters() == []
