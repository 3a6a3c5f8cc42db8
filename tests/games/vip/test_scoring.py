import pytest

from playhall.games.vip.game import GAME
from playhall.kit import BadInput, Refused
from playhall.kit.settings import load_settings
from tests.games.vip.party import Party


def test_the_defaults_are_four_teams_of_four_to_ten_kills_in_fifteen_minutes():
    settings = load_settings(GAME)
    assert (settings.teams, settings.team_size, settings.target, settings.minutes) == (4, 4, 10, 15)
    assert (settings.sudden_death_minutes, settings.friendly_fire) == (2, False)
    assert (settings.level_name, load_settings(GAME, choices={"teams": 16}).level_name) == (
        "plaza",
        "old-town",
    )


@pytest.mark.parametrize(
    ("choices", "cause"),
    [({"teams": 1}, "teams"), ({"teams": 17}, "teams"), ({"teams": 13, "team-size": 5}, "the most is 64")],
)
def test_impossible_line_ups_are_refused(choices, cause):
    with pytest.raises(BadInput, match=cause):
        load_settings(GAME, choices=choices)


def test_killing_a_vip_scores_and_killing_a_bodyguard_does_not():
    party = Party(9, teams=3).begin()
    vip, guard = party.vip(1), party.guards(1)[0]
    assert party.kill(0, guard).scores() == [0, 0, 0]
    assert party.kill(0, vip).scores() == [1, 0, 0]
    assert (party.record(0), party.record(vip)) == ((1, 2, 0), (0, 0, 1))
    assert [len(party.told(seat, "vip_killed")) for seat in (3, guard, 2)] == [1, 1, 0]


def test_a_team_mate_who_kills_the_vip_scores_for_nobody():
    party = Party(friendly_fire=True).begin()
    vip, traitor = party.vip(0), party.guards(0)[0]
    party.face_off(1, vip)
    party.fire(1, vip).kill(traitor, vip)
    assert (party.scores(), party.record(traitor), party.record(1)) == ([0, 0], (0, 0, 0), (0, 0, 0))


@pytest.mark.parametrize(("since_s", "scores"), [(4.8, [0, 1]), (5.1, [0, 0])])
def test_a_vip_who_dies_by_their_own_hand_counts_for_an_enemy_who_hurt_them_within_5_s(since_s, scores):
    party = Party(2, own_blast_share=1)
    party.deploy(0, "grenade_launcher")
    party.deploy(1)
    party.wait(3).face_off(1, 0)
    party.fire(1, 0).wait(since_s).blow_up(0)
    assert (party.scores(), party.record(1)) == (scores, (scores[1], scores[1], 0))


def test_the_first_team_to_the_target_wins_and_nothing_happens_after():
    party = Party(3, teams=3, target=2).begin()
    assert party.kill(1, 0).match.result() is None
    result = party.kill(1, 2).match.result()
    assert (result.reason, result.winners) == ("target", (1,))
    assert [(one.rank, one.score) for one in result.standings] == [(2, 0), (1, 2), (2, 0)]
    assert party.told(0, "result") == [{"type": "result", "winner": 1, "reason": "target"}]
    with pytest.raises(Refused, match="over"):
        party.wait(6).deploy(0)


def test_at_time_the_most_vip_kills_wins():
    party = Party(2, minutes=0.5).begin().kill(0, 1)
    assert party.step(ticks=1799 - party.world.tick).match.result() is None
    assert (party.step().match.result().reason, party.match.result().winners) == ("time", (0,))


def test_sudden_death_is_won_by_the_first_team_to_lead_alone():
    party = Party(5, teams=5, minutes=0.5).begin()
    party.kill(0, 3).kill(1, 4).wait(30)
    assert (party.match.view(0)["phase"], len(party.told(2, "overtime"))) == ("overtime", 1)
    party.deploy(3)
    party.deploy(4)
    assert party.wait(3).kill(2, 3).match.result() is None, "it only drew level"
    result = party.kill(2, 4).match.result()
    assert (result.reason, result.winners) == ("sudden death", (2,))


def test_two_minutes_of_sudden_death_end_in_a_draw():
    party = Party(2, minutes=0.5).begin()
    assert party.step(ticks=150 * 60 - 1 - party.world.tick).match.result() is None
    assert (party.step().match.result().reason, party.match.result().winners) == ("draw", ())


def test_the_clock_starts_at_the_first_deploy_or_after_a_wait():
    keen, idle = Party(), Party()
    keen.wait(2).deploy(0)
    assert keen.match.view(0)["ends_at"] == (2 + 15 * 60) * 60
    assert [idle.wait(44).match.view(0)["phase"], idle.wait(1).match.view(0)["phase"]] == [
        "waiting",
        "playing",
    ]
