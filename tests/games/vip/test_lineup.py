import pytest

from playhall.games.vip.orders import Arrange, Deploy
from playhall.kit import Entrant, Refused
from tests.games.vip.party import Party, match_of


def sizes(match):
    return [len(match.fiesta.members(team.number)) for team in match.fiesta.teams]


def squad(match, seat):
    return match.view(seat)["players"][str(seat)]["squad"]


def test_a_newcomer_joins_the_smallest_team_and_of_those_the_lowest_scoring():
    party = Party(4, teams=3).begin().kill(1, 2)
    assert party.scores() == [0, 1, 0]
    assert [party.match.team(party.match.join(Entrant(name))) for name in "abc"] == [2, 1, 0]


def test_bots_that_the_host_added_count_toward_a_teams_size():
    match = match_of(teams=2, bots=False)
    bot = match.add_bot("easy")
    assert match.team(match.join(Entrant("Ann"))) != match.team(bot)


def test_a_friends_link_joins_their_team_and_squad_while_it_has_a_free_seat():
    match = Party(2, team_size=3).match
    teams = [match.team(match.join(Entrant(name, friend=1))) for name in "abc"]
    assert teams == [1, 1, 0]
    match.join(Entrant("d", friend=99))
    with pytest.raises(Refused, match="full"):
        match.join(Entrant("e"))


def test_bots_give_way_to_strangers_in_turn_and_to_a_friend_in_the_same_squad():
    match = match_of(teams=2, team_size=8)
    ann, bob = match.join(Entrant("Ann")), match.join(Entrant("Bob"))
    friend = match.join(Entrant("Cy", friend=ann))
    assert match.team(bob) != match.team(ann) == match.team(friend)
    assert squad(match, friend) == squad(match, ann)
    assert (sizes(match), len(match.bots())) == ([8, 8], 13)


def test_a_bodyguard_bot_gives_way_before_the_vip_does():
    match = match_of(teams=2, team_size=2)
    match.order(match.join(Entrant("Ann")), Deploy())
    match.step({})
    vip = match.view(0)["teams"][1]["vip"]
    assert match.join(Entrant("Bob")) != vip
    assert match.view(0)["teams"][1]["vip"] == vip


def test_a_bot_takes_over_the_body_of_one_who_leaves():
    match = match_of(teams=2, team_size=1)
    ann = match.join(Entrant("Ann"))
    match.order(ann, Deploy())
    match.step({})
    at = match.view(ann)["body"]["at"]
    match.leave(ann)
    assert (match.view(ann)["body"]["at"], sizes(match), len(match.bots())) == (at, [1, 1], 2)
    for _ in range(60):
        match.step({})
    assert match.view(ann)["body"]["at"] != at


def test_teams_are_split_into_squads_of_four():
    party = Party(20, team_size=10)
    assert [squad(party.match, seat) for seat in party.members(0)] == [0] * 4 + [1] * 4 + [2] * 2


def test_the_host_alone_arranges_teams_and_bots_keep_the_sizes_even():
    match = match_of()
    host, guest = match.join(Entrant("Ann", host=True)), match.join(Entrant("Bob"))
    for seat, order, cause in [
        (guest, Arrange(guest, 0), "Only the host"),
        (host, Arrange(99, 0), "Nobody"),
        (host, Arrange(guest, 4), "no such team"),
        (host, Arrange(guest, -1), "no such team"),
    ]:
        with pytest.raises(Refused, match=cause):
            match.order(seat, order)
    match.order(host, Arrange(guest, match.team(host)))
    assert (match.team(guest), sizes(match)) == (match.team(host), [4, 4, 4, 4])


def test_without_bots_only_a_bodyguard_who_dies_is_moved_to_even_the_teams():
    party = Party(8).begin()
    for seat in party.guards(1)[:2]:
        party.match.leave(seat)
    hunter, vip, (first, second, _) = party.vip(1), party.vip(0), party.guards(0)
    assert sizes(party.wait(6).match) == [4, 2]
    assert sizes(party.kill(hunter, vip).match) == [4, 2]
    assert (sizes(party.kill(hunter, first).match), party.match.team(first)) == ([3, 3], 1)
    assert sizes(party.kill(hunter, second).match) == [3, 3]


def test_a_grenade_leaves_with_its_thrower():
    party = Party().begin("grenade_launcher")
    party.face_off(0, 1)
    party.fire(0, 1).match.leave(0)
    assert party.wait(1).me(1)["health"] == 100
