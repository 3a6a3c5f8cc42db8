"""The referee, through the API and sockets of a real server."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.harness.games import RACE
from tests.harness.process import ServerProcess
from tests.harness.tables import ADD, END, RESIGN, ROLL, seated


@pytest.fixture
def server(serve):
    return serve(games=[RACE])


def test_each_kind_of_bad_action_has_its_own_error_and_changes_nothing(server):
    match, ann, bob = seated(server)
    ann.act(match, ADD, key="first")
    before = ann.match(match), bob.match(match)
    attempts = [
        (422, "At most 3", ann.attempt(match, {"type": "add", "amount": 4})),
        (403, "not your turn", bob.attempt(match, ADD)),
        (409, "moved on", ann.attempt(match, ADD, version=0)),
        (409, "already used", ann.attempt(match, END, key="first")),
        (400, "malformed", ann.attempt(match, {"type": "add", "amount": "many"})),
        (400, "malformed", ann.attempt(match, {"type": "fly"})),
        (403, "no seat", server.guest().attempt(match, ADD)),
        (401, "Sign in", server.visitor().attempt(match, ADD)),
        (404, "no such match", ann.attempt("nowhere", ADD, version=0)),
    ]
    for status, words, response in attempts:
        assert (response.status_code, words in response.json()["detail"]) == (status, True), response.text
    assert (ann.match(match), bob.match(match)) == before


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b'{"version": 0, "key": ""}', b"\xff", b"[" * 20_000])
def test_a_body_that_is_no_action_is_a_400(server, body):
    match, ann, _ = seated(server)
    response = ann.http.post(
        f"/matches/{match}/actions", content=body, headers={"Content-Type": "application/json"}
    )
    assert response.status_code == 400
    assert response.json()["detail"]


def test_a_repeated_key_gives_the_same_reply_and_applies_once_even_after_a_restart(serve):
    server = serve(games=[RACE])
    match, ann, _ = seated(server)
    with ThreadPoolExecutor(8) as threads:
        replies = list(threads.map(lambda _: ann.act(match, ADD, version=0, key="once"), range(8)))
    assert replies == [1] * 8
    assert ann.act(match, ADD, version=1, key="once") == 1
    ann.act(match, END)
    server.stop()
    ann = ann.at(serve(games=[RACE]).url)
    assert ann.act(match, ADD, version=0, key="once") == 1
    assert ann.match(match)["view"]["scores"] == [1, 0]


def test_a_fault_in_the_rules_leaves_the_match_as_it_was(server):
    match, ann, _ = seated(server)
    assert ann.attempt(match, {"type": "crash"}).status_code == 500
    ann.act(match, ADD)
    assert ann.match(match)["view"]["scores"] == [1, 0]


def test_a_refresh_regains_the_seat_while_the_old_socket_lives(server):
    match, ann, _ = seated(server)
    old, new = ann.socket(match), ann.socket(match)
    assert new.welcome["viewer"] == 0
    assert new.act(ADD)["answer"] == {"version": 1}
    assert old.expect("update")["version"] == 1


def test_both_players_see_the_same_board_after_lost_and_repeated_messages(server):
    match, ann, bob = seated(server)
    mover, watcher = ann.socket(match), bob.socket(match)
    message = {"type": "act", "id": 1, "version": 0, "key": "lost", "action": ADD}
    mover.send(**message)
    watcher.expect("update")
    mover.close()
    watcher.close()
    ann.act(match, ADD)
    mover, watcher = ann.socket(match), bob.socket(match)
    for _ in range(2):
        mover.send(**message)
        assert mover.expect("reply")["answer"] == {"version": 1}
    mover.act(ADD)
    watcher.expect("update")
    assert mover.view["scores"] == watcher.view["scores"] == [3, 0]


def test_two_endings_at_one_instant_record_one_result(server):
    outcomes = []

    async def count(outcome):
        outcomes.append(outcome)
        return []

    server.hall.results.hooks.append(count)
    match, ann, bob = seated(server, clock={"initial_s": 60})
    with ThreadPoolExecutor(3) as threads:
        resignations = [threads.submit(player.attempt, match, RESIGN, version=0) for player in (ann, bob)]
        threads.submit(server.advance, 61)
    assert sum(reply.result().is_success for reply in resignations) <= 1
    assert [list(outcome.result.winners) for outcome in outcomes] == [ann.match(match)["result"]["winners"]]


def test_no_byte_carries_another_seats_secret_and_a_hidden_action_sends_nothing(server):
    match, ann, bob = seated(server)
    others = [bob, server.visitor()]
    sockets = [other.socket(match) for other in others]
    secrets = ann.match(match)["view"]["secrets"]
    ann.act(match, ROLL)
    secrets += ann.match(match)["view"]["secrets"]
    assert [other.match(match)["version"] for other in others] == [0, 0]
    ann.act(match, ADD)
    seen = [bob.attempt(match, ADD).text, bob.http.get(f"/matches/{match}/since-last-turn").text]
    for other, socket in zip(others, sockets, strict=True):
        update = socket.expect("update")
        assert (update["version"], update["events"]) == (1, [{"type": "added", "seat": 0}])
        socket.ask("query", name="secrets")
        seen += socket.received
        for path in ("", "/legal", "/replay", "/replay/steps?viewer=0&count=5"):
            seen.append(other.http.get(f"/matches/{match}{path}").text)
        for question in ({"viewer": 0}, {"viewer": 0, "step": 1}):
            seen.append(other.http.post(f"/matches/{match}/query", json={"name": "secrets"} | question).text)
    seed = server.call(server.hall.referees.get, match).seed
    assert len(set(secrets)) == 2
    assert not [secret for secret in (*secrets, seed) if str(secret) in json.dumps(seen)]


def test_dice_go_on_from_where_they_were_after_a_restart(serve):
    server = serve(games=[RACE])
    match, ann, _ = seated(server)
    rolls = set()
    for _ in range(3):
        ann.act(match, ROLL)
        rolls.update(ann.match(match)["view"]["secrets"])
        server.stop()
        server = serve(games=[RACE])
        ann = ann.at(server.url)
        assert set(ann.match(match)["view"]["secrets"]) <= rolls
    assert len(rolls) == 3


def test_a_bot_takes_its_turn_in_a_worker_process(server):
    ann = server.guest()
    match = ann.create("race")
    assert ann.post(f"/matches/{match}/bots")["status"] == "active"
    ann.act(match, END)
    server.settle()
    assert (ann.match(match)["view"]["scores"], ann.match(match)["to_move"]) == ([0, 1], [0])


def test_a_game_that_changes_its_state_format_still_opens_its_old_matches_and_replays(serve):
    class Renamed(type(RACE)):
        state_format = 2

        def dump(self, state):
            return {"inside": RACE.dump(state)}

        def load(self, data):
            return RACE.load(data["inside"])

        def migrate(self, data, state_format):
            return {"inside": data}

    server = serve(games=[RACE])
    match, ann, _ = seated(server)
    for game, action in ((Renamed(), ADD), (Renamed(), ADD), (Renamed(), RESIGN)):
        ann.act(match, ADD)
        server.stop()
        server = serve(games=[game])
        ann = ann.at(server.url)
        ann.act(match, action)
    scores = [ann.get(f"/matches/{match}/replay/steps", step=step)["view"]["scores"][0] for step in range(7)]
    assert scores == [0, 1, 2, 3, 4, 5, 5]
    server.stop()
    refusal = ann.at(serve(games=[RACE]).url).http.get(f"/matches/{match}")
    assert (refusal.status_code, "newer release" in refusal.text) == (503, True)


def test_killing_the_server_mid_turn_loses_nothing_acknowledged(tmp_path):
    with ServerProcess(tmp_path) as server:
        ann, bob = server.user("ann"), server.user("bob")
        match = ann.create("wars")
        bob.join(match)
        build = next(action for action in ann.get(f"/matches/{match}/legal") if action["type"] == "build")
        opening = ann.match(match)
        ann.act(match, build)
        before = ann.match(match), bob.match(match)
    assert before[0]["view"] != opening["view"]
    with ServerProcess(tmp_path) as server:
        assert (ann.at(server.url).match(match), bob.at(server.url).match(match)) == before
