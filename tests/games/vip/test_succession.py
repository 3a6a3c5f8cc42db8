import pytest

from playhall.games.vip.orders import Arrange
from tests.games.vip.party import Party


def test_each_team_starts_with_one_vip_who_may_be_anyone():
    drawn = set()
    for seed in range(20):
        party = Party(seed=seed)
        for seat in range(6):
            party.deploy(seat)
        party.step()
        drawn |= {(team, party.vip(team)) for team in (0, 1)}
    assert drawn == {(seat % 2, seat) for seat in range(6)}


@pytest.mark.parametrize("how", ["dies", "leaves", "changes team"])
def test_a_new_vip_is_drawn_five_seconds_after_the_last(how):
    party = Party(7).begin()
    old = party.vip(0)
    if how == "dies":
        party.kill(1, old)
    elif how == "leaves":
        party.match.leave(old)
        party.step()
    else:
        party.match.order(0, Arrange(old, 1))
        party.step()
    assert party.step(ticks=299).vip(0) is None
    assert party.step().vip(0) in set(party.members(0)) - {old}
    assert party.told(party.vip(0), "new_vip")[-1] == {"type": "new_vip", "team": 0, "seat": party.vip(0)}
    assert {event["team"] for event in party.told(1, "new_vip")} == {1}
    assert party.scores() == [0, how == "dies"]


@pytest.mark.parametrize("seed", range(8))
def test_neither_the_last_vip_nor_the_dead_are_drawn_and_deploying_brings_no_early_pick(seed):
    party = Party(seed=seed, timing={"respawn-s": 1}).begin()
    old, (dead, living) = party.vip(0), party.guards(0)
    party.kill(1, dead).kill(1, old).wait(1).deploy(old)
    assert party.wait(3.9).vip(0) is None
    assert party.wait(0.2).vip(0) == living


def test_the_last_vip_is_drawn_again_when_alone():
    party = Party(2).begin()
    party.kill(1, 0).wait(5).deploy(0)
    assert party.step().vip(0) == 0


def test_with_nobody_alive_the_next_to_deploy_is_the_vip_and_stays_the_only_one():
    party = Party(4).begin()
    old, (guard,) = party.vip(0), party.guards(0)
    party.kill(1, guard).kill(1, old)
    assert party.wait(8).vip(0) is None
    party.deploy(guard)
    party.step().deploy(old)
    assert party.wait(6).vip(0) == guard
    assert [event["seat"] for event in party.told(0, "new_vip")] == [old, guard]
