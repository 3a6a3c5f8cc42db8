"""Tickets, heartbeats, limits and chat."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from playhall.ext import Forbidden
from playhall.hall.messages import MAX_MESSAGE_BYTES, read_message, request_id
from playhall.hall.tickets import read_ticket
from playhall.kit import BadInput
from tests.harness.clients import Socket, until
from tests.harness.games import DASH, RACE
from tests.harness.tables import ADD, running, seated


@pytest.fixture
def server(serve):
    return serve(games=[RACE, DASH])


def farewell(server, ticket, **hello):
    return Socket(f"{server.url}/socket", ticket, **hello).expect("bye")


def test_a_wrong_ticket_changes_nothing_and_a_public_id_claims_no_seat(server):
    match, ann = running(server)
    good = ann.post(f"/matches/{match}/tickets")["ticket"]
    public_id = server.visitor().match(match)["seats"][0]["player"]
    spectators = server.visitor().post(f"/matches/{match}/tickets")["ticket"]
    spliced = f"{good.split('.')[0]}.{spectators.split('.')[1]}"
    for wrong in ("", "é.é", public_id, good[:-1], spliced):
        assert farewell(server, wrong)["detail"] == "That ticket is not valid"
    assert (
        server.visitor()
        .http.get("/matches?mine=1", headers={"Authorization": f"Bearer {public_id}"})
        .status_code
        == 401
    )
    assert ann.socket(match).welcome["viewer"] == 0


def test_wrong_tickets_do_not_keep_a_room_alive(server):
    match, ann = running(server)
    stale = ann.post(f"/matches/{match}/tickets")["ticket"]
    server.advance(50)
    farewell(server, "wrong")
    server.advance(11)
    assert "expired" in farewell(server, stale)["detail"]
    assert (server.room(match), ann.match(match)["status"]) == (None, "finished")


def test_another_protocol_is_told_to_reload(server):
    match, ann, _ = seated(server)
    assert "Reload" in farewell(server, ann.post(f"/matches/{match}/tickets")["ticket"], protocol=0)["detail"]


def test_only_the_socket_path_upgrades(server):
    with pytest.raises(InvalidStatus, match="404"):
        Socket(f"{server.url}/elsewhere", "")


def test_a_refused_or_malformed_request_gets_a_reply_and_the_socket_lives_on(server):
    match, ann, bob = seated(server)
    socket = bob.socket(match)
    assert socket.act(ADD)["status"] == 403
    assert socket.ask("act", version="one")["status"] == 400
    assert socket.ask("dance")["status"] == 400
    assert socket.ask("query", name="weather")["status"] == 422
    assert server.visitor().socket(match).act(ADD)["status"] == 403
    ann.act(match, ADD)
    assert socket.expect("update")["version"] == 1


def test_a_message_in_fragments_is_read_and_one_past_the_limit_closes_the_socket(server):
    match, ann, _ = seated(server)
    socket = ann.socket(match)
    socket.raw.send(['{"type": "pi', 'ng", "id"', ": 7}"])
    assert socket.expect("reply")["id"] == 7
    for message in ("x" * (MAX_MESSAGE_BYTES + 1), ["x" * 40_000] * 2):
        socket = ann.socket(match)
        with pytest.raises(ConnectionClosed):
            socket.raw.send(message)
            while True:
                assert socket.next()["type"] in ("bye", "beat")


def test_long_and_short_messages_that_queue_up_arrive_whole(server):
    match, ann, _ = seated(server)
    socket, lengths = ann.socket(match), [300_000, 9000, 10, 70_000, 8192, 20_000, 3]
    (session,) = server.hall.sessions
    server.call(lambda: [session.send({"type": "long", "text": "x" * length}) for length in lengths])
    assert [len(socket.expect("long")["text"]) for _ in lengths] == lengths


def test_a_flood_is_slowed_and_not_dropped(serve):
    server = serve(games=[RACE], rate_scale=0.5)
    match, ann, _ = seated(server)
    socket = ann.socket(match)
    for number in range(3000):
        socket.send(type="ping", id=number)
    statuses = [socket.expect("reply").get("status") for _ in range(3000)]
    assert (set(statuses[:150]), 429 in statuses) == ({None}, True)


def test_a_client_that_only_answers_beats_stays_for_minutes_and_a_silent_one_is_dropped(server):
    match, ann, bob = seated(server)
    hidden, dead = ann.socket(match), bob.socket(match)
    for _ in range(30):
        server.clock.ahead_s += 10
        server.call(server.hall.sessions.sweep)
        hidden.expect("beat")
        server.call(lambda: None)
        hidden.ask("ping")
    assert json.loads(list(dead.raw)[-1])["reason"] == "silent"
    assert len(server.hall.sessions) == 1


def test_signing_out_everywhere_closes_sockets_and_voids_tickets(server):
    match, ann, _ = seated(server)
    socket, spare = ann.socket(match), ann.post(f"/matches/{match}/tickets")["ticket"]
    server.call(server.hall.sessions.close_player, ann.match(match)["seats"][0]["player"])
    assert socket.expect("bye")["reason"] == "signed-out"
    assert "signed out" in farewell(server, spare)["detail"]


def test_shutdown_says_goodbye_with_a_close_frame(server):
    match, ann, _ = seated(server)
    socket = ann.socket(match)
    server.stop()
    assert socket.expect("bye")["reason"] == "restart"
    assert until(lambda: socket.raw.close_code) == 1000


def test_chat_reaches_the_room_the_team_or_the_gallery_and_is_kept(server):
    match, *players = seated(server, {"players": 3})
    everyone = [*players, server.guest()]
    sockets = [user.socket(match) for user in everyone]
    sockets[0].ask("say", text="flank  left\n", team=True)
    sockets[3].ask("say", text="look behind you")
    sockets[1].ask("say", text="<b>good luck</b>\u202e")
    heard = [["flank left", "<b>good luck</b>"], ["<b>good luck</b>"]] * 2
    heard[3] = ["look behind you", "<b>good luck</b>"]
    for user, socket, expected in zip(everyone, sockets, heard, strict=True):
        socket.ask("ping")
        assert [
            line["text"] for line in map(json.loads, socket.received) if line["type"] == "chat"
        ] == expected
        assert [line["text"] for line in user.socket(match).welcome["chat"]] == expected


def test_chat_has_limits(server):
    match, ann, _ = seated(server)
    socket = ann.socket(match)
    assert [socket.ask("say", text=text)["status"] for text in ("x" * 301, " ", "/dance")] == [400, 400, 422]
    assert server.visitor().socket(match).ask("say", text="hello")["status"] == 403
    assert 429 in [socket.ask("say", text="again").get("status") for _ in range(40)]


JSON = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
)
FIELDS = st.sampled_from(
    ["id", "version", "key", "action", "text", "name", "params", "ticket", "protocol", "beat"]
)
KINDS = st.sampled_from(["hello", "alive", "ping", "act", "legal", "query", "order", "say"])
NEAR_MISSES = st.builds(
    lambda kind, fields: json.dumps({"type": kind} | fields).encode(), KINDS, st.dictionaries(FIELDS, JSON)
)


@given(st.binary() | NEAR_MISSES | st.just(b'{"type": "order", "id": 1, "order": ' + b"[" * 60_000))
def test_any_bytes_are_a_message_or_a_clear_error(data):
    try:
        assert read_message(data).__struct_config__.tag == json.loads(data)["type"]
    except BadInput as error:
        assert "malformed" in str(error)
        assert isinstance(request_id(data), int | None)


@given(st.text())
def test_no_text_passes_for_a_ticket(text):
    with pytest.raises(Forbidden):
        read_ticket(b"secret", text, 0)
