import pytest

from playhall.games.fishing.game import GAME
from playhall.games.fishing.orders import ClickSign, Wear
from playhall.kit import Entrant, Keep, Refused, Reload, RoundOver, load_settings
from playhall.world.command import FIRE
from tests.games.fishing.outing import ANN, BOB, CAT, DAN, Outing

JOIN_SIGN, LEAVE_SIGN = ClickSign(0), ClickSign(1)


def scored(*tenths, **changes):
    outing = Outing(len(tenths), **changes)
    for seat, score in enumerate(tenths):
        outing.angler(seat).tenths = score
    return outing


def test_with_enough_players_a_countdown_runs_and_they_are_moved_to_the_spawn():
    outing = Outing(3, start=False, game={"countdown-seconds": 5})
    outing.match.order(ANN, JOIN_SIGN)
    outing.wait(6)
    assert outing.say(CAT, "/fpb status") == ["Waiting for anglers: 1 joined, 2 needed."]
    outing.begin([BOB])
    outing.step(299)
    assert outing.say(CAT, "/fpb status") == ["Starting in 1 s with 2 anglers."]
    outing.step()
    assert outing.say(BOB, "/fpb status") == [
        "Fishing: 5:00 left, 2 anglers. Ann leads with 0.0. You are #1 with 0.0."
    ]
    venue = outing.room.venue
    assert [outing.away_m(seat, venue.spawn) < 3 for seat in (ANN, BOB, CAT)] == [True, True, False]
    assert outing.match.view(CAT)["angler"] is None


def test_the_countdown_stops_when_someone_leaves_by_sign():
    outing = Outing(game={"countdown-seconds": 5})
    outing.match.order(BOB, LEAVE_SIGN)
    outing.wait(6)
    assert outing.room.phase == "waiting"


def test_a_sign_must_exist_and_be_near():
    outing = Outing(start=False)
    outing.stand(ANN, 0, -26)
    for sign, why in ((JOIN_SIGN, "Walk closer"), (ClickSign(9), "no such sign")):
        with pytest.raises(Refused, match=why):
            outing.match.order(ANN, sign)


def test_thirty_two_players_start_apart_on_land_inside_the_area():
    outing = Outing(32)
    stands = {outing.world.position(seat) for seat in range(32)}
    assert len(stands) == 32
    assert all(outing.room.venue.area.holds(x, z) and outing.world.fits((x, y, z)) for x, y, z in stands)
    with pytest.raises(Refused, match="full"):
        outing.match.join(Entrant("Late"))


def test_a_newcomer_alone_is_fishing_against_five_bots_five_seconds_after_one_click():
    outing = Outing(1, start=False, bots={"fill-to": 6}, game={"countdown-seconds": 5})
    outing.match.order(ANN + 5, JOIN_SIGN)
    outing.step(301)
    assert len(outing.contest.anglers) == 6


def test_bots_give_way_to_people_and_come_back():
    outing = Outing(0, start=False, bots={"fill-to": 4}, game={"max-players": 4, "countdown-seconds": 5})
    seats = [outing.match.join(Entrant(name)) for name in ("Ann", "Bob", "Cat")]
    assert len(outing.match.bots()) == 1
    for seat in seats[1:]:
        outing.match.leave(seat)
    assert len(outing.match.bots()) == 3


def test_bots_that_the_host_adds_or_removes_stay_that_way():
    outing = Outing(1, start=False)
    first, second = outing.match.add_bot("easy"), outing.match.add_bot("hard")
    outing.match.remove_bot(first)
    outing.begin([ANN])
    outing.finish()
    assert list(outing.match.bots()) == [second]
    with pytest.raises(Refused):
        outing.match.remove_bot(ANN)


@pytest.mark.parametrize(
    ("tenths", "paid"),
    [
        ((10, 40, 30, 20), {BOB: 3, CAT: 2, DAN: 1}),
        ((50, 50, 30, 20), {ANN: 3, BOB: 3, CAT: 1}),
        ((50, 30, 30, 20), {ANN: 3, BOB: 2, CAT: 2}),
        ((50, 0, 0), {ANN: 3}),
        ((0, 0), {}),
    ],
)
def test_the_top_three_who_scored_are_paid_once(tenths, paid):
    outing = scored(*tenths)
    outing.finish()
    outing.wait(2)
    assert sorted(outing.payments()) == sorted(paid.items())
    (over,) = outing.asked(RoundOver)
    assert set(over.result.winners) == {seat for seat, emeralds in paid.items() if emeralds == 3}


@pytest.mark.parametrize("leaves_room", [False, True])
def test_someone_who_left_gets_nothing_and_takes_no_place(leaves_room):
    outing = scored(10, 90, 20)
    outing.match.leave(BOB) if leaves_room else outing.say(BOB, "/fpb leave")
    outing.finish()
    assert outing.payments() == [(CAT, 3), (ANN, 2)]


