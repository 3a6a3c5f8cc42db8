import math
import random

import msgspec
import numpy as np
import pytest

from playhall.games.vip.orders import Deploy
from playhall.kit import Entrant
from playhall.world.command import FIRE, PITCH_LIMIT, SPRINT, WalkCommand
from tests.games.vip.party import YARD, Party, match_of

NORTH = [127, 127, 8192, 0, SPRINT | FIRE, 0, 0]


@pytest.fixture
def room(serve, monkeypatch):
    """A paused room with two deployed people in the open, and their sockets."""
    monkeypatch.setattr("playhall.games.vip.state.level", lambda _: YARD)
    server = serve(games=["vip"], rate_scale=1000)
    ann, bob = server.guest(), server.guest()
    match_id = ann.create("vip", {"teams": 2, "bots": False})
    bob.join(match_id)
    server.pause(match_id)
    room, sockets = server.room(match_id), [ann.socket(match_id), bob.socket(match_id)]
    for seat, socket in enumerate(sockets):
        socket.ask("order", order={"type": "deploy"})
        server.call(room.match.fiesta.world.place, seat, (10.0 * seat, 0, 30))
    return server, room, ann, *sockets


def test_a_flood_of_commands_neither_runs_nor_fires_faster(room):
    server, room, _, cheat, honest = room
    fiesta = room.match.fiesta

    def race(ticks):
        for _ in range(ticks):
            cheat.command(*[NORTH] * 64)
            honest.command(NORTH)
            cheat.ask("ping"), honest.ask("ping")
            server.call(room.step)
        return np.array([(-fiesta.world.position(seat)[2], fiesta.players[seat].shots) for seat in (0, 1)])

    up_to_speed = race(12)
    assert race(120) - up_to_speed == pytest.approx(np.array([[2 * 8.5, 20]] * 2), abs=0.01)


def test_nan_and_huge_numbers_close_the_senders_socket_and_change_nothing(room):
    server, room, ann, _, honest = room
    before = room.match.fiesta.world.position(0)
    for field in range(7):
        for value in (math.nan, math.inf, 1e300, 2**63 - 1, -(2**63)):
            socket = ann.socket(room.record.id)
            socket.command([*NORTH[:field], value, *NORTH[field + 1 :]])
            assert "malformed" in socket.expect("bye")["detail"]
            server.call(room.step)
    assert (room.match.fiesta.world.position(0), room.match.fiesta.players[0].shots) == (before, 0)
    assert honest.expect("frame")


def test_malformed_orders_are_refused_with_a_reason(room):
    _, room, _, socket, _ = room
    orders = [
        {"type": "deploy", "weapon": "short_rifle"},
        {"type": "arrange", "seat": 0.5, "team": 1},
        [],
        None,
    ]
    assert [socket.ask("order", order=order)["status"] for order in orders] == [400] * 4
    assert socket.ask("order", order={"type": "arrange", "seat": 0, "team": 2**62})["status"] == 422
    assert not room.over


def test_switching_and_clicking_never_beats_a_guns_interval():
    party = Party(2).begin("heavy_pistol")
    for tick in range(180):
        party.step({0: WalkCommand(pitch=9000, buttons=FIRE * (tick % 2), slot=int(tick % 6 == 0))})
    assert party.fiesta.players[0].shots == 0
    for tick in range(180):
        party.step({0: WalkCommand(pitch=9000, buttons=FIRE * (tick % 2))})
    assert party.fiesta.players[0].shots == 3 / 0.6


def test_any_well_formed_commands_keep_every_body_finite_and_in_the_level():
    match, dice = match_of(teams=2, team_size=3), random.Random(1)
    seats = [match.join(Entrant(name)) for name in "abc"]
    world, streams = match.fiesta.world, [match.stream(seat) for seat in seats]

    def extreme():
        ranges = [(-127, 127)] * 2 + [
            (0, 65535),
            (-PITCH_LIMIT, PITCH_LIMIT),
            (0, 65535),
            (0, 15),
            (0, 2**40),
        ]
        return msgspec.convert([dice.choice([*ends, dice.randint(*ends)]) for ends in ranges], WalkCommand)

    for _ in range(1200):
        for seat, weapon in zip(seats, ("grenade_launcher", "assault_rifle", "heavy_pistol"), strict=True):
            if world.tick >= match.view(seat)["me"].get("deploy_at", math.inf):
                match.order(seat, Deploy(weapon))
        match.step({seat: [extreme() for _ in range(dice.randrange(3))] for seat in seats})
        assert all(stream.frame() for stream in streams)
        assert np.isfinite(world.numbers).all()
        assert (abs(world.positions[:, ::2]) <= world.level.high[0]).all()
        assert np.hypot(world.velocities[:, 0], world.velocities[:, 2]).max() < 11.501
