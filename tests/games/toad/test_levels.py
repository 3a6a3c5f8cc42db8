"""Levels, co-op, scores and orders."""

import math
from itertools import combinations, pairwise

import msgspec
import pytest
from pytest import approx

from playhall.games.toad.course import BOUNDS, CAMPAIGN, LEVELS, load_course
from playhall.games.toad.enemy import Kind
from playhall.games.toad.game import GAME
from playhall.games.toad.match import SPAWN_RING_M
from playhall.games.toad.motion.modes import Button, Mode
from playhall.games.toad.motion.state import Command
from playhall.games.toad.orders import Choose, Tune, Untune
from playhall.games.toad.tutorial import LESSONS
from playhall.kit.dice import Dice
from playhall.kit.errors import BadInput, Refused
from playhall.kit.tick import Entrant, Keep, RoundOver
from tests.games.toad.scene import Scene, put, settings

PROFILE_FORMAT_1 = {"format": 1, "best_shallows": {"score": 9000, "time_s": 0.01, "chain": 2}}


@pytest.mark.parametrize("level", CAMPAIGN)
def test_a_bot_finishes_the_level_from_its_view_by_ordinary_commands(level):
    scene, bot = Scene(level, carry_on=False), GAME.bot("normal", Dice(2))
    while not scene.match.result() and scene.match.world.tick < 60 * 400:
        command, _ = bot.act(scene.match.view(0))
        scene.step({0: msgspec.convert(msgspec.to_builtins(command), Command)})
    assert scene.match.result().winners == (0,)
    if level == "tutorial":
        assert [event["name"] for event in scene.told("lesson")] == [lesson.name for lesson in LESSONS]
    else:
        assert scene.counts()["checkpoint"] == len(load_course(level).stages) - 1
        assert scene.told("kill")[-1]["kind"] == Kind.HERON
        assert scene.match.view(0)["bests"][level]["stars"] == [True] * 3, "every star can be earned"


def test_eight_bots_finish_together():
    match = GAME.exhibition(settings(), 8, Dice(3))
    while not match.result():
        match.step({})
    assert match.result().winners == tuple(range(8))
    assert len({standing.score for standing in match.result().standings}) > 4


def test_an_exhibition_refuses_too_many_frogs():
    with pytest.raises(BadInput, match="1 to 8 players"):
        GAME.exhibition(settings(), 9, Dice(1))


@pytest.mark.parametrize("level", LEVELS)
def test_no_ground_is_a_dead_end_and_no_enemy_is_out_of_bounds(level):
    course = load_course(level)
    for island in course.islands:
        joined = [pad for pad in island.pads if math.hypot(*pad[:2]) < pad[2] - 3]
        for pad in joined:
            joined += [
                other
                for other in island.pads
                if other not in joined and math.dist(pad[:2], other[:2]) < pad[2] + other[2]
            ]
        assert sorted(joined) == sorted(island.pads)
        for x, z, radius, _ in island.leaves:
            assert math.hypot(x, z) > radius + 4
            assert any(math.dist((x, z), pad[:2]) < pad[2] for pad in island.pads)
    for stage in course.stages:
        for at in (
            stage.apex,
            *(swarm.at for swarm in stage.swarms),
            *([stage.heron.at] if stage.heron else []),
        ):
            assert max(abs(at[0]), abs(at[2])) < BOUNDS[1][0] - 70


def beat(scene, count, seat=0):
    for enemy in sorted(scene.enemies.values(), key=lambda enemy: not enemy.boss)[:count]:
        scene.match.fight.kill(scene.match.players[seat], enemy, "lash")
    scene.run(1)


def land(scene, island, seat=0):
    x, y, z = scene.match.run.course.checkpoint(island)
    put(scene.match.players[seat], (x, y + 0.5, z))
    for _ in range(30):
        scene.step({seat: Command()})


def launched(*arguments, **options):
    scene = Scene(*arguments, **options)
    scene.until(
        lambda: scene.match.view(0)["me"]["at"][2] - scene.match.run.course.islands[0].at[1] < 2, forward=127
    )
    scene.tap(Button.TONGUE)
    scene.reach(Mode.FALL)
    return scene


def finish(scene):
    for stage in range(len(scene.match.run.course.stages)):
        beat(scene, scene.match.run.needed)
        land(scene, stage + 1)


def test_an_island_counts_only_once_enough_of_the_swarm_is_beaten():
    scene = launched()
    assert (len(scene.enemies), scene.match.run.needed) == (11, 9)
    beat(scene, 8)
    land(scene, 1)
    assert scene.match.run.stage == 0
    beat(scene, 1)
    scene.run(1)
    assert scene.match.run.stage == 1


