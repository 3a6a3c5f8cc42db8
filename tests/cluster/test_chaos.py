"""Rated matches are played without pause while things are killed. PLAYHALL_TEST_KILLS=50 is the long form."""

import contextlib
import itertools
import os
import random
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from benchmarks.rig.processes import playhall
from benchmarks.rig.tiles import TILES
from playhall.store import StoreUnavailable
from playhall.store import mongo as mongo_backend
from tests.harness.clients import User, until
from tests.harness.games import RACE
from tests.harness.services import ReplicaSet
from tests.harness.tables import ADD, seated

KILLS = int(os.environ.get("PLAYHALL_TEST_KILLS", "3"))
PLAYERS = 6


class Crowd:
    """Players who send each request, to one node after another, until it is answered."""

    def __init__(self, urls):
        self.acknowledged = defaultdict(list)
        self._stopping = threading.Event()
        first = [User.register(urls[0], f"player{number}") for number in range(PLAYERS)]
        self._players = [itertools.cycle([user.at(url) for url in urls]) for user in first]

    @contextlib.contextmanager
    def playing(self):
        with ThreadPoolExecutor(PLAYERS) as threads:
            self._threads = [threads.submit(self._play, number) for number in range(PLAYERS)]
            try:
                yield
            finally:
                self._stopping.set()
        for thread in self._threads:
            thread.result()

    def wait_for_actions(self, more):
        def count():
            assert not [thread.result() for thread in self._threads if thread.done()]
            return sum(map(len, list(self.acknowledged.values())))

        target = count() + more
        until(lambda: count() >= target)

    def check(self):
        finished_matches = 0
        for player in self._players:
            mine = {status: self._all(player, status) for status in ("active", "finished")}
            for listed in mine["active"] + mine["finished"]:
                view, acknowledged = (
                    self._ask(player, "GET", f"/matches/{listed['id']}")["view"],
                    self.acknowledged[listed["id"]],
                )
                assert sorted(version for version, _ in acknowledged) == list(range(1, view["moves"] + 1))
                hits = {number: tile["hits"] for number, tile in enumerate(view["tiles"]) if tile["hits"]}
                assert hits == Counter(tile for _, tile in acknowledged)
            name = self._ask(player, "GET", "/me")["name"]
            rated = [
                row["games"]
                for row in self._ask(player, "GET", "/leaderboards/tiles")
                if row["player"]["name"] == name
            ]
            assert sum(rated) == len(mine["finished"])
            finished_matches += len(mine["finished"])
        assert finished_matches

    def _all(self, player, status):
        found = []
        while page := self._ask(player, "GET", f"/matches?mine=true&status={status}&offset={len(found)}"):
            found += page
        return found

    def _play(self, number):
        player, chance = self._players[number], random.Random(number)
        while not self._stopping.is_set():
            matches = self._all(player, "active")
            if not matches:
                self._ask(player, "POST", "/queues/tiles", {})
            for listed in matches:
                path = f"/matches/{listed['id']}"
                while (match := self._ask(player, "GET", path))["seat"] in match["to_move"]:
                    action = {"type": "strike", "tile": chance.randrange(TILES)}
                    body = {"version": match["version"], "key": str(chance.getrandbits(64)), "action": action}
                    reply = self._ask(player, "POST", f"{path}/actions", body)
                    self.acknowledged[listed["id"]].append((reply["version"], action["tile"]))
            time.sleep(0.05)

    def _ask(self, player, method, path, body=None):
        def answered():
            with contextlib.suppress(httpx.TransportError):
                response = next(player).http.request(method, path, json=body)
                return response.status_code != 503 and response
            time.sleep(0.1)
            return None

        response = until(answered)
        assert response.is_success, response.text
        return response.json()


def short_matches(folder):
    (folder / "data").mkdir()
    (folder / "data" / "tiles.yaml").write_text("moves: 15\n", encoding="utf-8")


def test_killing_the_server_under_load_loses_and_repeats_nothing(tmp_path):
    short_matches(tmp_path)
    chance = random.Random(1)
    with contextlib.ExitStack() as running:
        server = running.enter_context(playhall(tmp_path, "--max-rooms", 0))
        crowd = Crowd([server.url])
        with crowd.playing():
            for _ in range(KILLS):
                crowd.wait_for_actions(chance.randint(20, 40))
                server.kill()
                server = running.enter_context(playhall(tmp_path, "--max-rooms", 0, port=server.port))
            crowd.wait_for_actions(30)
        crowd.check()


def test_three_nodes_outlive_a_killed_node_a_redis_restart_and_a_new_primary(tmp_path, valkey):
    short_matches(tmp_path)
    with contextlib.ExitStack() as running:
        mongo = running.enter_context(ReplicaSet(tmp_path / "mongo", size=3))
        flags = ("--store", mongo.new_url(), "--redis", valkey.url, "--max-rooms", 0)
        nodes = [running.enter_context(playhall(tmp_path, *flags)) for _ in range(3)]
        crowd = Crowd([node.url for node in nodes])

        def restart_redis():
            valkey.kill()
            crowd.wait_for_actions(10)
            valkey.start()

        def step_down():
            old = mongo.primary()
            old.command("replSetStepDown", 60, secondaryCatchUpPeriodSecs=50)
            assert until(mongo.primary) is not old

        with crowd.playing():
            for fault in (nodes[0].kill, restart_redis, step_down, lambda: None):
                crowd.wait_for_actions(30)
                fault()
        crowd.check()


def refused_then_recovers(match, ann, mend):
    reply = ann.attempt(match, ADD, version=1, key="again")
    assert (reply.status_code, "database" in reply.json()["detail"]) == (503, True)
    mend()
    until(lambda: ann.attempt(match, ADD, version=1, key="again").is_success)
    assert ann.match(match)["view"]["scores"] == [2, 0]


def test_a_full_disk_gives_a_clear_error_and_recovers(serve):
    server = serve(games=[RACE])
    match, ann, _ = seated(server)
    ann.act(match, ADD)
    database = server.hall.store.backend._writer.database
    pages = database.execute("PRAGMA page_count").fetchone()[0]
    database.execute(f"PRAGMA max_page_count = {pages}")
    for size in (2000, 200, 20):
        with pytest.raises(StoreUnavailable, match="full"):
            for number in itertools.count():
                server.call(
                    server.hall.venue("race").documents.put, "ballast", f"{size}/{number}", {"": "x" * size}
                )
    refused_then_recovers(match, ann, lambda: database.execute("PRAGMA max_page_count = 1000000"))


def test_an_absent_store_gives_a_clear_error_and_recovers(serve, tmp_path, monkeypatch):
    with ReplicaSet(tmp_path / "mongo") as mongo:
        server = serve(games=[RACE], store_url=mongo.new_url())
        match, ann, _ = seated(server)
        ann.act(match, ADD)
        with monkeypatch.context() as impatient:
            impatient.setattr(mongo_backend, "TIMEOUT_S", 1)
            mongo.members[0].kill()
            assert ann.http.get(f"{server.url}/healthz").status_code == 503
            refused_then_recovers(match, ann, lambda: (impatient.undo(), mongo.members[0].start()))
        server.stop()
