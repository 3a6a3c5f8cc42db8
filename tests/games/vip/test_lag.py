"""The browser's prediction against a real room, through a proxy that delays by the test's own clock."""

import random
from collections import deque

import pytest

from playhall.world.command import AIM, FIRE, JUMP, SLIDE, SPRINT
from tests.games.vip.party import YARD
from tests.world.twin import typescript

TICK_MS = 1000 / 60
FULL = 10_000


class Wire:
    """One way of a link with 150 ms of round trip and 30 ms of jitter. As in TCP, nothing overtakes."""

    def __init__(self, seed):
        self._dice, self._under_way = random.Random(seed), deque()

    def put(self, now_ms, message):
        self._under_way.append((now_ms + self._dice.uniform(60, 90), message))

    def arrived(self, now_ms):
        while self._under_way and self._under_way[0][0] <= now_ms:
            yield self._under_way.popleft()[1]


class Range:
    """Seat 0 is the browser's client at the far end of the link. Seat 1 sprints to and fro, 15 m away."""

    def __init__(self, server, browser):
        self.server, self.browser = server, browser
        ann, bob = server.guest(), server.guest()
        self.id = ann.create("vip", {"teams": 2, "bots": False})
        bob.join(self.id)
        server.pause(self.id)
        self.far, self.runner = ann.socket(self.id), bob.socket(self.id)
        self.fiesta = server.room(self.id).match.fiesta
        for seat, (socket, at) in enumerate([(self.far, (0, 0, 0)), (self.runner, (-6, 0, -15))]):
            socket.ask("order", order={"type": "deploy", "weapon": "heavy_pistol"})
            server.call(lambda seat=seat, at=at: self.fiesta.world.place(seat, at, side=seat))
        self.up, self.down, self.batch, self.tick = Wire(1), Wire(2), [], 0

    def play(self, ticks, forward=0, right=0, buttons=0, rewinding=True):
        for _ in range(ticks):
            self.tick += 1
            now_ms = self.tick * TICK_MS
            intent = {"forward": forward, "right": right, "buttons": buttons, "target": 1}
            answer = self.browser(now_ms=now_ms, frames=list(self.down.arrived(now_ms)), **intent)
            self.batch += [command if rewinding else command[:-1] for command in answer["commands"]]
            if len(self.batch) >= 2:
                self.up.put(now_ms, self.batch)
                self.batch = []
            for commands in self.up.arrived(now_ms):
                self.far.command(*commands)
            self.runner.command([127, 0, 16384 if self.tick // 90 % 2 else 49152, 0, SPRINT])
            for socket in (self.runner, self.far):
                socket.ask("ping")
            for frame in self.far.received:
                if isinstance(frame, bytes):
                    self.down.put(now_ms - TICK_MS, frame.hex())
            self.far.received.clear()
            self.server.step(self.id)
        return answer

    def shoot(self, shots, **how):
        """The number that hit."""
        before, fired = self.fiesta.health.points[1], self.fiesta.players[0].shots
        for _ in range(shots):
            self.play(2, buttons=AIM | FIRE, **how)
            self.play(40, buttons=AIM, **how)
        assert self.fiesta.players[0].shots == fired + shots
        return (before - self.fiesta.health.points[1]) / 55


@pytest.fixture
def shooting_range(serve, tmp_path, monkeypatch):
    monkeypatch.setattr("playhall.games.vip.state.level", lambda _: YARD)
    (tmp_path / "data").mkdir()
    settings = f"health: {{full: {FULL}, regenerate-per-s: 0}}\ntiming: {{protection-s: 0}}"
    (tmp_path / "data" / "vip.yaml").write_text(settings, encoding="utf-8")
    with typescript("vip/marksman.ts") as browser:
        yield Range(serve(games=["vip"], rate_scale=1000), browser)


def test_at_150_ms_free_movement_is_never_corrected_but_a_shove_is(shooting_range):
    play, world = shooting_range.play, shooting_range.fiesta.world
    play(15)
    play(50, forward=-1, right=0.5)
    play(30, forward=1, buttons=SPRINT)
    play(40, forward=1, buttons=SLIDE)
    moving = play(45, right=-1, buttons=JUMP)
    assert 9 <= moving["unconfirmed"] <= 15
    assert abs(moving["own"]["x"] - world.position(0)[0]) > 0.2, "the browser is ahead of the server"
    rest = play(40)
    assert (rest["corrections"], tuple(rest["own"][axis] for axis in "xyz")) == (0, world.position(0))
    shooting_range.server.call(world.push, 0, (9, 3, 0))
    rest = play(60)
    assert (rest["corrections"], tuple(rest["own"][axis] for axis in "xyz")) == (1, world.position(0))


def test_at_150_ms_a_shot_at_a_runner_as_drawn_hits_and_would_miss_without_rewind(shooting_range):
    shooting_range.play(45)
    assert shooting_range.shoot(4) == 4
    assert shooting_range.shoot(2, rewinding=False) == 0
