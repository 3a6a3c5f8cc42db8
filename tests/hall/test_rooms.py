"""Real-time rooms, stepped by the test."""

import asyncio
import gc
import itertools
import re
import socket as sockets
import threading
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from playhall.ext import Player
from playhall.hall.commands import CommandQueue, packet_decoder
from playhall.hall.frames import HEADER, WHOLE
from playhall.hall.results import RESULTS
from playhall.hall.room import Room
from playhall.kit.tick import COMMAND_BUDGET_TICKS
from tests.harness.clients import until
from tests.harness.games import DASH, DashMatch
from tests.harness.tables import running


@pytest.fixture
def server(serve):
    return serve(games=[DASH], spectator_delay_s=1, rate_scale=100)


def stride(server, match, socket, ticks, length=1):
    for _ in range(ticks):
        socket.command([length])
        socket.ask("ping")
        server.step(match)


def test_commands_are_stepped_once_each_and_acknowledged(server):
    match, ann = running(server)
    socket = ann.socket(match)
    for first, commands in ((1, [[1], [2]]), (2, [[2], [3]]), (1, [[1]])):
        socket.raw.send(msgspec.msgpack.encode([first, commands]))
    socket.ask("ping")
    server.step(match, 4)
    while socket.next_view()["ack"] < 3:
        pass
    assert socket.view["places"] == {"0": 6}


@given(st.lists(st.tuples(st.integers(0, 64), st.integers(-5, 5), st.booleans()), max_size=200))
def test_however_commands_arrive_a_seat_never_lives_faster_than_the_room(packets):
    queue, number, taken = CommandQueue(packet_decoder(None), 0), 1, []
    for tick, (count, skip, reconnect) in enumerate(packets, 1):
        if reconnect:
            queue.restart()
        number = max(1, number + skip)
        queue.receive(msgspec.msgpack.encode([number, [None] * count]))
        number += count
        taken.append(len(queue.take(tick)) if queue.waiting else 0)
    for start in range(len(taken)):
        for end in range(start, len(taken) + 1, 7):
            assert sum(taken[start:end]) <= end - start + COMMAND_BUDGET_TICKS


def test_a_running_room_reads_its_sockets_itself_and_notices_one_close(server):
    match, ann = running(server)
    socket, room = ann.socket(match), server.room(match)
    for moved in (1, 2):
        server.resume(match)
        socket.command([1])
        assert socket.ask("say", text="x" * 60_000)["status"] == 400
        until(lambda moved=moved: room.match.places == {0: moved})
        server.pause(match)
        assert socket.ask("ping")["answer"] is None
    server.resume(match)
    socket.raw.socket.shutdown(sockets.SHUT_RDWR)
    until(lambda: room.match.linked == {0: False} and len(server.hall.sessions) == 0)


def test_the_burst_after_a_stall_is_played_and_the_client_stays(server):
    match, ann = running(server)
    socket = ann.socket(match)
    server.step(match, 20)
    for _ in range(10):
        socket.command([1], [1])
    socket.ask("ping")
    server.step(match, 2)
    assert server.room(match).match.places == {0: 20}


@pytest.mark.parametrize(
    "packet",
    [[1, [[float("nan")]]], [1, [[10**12]]], [1, [[1]] * 65], [-1, [[1]]], [1, [[1, 2]]], "words", [1]],
)
def test_a_bad_command_closes_that_socket_and_hurts_nobody(server, packet):
    match, ann, bob = running(server, players=2)
    bad, good = ann.socket(match), bob.socket(match)
    bad.raw.send(msgspec.msgpack.encode(packet))
    assert bad.expect("bye")["reason"] == "malformed"
    stride(server, match, good, 2)
    assert server.room(match).match.places == {0: 0, 1: 2}


def test_a_late_joiner_and_a_second_tab_arrive_whole_and_current(server):
    match, ann = running(server)
    first = ann.socket(match)
    stride(server, match, first, 10)
    bob = server.guest()
    bob.join(match)
    late, second = bob.socket(match), ann.socket(match)
    assert first.expect("bye")["reason"] == "replaced"
    server.step(match, 2)
    for socket in (late, second):
        assert socket.next_view()["whole"]
        assert socket.view["places"] == {"0": 10, "1": 0}
    assert server.room(match).match.linked == {0: True, 1: True}