def test_friends_share_enemies_and_checkpoints_but_not_scores():
    scene = launched(people=2)
    assert len(scene.enemies) == 15
    beat(scene, 1, seat=1)
    beat(scene, scene.match.run.needed - 1)
    land(scene, 1)
    friend = scene.match.players[1]
    assert friend.score == 50 < scene.frog.score
    scene.match.fight.hurt(friend, 100, (0, 0, 0), "charge")
    for _ in range(60):
        scene.step({1: Command()})
    assert (friend.mode, friend.health, friend.at) == (Mode.STAND, 100, approx(scene.frog.at, abs=0.02))
    late = scene.match.join(Entrant("Late"))
    assert math.dist(scene.match.players[late].at, scene.frog.at) == approx(SPAWN_RING_M, abs=0.02)


@pytest.mark.parametrize("level", LEVELS)
def test_a_full_room_starts_on_dry_ground_with_no_two_frogs_touching(level):
    scene = Scene(level, people=8)
    for seat in range(8):
        scene.step({seat: Command(buttons=int(Button.DASH))})
    for _ in range(40):
        scene.step(dict.fromkeys(range(8), Command()))
    frogs = scene.match.players.values()
    assert {frog.mode for frog in frogs} == {Mode.STAND}
    assert min(math.dist(one.at, other.at) for one, other in combinations(frogs, 2)) > 2


def test_friends_who_launch_together_fall_side_by_side():
    scene = Scene(people=8)
    for frog in scene.match.players.values():
        frog.force(Mode.LAUNCH)
    while scene.frog.mode == Mode.LAUNCH:
        scene.step(dict.fromkeys(range(8), Command()))
    frogs = scene.match.players.values()
    assert min(math.dist(one.at, other.at) for one, other in combinations(frogs, 2)) == approx(6)


def test_a_companion_leaves_a_persons_target_alone():
    scene = Scene.aloft(companions=1)
    bot, person = scene.frog, scene.match.players[1]
    high, low = scene.enemy(Kind.BEETLE, (5, -10, 0)), scene.enemy(Kind.BEETLE, (0, -40, 0))
    for _ in range(5):
        scene.step({1: Command(target=high.id)})
    assert (person.target, bot.target) == (high.id, low.id)


def test_a_bot_companion_claims_no_checkpoint_for_people():
    scene = launched()
    bot = scene.match.add_bot("normal")
    beat(scene, 9)
    land(scene, 1, bot)
    assert scene.match.run.stage == 0


def test_companions_wait_for_a_person_to_launch():
    scene = Scene(companions=1)
    scene.run(300)
    assert (scene.frog.mode, scene.match.run.ticks) == (Mode.STAND, 0)
    put(scene.match.players[1], (0, 300, 0))
    scene.run(300)
    assert scene.frog.mode >= Mode.LAUNCH


def test_a_ninth_person_is_refused_and_a_bot_gives_way():
    scene = Scene(people=7)
    scene.match.add_bot("normal")
    assert (scene.match.join(Entrant("Eighth")), scene.match.bots()) == (7, {})
    with pytest.raises(Refused, match="full"):
        scene.match.join(Entrant("Ninth"))


def test_a_finished_level_scores_time_keeps_bests_and_moves_on():
    scene = launched(profile=PROFILE_FORMAT_1)
    finish(scene)
    keep, over = scene.match.requests()
    earned = sum(kill["points"] for kill in scene.told("kill"))
    score = earned + round((180 - scene.match.run.time_s) * 20)
    best = {"score": max(score, 9000), "time_s": 0.01, "chain": 9}
    assert keep == Keep(0, {"format": 1, "best_shallows": best})
    assert isinstance(over, RoundOver)
    assert (over.result.table, over.result.standings[0].score) == ("The Shallows", score)
    assert scene.match.result() is None
    assert scene.until(lambda: scene.match.run.level == "reeds") == approx(15, abs=0.5)
    assert (scene.frog.score, scene.frog.mode, scene.frog.at[0]) == (0, Mode.STAND, 120)


@pytest.mark.parametrize(
    ("time_s", "chain", "stars"),
    [(180.01, 7, [True, False, False]), (180, 7, [True, True, False]), (200, 8, [True, False, True])],
)
def test_stars_are_for_finishing_for_the_par_time_and_for_the_par_chain(time_s, chain, stars):
    best = {"score": 1, "time_s": time_s, "chain": chain}
    scene = launched(profile={"format": 1, "best_shallows": best, "best_tutorial": best})
    bests = scene.match.view(0)["bests"]
    assert (bests["shallows"]["stars"], bests["tutorial"]["stars"]) == (stars, [])


def test_endless_breath_has_its_own_bests_and_score_table():
    scene = launched(motion={"breath_limited": False})
    finish(scene)
    keep, over = scene.match.requests()
    assert set(keep.put) == {"format", "best_shallows_endless_breath"}
    assert over.result.table == "The Shallows (endless breath)"


@pytest.mark.parametrize(
    ("profile", "level"),
    [({}, "tutorial"), (PROFILE_FORMAT_1, "reeds"), ({"best_shallows": "damaged"}, "tutorial")],
)
def test_a_room_opens_on_the_level_that_its_first_player_has_reached(profile, level):
    scene = Scene("next", profile=profile)
    scene.match.join(Entrant("Newcomer"))
    assert scene.match.run.level == level


