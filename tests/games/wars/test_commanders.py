import json

import pytest

from playhall.games.wars.commanders import COS
from playhall.games.wars.tables import TERRAIN, TERRAIN_IDS, UNITS
from tests.games.wars.drawn import Drawn


def hit(drawing, co, level=None, luck=0, funds=0):
    """The damage that seat 0's unit on the left does to the enemy on the right."""
    game = Drawn(drawing, cos=(co, "adder"), funds=funds)
    x = next(x for x in range(1, 12) if game[x, 0])
    victim = game[x, 0]
    if level:
        game.power(level)
    before = victim.hp
    game.do("attack", (0, 0), target=(x, 0), luck=luck)
    return before - victim.hp


TANKS = "r:tank0 r:tank1"
GUNS = "r:artillery0 r r:neotank1"
FOOT = "r:infantry0 r:infantry1"


@pytest.mark.parametrize(
    ("co", "drawing", "damages"),
    [
        ("adder", TANKS, (55, 60, 60)),
        ("andy", TANKS, (55, 60, 66)),
        ("colin", TANKS, (49, 55, 55)),
        ("drake", "r:b_copter0 r:tank1", (38, 44, 44)),
        ("eagle", "r:b_copter0 r:tank1", (63, 71, 71)),
        ("eagle", "s:sub0 s:sub1", (38, 44, 44)),
        ("grimm", TANKS, (71, 88, 100)),
        ("grit", GUNS, (48, 60, 60)),
        ("grit", TANKS, (44, 49, 49)),
        ("hachi", TANKS, (55, 60, 60)),
        ("hawke", TANKS, (60, 66, 66)),
        ("jake", ".:tank0 r:tank1", (60, 71, 82)),
        ("jake", "z:tank0 r:tank1", (60, 71, 82)),
        ("jake", TANKS, (55, 60, 60)),
        ("javier", TANKS + " t0", (60, 71, 77)),
        ("jess", TANKS, (60, 71, 82)),
        ("jess", FOOT, (49, 55, 55)),
        ("kanbei", TANKS, (71, 82, 82)),
        ("kindle", "c0:infantry0 r:recon1 b0", (16, 22, 29)),
        ("koal", TANKS, (60, 71, 77)),
        ("koal", "g:tank0 r:tank1", (55, 60, 60)),
        ("lash", "w:tank0 r:tank1", (66, 71, 82)),
        ("lash", "m:b_copter0 r:tank1", (55, 60, 60)),
        ("max", TANKS, (66, 77, 88)),
        ("max", GUNS, (36, 40, 40)),
        ("sami", FOOT, (71, 88, 99)),
        ("sensei", "r:b_copter0 r:tank1", (82, 96, 96)),
        ("sonja", TANKS, (55, 60, 60)),
    ],
)
def test_attack_day_to_day_and_under_each_power(co, drawing, damages):
    assert tuple(hit(drawing, co, level) for level in (None, "cop", "scop")) == damages


@pytest.mark.parametrize(
    ("co", "spans"),
    [
        ("nell", [(0, 19), (0, 59), (0, 99)]),
        ("rachel", [(0, 9), (0, 39), (0, 9)]),
        ("flak", [(-9, 24), (-19, 49), (-39, 89)]),
        ("jugger", [(-14, 29), (-24, 54), (-44, 94)]),
        ("sonja", [(-9, 9)] * 3),
    ],
)
def test_luck(co, spans):
    for level, (worst, best) in zip((None, "cop", "scop"), spans, strict=True):
        game = Drawn(TANKS, cos=(co, "adder"))
        game.players[0].power = level
        base = 60 if level else 55
        assert game.ask("forecast", unit=[0, 0])[0]["damage"] == [base + worst, base + best]


def test_bad_luck_never_heals():
    assert hit("r:infantry0 r:tank1", "jugger", luck=-14) == 0


