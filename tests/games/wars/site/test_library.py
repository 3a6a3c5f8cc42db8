import json
import re

import msgspec
import pytest

from playhall.games.wars.maps import bundled_maps, read_map
from playhall.games.wars.site import library, map_pages
from playhall.games.wars.site.balance import balance
from tests.games.wars.site.visitors import DUEL, complaint, create, destination, get, post, stored, upload


def found(user, **query):
    return re.findall(r'<h3><a href="/games/wars/maps/([\w-]+)"', get(user, "games/wars/maps", **query).text)


def test_the_default_map_is_ours_until_caustic_finale_is_uploaded(serve, shared):
    server = serve(games=["wars"])
    ada, maps = server.user("Ada"), shared / "wars" / "maps"
    assert stored(server, ada.create("wars")).settings["map"]["name"] == "Millrace"
    files = {
        name: (file, (maps / file).read_bytes())
        for name, file in (("map", "caustic-finale.txt"), ("units", "index.json"))
    }
    assert destination(post(ada, "upload", files)) == "games/wars/maps/caustic-finale"
    chosen = stored(server, ada.create("wars")).settings["map"]
    assert (chosen["name"], chosen["units"]) == (
        "Caustic Finale",
        [{"type": "infantry", "x": 1, "y": 9, "country": "bm", "hp": 100}],
    )
    assert '<option value="caustic-finale" selected>' in get(ada, "games/wars/create").text


def test_an_upload_that_borrows_the_league_maps_name_is_not_the_default(serve):
    server = serve(games=["wars"])
    ada, rows = server.user("Ada"), b"42,39,1,44,47"
    assert destination(post(ada, "upload", {"map": ("caustic-finale.txt", rows)})).endswith("/caustic-finale")
    assert stored(server, ada.create("wars")).settings["map"]["name"] == "Millrace"


def test_the_operator_may_name_another_default_and_a_stored_map_of_format_1_opens(serve, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "wars.yaml").write_text("map: old-ford\n", encoding="utf-8")
    server = serve(games=["wars"])
    document = {
        "format": 1,
        "id": "old-ford",
        "owner": None,
        "added_at": 1.0,
        "map": {"name": "Old Ford", "terrain": [[42, 39, 44, 47]]},
    }
    server.call(server.hall.venue("wars").documents.put, "map", "old-ford", document)
    assert stored(server, server.user("Ada").create("wars")).settings["map"]["terrain"] == [[42, 39, 44, 47]]


def test_search_finds_the_starts_of_words_in_any_case_or_accent(ada):
    wanted = upload(ada, "Zéphyr Crossroads")
    other = upload(ada, "Zephyr Crossing")
    assert found(ada, q="ZEPH") == [other, wanted]
    assert found(ada, q="crossroad zéphyr") == [wanted]
    assert found(ada, q="zephyr", players=4) == []
    assert found(ada, q="playhall", players=4) == ["four-winds", "twin-fords"]
    assert found(ada, q="地図") == []
    foreign = upload(ada, "地図")
    assert found(ada, q="地") == [foreign]


def test_the_library_comes_in_pages(ada, monkeypatch):
    monkeypatch.setattr(map_pages, "PAGE_SIZE", 2)
    ids = [upload(ada, f"Paged {number}") for number in range(3)]
    assert [found(ada, q="paged", page=page) for page in (1, 2)] == [[ids[2], ids[1]], [ids[0]]]
    assert "q=paged&amp;players=&amp;page=2" in get(ada, "games/wars/maps", q="paged").text


def test_a_name_that_is_taken_never_costs_anyone_a_map(ada, bo):
    other = DUEL.replace("3,1,1", "2,1,1")
    assert [upload(ada, "Clash"), upload(ada, "Clash"), upload(bo, "Clash", other)] == [
        "clash",
        "clash",
        "clash-2",
    ]
    assert upload(ada, "Millrace") == "millrace-2"
    assert get(bo, "games/wars/maps/clash/awbw.txt").text == DUEL


def test_only_its_owner_changes_a_map_and_matches_keep_their_copy(wars, ada, bo):
    map_id = upload(ada, "Doomed")
    match_id = create(bo, map=map_id)
    assert post(bo, f"maps/{map_id}/delete").status_code == 403
    assert post(bo, "editor/save", map_text=DUEL, replace=map_id).status_code == 403
    assert post(ada, "maps/millrace/delete").status_code == 403
    destination(post(ada, f"maps/{map_id}/delete"))
    assert get(ada, f"games/wars/maps/{map_id}").status_code == 404
    ada.join(match_id)
    assert ada.match(match_id)["view"]["map"]["name"] == "Doomed"


def test_a_player_may_add_only_so_many_maps(ada, monkeypatch):
    monkeypatch.setattr(library, "MAPS_PER_PLAYER", 1)
    upload(ada, "First of mine")
    assert "which is the limit" in complaint(post(ada, "upload", name="Second of mine", map_text=DUEL))


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"map_text": "1,1,1\n1,999,1"}, "ine 2, column 2"),
        ({"map_text": "42,39,1"}, "armies"),
        ({"map_text": DUEL, "name": ""}, "Give the map a name"),
        ({"map_text": DUEL, "units_text": '[{"type": "tank", "x": 9, "y": 0, "country": "os"}]'}, "9, 0"),
        ({}, "Choose a file"),
    ],
)
def test_a_bad_upload_is_refused_with_the_reason(ada, fields, reason):
    page = post(ada, "upload", **{"name": "Bad"} | fields)
    assert page.status_code == 400
    assert reason in complaint(page)
    assert fields.get("map_text", "") in page.text


def test_the_largest_map_is_uploaded_drawn_exported_and_played(wars, ada, bo):
    rows = [[1] * 100 for _ in range(100)]
    rows[0][:2], rows[99][98:] = [42, 39], [44, 47]
    map_id = upload(ada, "<i>Vast</i>", json.dumps({"terrain": rows}, indent=4))
    assert "<i>" not in get(ada, f"games/wars/maps/{map_id}").text
    assert get(ada, f"games/wars/maps/{map_id}/picture.png").content.startswith(b"\x89PNG")
    exported = read_map(get(ada, f"games/wars/maps/{map_id}/awbw.json").content)
    assert msgspec.json.decode(msgspec.json.encode(exported.terrain)) == rows
    match_id = create(ada, map=map_id)
    bo.join(match_id)
    assert bo.match(match_id)["view"]["map"]["width"] == 100


@pytest.mark.parametrize("map_id", bundled_maps())
def test_the_maps_that_ship_are_even(map_id):
    assert balance(bundled_maps()[map_id]).even


def test_balance_counts_who_walks_to_each_property_first():
    weighed = balance(read_map("39,34,1,34,2,34,1,1,1,44,47"))
    assert [(army.country, army.properties, army.nearer) for army in weighed.armies] == [
        ("os", 1, 2),
        ("bm", 2, 1),
    ]
    assert (weighed.neutral, weighed.contested, weighed.even) == (3, 0, False)
    assert balance(read_map("39,1,34,1,44")).contested == 1
