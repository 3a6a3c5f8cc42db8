import json
import signal
import socket

import pytest

from playhall.cli.sharing import likeliest
from playhall.kit import BadInput
from tests.harness.process import ServerProcess, playhall


def test_simulate_prints_one_document_and_the_same_seed_gives_the_same_match():
    first, again, other = (
        json.loads(playhall("simulate", "wars", "--seed", n, "--json").stdout) for n in (1, 1, 2)
    )
    assert first == again
    assert first["state_hash"] != other["state_hash"]
    assert first["finished"]
    assert first["steps"] > 0 < sum(first["events"].values())
    assert set(first["winners"]) <= {0, 1}


def test_config_show_merges_a_file_over_the_defaults_and_prints_a_file_that_reads_back(tmp_path):
    (tmp_path / "fishing.yaml").write_text("game:\n  min-players: 3\n", encoding="utf-8")
    shown = json.loads(playhall("config", "show", "fishing", tmp_path / "fishing.yaml", "--json").stdout)
    assert (shown["game"]["min-players"], shown["game"]["default-duration"]) == (3, 5)
    (tmp_path / "all.yaml").write_text(
        playhall("config", "show", "fishing", "--data", tmp_path).stdout, encoding="utf-8"
    )
    assert json.loads(playhall("config", "show", "fishing", tmp_path / "all.yaml", "--json").stdout) == shown


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate chess --json", "no game 'chess'"),
        ("simulate wars --seed one", "--seed"),
        ("config show wars absent.yaml --json", "absent.yaml"),
        ("serve --port 0 --store postgres://here", "mongodb://"),
        ("serve --public-url play.example.com", "http://"),
        ("serve --share --host 127.0.0.1", "--share"),
        ("new 3d", "cannot name a game"),
        ("new wars", "already the name"),
    ],
)
def test_bad_input_names_its_cause_and_exits_with_2(arguments, cause, tmp_path):
    ran = playhall(*arguments.split(), cwd=tmp_path)
    assert (ran.returncode, ran.stdout, cause in ran.stderr, "Traceback" in ran.stderr) == (
        2,
        "",
        True,
        False,
    ), ran.stderr


def test_a_taken_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = playhall("serve", "--port", port, cwd=tmp_path)
    assert (ran.returncode, f"Cannot listen on 127.0.0.1:{port}" in ran.stderr) == (2, True)


def test_sharing_prints_a_code_invites_by_the_public_address_and_stops_cleanly(tmp_path):
    variables = {"PLAYHALL_SHARE": "1", "PLAYHALL_PUBLIC_URL": "http://playhall.test:9/"}
    with ServerProcess(tmp_path, env=variables) as server:
        ann = server.user("ann")
        page = ann.http.get(f"{server.url}/matches/{(match := ann.create('wars'))}", follow_redirects=True)
        assert f"http://playhall.test:9/matches/{match}" in page.text
        assert "playhall_store_commit_seconds_count" in ann.http.get(f"{server.url}/metrics").text
        server.process.send_signal(signal.SIGTERM)
        printed = server.process.stdout.read()
        assert server.process.wait() == 0
        assert ann.token not in server.log()
    assert printed.startswith("Friends open http://playhall.test:9/\n")
    assert printed.count("█") > 100


def test_the_home_address_is_the_one_a_router_gave_out():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "192.168.9.1"),
        ("eth1", "169.254.1.1"),
        ("wlan0", "10.0.0.7"),
    ]
    assert likeliest(adapters) == "10.0.0.7"
    assert likeliest([*adapters, ("eth0", "192.168.1.20")]) == "192.168.1.20"
    with pytest.raises(BadInput, match="no network"):
        likeliest(adapters[:1])
