import pytest

from playhall.kit import OMNISCIENT, PUBLIC, Refused
from tests.games.wars.drawn import Drawn


def sight(game, viewer=0):
    return game.view(viewer)["sight"][0]


def seen(game, viewer=0):
    return [
        int(key.split(",")[0]) for key, unit in game.view(viewer)["units"].items() if unit["seat"] != viewer
    ]


@pytest.mark.parametrize(
    ("drawing", "options", "row"),
    [
        (".:infantry0 m m . . . .", {}, "1110000"),
        ("m:infantry0 . . . . . .", {}, "1111110"),
        ("m:b_copter0 . . . . . .", {}, "1111000"),
        (".:infantry0 . . . . . .", {"weather": "rain"}, "1100000"),
        (".:apc0 . . . . . .", {"weather": "rain"}, "1100000"),
        (".:recon0 w w e . . .", {}, "1100110"),
        (".:apc0 . . . c0 . c1", {}, "1100100"),
        (".:infantry0 . . . . . .", {"cos": ("sonja", "max")}, "1111000"),
        (".:apc0 . . . . . .:apc2", {"cos": ["andy"] * 3, "teams": [0, 1, 0]}, "1100011"),
    ],
)
def test_what_is_in_sight(drawing, options, row):
    assert sight(Drawn(drawing, fog=True, **options)) == row


def test_woods_and_reefs_hide_land_and_sea_units_but_not_aircraft():
    assert seen(Drawn(".:recon0 w:tank1 w:tank1 e:sub1 w:bomber1 .:tank1 .:tank1", fog=True)) == [1, 4, 5]


def test_sonjas_power_sees_into_cover_until_it_ends():
    game = Drawn(".:apc0 . . w:tank1 w:tank1", cos=("sonja", "max"), fog=True)
    assert [seen(game), seen(game.power("cop")), seen(game.end(2))] == [[], [3], []]


def test_sight_follows_where_units_stand_now():
    game = Drawn(". . . .:apc0 .:tank1", fog=True).do("move", (3, 0), (0, 0))
    assert seen(game) == []


def test_a_hidden_unit_is_seen_only_from_beside_it_or_on_ones_own_property_even_without_fog():
    game = Drawn("s:cruiser0 s:sub1! s:sub1! d0:sub1! s:sub1")
    assert seen(game) == [1, 3, 4]
    assert game.view(0)["players"][1]["unit_count"] == 3
    assert seen(game, PUBLIC) == [0, 4]
    assert game.end().do("move", (2, 0)).told(0) == []


def test_an_ambush_stops_the_unit_charges_what_it_walked_and_costs_its_action():
    game = Drawn(".:infantry0 . w:tank1 c", fog=True).do("capture", (0, 0), (3, 0))
    assert (game[1, 0].fuel, game[1, 0].waited, game.site(3, 0).points) == (98, True, 20)
    assert game.told(0)[-1] == {"type": "ambush", "at": [1, 0], "by": [2, 0]}


def test_an_ambush_beyond_a_teleporter_stops_the_unit_before_it():
    game = Drawn(".:apc0 . q q w:tank1", fog=True).do("move", (0, 0), (4, 0))
    assert game[1, 0].waited
    assert game.told(0)[-1] == {"type": "ambush", "at": [1, 0], "by": None}


def test_only_units_in_sight_can_be_attacked():
    game = Drawn(".:artillery0 . .:tank1 .\n.:md_tank0 . . .", fog=True)
    game.refuses("You see no enemy at (2, 0)", "attack", (0, 0), target=(2, 0))
    game.refuses("You see no enemy at (2, 0)", "attack", (0, 1), (2, 1), target=(2, 0))
    game.refuses("You see no enemy at (3, 0)", "attack", (0, 0), target=(3, 0))
    assert game.do("move", (0, 1), (2, 1)).do("attack", (0, 0), target=(2, 0))[2, 0].hp < 100


def test_an_enemy_is_shown_only_the_stretches_of_a_move_that_it_saw():
    game = Drawn(
        """
        .:recon0 r r      r r r      r r
        .        . .:apc1 . . .:apc1 . .
    """,
        fog=True,
    ).do("move", (0, 0), (7, 0))
    assert game.told(1)[0]["legs"] == [[[2, 0]], [[5, 0]]]
    assert game.told(PUBLIC) == []


def test_a_shot_from_the_dark_does_not_show_the_gun():
    game = Drawn(".:rocket0 .:recon0 . . .:apc1", fog=True).do("attack", (0, 0), target=(4, 0))
    assert game.told(1)[0]["attacker"] is None
    assert game.told(1)[0]["defender"]["hp_after"] == 3


def test_a_property_stays_as_last_seen_until_it_is_seen_again():
    game = Drawn("c:infantry0 . . . .:apc1", fog=True).do("capture", (0, 0)).end(2).do("capture", (0, 0))
    untouched = {"kind": "city", "owner": None, "points": 20}
    assert game.told(1) == []
    assert game.view(1)["sites"]["0,0"] == game.view(PUBLIC)["sites"]["0,0"] == untouched
    game.end().do("move", (4, 0), (1, 0)).end(2).do("move", (1, 0), (4, 0))
    assert game.view(1)["sites"]["0,0"]["owner"] == 0


def test_a_silo_fired_out_of_sight_is_found_empty():
    game = Drawn(". . . . .:mech0 i . . .:infantry1", fog=True).do("launch", (4, 0), (5, 0), target=(0, 0))
    game.end(2).do("move", (5, 0), (3, 0)).end().do("launch", (8, 0), (5, 0), target=(3, 0))
    assert game[3, 0].hp == 100
    assert game.view(1)["sites"]["5,0"]["kind"] == "silo_empty"


def test_an_enemys_books_and_cargo_are_closed():
    game = Drawn(".:recon0 .:apc1+mech c1", fog=True, funds=500)
    enemy = game.view(0)["players"][1]
    assert {
        enemy[key] for key in ("funds", "income", "army_value", "unit_count", "properties", "towers")
    } == {None}
    assert game.view(0)["units"]["1,0"]["cargo"] == []
    assert len(game.view(1)["units"]["1,0"]["cargo"]) == 1


def test_meters_are_known_only_to_those_who_see_every_fight():
    duel, brawl = Drawn("h0 h1", fog=True), Drawn("h0 h1 h2", cos=["andy"] * 3, fog=True)
    assert duel.view(0)["players"][1]["co"]["meter"] == 0
    assert duel.view(PUBLIC)["players"][1]["co"]["meter"] is None
    assert brawl.view(0)["players"][1]["co"]["meter"] is None


def test_spectators_see_no_units_until_the_match_is_over():
    game = Drawn(".:tank0 . . . . .:tank1", fog=True)
    assert (seen(game, PUBLIC), seen(game, OMNISCIENT)) == ([], [0, 5])
    with pytest.raises(Refused, match="You see no unit"):
        game.ask("threat", viewer=PUBLIC, at=[0, 0])
    assert seen(game.do("resign"), PUBLIC) == [0, 5]


def test_sonjas_health_is_hidden_from_enemies_only():
    game = Drawn("r:tank0 r:tank1/55", cos=("max", "sonja")).do("attack", (0, 0), target=(1, 0), luck=0)
    assert game.told(0)[0]["defender"]["hp"] is None
    game = Drawn("r:mech0/10 r:tank1/55", cos=("max", "sonja"))
    assert [game.view(viewer)["units"]["1,0"]["hp"] for viewer in (0, 1, PUBLIC)] == [None, 6, None]
    assert game.view(0)["players"][1]["army_value"] is None
