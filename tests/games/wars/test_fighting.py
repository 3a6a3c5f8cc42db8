import pytest

from tests.games.wars.drawn import Drawn


@pytest.mark.parametrize(("luck", "damage"), [(0, 49), (9, 57)])
def test_a_tank_hits_a_tank_on_a_plain(luck, damage):
    game = Drawn(".:tank0 .:tank1").do("attack", (0, 0), target=(1, 0), luck=luck)
    assert game[1, 0].hp == 100 - damage


def test_the_defender_counters_with_what_it_has_left_and_both_spend_ammo():
    game = Drawn("r:tank0 r:tank1").do("attack", (0, 0), target=(1, 0))
    assert (game[0, 0].hp, game[1, 0].hp) == (100 - 27, 45)
    assert (game[0, 0].ammo, game[1, 0].ammo) == (8, 8)


def test_a_fraction_of_095_rounds_up():
    game = Drawn("r:infantry0/90 r:infantry1").do("attack", (0, 0), target=(1, 0))
    assert game[1, 0].hp == 100 - 49
    game = Drawn("r:tank0/90 .:tank1").do("attack", (0, 0), target=(1, 0), luck=3)
    assert game[1, 0].hp == 100 - 47, "58 x 0.9 x 0.9 is 46.98"


def test_aircraft_get_no_cover():
    assert Drawn("r:fighter0 m:fighter1").do("attack", (0, 0), target=(1, 0))[1, 0].hp == 45


def test_without_ammo_the_secondary_weapon_fires():
    game = Drawn("r:tank0 r:apc1")
    game[0, 0].ammo = 0
    assert game.do("attack", (0, 0), target=(1, 0))[1, 0].hp == 55
    assert game[0, 0].ammo == 0


def test_indirect_fire_is_never_countered_and_never_counters():
    assert Drawn("r:artillery0 r r:artillery1").do("attack", (0, 0), target=(2, 0))[0, 0].hp == 100
    assert Drawn("r:infantry0 r:artillery1").do("attack", (0, 0), target=(1, 0))[0, 0].hp == 100


@pytest.mark.parametrize(
    ("drawing", "stand", "target", "words"),
    [
        (".:artillery0 . . .:tank1", 1, 3, "cannot move and fire"),
        (".:artillery0 .:tank1", 0, 1, "1 away and the Artillery reaches 2 to 3"),
        (".:artillery0 . . . .:tank1", 0, 4, "4 away"),
        (".:tank0 . .:tank1", 0, 2, "2 away"),
        (".:tank0 .:tank0", 0, 1, "no enemy at (1, 0)"),
        (".:tank0 .:tank2", 0, 1, "no enemy at (1, 0)"),
        (".:tank0 .", 0, 1, "no enemy at (1, 0)"),
        (".:apc0 .:infantry1", 0, 1, "no weapon"),
        (".:tank0 .:bomber1", 0, 1, "cannot hit Bomber"),
        (".:fighter0 .:tank1", 0, 1, "cannot hit Tank"),
        (".:tank0 .:mech0 .:tank1", 1, 2, "already a unit"),
        (".:bomber0 s:sub1!", 0, 1, "cannot hit a hidden Sub"),
        (".:anti_air0 .:stealth1!", 0, 1, "cannot hit a hidden Stealth"),
        ("s:carrier0 . .:tank0 .:stealth1!", 0, 3, "cannot hit a hidden Stealth"),
    ],
)
def test_a_forbidden_attack_is_refused_and_not_listed(drawing, stand, target, words):
    game = Drawn(drawing, cos=["andy"] * 3, teams=[0, 1, 0])
    game.refuses(words, "attack", (0, 0), (stand, 0), target=(target, 0))
    listed = game.legal(at="0,0", type="attack")
    assert not [shot for shot in listed if shot.path[-1] == (stand, 0) and shot.target == (target, 0)]


def test_a_unit_with_only_a_primary_weapon_needs_ammo():
    game = Drawn(".:anti_air0 .:infantry1")
    game[0, 0].ammo = 0
    game.refuses("out of ammo", "attack", (0, 0), target=(1, 0))


@pytest.mark.parametrize(
    ("drawing", "target", "hp"),
    [
        ("s:sub0 s:battleship1", 1, 45),
        ("s:cruiser0 s:sub1!", 1, 10),
        ("s:sub0 s:sub1!", 1, 45),
        ("s:fighter0 s:stealth1!", 1, 15),
        ("s:carrier0 s s s s s s s s:fighter1/100 s:lander1", 8, 0),
        ("x:piperunner0 r r r r r:fighter1", 5, 35),
        ("x:piperunner0 r r:tank1", 2, 20),
    ],
)
def test_the_units_that_no_record_shows_fighting(drawing, target, hp):
    victim = Drawn(drawing).do("attack", (0, 0), target=(target, 0))[target, 0]
    assert (victim.hp if victim else 0) == hp


