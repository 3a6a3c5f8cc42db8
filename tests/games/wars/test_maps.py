import contextlib
import json
from collections import Counter

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from playhall.games.wars.ai.routes import FAR, Routes
from playhall.games.wars.game import GAME
from playhall.games.wars.maps import (
    GameMap,
    StartingUnit,
    awbw_export,
    bundled_maps,
    check_map,
    map_text,
    read_map,
    read_units,
)
from playhall.games.wars.settings import WarsSettings
from playhall.games.wars.tables import TERRAIN, TERRAIN_IDS, terrain_id
from playhall.kit import BadInput, Dice
from playhall.kit.simulation import begin
from tests.games.wars.mangling import mangled
from tests.games.wars.shared_maps import SHARED_MAPS, shared_map

TERRAIN_ROWS = ((42, 39, 1), (28, 44, 47))
SOLDIER = {"type": "infantry", "x": 2, "y": 0, "country": "bm", "hp": 94}


@pytest.mark.parametrize(
    "saved",
    [
        b"42,39,1\n28,44,47",
        b"42,39,1\r\n28,44,47\r\n",
        b"42,39,1\r28,44,47\r",
        b"\xef\xbb\xbf42,39,1\n28,44,47\n",
        "42\t39\t1\r\n28\t44\t47\r\n".encode("utf-16"),
        b"\n\n42,39,1\n  \n,,,\n28,44,47\n\n",
        b"42,39,1,\n28,44,47,,\n",
        b" 42 , 39,\t1 \n28, 44, 47",
        b"42 39  1\n28 44 47",
        b"sep=;\n42;39;1;\n28;44;47;",
        b'"42","39","1"\n"28","44","47"',
        b'"42,39,1"\n"28,44,47"',
        b"42.0,39.0,1.0\n28.0,44.0,47.0",
        b"Area 51\n42,39,1\n28,44,47",
        b"```csv\n42,39,1\n28,44,47\n```",
        b"1984\n42,39,1\n28,44,47",
        b"Caf\xe9, 2 players,,\n\n42,39,1\n28,44,47",
    ],
)
def test_map_text_reads_as_people_save_it(saved):
    assert read_map(saved).terrain == TERRAIN_ROWS


def test_a_title_line_names_the_map():
    assert read_map(b"Two Rivers,,\n1,1", "file").name == "Two Rivers"
    assert read_map(b"1,1", "file").name == "file"


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        ("1,1,1\n\n1,1\n1,1,1", "Line 3, column 3: this row has 2 tiles"),
        ("1,1,1\n1,1\n1,1", "Line 1, column 3: this row has 3 tiles"),
        ("Title\n1,1\n1,999", "Line 3, column 2: '999' is not"),
        ("1,l,1\n1,1,1", "Line 1, column 2: 'l' is not"),
        ("1,l\n1,1", "Line 1, column 2: 'l' is not"),
        ("1,1,1\n1,,1", "Line 2, column 2: '' is not"),
        ("1,1\n1,-1", "Line 2, column 2"),
        ("1,1\n1," + "9" * 5000, "Line 2, column 2"),
        ("1,1\nthe end", "Line 2, column 1"),
        ("", "no rows"),
        ("hello", "no rows"),
        pytest.param("hello\n" * 2001, "limit of 2,000 lines", id="long"),
        ("1," * 101, "limit of 100 x 100"),
        ("1\n" * 101, "Line 101"),
        pytest.param("1" * 3_000_000, "larger than the limit", id="huge"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        ('{"Terrain Map": [[1, 1], [1]]}', "not all equally long"),
        ('{"Terrain Map": [[1, 1]], "Size X": 2, "Size Y": 1}', "1 columns of 2 tiles"),
        ('{"Terrain Map": [[1, 999]]}', r"Tile \(0, 1\)"),
        ('{"Name": "x"}', "Terrain Map"),
        ('{"Terrain Map": ', "not valid JSON"),
    ],
)
def test_a_bad_map_file_is_refused_with_the_place_and_cause(saved, words):
    with pytest.raises(BadInput, match=words):
        read_map(saved)


def test_the_largest_map_is_read_and_played():
    rows = [[39, *[1] * 98, 44]] * 100
    game_map = read_map("\n".join(",".join(map(str, row)) for row in rows))
    assert GAME.view(begin(GAME, WarsSettings(map=game_map), Dice(0)), 0)["map"]["height"] == 100


def test_awbws_export_stores_its_grid_by_column_and_hp_in_tenths():
    export = {
        "Name": "Tiny",
        "Author": "",
        "Player Count": 2,
        "Size X": 3,
        "Size Y": 2,
        "Terrain Map": [[42, 28], [39, 44], [1, 47]],
        "Predeployed Units": [{"Unit ID": 1, "Unit X": 2, "Unit Y": 0, "Unit HP": 9.4, "Country Code": "bm"}],
    }
    game_map = GameMap(name="Tiny", terrain=TERRAIN_ROWS, units=(StartingUnit(**SOLDIER),))
    assert read_map(json.dumps(export | {"Published Date": "2020-01-01"})) == game_map
    assert awbw_export(game_map) == export


