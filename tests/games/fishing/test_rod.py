import math

import pytest

from playhall.games.fishing.rules.bubbles import Patch
from playhall.world.command import FIRE, JUMP, SEEN_PER_TICK, SPRINT, WalkCommand, yaw_units
from tests.games.fishing.outing import ANN, BOB, OPEN_WATER, Outing


def waits_s(outing, casts=150, before_each=lambda: None):
    waits = []
    for _ in range(casts):
        before_each()
        outing.cast()
        line = outing.angler().line
        waits.append((line.bite_at - line.since) / 60)
        outing.press(ANN, FIRE)
    return waits


def hasty(**changes):
    return Outing(bite={"max-wait-seconds": 9}, cast={"flight-seconds": 0.05, "reel-seconds": 0}, **changes)


def test_a_float_lands_where_it_was_aimed_or_at_the_end_of_the_range():
    outing = Outing()
    outing.cast()
    assert (outing.angler().line.x, outing.angler().line.z) == pytest.approx(OPEN_WATER, abs=0.02)
    outing.press(ANN, FIRE)
    outing.cast(at=(12, 5, -40))
    assert (outing.angler().line.x, outing.angler().line.z) == pytest.approx((12, 19 - 16), abs=0.02)


@pytest.mark.parametrize("spot", [(12, 24), (5, 8.5)], ids=["grass", "pier"])
def test_a_cast_at_land_is_refused_with_the_reason(spot):
    outing = Outing()
    outing.press(ANN, FIRE, spot)
    assert outing.angler().line is None
    assert outing.last("refused")["text"] == "Aim at open water, not too far off."


def test_a_bite_takes_three_to_nine_seconds():
    waits = waits_s(hasty())
    assert 3 <= min(waits) < 3.3
    assert 8.7 < max(waits) <= 9


@pytest.mark.parametrize(("aside_m", "factor"), [(2.4, 0.7), (2.6, 1)])
def test_a_bite_comes_sooner_beside_bubbles(aside_m, factor):
    outing, spot = Outing(), (OPEN_WATER[0] + aside_m, OPEN_WATER[1])
    outing.contest.bubbles.patches = [Patch(spot, spot, 0, 10_000)]
    assert waits_s(outing, casts=1) == [pytest.approx(3 * factor)]


def test_bubbles_move_about_the_water():
    outing = Outing(bubbles={"count": 4})
    seen = set()
    for _ in range(8):
        outing.wait(5)
        seen |= {patch.at(outing.room.tick) for patch in outing.contest.bubbles.patches}
        assert all(outing.room.lake.is_water(*patch.start) for patch in outing.contest.bubbles.patches)
    assert len(seen) > 24


def test_the_fish_is_seen_to_approach_but_no_view_says_when_it_will_bite():
    outing, phases = hasty(), []
    outing.cast()
    bite_at = outing.angler().line.bite_at
    while outing.room.tick < bite_at:
        line = outing.match.view(ANN)["lines"]["0"]
        assert line.keys() == {"x", "z", "phase", "since", "bubbly"}
        assert line["since"] <= outing.room.tick
        phases.append(line["phase"])
        outing.step()
    assert list(dict.fromkeys(phases)) == ["waiting", "approach"]
    assert outing.match.view(BOB)["lines"]["0"]["phase"] == "bite"


@pytest.mark.parametrize("lag_ticks", [0, 6, 30, 55])
@pytest.mark.parametrize(
    ("after_ticks", "outcome"), [(-1, "scared"), (0, "catch"), (60, "catch"), (61, "missed")]
)
def test_a_strike_is_judged_by_what_the_player_saw_whatever_their_ping(lag_ticks, after_ticks, outcome):
    outing = Outing()
    outing.cast()
    struck_at = outing.angler().line.bite_at + after_ticks
    while (seen := outing.room.tick + 1 - lag_ticks) < struck_at:
        outing.step(commands={ANN: WalkCommand(seen=max(1, seen) * SEEN_PER_TICK)})
    outing.press(ANN, FIRE, seen=seen)
    assert [event.data["type"] for event in outing.events][2:] == [outcome]
    assert outing.angler().line is None


def test_no_claim_about_what_was_seen_stretches_the_strike_past_the_allowance():
    late, early = Outing(), Outing()
    late.cast()
    bite_at = late.await_bite()
    late.step(125, {ANN: WalkCommand(seen=bite_at * SEEN_PER_TICK)})
    late.press(ANN, FIRE, seen=bite_at)
    early.cast()
    early.press(ANN, FIRE, seen=early.angler().line.bite_at)
    assert late.told("missed")
    assert not late.told("catch") + early.told("catch")


def test_an_ignored_fish_gets_away_and_another_comes():
    outing = Outing()
    outing.cast()
    first = outing.await_bite()
    outing.wait(1.1)
    assert len(outing.told("missed")) == 1
    assert outing.await_bite() == first + 61 + 180


def test_a_cast_asked_for_while_a_catch_is_landed_follows_it_at_once():
    outing = Outing()
    outing.catch()
    landed_at = outing.room.tick - 1
    outing.press(ANN, FIRE, (14, 11))
    assert outing.angler().line is None
    outing.wait(1.3)
    line = outing.angler().line
    assert line.since == landed_at + 72
    assert (line.x, line.z) == pytest.approx((14, 11), abs=0.05)


def test_holding_the_button_is_one_press():
    outing = Outing()
    outing.step(400, {ANN: WalkCommand(pitch=-2500, buttons=FIRE)})
    assert [event.data["type"] for event in outing.events] == ["started", "cast", "missed"]


def test_walking_far_from_the_float_reels_it_in():
    outing = Outing()
    outing.cast()
    outing.stand(ANN, -15, 20)
    assert outing.angler().line is None


@pytest.mark.parametrize("degrees", range(0, 360, 45))
@pytest.mark.parametrize("corner", [(31, 25), (-35, -26)])
def test_nobody_can_run_or_jump_out_of_the_area_or_into_the_lake(corner, degrees):
    outing = Outing()
    outing.stand(ANN, *corner)
    for tick in range(240):
        jumping = JUMP if tick % 50 == 0 else 0
        outing.step(
            commands={ANN: WalkCommand(127, 0, yaw_units(math.radians(degrees)), 0, SPRINT | jumping)}
        )
        x, _, z = outing.world.position(ANN)
        assert outing.room.venue.area.holds(x, z)
        assert not outing.room.lake.is_water(x, z)


def test_the_edge_turns_an_angler_back_and_says_so():
    outing = Outing()
    outing.stand(ANN, 12, 26.5)
    while not outing.told("edge"):
        outing.step(commands={ANN: WalkCommand(forward=-127)})
    outing.step(30, {ANN: WalkCommand()})
    assert outing.world.position(ANN)[2] < 26