def test_a_reader_that_stalls_is_dropped_and_the_others_play_on(server):
    match, ann, bob = running(server, {"ballast": 50_000}, players=2)
    healthy = bob.socket(match)
    ticket = ann.post(f"/matches/{match}/tickets")["ticket"]
    with sockets.create_connection(("127.0.0.1", server.port)) as stalled:
        stalled.sendall(
            b"GET /socket HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
        assert b" 101 " in stalled.recv(1000)
        hello = msgspec.json.encode({"type": "hello", "protocol": 1, "ticket": ticket})
        stalled.sendall(b"\x81\xfe" + len(hello).to_bytes(2, "big") + bytes(4) + hello)
        until(lambda: server.room(match).match.linked[0])
        for _ in range(40):
            server.step(match, 2)
            healthy.next_view()
        assert server.room(match).match.linked == {0: False, 1: True}


def stalled_disk(server):
    """Every commit waits until the returned event is set."""
    disk = threading.Event()
    server.hall.store.backend._writer.database.set_trace_callback(lambda _: disk.wait())
    return disk


def test_a_slow_request_delays_neither_heartbeat_nor_tick(server):
    match, ann = running(server)
    socket, disk = ann.socket(match), stalled_disk(server)
    try:
        socket.send(type="say", id=1, text="this waits for the disk")
        server.resume(match)
        first = socket.expect("frame")["tick"]
        server.clock.ahead_s += 3
        socket.expect("beat")
        assert socket.expect("frame")["tick"] > first
        assert not any('"reply"' in message for message in socket.received if isinstance(message, str))
    finally:
        disk.set()
    assert socket.expect("reply") == {"type": "reply", "id": 1, "answer": None}


def test_64_clients_joining_at_once_all_get_in(server):
    match, host = running(server)

    def enter(user):
        return user.join(match), user.socket(match)

    with ThreadPoolExecutor(64) as threads:
        entered = list(threads.map(enter, [host, *(server.guest() for _ in range(63))]))
    assert sorted(seat for seat, _ in entered) == list(range(64))
    assert all(socket.welcome["viewer"] == seat for seat, socket in entered)
    assert len(host.match(match)["seats"]) == 64
    assert server.guest().http.post(f"/matches/{match}/join", json={}).json()["detail"] == "The track is full"


def test_after_1000_rooms_tasks_subscriptions_and_objects_are_back_where_they_were(server):
    hall = server.hall

    class Unplugged:
        send_text = send_binary = close = lend = staticmethod(lambda *_: None)

    async def visit(number):
        player = Player(f"player-{number}", "Someone")
        match = await hall.lobby.create(player, "dash")
        session = hall.sessions.open(Unplugged())
        ticket = hall.sessions.issue_ticket(match.id, player)
        session.on_text(msgspec.json.encode({"type": "hello", "protocol": 1, "ticket": ticket}))
        while not hall.rooms.get(match.id).match.linked[0]:  # noqa: ASYNC110
            await asyncio.sleep(0)
        await hall.lobby.leave(match.id, player)

    async def census():
        await hall.tasks.settle(60)
        gc.collect()
        remains = sum(type(thing) in (Room, DashMatch) for thing in gc.get_objects())
        return len(asyncio.all_tasks()), len(hall.bus), len(hall.rooms), len(hall.sessions), remains

    before = server.call(census)
    for batch in range(50):
        server.call(lambda batch=batch: asyncio.gather(*(visit(20 * batch + n) for n in range(20))))
    assert server.call(census) == before


def test_a_seat_is_held_for_a_minute_and_an_empty_room_is_disposed_of(server):
    match, ann, bob = running(server, players=2)
    vanishing = ann.socket(match)
    server.advance(4)
    server.call(server.hall.sessions.sweep)
    server.advance(30)
    server.call(server.hall.sessions.sweep)
    assert server.room(match).match.linked == {0: False, 1: False}
    server.advance(30)
    assert (list(server.room(match).match.places), bob.match(match)["seat"]) == ([0], None)
    server.advance(31)
    assert (server.room(match), ann.get("/matches", status="active")) == (None, [])
    vanishing.close()


def test_a_fault_in_one_room_stops_only_that_room(server):
    (broken, ann), (sound, bob) = running(server), running(server)
    socket = ann.socket(broken)
    socket.ask("order", order={"type": "trip"})
    server.step(broken)
    assert "ran into an error" in socket.expect("bye")["detail"]
    stride(server, sound, bob.socket(sound), 3)
    server.settle()
    assert (ann.match(broken)["status"], ann.match(broken)["result"]) == ("finished", None)
    assert bob.match(sound)["view"]["places"] == {"0": 3}


def test_a_join_that_races_the_end_leaves_no_listing(server):
    match, ann = running(server, {"goal": 1})
    socket, late = ann.socket(match), [server.guest() for _ in range(6)]
    with ThreadPoolExecutor(6) as threads:
        replies = threads.map(lambda user: user.http.post(f"/matches/{match}/join", json={}), late)
        stride(server, match, socket, 1)
    assert {reply.status_code for reply in replies} <= {200, 422}
    server.settle()
    assert (ann.get("/matches", status="active"), ann.match(match)["result"]["winners"]) == ([], [0])


def test_a_full_node_refuses_new_rooms(serve):
    server = serve(games=[DASH], max_rooms=1)
    match, ann = running(server)
    assert ann.http.post("/matches", json={"game": "dash"}).status_code == 503
    assert [listed["id"] for listed in ann.get("/matches", status="active")] == [match]


def test_a_node_whose_rooms_fill_its_core_refuses_more_until_they_ease(server, monkeypatch):
    match, ann = running(server)
    with monkeypatch.context() as costly:
        costly.setattr(server.clock, "cpu", itertools.count(step=10).__next__)
        server.resume(match)
        until(lambda: not server.hall.rooms.accepting())
        server.pause(match)
    assert ann.http.post("/matches", json={"game": "dash"}).status_code == 503
    for _ in range(2):
        server.advance(25)
    assert ann.create("dash")


def test_metrics_count_rooms_players_steps_bytes_and_commits(server):
    def metrics():
        text = ann.http.get(f"{server.url}/metrics").text
        return {
            name: float(value) for name, value in re.findall(r"^playhall_(\w+) (\S+)$", text, re.MULTILINE)
        }

    match, ann, _ = running(server, players=2)
    before, socket = metrics(), ann.socket(match)
    server.resume(match)
    socket.expect("frame")
    socket.ask("say", text="hello")
    server.pause(match)
    socket.ask("ping")
    after = metrics()
    assert (after["rooms"], after["players"], after["sockets"]) == (1, 2, 1)
    grown = {name for name in after if after[name] > before[name]}
    assert grown >= {"step_seconds_count", "store_commit_seconds_count"}
    assert grown >= {"socket_sent_bytes_total", "socket_received_bytes_total"}


def test_rounds_coins_and_settings_go_through_the_hall(server):
    match, ann = running(server)
    socket, room = ann.socket(match), server.room(match)
    socket.ask("say", text="/dash lap")
    for coins in (2, 2):
        socket.ask("order", order={"type": "spend", "coins": coins})
    server.step(match)
    server.settle()
    assert room.match.profiles[0] == {"coins": 1, "spent": 2}
    assert server.call(server.hall.store.get, RESULTS, f"{match}:1").value.result.reason == "lap"

    settings = server.hall.config.data / "dash.yaml"
    settings.write_text("goal: 7\n", encoding="utf-8")
    socket.ask("say", text="/dash reload")
    settings.write_text("gaol: 8\n", encoding="utf-8")
    socket.send(type="say", id=0, text="/dash reload")
    assert "The old settings are kept" in socket.expect("chat")["text"]
    assert room.match.settings.goal == 7


def test_shutdown_waits_for_every_save(serve, server):
    match, ann = running(server)
    socket, disk = ann.socket(match), stalled_disk(server)
    socket.ask("say", text="/dash lap")
    stopping = threading.Thread(target=server.stop)
    stopping.start()
    assert "restarting" in socket.expect("bye")["detail"]
    disk.set()
    stopping.join()
    server = serve(games=[DASH])
    assert server.room(ann.at(server.url).create("dash")).match.profiles == {0: {"coins": 3}}


def test_a_draining_node_takes_no_new_rooms_and_lets_the_running_one_end(serve):
    server = serve(games=[DASH], drain_s=600)
    match, ann = running(server, {"goal": 2})
    socket = ann.socket(match)
    stopping = threading.Thread(target=server.stop)
    stopping.start()
    until(lambda: server.hall.stopping)
    assert ann.http.post("/matches", json={"game": "dash"}).status_code == 503
    stride(server, match, socket, 2)
    stopping.join()
    assert ann.at(serve(games=[DASH]).url).match(match)["result"]["winners"] == [0]


def test_spectators_see_a_versus_match_late_and_to_its_end(server):
    match, ann = running(server, {"goal": 3})
    player = ann.socket(match)
    server.step(match, 200)
    spectator = server.visitor().socket(match)
    spectator.ask("ping")
    ticks = [HEADER.unpack_from(frame)[1] for frame in spectator.received if isinstance(frame, bytes)]
    assert ticks[-1] == (server.room(match).tick - 60) // 2 * 2
    assert server.visitor().match(match)["view"] is None
    assert server.visitor().http.get(f"/matches/{match}/replay").status_code == 403
    stride(server, match, player, 1, length=3)
    end = server.room(match).tick
    server.step(match, 60)
    while spectator.expect("frame")["tick"] < end:
        pass
    assert server.room(match) is None


def test_a_replay_is_kept_in_chunks_that_each_begin_whole_until_it_expires(server):
    match, ann = running(server, {"goal": 2000})
    ann.post(f"/matches/{match}/bots")
    server.step(match, 2000)
    server.settle()
    reel = ann.get(f"/matches/{match}/replay")
    chunks = [ann.http.get(f"/matches/{match}/replay/chunks/{number}") for number in range(4)]
    assert [chunk.status_code for chunk in chunks] == [200, 200, 200, 404]
    for number, chunk in enumerate(chunks[:3]):
        flags, tick, _ = HEADER.unpack_from(msgspec.msgpack.decode(chunk.content)[0])
        assert (flags, tick // reel["chunk_ticks"]) == (WHOLE, number)
    server.advance(31 * 24 * 3600)
    assert ann.at(server.url).http.get(f"/matches/{match}/replay").status_code == 404
