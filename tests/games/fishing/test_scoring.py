from collections import Counter

import pytest

from playhall.games.fishing.game import GAME
from playhall.games.fishing.rules.catches import JUNK, RARES, draw_catch
from playhall.games.fishing.rules.scoring import places, worth_tenths
from playhall.kit import Dice, Say, load_settings
from playhall.world.command import FIRE
from tests.games.fishing.outing import ANN, BOB, FISH, OPEN_WATER, Outing

BONUS_SPOT = 11, -12


@pytest.mark.parametrize(
    ("kind", "points"),
    [("cod", 1), ("salmon", 2), ("pufferfish", 3), ("tropical-fish", 5), ("rare", 15), ("junk", 0)],
)
def test_each_catch_is_worth_its_points(kind, points):
    outing = Outing()
    assert outing.catch(kind)["points"] == outing.points() == points


def test_a_rare_catch_is_announced_to_all_and_a_fish_is_not():
    outing = Outing()
    outing.catch("salmon")
    outing.catch("rare")
    (line,) = [say.text for say in outing.asked(Say) if say.seat is None]
    assert line in ("Ann landed a Heart of the Sea!", "Ann landed an Enchanted Book!")


@pytest.mark.parametrize(("luck", "rare_share"), [(1, 0.03), (2, 0.06)])
def test_catches_come_in_their_shares(luck, rare_share):
    settings, dice, draws = load_settings(GAME).catches, Dice(1), 40_000
    caught = Counter(draw_catch(settings, dice, luck) for _ in range(draws))
    fish = sum(caught[kind] for kind in FISH)
    assert sum(caught[kind] for kind in JUNK) / draws == pytest.approx(0.1, abs=0.005)
    assert [caught[kind] / draws for kind in RARES] == pytest.approx([rare_share / 2] * 2, abs=0.003)
    assert [caught[kind] / fish for kind in FISH] == pytest.approx([0.55, 0.27, 0.13, 0.05], abs=0.008)


def test_a_combo_pays_more_from_3_5_7_and_10():
    outing = Outing()
    paid = [outing.catch("cod")["points"] for _ in range(11)]
    assert paid == [1, 1, 1.2, 1.2, 1.5, 1.5, 1.8, 1.8, 1.8, 2, 2]
    assert outing.points() == 16.8


@pytest.mark.parametrize(("gap_ticks", "combo"), [(600, 2), (601, 1)])
def test_a_catch_extends_the_combo_for_exactly_ten_seconds(gap_ticks, combo):
    outing = Outing()
    outing.catch()
    caught_at = outing.room.tick - 1
    outing.wait(6)
    outing.cast()
    outing.step(caught_at + gap_ticks - 1 - outing.room.tick)
    outing.press(ANN, FIRE)
    assert [event.data["combo"] for event in outing.told("catch")] == [1, combo]


def test_junk_neither_extends_a_combo_nor_ends_it():
    quick, slow = Outing(), Outing()
    assert [quick.catch(kind)["combo"] for kind in ("cod", "junk", "cod")] == [1, 1, 2]
    assert [slow.catch(kind)["combo"] for kind in ("cod", "junk", "junk", "cod")] == [1, 1, 1, 1]


@pytest.mark.parametrize(("east_m", "points"), [(0, 3), (4.9, 3), (5.1, 2)])
def test_the_bonus_spot_pays_half_as_much_again_within_five_metres(east_m, points):
    outing = Outing()
    outing.stand(ANN, 16, -3)
    assert outing.catch("salmon", at=(BONUS_SPOT[0] + east_m, BONUS_SPOT[1]))["points"] == points


def test_all_multipliers_multiply_and_the_working_is_told():
    outing = Outing()
    outing.stand(ANN, 16, -3)
    outing.use(ANN, "fish-beacon", BONUS_SPOT)
    outing.contest.golden = range(outing.room.tick, outing.room.tick + 1800)
    *_, third = (outing.catch("pufferfish", at=BONUS_SPOT) for _ in range(3))
    assert third["factors"] == {"combo": 1.2, "golden-time": 2, "bonus-spot": 1.5, "fish-beacon": 1.3}
    assert (third["base"], third["points"]) == (3, 14.0)  # 14.04
    assert outing.points() == 37.4  # 11.7 twice, then 14.0


@pytest.mark.parametrize(
    ("points", "factors", "tenths"),
    [(1, [1.5, 1.5], 23), (1, [1.5, 1.3], 20), (3, [1.5, 1.5], 68), (1, [1.8, 1.3], 23), (1, [1.15], 12)],
)
def test_a_catch_is_rounded_half_up_to_a_tenth(points, factors, tenths):
    assert worth_tenths(points, factors) == tenths


def test_ties_share_a_place():
    assert places({0: 10, 1: 30, 2: 30, 3: 10, 4: 0}) == {1: 1, 2: 1, 0: 3, 3: 3, 4: 5}


@pytest.mark.parametrize(("minutes", "golden_s"), [(5, 30), (0.6, 30), (0.5, 30), (0.25, 15)])
def test_golden_time_falls_wholly_inside_the_contest(minutes, golden_s):
    starts = set()
    for seed in range(25):
        contest = Outing(seed=seed, game={"default-duration": minutes}, golden_time={"enabled": True}).contest
        assert len(contest.golden) == golden_s * 60
        assert contest.tick < contest.golden[0]
        assert contest.golden[-1] <= contest.until
        starts.add(contest.golden.start)
    assert len(starts) > 20 or minutes <= 0.5


def test_golden_time_is_secret_until_it_doubles_everyones_points():
    outing = Outing(golden_time={"enabled": True}, game={"default-duration": 1.5}, seed=3)
    golden = outing.contest.golden
    outing.step(golden.start - 1 - outing.room.tick)
    assert outing.match.view(ANN)["contest"]["golden_until"] == 0
    outing.step()
    assert outing.match.view(ANN)["contest"]["golden_until"] == golden.stop
    assert [outing.catch("salmon", seat)["points"] for seat in (ANN, BOB)] == [4, 4]
    outing.until(lambda: outing.room.tick >= golden.stop)
    assert outing.catch("salmon", at=OPEN_WATER)["points"] == 2
    assert len(outing.told("golden-time")) == 1


def test_golden_time_can_be_turned_off():
    outing = Outing(game={"default-duration": 0.5})
    outing.until(lambda: outing.contest is None)
    assert not outing.told("golden-time")
