import pytest

from playhall.games.wars.game import GAME
from playhall.kit import Dice
from tests.games.wars.drawn import Drawn


def test_a_unit_loaded_this_turn_can_be_dropped_before_the_transport_moves():
    game = Drawn(".:infantry0 .:apc0 . . .").do("load", (0, 0), (1, 0))
    game.do("unload", at=(1, 0), slot=0, target=(2, 0))
    assert game[2, 0].waited
    assert game.do("move", (1, 0), (4, 0))[4, 0].cargo == []


def test_a_transport_that_has_acted_still_loads_and_unloads():
    game = Drawn(".:mech0 o o:lander0+tank m").do("move", (2, 0), (1, 0)).do("load", (0, 0), (1, 0))
    game.do("unload", at=(1, 0), slot=1, target=(0, 0)).do("unload", at=(1, 0), slot=0, target=(2, 0))
    assert (game[0, 0].kind.id, game[2, 0].kind.id) == ("mech", "tank")


@pytest.mark.parametrize(
    ("drawing", "words"),
    [
        (".:tank0 .:apc0", "APC units cannot carry Tank"),
        (".:mech0 .:apc0+mech", "is full"),
        ("s:fighter0 s:cruiser0", "cannot carry"),
        ("s:bomber0 s:carrier0+fighter+stealth", "is full"),
        (".:mech0 .:apc2", "no other unit"),
        (".:mech0 .", "no other unit"),
        (".:mech0 s:lander0", "cannot enter the Sea"),
    ],
)
def test_a_forbidden_load(drawing, words):
    game = Drawn(drawing, cos=["andy"] * 3, teams=[0, 1, 0])
    game.refuses(words, "load", (0, 0), (1, 0))
    assert not game.legal(type="load")


@pytest.mark.parametrize(
    ("drawing", "slot", "target", "words"),
    [
        (".:apc0 .", 0, 1, "no cargo in slot 0"),
        (".:apc0+mech .", -1, 1, "no cargo in slot -1"),
        (".:apc0+mech . .", 0, 2, "not beside"),
        (".:apc0+mech .:tank1", 0, 1, "already a unit"),
        (".:apc0+mech q", 0, 1, "cannot enter the Teleporter"),
        ("o:lander0+tank m", 0, 1, "cannot enter the Mountain"),
        ("s:lander0+tank .", 0, 1, "cannot be unloaded from the Sea"),
        ("s:t_copter0+mech .", 0, 1, "cannot be unloaded from the Sea"),
    ],
)
def test_a_forbidden_unload(drawing, slot, target, words):
    Drawn(drawing).refuses(words, "unload", at=(0, 0), slot=slot, target=(target, 0))


def test_joining_adds_shown_hp_refunds_the_excess_and_ends_the_turn_of_the_unit_that_stood():
    game = Drawn(".:tank0/71 .:tank0/41")
    game[0, 0].fuel, game[1, 0].fuel, game[0, 0].ammo, game[1, 0].ammo = 21, 30, 7, 4
    kept = game.do("join", (0, 0), (1, 0))[1, 0]
    assert (kept.hp, kept.fuel, kept.ammo, kept.waited) == (100, 50, 9, True)
    assert game.players[0].funds == 3 * 700
    assert game[0, 0] is None


def test_joining_keeps_a_capture_going():
    game = Drawn(".:infantry0/50 c:infantry0/50 .:tank1").do("capture", (1, 0)).do("join", (0, 0), (1, 0))
    assert game.site(1, 0).points == 15


@pytest.mark.parametrize(
    ("drawing", "words"),
    [
        (".:tank0/50 .:tank0/91", "9 HP or less"),
        (".:tank0/50 .:recon0/50", "same type"),
        (".:apc0/50+mech .:apc0/50", "Loaded transports"),
        (".:apc0/50 .:apc0/50+mech", "Loaded transports"),
        (".:tank0/50 .:tank2/50", "no other unit"),
    ],
)
def test_a_forbidden_join(drawing, words):
    game = Drawn(drawing, cos=["andy"] * 3, teams=[0, 1, 0])
    game.refuses(words, "join", (0, 0), (1, 0))
    assert not game.legal(type="join", at="0,0")


def test_an_apc_refills_own_neighbours_and_their_cargo_but_not_allies():
    game = Drawn("o:lander0+tank .:apc0 .:tank2", cos=["andy"] * 3, teams=[0, 1, 0])
    thirsty = [game[0, 0], game[0, 0].cargo[0], game[2, 0]]
    for unit in thirsty:
        unit.fuel = 1
    game.do("supply", (1, 0))
    assert [unit.fuel for unit in thirsty] == [99, 70, 1]


def test_only_an_apc_supplies_and_only_beside_someone():
    Drawn(".:tank0 .:tank0").refuses("Only an APC", "supply", (0, 0))
    Drawn(".:apc0 . .:tank1").refuses("None of your units", "supply", (0, 0), (1, 0))


@pytest.mark.parametrize(("funds", "hp", "left"), [(700, 65, 0), (699, 55, 699)])
def test_a_black_boat_mends_if_it_can_pay_and_refills_anyway(funds, hp, left):
    game = Drawn("s:black_boat0 .:tank0/55", funds=funds)
    game[1, 0].fuel = 0
    game.do("repair", (0, 0), target=(1, 0))
    assert (game[1, 0].hp, game[1, 0].fuel, game.players[0].funds) == (hp, 70, left)


