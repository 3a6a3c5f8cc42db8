from itertools import combinations, product

import pytest

from playhall.games.wars.art.atlas import atlas, pick, sheet
from playhall.games.wars.art.palette import ARMIES, WEATHER, contrast
from playhall.games.wars.art.pictures import Piece, Scene, draw, unit_image
from playhall.games.wars.art.sheet import CLEAR, TILE
from playhall.games.wars.tables import COUNTRIES, TERRAIN, UNITS, terrain_id

KINDS = {".": "plain", "=": "road", "~": "sea", "r": "river", "s": "shoal", "p": "pipe", "b": "bridge"}
SURFACES = {"road": "GHI", "pipe": "Lghiw", "river": "UV"}


def grid(*rows):
    return [[terrain_id(KINDS[mark]) for mark in row] for row in rows]


def pixel(terrain, x, y):
    """The letter on top, at a pixel of the whole map."""
    stack = pick(terrain, x // TILE, y // TILE)
    letters = [drawing.frames[0][-TILE * TILE :][y % TILE * TILE + x % TILE] for drawing in stack]
    return next(letter for letter in reversed(letters) if letter != CLEAR)


def test_every_unit_has_two_to_six_frames_that_differ():
    assert sheet("units").keys() == UNITS.keys()
    for name, drawing in sheet("units").items():
        assert (drawing.width, drawing.height) == (TILE, TILE), name
        assert 2 <= len(set(drawing.frames)) <= len(drawing.frames) <= 6, name


def test_no_two_units_share_a_silhouette():
    shapes = {
        name: {at for at, letter in enumerate(drawing.frames[0]) if letter != CLEAR}
        for name, drawing in sheet("units").items()
    }
    for one, other in combinations(shapes, 2):
        assert len(shapes[one] ^ shapes[other]) >= 16, (one, other)


def test_every_country_recolours_a_unit_and_has_readable_ink():
    assert ARMIES.keys() == COUNTRIES.keys()
    assert len({unit_image("tank", code).tobytes() for code in ARMIES}) == 20
    assert min(contrast(army.ink, army.main) for army in ARMIES.values()) >= 4.5


def test_every_letter_has_a_colour_and_every_drawing_its_size():
    known = {CLEAR, *WEATHER["clear"], *ARMIES["os"].masonry}
    for drawing in atlas()["drawings"]:
        for frame in drawing["frames"]:
            assert len(frame) == drawing["width"] * drawing["height"]
            assert set(frame) <= known
        assert drawing["height"] <= 24


@pytest.mark.parametrize("weather", WEATHER)
def test_every_terrain_looks_like_no_other(weather):
    looks = {draw(Scene([[terrain_id(kind)]], weather=weather)).tobytes() for kind in TERRAIN}
    assert len(looks) == len(TERRAIN)


@pytest.mark.parametrize("kind", ["sea", "river", "shoal", "reef"])
def test_water_moves(kind):
    terrain = [[terrain_id("sea")] * 3, [terrain_id("sea"), terrain_id(kind), terrain_id("sea")]]
    assert any(len(set(drawing.frames)) > 1 for drawing in pick(terrain, 1, 1))


@pytest.mark.parametrize(("mark", "kind"), [("=", "road"), ("p", "pipe"), ("r", "river")])
def test_a_line_runs_to_exactly_the_sides_where_it_goes_on(mark, kind):
    for north, east, south, west in product((mark, "."), repeat=4):
        if mark not in (north, east, south, west):
            continue
        terrain = grid(f".{north}.", f"{west}{mark}{east}", f".{south}.")
        borders = [((24, 16), (24, 15)), ((31, 24), (32, 24)), ((24, 31), (24, 32)), ((16, 24), (15, 24))]
        for neighbour, pair in zip((north, east, south, west), borders, strict=True):
            assert [pixel(terrain, *at) in SURFACES[kind] for at in pair] == [neighbour == mark] * 2


def test_two_roads_side_by_side_do_not_become_a_ladder():
    terrain = grid("====", "====")
    assert pixel(terrain, 24, 15) not in SURFACES["road"]
    assert pixel(terrain, 31, 8) in SURFACES["road"]


def test_the_sea_has_a_shore_against_land_but_not_against_a_river_a_beach_or_the_edge():
    terrain = grid("...", "r~s")
    assert pixel(terrain, 24, 16) == "B"
    assert {pixel(terrain, x, y) for x, y in ((16, 26), (31, 26), (24, 31))} <= set("PQR")


def test_a_bridge_stands_in_the_water_that_it_crosses():
    assert pixel(grid("~", "b", "~"), 8, 16) == "Q"
    assert pixel(grid("r", "b", "r"), 8, 16) == "U"


def test_a_picture_shows_units_and_fog():
    terrain = grid("...")
    bare, full = draw(Scene(terrain)), draw(Scene(terrain, [Piece("tank", "rf", 0, 0)], sight=["110"]))
    tiles = [(x * TILE, 0, (x + 1) * TILE, TILE) for x in range(3)]
    assert [bare.crop(tile).tobytes() == full.crop(tile).tobytes() for tile in tiles] == [False, True, False]