def test_a_defender_that_cannot_hit_a_hidden_attacker_wastes_a_shot():
    game = Drawn("r:stealth0! r:anti_air1").do("attack", (0, 0), target=(1, 0), luck=9)
    assert (game[0, 0].hp, game[1, 0].ammo) == (100, 8)


def test_a_cruiser_counters_a_dived_sub():
    assert Drawn("s:sub0! s:cruiser1").do("attack", (0, 0), target=(1, 0))[0, 0].hp == 100 - 72


def test_cargo_goes_down_with_its_transport():
    game = Drawn("s:sub0 s:lander1/10+tank+mech .:mech1").do("attack", (0, 0), target=(1, 0))
    assert game.view(1)["players"][1]["unit_count"] == 1


def test_each_comm_tower_adds_ten_percent():
    assert Drawn("r:tank0 r:tank1 t0 t0 t1").do("attack", (0, 0), target=(1, 0))[1, 0].hp == 100 - 66


def test_the_meter_takes_own_losses_and_half_the_enemys():
    game = Drawn("r:artillery0 r r:tank1").do("attack", (0, 0), target=(2, 0))
    assert [player.co.meter for player in game.players] == [24_500, 49_000]


def test_the_meter_stops_at_the_super_powers_price_and_rests_under_a_power():
    game = Drawn("r:artillery0 r r:tank1").power("cop")
    game.players[1].co.meter = 440_000
    game.do("attack", (0, 0), target=(2, 0))
    assert [player.co.meter for player in game.players] == [0, 450_000]


def test_a_seam_takes_damage_as_a_neotank_without_luck_and_breaks_into_rubble():
    game = Drawn(".:md_tank0 y . .:tank1").do("attack_seam", (0, 0), target=(1, 0), luck=9)
    assert (game.site(1, 0).points, game[0, 0].ammo, game.players[0].co.meter) == (54, 7, 0)
    assert game.end(2).stops(0, 0) == {(0, 0)}
    game.do("attack_seam", (0, 0), target=(1, 0)).end(2).do("attack_seam", (0, 0), target=(1, 0))
    assert game.site(1, 0).kind == "pipe_rubble"
    assert game.end(2).stops(0, 0) == {(0, 0), (1, 0), (2, 0)}


def test_only_a_bare_seam_in_range_can_be_shot_and_only_with_a_weapon_for_it():
    Drawn(".:tank0 x").refuses("no pipe seam", "attack_seam", (0, 0), target=(1, 0))
    Drawn(".:tank0 . y").refuses("2 away", "attack_seam", (0, 0), target=(2, 0))
    Drawn(".:fighter0 y").refuses("cannot hit Pipe Seam", "attack_seam", (0, 0), target=(1, 0))
    Drawn(".:tank0 y:piperunner1").refuses("already a unit", "attack_seam", (0, 0), target=(1, 0))


def test_a_silo_wounds_every_side_within_two_never_kills_and_is_then_empty():
    game = Drawn("i:mech0 . .:tank0 .:apc1+mech .:tank1/20 . . .:tank1").do("launch", (0, 0), target=(4, 0))
    assert [game[x, 0].hp for x in (0, 2, 3, 4, 7)] == [100, 70, 70, 1, 100]
    assert game[3, 0].cargo[0].hp == 100
    assert game.players[1].co.meter == 0
    game.end(2).refuses("no loaded silo", "launch", (0, 0), target=(4, 0))


def test_only_foot_soldiers_fire_silos_and_only_at_the_map():
    Drawn("i:tank0").refuses("Only infantry and mechs", "launch", (0, 0), target=(0, 0))
    Drawn("i:mech0").refuses("off the map", "launch", (0, 0), target=(9, 9))


def test_a_black_bomb_takes_five_hp_within_three_and_is_gone():
    game = Drawn(".:black_bomb0 . .:tank0 .:tank1/40 .:tank1 .:tank1").do("explode", (0, 0), (1, 0))
    assert [game[x, 0] and game[x, 0].hp for x in range(6)] == [None, None, 50, 1, 50, 100]
    Drawn(".:bomber0").refuses("Only a black bomb", "explode", (0, 0))
