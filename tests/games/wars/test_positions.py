import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playhall.games.wars.game import GAME
from playhall.games.wars.positions.notation import notation, read_position
from playhall.games.wars.positions.writing import export
from playhall.kit import PUBLIC, BadInput, Dice
from tests.games.wars.drawn import Drawn, position
from tests.games.wars.mangling import mangled

NOTATION = """\
wars1 map.name=Two%20Rivers rules.fog=true rules.banned_units=stealth+black_bomb day=3 seat=1
player co.id=sami co.meter=4500 country=os funds=2000
player co.id=max tag_co.id=grit country=bm power=cop
h@r p00100rf r~ES c#1000090bw y#54
b@r o16080bfu40(05100bf(01100bfa2))(03055bf) s17100bfh j h@b
"""

STORED = {
    "format": "wars-position-1",
    "map": {"name": "", "terrain": [[42, 1, 42]]},
    "rules": {
        "fog": True,
        "weather": "clear",
        "funds_per_property": 1000,
        "starting_funds": 0,
        "powers": True,
        "tags": False,
        "capture_limit": None,
        "day_limit": None,
        "unit_cap": None,
        "banned_units": [],
        "lab_units": [],
    },
    "day": 1,
    "seat": 0,
    "turn": 1,
    "weather": "clear",
    "day_weather": "clear",
    "weather_by": None,
    "players": [
        {
            "co": {"id": "adder", "meter": 0, "powers_used": 0},
            "tag_co": None,
            "country": country,
            "team": team,
            "funds": 0,
            "power": None,
            "out": 0,
            "draw": None,
            "partly_seen": False,
        }
        for team, country in enumerate(["os", "bm"])
    ],
    "units": {
        "2,0": {
            "type": "mech",
            "seat": 0,
            "hp": 55,
            "fuel": 70,
            "ammo": 3,
            "waited": True,
            "hidden": False,
            "stun": None,
            "cargo": [],
        }
    },
    "sites": {
        "0,0": {"kind": "hq", "owner": 0, "points": 20},
        "2,0": {"kind": "hq", "owner": 1, "points": 14},
    },
    "remembered": {"0": {}, "1": {}, "-1": {"2,0": {"kind": "hq", "owner": 1, "points": 20}}},
    "result": None,
}


def test_the_stored_format_is_pinned():
    game = Drawn("h0 . h1:mech0/55", fog=True).do("capture", (2, 0))
    assert GAME.dump(game.state) == STORED
    assert GAME.dump(GAME.load(STORED)) == STORED


def test_one_tile_of_notation_is_a_position():
    state = read_position("p00100rf")
    unit = state.occupants[0]
    assert (state.ground[0].id, unit.kind.id, unit.hp, unit.waited) == ("plain", "infantry", 100, False)
    assert state.players[unit.seat].country == "os"


def test_red_moves_first_wherever_it_stands():
    assert [player.country for player in read_position("p00100bf p00100rf").players] == ["os", "bm"]


def test_the_notation_carries_owners_fuel_ammo_and_cargo():
    state = read_position(NOTATION)
    lander = state.occupants[6]
    assert (lander.kind.id, lander.hp, lander.fuel) == ("lander", 80, 40)
    assert [(unit.kind.id, unit.hp) for unit in lander.cargo] == [("apc", 100), ("tank", 55)]
    assert lander.cargo[0].cargo[0].ammo == 2
    assert (state.sites[3].points, state.sites[4].points, state.sites[9].owner) == (10, 54, 1)
    assert notation(state) == NOTATION


@pytest.mark.parametrize(
    "saved",
    [
        NOTATION.replace("\n", "\r\n"),
        NOTATION.replace("\n", " / "),
        NOTATION.encode("utf-16"),
        "\ufeff\n" + NOTATION.replace(" ", "\t "),
    ],
)
def test_notation_reads_as_people_save_it(saved):
    assert notation(read_position(saved)) == NOTATION


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("p p\np", "Line 2, column 2"),
        ("p f", "Line 1, tile 2: cannot read 'f'"),
        ("p\np00101rf", "Line 2, tile 1"),
        ("p99100rf", "Line 1, tile 1"),
        ("r~Q", "Line 1, tile 1"),
        ("p05100rf(00100rf", "Line 1, tile 1"),
        ("p00100rf(00100rf)", "cannot carry"),
        ("p00100rfa3", "at most 99 fuel and 0 ammo"),
        ("p00100rfh", "cannot hide"),
        ("p@r", "cannot be a"),
        ("c#21", "those points"),
        ("q00100rf", "teleporter"),
        ("player country=os\nplayer country=bm\np00100gf", "no player has the colour 'g'"),
        ("wars1 day\np", "Line 1: cannot read 'day'"),
        ("wars1 dya=3\np", "dya"),
        ("wars1 seat=2\np", "seat 2"),
        ("", "no tiles"),
        (("p00100rf " * 40 + "\n") * 26, "limit of 1,000 units"),
        ('{"format": "wars-position-2"}', "format"),
        ("{" + "[" * 100_000, "not valid JSON"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_position_is_refused_with_the_cause(text, words):
    with pytest.raises(BadInput, match=words):
        read_position(text)


@settings(max_examples=500)
@given(st.one_of(mangled(NOTATION), mangled(json.dumps(STORED)), st.binary(max_size=40)))
def test_any_text_gives_a_playable_position_or_bad_input(text):
    try:
        state = read_position(text)
    except BadInput:
        return
    assert export(read_position(notation(state))) == export(state)
    GAME.view(state, PUBLIC)
    for action in GAME.legal(state, state.seat)[::7]:
        GAME.apply(GAME.load(GAME.dump(state)), state.seat, action, Dice(0))


def test_loading_shares_nothing_with_the_document():
    document = position("b0:apc0+mech . h1")
    before = json.dumps(document)
    state = GAME.load(document)
    first = GAME.view(state, 0)
    kept = json.dumps(first)
    GAME.apply(
        state, 0, GAME.parse_action({"type": "unload", "at": [0, 0], "slot": 0, "target": [1, 0]}), Dice(0)
    )
    assert GAME.view(state, 0) != first
    assert (json.dumps(document), json.dumps(first)) == (before, kept)