@pytest.mark.parametrize(
    ("co", "drawing", "damages"),
    [
        ("grimm", "r:tank1 r:apc0", (90, 82, 82)),
        ("kanbei", "r:tank1 r:apc0", (52, 45, 30)),
        ("sturm", "r:tank1 r:apc0", (60, 52, 52)),
        ("javier", "r:tank1 r:apc0 t0", (67, 52, 45)),
        ("javier", "r:artillery1 r r:apc0", (56, 35, 7)),
        ("lash", "r:tank1 w:apc0", (60, 52, 37)),
        ("drake", "s:sub1 s:carrier0", (67, 60, 60)),
        ("eagle", "r:fighter1 r:bomber0", (90, 70, 70)),
    ],
)
def test_defence_holds_through_the_enemys_turn(co, drawing, damages):
    found = []
    for level in (None, "cop", "scop"):
        game = Drawn(drawing, cos=(co, "adder"))
        game.players[0].power = level
        found.append(game.end().ask("forecast", viewer=1, unit=[0, 0])[0]["damage"][0])
    assert tuple(found) == damages


@pytest.mark.parametrize(
    ("co", "unit", "moves"),
    [
        ("adder", "tank", (6, 7, 8)),
        ("andy", "tank", (6, 6, 7)),
        ("jake", "tank", (6, 6, 8)),
        ("jake", "infantry", (3, 3, 3)),
        ("sami", "infantry", (3, 4, 5)),
        ("sami", "apc", (7, 7, 7)),
        ("sensei", "cruiser", (6, 6, 6)),
        ("drake", "cruiser", (7, 7, 7)),
    ],
)
def test_movement(co, unit, moves):
    for level, move in zip((None, "cop", "scop"), moves, strict=True):
        game = Drawn(f"d:{unit}0" + " d" * 9, cos=(co, "adder"))
        assert max((game.power(level) if level else game).stops(0, 0)) == (move, 0)


@pytest.mark.parametrize(("co", "ranges"), [("grit", (4, 5, 6)), ("jake", (3, 4, 4)), ("max", (2, 2, 2))])
def test_indirect_range(co, ranges):
    for level, most in zip((None, "cop", "scop"), ranges, strict=True):
        game = Drawn(".:artillery0" + " .:tank1" * 7, cos=(co, "adder"))
        shots = (game.power(level) if level else game).legal(type="attack")
        assert [shot.target[0] for shot in shots] == list(range(2, most + 1))


@pytest.mark.parametrize(("co", "price"), [("colin", 5600), ("hachi", 6300), ("kanbei", 8400)])
def test_a_cos_price_also_sets_repairs_refunds_and_the_meter(co, price):
    game = Drawn("b0 c0:tank0/50 r:tank0/60 r:tank0/60", cos=(co, "adder"), funds=price, funds_per_property=0)
    assert game.do("build", at=(0, 0), unit_type="tank").players[0].funds == 0
    assert game.do("join", (2, 0), (3, 0)).players[0].funds == price // 5
    assert game.end(2).players[0].funds == 0
    assert game[1, 0].hp == 70
    game = Drawn("r:tank0/10 r:tank1 r:apc0", cos=(co, "adder")).end().do("attack", (1, 0), target=(0, 0))
    assert game.players[0].co.meter == price


def test_hachi_sells_at_half_price_and_his_super_builds_on_cities():
    game = Drawn("c0 b0", cos=("hachi", "adder"), funds=7000).power("cop")
    game.refuses("no base", "build", at=(0, 0), unit_type="tank")
    game.do("build", at=(1, 0), unit_type="tank").end(2).power("scop")
    game.refuses("not built at", "build", at=(0, 0), unit_type="t_copter")
    assert game.do("build", at=(0, 0), unit_type="tank").players[0].funds == 2000


def test_colin_multiplies_his_money_and_turns_it_into_attack():
    assert Drawn("h0 h1", cos=("colin", "adder"), funds=1001).power("cop").players[0].funds == 1501
    assert hit(TANKS, "colin", "scop", funds=10_500) == 72, "131% of 55"


def test_sonja_counters_harder_and_under_her_super_strikes_first():
    game = Drawn(TANKS, cos=("adder", "sonja")).do("attack", (0, 0), target=(1, 0))
    assert game[0, 0].hp == 100 - 41
    game = Drawn(TANKS, cos=("adder", "sonja")).end().power("scop").end().do("attack", (0, 0), target=(1, 0))
    assert (game[0, 0].hp, game[1, 0].hp) == (100 - 60, 100 - 19)