def test_a_stopped_or_abandoned_contest_pays_and_records_nothing():
    stopped, abandoned = scored(50, 10), scored(50, 10)
    stopped.say(ANN, "/fpb stop")
    for seat in (ANN, BOB):
        abandoned.say(seat, "/fpb leave")
    for outing in (stopped, abandoned):
        outing.wait(1)
        assert (outing.room.phase, outing.asked(Keep), outing.asked(RoundOver)) == ("waiting", [], [])


def test_afterwards_players_are_in_the_lobby_without_rods_and_nothing_carries_over():
    outing = Outing()
    fresh = outing.match.view(ANN)["angler"]
    outing.catch()
    for item in ("lucky-bait", "speed-bait", "trap-float", "fish-beacon", "ink-bomb"):
        outing.use(ANN, item)
    outing.cast()
    outing.finish()
    outing.press(ANN, FIRE)
    view = outing.match.view(ANN)
    assert (view["angler"], view["lines"], view["traps"]) == (None, {}, [])
    assert outing.away_m(BOB, outing.room.venue.lobby) < 3
    outing.begin([ANN, BOB])
    view = outing.match.view(BOB)
    assert outing.match.view(ANN)["angler"] == fresh
    assert (outing.points(), view["contest"]["beacons"], len(view["bodies"])) == (0, [], 2)


@pytest.mark.parametrize(("line", "seconds"), [("/fpb start", 300), ("/FPB  Start 0.5 ", 30)])
def test_an_admin_starts_a_contest_of_any_length_even_alone(line, seconds):
    outing = Outing(1, start=False)
    outing.say(ANN, line)
    outing.step()
    assert outing.contest.until - outing.room.tick == seconds * 60


@pytest.mark.parametrize(
    ("seat", "line", "why"),
    [
        *[
            (BOB, f"/fpb {verb}", "needs fpb.admin")
            for verb in ("start", "stop", "reload", "setup", "setup lobby")
        ],
        *[
            (ANN, f"/fpb start {typed}", "Minutes must be")
            for typed in ("0", "-1", "nan", "inf", "121", "a", "1 2")
        ],
        (ANN, "/fpb stop", "No contest"),
        (ANN, "/fpb leave", "not joined"),
        (ANN, "/fpb join now", "takes nothing"),
        (ANN, "/fpb jion", "Try /fpb help"),
        (ANN, "/fpb setup pier", "Try /fpb help"),
        (ANN, "/fpb setup next", "No set-up"),
        (ANN, "/dance", "Try /fpb help"),
    ],
)
def test_a_wrong_command_is_refused_and_changes_nothing(seat, line, why):
    outing = Outing(start=False)
    before = outing.match.state_hash()
    with pytest.raises(Refused, match=why):
        outing.say(seat, line)
    assert (outing.match.state_hash(), outing.match.requests()) == (before, [])


def test_help_lists_what_the_asker_may_use():
    outing = Outing(start=False)
    verbs = [{line.split()[1].rstrip(":") for line in outing.say(seat, "/fpb help")} for seat in (BOB, ANN)]
    assert verbs[0] == {"help", "status", "join", "leave"}
    assert verbs[1] == verbs[0] | {"start", "stop", "reload", "setup"}


def test_reloaded_settings_apply_from_the_next_contest():
    outing = Outing()
    outing.say(ANN, "/fpb reload")
    assert outing.asked(Reload) == [Reload(ANN)]
    outing.match.reloaded(ANN, load_settings(GAME, choices=outing.choices | {"rewards": {"emeralds": [7]}}))
    for _ in range(2):
        outing.angler().tenths = 10
        outing.finish()
        outing.begin([ANN, BOB])
    assert outing.payments() == [(ANN, 3), (ANN, 7)]


def test_emeralds_buy_a_colour_once_and_it_shows_when_stored():
    outing = Outing(start=False, profile={"format": 1, "emeralds": 4})
    match = outing.match
    match.order(ANN, Wear("rod", "sky"))
    with pytest.raises(Refused, match="still going through"):
        match.order(ANN, Wear("rod", "sky"))
    (keep,) = match.requests()
    assert keep == Keep(ANN, {"format": 1, "rod": "sky", "rod:sky": True}, {"emeralds": -3})
    match.profile_changed(ANN, keep.put | {"emeralds": 1})
    assert match.view(BOB)["people"]["0"]["rod"] == "sky"
    with pytest.raises(Refused, match="costs 3 emeralds, and you have 1"):
        match.order(ANN, Wear("float", "sky"))
    match.order(ANN, Wear("rod", "plain"))
    match.order(ANN, Wear("rod", "sky"))
    assert [keep.add for keep in match.requests()] == [{}, {}]