def test_a_newcomer_who_holds_forward_and_presses_at_the_lotus_is_falling_within_8_s():
    scene = launched("next")
    scene.run(1)
    assert scene.match.world.tick < 8 * 60
    assert scene.match.view(0)["frogs"]["0"]["lesson"] == "lean"


def test_a_lesson_keeps_its_enemies_within_reach_of_a_frog_that_just_falls():
    scene = launched("tutorial")
    scene.frog.lesson = [lesson.name for lesson in LESSONS].index("shell")
    for _ in range(8):
        scene.run(150)
        assert any(math.dist(enemy.at, scene.frog.at) < 50 for enemy in scene.enemies.values())
        assert {enemy.kind for enemy in scene.enemies.values()} == {Kind.BEETLE}
    assert len(scene.enemies) <= 3
    assert scene.frog.health == 100


def test_a_new_lesson_sends_away_the_enemies_of_the_last_and_so_frees_the_camera():
    scene = launched("tutorial")
    names = [lesson.name for lesson in LESSONS]
    scene.frog.lesson = names.index("slam")
    scene.run(20)
    scene.lock(next(iter(scene.enemies.values())))
    assert scene.frog.mode == Mode.HOVER
    scene.frog.lesson = names.index("updraft")
    scene.run(24)
    assert (scene.enemies, scene.frog.mode) == ({}, Mode.FALL)


def test_practice_brings_enemies_back_and_keeps_no_score():
    scene = launched("practice")
    count = len(scene.enemies)
    beat(scene, count)
    assert scene.until(lambda: len(scene.enemies) == count) == approx(5, abs=0.05)
    assert scene.match.requests() == []


def test_tuning_in_practice_takes_effect_at_once_and_ends_with_practice():
    scene = Scene.aloft(level="practice")
    scene.match.order(0, Tune("motion", "fall_mps", 20))
    scene.match.order(0, Tune("combat", "lash_damage", 15.0))
    scene.run(180)
    assert scene.frog.velocity[1] == -20
    assert scene.match.view(0)["tuning"]["combat"]["lash_damage"] == 15
    for undo in (Untune(), Choose("shallows")):
        scene.match.order(0, Tune("motion", "fall_mps", 20))
        scene.match.order(0, undo)
        assert scene.match.world.tuning["fall_mps"] == 14


@pytest.mark.parametrize(
    ("level", "seat", "order", "reason"),
    [
        ("shallows", 0, Tune("motion", "fall_mps", 20), "practice only"),
        ("practice", 1, Tune("motion", "fall_mps", 20), "Only the host"),
        ("practice", 1, Choose("reeds"), "Only the host"),
        ("practice", 0, Tune("motion", "fall", 20), "no setting called fall"),
        ("practice", 0, Tune("motion", "fall_mps", 1e9), "fall_mps.*<= 80"),
        ("practice", 0, Tune("motion", "fall_mps", math.nan), "fall_mps"),
        ("practice", 0, Tune("motion", "fall_mps", True), "fall_mps"),
        ("practice", 0, Tune("combat", "pulls", 2.5), "pulls"),
    ],
)
def test_a_bad_order_is_refused_with_its_cause(level, seat, order, reason):
    scene = Scene(level, people=2)
    with pytest.raises(Refused, match=reason):
        scene.match.order(seat, order)
    assert (scene.match.run.level, scene.match.fight.settings) == (level, settings(level=level))


@pytest.mark.parametrize("end", [0, 1])
def test_play_goes_on_with_every_slider_at_one_end(end):
    scene = launched("practice")
    scene.match.add_bot("normal")
    scene.run(400)
    for section, limits in scene.match.view(0)["limits"].items():
        for key, limit in limits.items():
            scene.match.order(0, Tune(section, key, limit[end]))
    scene.run(900)
    assert all(math.isfinite(number) for number in scene.match.world.numbers.flat)
    assert all(-1 <= number <= 1 for number in GAME.observe(scene.match.view(1)))


def test_a_learner_can_launch_lock_and_be_rewarded_through_the_controls():
    scene = Scene()
    views = [scene.match.view(0)]
    while not scene.frog.kills and len(views) < 1200:
        grounded, pulse = scene.frog.mode < Mode.LAUNCH, len(views) % 2
        controls = (2, 1, 0, 0, pulse, 0, 0, 0) if grounded else (1, 1, 0, 0, 0, 1, 0, 1)
        assert all(0 <= value < size for value, size in zip(controls, GAME.control_sizes, strict=True))
        scene.step({0: GAME.control(views[-1], controls)[0]})
        views.append(scene.match.view(0))
    assert sum(GAME.reward(before, after) for before, after in pairwise(views)) == approx(50 / 2000)
    observations = [tuple(GAME.observe(view)) for view in views]
    assert {len(numbers) for numbers in observations} == {GAME.observation_size}
    assert len(set(observations)) == len(views)