def test_an_attacker_that_sonja_kills_first_fires_no_shot():
    game = Drawn("r:tank0/30 r:tank1 r:apc0", cos=("adder", "sonja")).end().power("scop").end()
    assert game.do("attack", (0, 0), target=(1, 0))[1, 0].hp == 100
    assert game[0, 0] is None


def test_kanbeis_super_adds_to_his_counters():
    game = Drawn(TANKS, cos=("adder", "kanbei")).end().power("scop").end().do("attack", (0, 0), target=(1, 0))
    assert (game[1, 0].hp, game[0, 0].hp) == (78, 100 - 94)


def test_sami_captures_faster_and_under_her_super_at_once():
    game = Drawn("c:infantry0/70 c:infantry0/1", cos=("sami", "adder")).do("capture", (0, 0))
    assert game.site(0, 0).points == 10
    assert game.power("scop").do("capture", (1, 0)).site(1, 0).owner == 0


def test_sasha_earns_more_drains_meters_and_is_paid_for_damage():
    game = Drawn("r:tank0 r:tank1 c0", cos=("sasha", "adder")).end(2)
    assert game.players[0].funds == 1100
    game.players[0].funds, game.players[1].co.meter = 10_000, 100_000
    assert game.power("cop").players[1].co.meter == 10_000
    assert game.end(2).power("scop").do("attack", (0, 0), target=(1, 0)).players[0].funds == 11_100 + 2100
    assert game.end().do("attack", (1, 0), target=(0, 0)).players[0].funds > 13_200


@pytest.mark.parametrize(("co", "cargo_hp", "enemy_hp"), [("andy", 70, 15), ("hawke", 50, 5)])
def test_healing_powers(co, cargo_hp, enemy_hp):
    game = Drawn(".:apc0/95+mech .:tank1/15 .:tank2/50", cos=(co, "max", "max"), teams=[0, 1, 0])
    game[0, 0].cargo[0].hp = 50
    game.power("cop")
    assert [game[0, 0].hp, game[0, 0].cargo[0].hp, game[1, 0].hp, game[2, 0].hp] == [
        100,
        cargo_hp,
        enemy_hp,
        50,
    ]


def test_a_powers_weather_lasts_until_its_users_next_turn():
    game = Drawn(".:tank0 .:tank1/15", cos=("drake", "adder"), weather="snow")
    game[1, 0].fuel = 69
    game.power("scop")
    assert (game[1, 0].hp, game[1, 0].fuel, game.end().state.weather) == (1, 35, "rain")
    assert game.end().state.weather == "snow"


def test_kindle_harms_only_enemies_on_properties():
    game = Drawn("c:tank0 t:tank1 i:tank1 c0:b_copter1", cos=("kindle", "adder")).power("cop")
    assert [game[x, 0].hp for x in range(4)] == [100, 70, 100, 70]


def test_eagle_moves_all_but_foot_soldiers_again_and_burns_less_fuel():
    game = (
        Drawn(".:mech0 .:fighter0 .:b_copter0 h1", cos=("eagle", "adder"))
        .do("move", (0, 0))
        .do("move", (1, 0))
    )
    game.power("scop")
    assert (game[0, 0].waited, game[1, 0].waited) == (True, False)
    assert [game.end(2)[1, 0].fuel, game[2, 0].fuel] == [96, 99]


def test_sensei_fills_his_empty_cities_up_to_the_unit_cap():
    game = Drawn("c0:tank1 c0 b0 c1 c0 c0", cos=("sensei", "adder"), unit_cap=2).power("scop")
    assert [x for x in range(6) if game[x, 0] and game[x, 0].seat == 0] == [1, 4]
    assert (game[1, 0].kind.id, game[1, 0].hp, game[1, 0].waited) == ("mech", 90, False)


def test_jess_refills_and_rachel_repairs_more():
    game = Drawn(".:tank0 c1:tank1/10", cos=("jess", "rachel"), funds=5000)
    game[0, 0].ammo = 0
    assert game.power("cop")[0, 0].ammo == 9
    assert game.end()[1, 0].hp == 40


