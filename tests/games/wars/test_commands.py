"""Wars from outside: its commands, and a match over the API of a real server."""

import json

from tests.harness.process import playhall


def test_map_show_prints_one_document_or_names_the_fault(tmp_path):
    file = tmp_path / "tiny.txt"
    file.write_bytes(b"Tiny\r\n42;39;1;\r\n28;44;47;\r\n")
    shown = json.loads(playhall("wars", "map", "show", file, "--json").stdout)
    assert shown == {"width": 3, "height": 2, "terrain": [[42, 39, 1], [28, 44, 47]]}
    file.write_bytes(b"1,1\n1,999\n")
    done = playhall("wars", "map", "show", file, "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert "Line 2, column 2" in done.stderr


def test_once_imported_caustic_finale_is_the_default_map_with_its_starting_unit(shared, tmp_path, server):
    maps = shared / "wars" / "maps"
    done = playhall(
        "wars",
        "map",
        "import",
        maps / "caustic-finale.txt",
        "--units",
        maps / "index.json",
        "--data",
        tmp_path / "data",
    )
    assert done.returncode == 0, done.stderr
    ann, bob = server.user("ann"), server.user("bob")
    match = ann.create("wars")
    bob.join(match)
    view = ann.match(match)["view"]
    assert (view["map"]["name"], list(view["units"])) == ("Caustic Finale", ["1,9"])


def test_in_fog_an_enemys_turn_changes_nothing_that_a_seat_is_sent(server):
    ann, bob = server.user("ann"), server.user("bob")
    match = ann.create("wars", {"fog": True})
    bob.join(match)
    before = bob.match(match)
    build = ann.get(f"/matches/{match}/legal", type="build")[0]
    assert bob.attempt(match, build).status_code == 403
    ann.act(match, build)
    assert ann.attempt(match, build).status_code == 422
    assert bob.match(match) == before
    bob.act(match, {"type": "resign"})
    assert ann.match(match)["view"]["result"] == {"reason": "resign", "winners": [0]}
