"""Several nodes on one MongoDB and one Valkey."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from playhall.hall.cluster import DEAD_AFTER_S, NODES
from tests.harness.clients import until
from tests.harness.games import DASH, RACE
from tests.harness.server import MovableClock
from tests.harness.tables import ADD, END, seated


@pytest.fixture
def nodes(serve, mongo, valkey):
    shared = {
        "games": [RACE, DASH],
        "store_url": mongo.new_url(),
        "redis_url": valkey.url,
        "clock": MovableClock(),
    }
    started = [serve(**shared, max_rooms=2) for _ in range(2)]
    started[0].advance(0)
    return started


def test_a_turn_match_is_played_through_either_node(nodes):
    first, second = nodes
    match, ann, bob = seated(first)
    here, there = ann.socket(match), bob.at(second.url).socket(match)
    here.act(ADD)
    assert there.expect("update")["events"] == [{"type": "added", "seat": 0}]
    ann.at(second.url).act(match, END)
    there.expect("update")
    there.act(ADD)
    while here.version < 3:
        here.next()
    assert here.view["scores"] == there.view["scores"] == [1, 1]
    there.ask("say", text="well played")
    assert here.expect("chat")["text"] == "well played"


def test_actions_that_race_on_two_nodes_apply_once(nodes):
    match, ann, _ = seated(nodes[0], {"goal": 99})
    copies = [ann.at(node.url) for node in nodes] * 2
    with ThreadPoolExecutor(4) as threads:
        rivals = threads.map(lambda user: user.attempt(match, ADD, version=0).status_code, copies)
        assert sorted(rivals) == [200, 409, 409, 409]
        assert list(threads.map(lambda user: user.act(match, ADD, version=1, key="same"), copies)) == [2] * 4
    assert [user.match(match)["view"]["scores"] for user in copies] == [[2, 0]] * 4


def test_an_update_arrives_while_redis_is_down_and_hints_resume_after_it_restarts(nodes, valkey):
    first, second = nodes
    match, ann, bob = seated(first)
    watcher = bob.at(second.url).socket(match)
    valkey.kill()
    ann.act(match, ADD)
    second.advance(5)
    assert watcher.expect("update")["version"] == 1
    valkey.start()
    heard = []
    second.call(second.hall.bus.subscribe, "echo", heard.append)
    until(lambda: first.call(first.hall.bus.publish, "echo", {}) or heard)


def test_rooms_are_placed_by_load_and_every_join_reaches_its_room(nodes):
    first, second = nodes
    host = first.guest()
    rooms = []
    for _ in range(4):
        rooms.append(host.create("dash"))
        for node in (second, first):
            node.advance(0)
    assert [len(node.hall.rooms) for node in nodes] == [2, 2]
    assert host.http.post("/matches", json={"game": "dash"}).status_code == 503
    for match in rooms:
        for node in nodes:
            guest = node.guest()
            assert guest.join(match) == guest.socket(match).welcome["viewer"] == guest.match(match)["seat"]


def test_a_dead_node_leaves_the_directory_and_its_rooms_end_with_no_result(nodes):
    first, second = nodes
    ann = second.guest()
    room, (match, bob, _) = ann.create("dash"), seated(second, clock={"initial_s": 600})
    bob.act(match, ADD)
    assert second.room(room)
    second.call(lambda: [loop.cancel() for loop in second.hall._loops])
    for _ in range(DEAD_AFTER_S + 1):
        first.advance(2)
    assert first.call(first.hall.store.get, NODES, second.hall.cluster.node) is None
    ended = ann.at(first.url).match(room)
    assert (ended["status"], ended["result"]) == ("finished", None)
    assert bob.at(first.url).act(match, END) == 2


def test_a_clock_falls_once_whichever_node_notices(nodes):
    match, ann, _ = seated(nodes[0], clock={"initial_s": 60})
    nodes[0].clock.ahead_s += 61
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(lambda node: node.advance(0), nodes))
    assert (ann.match(match)["result"]["reason"], ann.match(match)["version"]) == ("timeout", 1)