def test_rachels_three_missiles_seek_foot_soldiers_value_and_health():
    gap = " ." * 5
    drawing = f".:mech1{gap} .:bomber1{gap} .:recon1 .:recon1"
    game = Drawn(drawing, cos=("rachel", "adder")).power("scop")
    assert [event["at"] for event in game.told() if event["type"] == "blast"] == [[0, 0], [4, 0], [11, 0]]
    assert [game[x, 0].hp for x in (0, 6, 12, 13)] == [70] * 4


@pytest.mark.parametrize(("level", "hp"), [("cop", 60), ("scop", 20)])
def test_sturms_meteor_centres_on_an_enemy_and_spares_his_own_if_it_can(level, hp):
    game = Drawn(".:bomber0 .:neotank1 . . . .:tank1 .:mech0", cos=("sturm", "adder")).power(level)
    assert [game[x, 0].hp for x in (0, 1, 5, 6)] == [100, 100, hp, hp]


def test_von_bolt_has_only_a_super_and_it_stuns_for_one_turn():
    game = Drawn(".:tank0 . . . . . .:apc1+mech .", cos=("von_bolt", "adder"))
    game.refuses("only a super power", "power", level="cop")
    game.power("scop").end()
    assert game[6, 0].hp == 70
    game.refuses("stunned", "move", (6, 0))
    game.refuses("stunned", "unload", at=(6, 0), slot=0, target=(7, 0))
    assert (7, 0) in game.end(2).stops(6, 0)


def test_a_power_costs_a_fifth_more_each_use_up_to_ten_and_leaves_the_rest_of_the_meter():
    game = Drawn("h0 h1")
    game.players[0].co.meter = 179_999
    game.refuses("needs 180000", "power", level="cop")
    game.players[0].co.meter = 450_000
    assert game.do("power", level="cop").players[0].co.meter == 270_000
    game.refuses("already used a power", "power", level="cop")
    prices = [game.end(2).power("cop").view(0)["players"][0]["co"]["cop_cost"] for _ in range(11)]
    assert prices == [180_000 + 36_000 * uses for uses in (*range(2, 11), 10, 10)]


def test_with_powers_off_no_meter_charges():
    game = Drawn(TANKS, powers=False).do("attack", (0, 0), target=(1, 0))
    assert game.players[1].co.meter == 0
    game.refuses("powers are off", "power", level="cop")


def test_in_a_tag_pair_only_the_leader_counts_and_swapping_ends_the_turn_and_the_power():
    game = Drawn(GUNS, tag_cos=("grit", "max"), tags=True).do("attack", (0, 0), target=(2, 0))
    assert (game[2, 0].hp, game.players[0].co.meter, game.players[0].tag_co.meter) == (60, 44_000, 22_000)
    player = game.power("cop").do("tag").players[0]
    assert (player.co.commander.id, player.co.meter, player.power, game.state.seat) == (
        "grit",
        22_000,
        None,
        1,
    )
    Drawn(TANKS).refuses("not a tag match", "tag")


def test_the_tables_hold_the_reference_numbers(shared):
    def reference(name):
        return json.loads((shared / "wars" / "rules" / f"{name}.json").read_text(encoding="utf-8"))

    damage = reference("damage")
    assert UNITS.keys() == reference("units")["units"].keys()
    for key, row in reference("units")["units"].items():
        assert {name: json.loads(json.dumps(getattr(UNITS[key], name))) for name in row} == row
        assert (UNITS[key].primary, UNITS[key].secondary) == tuple(
            damage[w].get(key, {}) for w in ("primary", "secondary")
        )
    for key, row in reference("terrain")["terrain"].items():
        costs = {
            w: {move: cost for move, cost in listed.items() if cost is not None}
            for w, listed in row["cost"].items()
        }
        assert {name: getattr(TERRAIN[key], name) for name in row} == row | {"cost": costs}
    ids = {int(key): (row["kind"], row["country"]) for key, row in reference("terrain_ids")["ids"].items()}
    assert {key: (row.kind, row.country) for key, row in TERRAIN_IDS.items()} == ids
    stars = {
        key: (co["tier"], co["cop"] and co["cop"]["stars"], co["scop"]["stars"])
        for key, co in reference("cos")["cos"].items()
    }
    assert {key: (co.tier, co.cop and co.cop.stars, co.scop.stars) for key, co in COS.items()} == stars
