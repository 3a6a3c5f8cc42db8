import pytest

from tests.harness.games import RACE
from tests.harness.server import MovableClock
from tests.harness.tables import ADD, END, seated

DAY_S = 24 * 3600


class StoppedClock(MovableClock):
    def now(self):
        return 1_800_000_000 + self.ahead_s

    def monotonic(self):
        return self.ahead_s


@pytest.fixture
def server(serve):
    return serve(games=[RACE], clock=StoppedClock())


def left(player, match):
    return player.match(match)["clocks"]["left_s"]


def test_only_the_movers_clock_runs_and_ending_a_turn_pays_the_increment(server):
    match, ann, bob = seated(server, clock={"initial_s": 300, "increment_s": 10})
    server.advance(40)
    ann.act(match, ADD)
    assert left(ann, match) == [260, 300]
    ann.act(match, END)
    server.advance(25)
    assert left(bob, match) == [270, 275]


def test_a_fallen_clock_loses_the_match_with_nobody_connected(server):
    match, _, bob = seated(server, clock={"initial_s": 3 * DAY_S})
    server.advance(3 * DAY_S - 1)
    assert server.call(server.hall.matches.get, match).status == "active"
    server.advance(1)
    result = server.call(server.hall.matches.get, match).result
    assert (result.reason, result.winners) == ("timeout", (1,))
    assert left(bob, match) == [0, 3 * DAY_S]


def test_an_action_that_comes_after_the_deadline_is_too_late(server):
    match, ann, _ = seated(server, clock={"initial_s": 60})
    server.clock.ahead_s += 61
    assert not ann.attempt(match, ADD, version=0).is_success
    assert (ann.match(match)["result"]["reason"], ann.match(match)["view"]["scores"]) == ("timeout", [0, 0])


def test_clocks_survive_a_restart_and_downtime_is_charged_to_nobody(serve, server):
    match, ann, _ = seated(server, clock={"initial_s": 300})
    server.advance(100)
    server.stop()
    server.clock.ahead_s += 5 * DAY_S
    server = serve(games=[RACE], clock=server.clock)
    ann = ann.at(server.url)
    assert left(ann, match) == [200, 300]
    server.advance(200)
    assert ann.match(match)["result"]["reason"] == "timeout"