@pytest.mark.parametrize(
    "document",
    [
        [SOLDIER],
        [SOLDIER | {"type": "Infantry ", "country": "BM"}],
        {"file": "other.txt", "units": [SOLDIER]},
        [{"file": "other.txt", "units": []}, {"file": "two-rivers.txt", "units": [SOLDIER]}],
        [{"name": "Other", "units": []}, {"name": "My Map", "units": [SOLDIER]}],
    ],
)
def test_a_units_file_is_a_list_an_entry_or_an_index(document):
    assert read_units(json.dumps(document), "two-rivers.txt", "my map") == (StartingUnit(**SOLDIER),)


@pytest.mark.parametrize(
    ("document", "words"),
    [
        ([{"name": "A", "units": []}, {"name": "B", "units": []}], "none has the file or name 'c.txt'"),
        ([SOLDIER | {"type": "dragon"}], "no unit type 'dragon'"),
        ([SOLDIER | {"hp": 0}], "hp"),
        ({"soldiers": []}, "not a list of starting units"),
    ],
)
def test_a_bad_units_file(document, words):
    with pytest.raises(BadInput, match=words):
        read_units(json.dumps(document), "c.txt")


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"terrain": ((1, 1),)}, "this has 0"),
        ({"terrain": ((42, 39),)}, "this has 1"),
        ({"terrain": ((42, 39, 47, 43),)}, "Blue Moon has no unit and no base"),
        ({"terrain": TERRAIN_ROWS, "teams": (1, 1)}, "one team"),
        ({"terrain": TERRAIN_ROWS, "teams": (0, 1, 0)}, "teams for 3 seats"),
        ({"terrain": ((39, 44, 195),), "units": (StartingUnit(**SOLDIER),)}, "teleporter"),
        ({"terrain": ((39, 44),), "units": (StartingUnit(**SOLDIER),)}, "off the map"),
        ({"terrain": TERRAIN_ROWS, "units": (StartingUnit(**SOLDIER),) * 2}, "Two units"),
        ({"terrain": (tuple(n for n, tile in TERRAIN_IDS.items() if tile.kind == "base"),)}, "20 armies"),
    ],
)
def test_an_unplayable_map_is_refused_with_the_reason(fields, words):
    with pytest.raises(BadInput, match=words):
        check_map(GameMap(**fields))


@pytest.mark.parametrize("name", SHARED_MAPS)
def test_players_maps_are_read_whole_and_written_back(shared, name):
    game_map, folder = shared_map(shared, name), shared / "wars" / "maps"
    entry = next(e for e in json.loads((folder / "index.json").read_bytes()) if e["file"] == f"{name}.txt")
    check_map(game_map)
    assert (game_map.width, game_map.height) == (entry["width"], entry["height"])
    assert list(game_map.countries) == entry["countries"]
    assert json.loads(msgspec.json.encode(game_map.units)) == entry["units"]
    assert map_text(game_map).split() == (folder / entry["file"]).read_text(encoding="utf-8").split()
    assert read_map(json.dumps(awbw_export(game_map))) == game_map


def test_eight_maps_ship_and_the_default_is_eighteen_square():
    assert len(bundled_maps()) == 8
    assert (WarsSettings().game_map.width, WarsSettings().game_map.height) == (18, 18)


@pytest.mark.parametrize("key", bundled_maps())
def test_each_seat_of_a_shipped_map_is_equally_far_from_everything(key):
    state = begin(GAME, WarsSettings(map=key), Dice(0))
    routes, outlooks = Routes(state), []
    for player in state.players:
        outlook = Counter()
        for move_type in ("foot", "treads", "air", "lander"):
            field = routes.to(move_type, player.tiles)
            outlook.update((move_type, site.kind, field[tile]) for tile, site in state.sites.items())
        outlooks.append(outlook)
    assert all(outlook == outlooks[0] for outlook in outlooks)
    assert not state.players[0].units, "the first seat moves first; a later one starts with a soldier"
    assert state.players[-1].units
    on_foot = routes.to(
        "foot", [t for t, terrain in enumerate(state.ground) if terrain.id in ("shoal", "hq")]
    )
    assert all(on_foot[tile] < FAR for tile, site in state.sites.items() if TERRAIN[site.kind].capturable)


def test_a_countrys_terrain_id_is_found():
    assert [terrain_id("hq", country="bm"), terrain_id("city"), terrain_id("road", "ES")] == [47, 34, 18]


SAMPLE = GameMap(name="Tiny", terrain=TERRAIN_ROWS, units=(StartingUnit(**SOLDIER),))
SAMPLES = [map_text(SAMPLE), json.dumps(awbw_export(SAMPLE)), msgspec.json.encode(SAMPLE).decode()]


@given(st.one_of(st.binary(max_size=60), *map(mangled, SAMPLES)))
def test_any_file_gives_a_map_that_survives_writing_or_bad_input(saved):
    with contextlib.suppress(BadInput):
        read_units(saved, "tiny")
    try:
        game_map = read_map(saved)
    except BadInput:
        return
    assert read_map(map_text(game_map)).terrain == game_map.terrain