def test_a_forbidden_repair():
    Drawn(".:apc0 .:tank0").refuses("Only a black boat", "repair", (0, 0), target=(1, 0))
    Drawn("s:black_boat0 . .:tank0").refuses("not beside", "repair", (0, 0), target=(2, 0))
    Drawn("s:black_boat0 .:tank1").refuses("no other unit", "repair", (0, 0), target=(1, 0))
    Drawn("s:black_boat0/50 s").refuses("no other unit", "repair", (0, 0), (1, 0), target=(0, 0))


def test_only_subs_and_stealths_hide():
    Drawn(".:tank0").refuses("Only subs and stealths", "hide", (0, 0))
    Drawn("s:sub0!").refuses("already hidden", "hide", (0, 0))
    Drawn("s:sub0").refuses("not hidden", "unhide", (0, 0))


def test_each_factory_builds_its_own_domain_and_the_unit_cannot_act():
    game = Drawn("b0 a0 d0", funds=30_000)
    for x, kind in enumerate(["tank", "b_copter", "lander"]):
        game.refuses("are not built at", "build", at=((x + 1) % 3, 0), unit_type=kind)
        game.do("build", at=(x, 0), unit_type=kind)
    assert game.players[0].funds == 2000
    game.refuses("already acted", "move", (0, 0))


@pytest.mark.parametrize(
    ("drawing", "options", "words"),
    [
        ("b0", {"funds": 6999}, "cost 7000 and you have 6999"),
        ("b1", {}, "no base, airport or port"),
        ("b", {}, "no base, airport or port"),
        ("c0", {}, "no base, airport or port"),
        ("b0:mech0", {}, "already a unit"),
        ("b0:stealth1!", {}, "already a unit"),
        ("b0", {"banned_units": ["tank"]}, "banned"),
        ("b0 l1", {"lab_units": ["tank"]}, "need a lab"),
        ("b0 .:apc0+mech", {"unit_cap": 2}, "cap of 2"),
    ],
)
def test_a_forbidden_build(drawing, options, words):
    game = Drawn(drawing, **{"funds": 9000} | options)
    game.refuses(words, "build", at=(0, 0), unit_type="tank")
    assert "tank" not in [build.unit_type for build in game.legal(type="build")]


def test_a_lab_unlocks_lab_units():
    game = Drawn("b0 l0", funds=7000, lab_units=["tank"])
    assert game.do("build", at=(0, 0), unit_type="tank")[0, 0].kind.id == "tank"


def test_deleting_pays_nothing_back():
    game = Drawn(".:tank0 .:tank0 .:tank1").do("delete", at=(0, 0))
    assert (game[0, 0], game.players[0].funds) == (None, 0)
    game.refuses("You have no unit", "delete", at=(2, 0))


def test_income_comes_from_paying_properties_only():
    assert Drawn("c1 b1 a1 d1 h1 t1 l1 c0", funds_per_property=1500).end().players[1].funds == 7500


def test_a_property_repairs_its_own_domain_by_twenty_exact_hp():
    game = Drawn("c1:tank1/55 c1:tank1/95 c1:b_copter1/55 a1:b_copter1/55 t1:tank1/55 c0:tank1/55").end()
    assert [game[x, 0].hp for x in range(6)] == [75, 100, 55, 75, 55, 55]
    assert game.players[1].funds == 4000 - 1400 - 1800


def test_when_money_is_short_repairs_go_by_column_and_skip_what_cannot_be_paid():
    game = Drawn(
        """
        c1:mega_tank1/50 c1:tank1/50 c1:infantry1/50
        c1:tank1/50      .           .
    """,
        funds_per_property=400,
    )
    game[0, 0].ammo = 0
    game.end()
    assert [game[at].hp for at in [(0, 0), (0, 1), (1, 0), (2, 0)]] == [50, 70, 50, 70]
    assert game[0, 0].ammo == 3


def test_aircraft_and_ships_burn_fuel_from_day_two_and_hidden_ones_burn_more():
    game = Drawn(".:tank0 .:fighter1 s:sub1 s:sub1! .:stealth1! .:tank1")
    assert game.end()[1, 0].fuel == 99
    game.end(2)
    assert [game[x, 0].fuel for x in range(1, 6)] == [94, 59, 55, 52, 70]


def test_a_unit_that_burns_down_to_zero_is_lost_unless_just_refilled():
    game = Drawn(".:t_copter0+mech . .:t_copter0 .:apc0 a0:bomber0 s:carrier0+fighter .:tank0 .:tank1")
    for unit in (game[0, 0], game[2, 0], game[4, 0], game[5, 0].cargo[0], game[6, 0]):
        unit.fuel = 0 if unit.kind.id == "tank" else 2
    game.end(2)
    assert game[0, 0] is None
    assert [game[2, 0].fuel, game[4, 0].fuel, game[5, 0].cargo[0].fuel, game[6, 0].fuel] == [99, 99, 99, 0]
    assert {"type": "remove", "cause": "fuel"}.items() <= game.told()[-1].items()


def test_random_weather_is_drawn_once_a_day_and_shows_all_three_kinds():
    game, dice, days = Drawn("h0 h1", weather="random"), Dice(1), {}
    for _ in range(120):
        GAME.apply(game.state, game.state.seat, GAME.parse_action({"type": "end_turn"}), dice)
        days.setdefault(game.state.day, set()).add(game.state.weather)
    assert {len(weathers) for weathers in days.values()} == {1}
    assert set().union(*days.values()) == {"clear", "rain", "snow"}
