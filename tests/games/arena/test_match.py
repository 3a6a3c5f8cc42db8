import pytest

from playhall.games.arena.game import GAME
from playhall.games.arena.match import Pause
from playhall.games.arena.settings import BREEDS
from playhall.games.arena.wounds import hurt_player
from playhall.kit.dice import Dice
from playhall.kit.errors import BadInput, Refused
from playhall.kit.settings import load_settings
from playhall.kit.tick import Entrant, Keep
from playhall.world.command import FIRE, USE
from tests.games.arena.drill import START, Drill, defaults, told


def fell(drill, seat):
    hurt_player(drill.run, seat, 1000, START, "grunt")


@pytest.fixture
def pair():
    drill = Drill.range(players=2)
    drill.stand((START[0] + 1, 0, START[2]), seat=1)
    return drill


def test_health_comes_back_slowly_after_a_wait():
    drill = Drill.range()
    hurt_player(drill.run, 0, 60, START, "grunt")
    drill.step(149)
    assert drill.me["health"] == 0.4
    drill.step(300)
    assert drill.me["health"] == 0.8


def test_a_downed_player_can_neither_move_nor_fire(pair):
    fell(pair, 0)
    assert not told(pair.step(60, FIRE, forward=127), "shot")
    assert pair.me["at"] == list(START)
    assert pair.match.result() is None


def test_holding_use_revives_and_letting_go_starts_again(pair):
    fell(pair, 1)
    pair.step(149, USE)
    pair.step()
    assert not told(pair.step(149, USE), "revived")
    assert told(pair.step(1, USE), "revived")
    pair.step(30, forward=127, seat=1)
    friend = pair.match.view(1)["me"]
    assert (friend["down"], friend["at"][2] < START[2] - 2) == (False, True)
    assert 0.5 <= friend["health"] < 0.6


def test_clearing_a_wave_revives(pair):
    fell(pair, 1)
    pair.run.wave.rest_ends = None
    assert told(pair.step(), "revived")


def test_the_run_ends_when_all_are_down(pair):
    pair.kill(pair.enemy("grunt"))
    fell(pair, 0)
    fell(pair, 1)
    pair.step()
    result = pair.match.result()
    assert [(standing.rank, standing.score) for standing in result.standings] == [(1, 100), (2, 0)]
    assert (result.table, result.winners) == ("Co-op", ())


def test_the_run_ends_when_the_last_one_standing_leaves(pair):
    fell(pair, 0)
    pair.match.leave(1)
    pair.step()
    assert pair.match.result()


def test_a_solo_run_can_be_paused_until_a_friend_joins():
    drill = Drill.quiet()
    drill.run.wave.number = 1
    grunt = drill.enemy("melee_grunt")
    drill.match.order(0, Pause(True))
    assert not told(drill.step(300, FIRE, forward=127), "shot")
    assert (drill.run.clock, drill.distance(grunt)) == (0, pytest.approx(10))
    drill.match.join(Entrant("Friend"))
    drill.step(10)
    assert drill.run.clock == 10
    with pytest.raises(Refused, match="solo"):
        drill.match.order(0, Pause(True))


@pytest.mark.parametrize("how", ["the friend clicks", "the host leaves"])
def test_a_friends_arrival_does_not_start_the_first_wave(how):
    drill = Drill.quiet()
    drill.match.order(0, Pause(True))
    friend = drill.match.join(Entrant("Friend"))
    drill.step(10, seat=friend)
    assert drill.run.clock == 0
    drill.match.leave(0) if how == "the host leaves" else drill.match.order(friend, Pause(False))
    drill.step(10, seat=friend)
    assert drill.run.clock == 10


@pytest.mark.parametrize("breed", BREEDS)
def test_a_fallen_player_is_told_what_felled_them(breed):
    drill = Drill.quiet({"health": {"full": 1}})
    drill.enemy(breed)
    assert drill.me["felled_by"] is None
    drill.until("down", most_s=90)
    assert drill.me["felled_by"] == breed


def test_nothing_happens_while_nobody_is_connected():
    drill = Drill()
    drill.match.link(0, False)
    assert not told(drill.step(600), "wave")
    drill.match.link(0, True)
    assert told(drill.step(300), "wave")


def test_a_newcomer_is_safe_until_their_page_has_loaded(pair):
    pair.match.link(1, False)
    fell(pair, 1)
    assert pair.match.view(1)["me"]["health"] == 1
    pair.step()
    pair.match.link(1, True)
    pair.match.link(1, False)
    fell(pair, 1)
    assert pair.match.view(1)["me"]["down"]


def test_only_bests_that_are_beaten_are_kept():
    drill = Drill.range(profile={"best_score": 200, "best_wave": 9, "best_chain": 2})
    drill.kill(drill.enemy("grunt"))
    drill.kill(drill.enemy("grunt"))
    fell(drill, 0)
    drill.step()
    assert drill.match.requests() == [Keep(0, {"format": 1, "best_score": 225})]
    assert drill.me["best"] == {"score": 200, "wave": 9, "chain": 2}
    assert drill.match.result().table == "Solo"


def test_eight_play_and_a_bot_gives_way():
    drill = Drill({"bots": 1}, players=7)
    assert drill.match.join(Entrant("Eighth")) == 0
    assert drill.match.bots() == {}
    with pytest.raises(Refused, match="full"):
        drill.match.join(Entrant("Ninth"))
    with pytest.raises(BadInput, match="1 to 8"):
        GAME.exhibition(defaults(), 9, Dice(1))


def test_a_seat_is_shown_only_enemies_that_it_sees_or_hears():
    drill = Drill.range()
    seen, heard = drill.enemy("grunt", 30), drill.enemy("grunt", -4)
    drill.run.horde.add("grunt", (21.5, 0, -21.5))
    drill.step()
    assert [enemy["id"] for enemy in drill.match.view(0)["enemies"]] == [seen, heard]


def test_the_same_seed_plays_the_same_run():
    def played(seed):
        match = GAME.exhibition(defaults(), 2, Dice(seed))
        for _ in range(900):
            match.step({})
        return match.state_hash()

    assert played(1) == played(1) != played(2)


def test_training_sees_an_enemy_turns_to_it_and_is_rewarded():
    drill = Drill.range()
    drill.enemy("grunt", 10, right_m=3)
    first = drill.match.view(0)
    for _ in range(120):
        view = drill.match.view(0)
        seen = GAME.observe(view)
        assert len(seen) == GAME.observation_size
        assert all(-1 <= number <= 1 for number in seen)
        left, up = seen[22:24]
        command, _ = GAME.control(view, [1, 1, 4 if left > 0 else 2, 4 if up > 0 else 2, 0, 1, 0, 0, 0, 0, 0])
        drill.match.step({0: [command]})
    assert GAME.reward(first, drill.match.view(0)) >= 0.1


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"drops": {"weights": dict.fromkeys(defaults().drops.weights, 0)}}, "weights"),
        ({"enemies": {"grunt": {"weight": 0}, "melee_grunt": {"weight": 0}}}, "from-wave 1"),
        ({"enemies": {"giant_spider": {"weight": 1}}}, "role boss"),
        ({"gates": {"cellar": 5}}, "cellar"),
    ],
)
def test_settings_that_cannot_be_played_are_refused(choices, cause):
    with pytest.raises(BadInput, match=cause):
        load_settings(GAME, choices=choices)
