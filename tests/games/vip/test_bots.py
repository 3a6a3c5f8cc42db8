import math
import statistics

import pytest

from playhall.games.vip.game import GAME
from playhall.games.vip.levels import level
from playhall.games.vip.orders import Deploy
from playhall.kit import Dice, Entrant
from playhall.kit.settings import load_settings
from playhall.kit.simulation import simulate
from playhall.world.level_check import level_problems
from playhall.world.navigation import navigation
from playhall.world.world import World
from tests.games.vip.party import match_of


@pytest.mark.parametrize(("name", "players"), [("plaza", 20), ("old-town", 64)])
def test_a_level_has_sound_spawns_for_all_crates_in_reach_and_upper_floors(name, players):
    assert level_problems(level(name), zone_tags=["ammo"]) == []
    assert len(level(name).spawns) >= players
    world = World(level(name), 1)
    for spawn in level(name).spawns:
        world.place(0, spawn.at, spawn.yaw_rad)
        assert world.trace(world.eye(0), world.look(0), 9).distance_m > 6, f"{spawn.at} faces a wall"
    assert (navigation(level(name)).points[:, 1] > 2.5).sum() > 200


@pytest.mark.parametrize(
    "choices",
    [{"target": 10}, {"teams": 2, "team-size": 1, "target": 2}, {"teams": 16, "target": 2}],
    ids=str,
)
def test_bots_play_a_match_to_its_target(choices):
    played = simulate(GAME, load_settings(GAME, choices=choices), 1)
    assert (played.finished, played.reason) == (True, "target")


def test_hard_bots_beat_easy_ones():
    match = match_of(teams=2, bots=False, target=4, timing={"start-s": 0})
    for skill in ("easy", "hard") * 4:
        match.add_bot(skill)
    while not match.result():
        match.step({})
    assert match.view(0)["winner"] == 1


def test_some_bots_escort_their_vip_some_hunt_and_the_vip_stays_out_of_sight():
    match = match_of(teams=2, target=100, timing={"start-s": 0})
    escorts_m, hunters_m, exposed = [], [], {True: [], False: []}
    for tick in range(60 * 60):
        match.step({})
        views = [match.view(seat) for seat in range(8)] if tick % 30 == 0 else []
        for view in views:
            if view["body"]:
                is_vip = view["teams"][view["me"]["team"]]["vip"] == view["seat"]
                seen = (enemy["seat"] == view["seat"] for other in views for enemy in other["enemies"])
                exposed[is_vip].append(any(seen))
                if is_vip and len(view["mates"]) == 3:
                    distances_m = [math.dist(mate["at"], view["body"]["at"]) for mate in view["mates"]]
                    escorts_m.append(min(distances_m))
                    hunters_m.append(max(distances_m))
    assert statistics.median(escorts_m) < 8 < 20 < statistics.median(hunters_m)
    assert statistics.mean(exposed[True]) < statistics.mean(exposed[False])


def test_a_bot_takes_a_human_moment_to_fire_at_someone_who_appears():
    match = match_of(teams=2, team_size=1, bot_level="hard", timing={"protection-s": 0})
    ann = match.join(Entrant("Ann"))
    bot, fiesta = match.fiesta.players[1 - ann], match.fiesta
    match.order(ann, Deploy())
    for _ in range(60):
        match.step({})
    fiesta.world.place(bot.seat, (-6, 0, 6), float(fiesta.world.bodies["yaw"][bot.seat]), side=bot.team)
    ahead_x, _, ahead_z = fiesta.world.look(bot.seat)
    fiesta.world.place(ann, (-6 + 1.5 * ahead_x, 0, 6 + 1.5 * ahead_z), side=match.team(ann))
    appeared = fiesta.world.tick
    while not bot.shots and fiesta.world.tick < appeared + 300:
        match.step({})
    assert 0.2 < (fiesta.world.tick - appeared) / 60 < 1.5


def test_the_same_bot_plays_from_outside_by_its_view_alone():
    match = match_of(teams=2, team_size=1, target=2, bot_level="easy")
    seat, bot = match.join(Entrant("Outsider")), GAME.bot("hard", Dice(1))
    while not match.result():
        command, orders = bot.act(match.view(seat))
        for order in orders:
            match.order(seat, Deploy(order["weapon"]))
        match.step({seat: [command]})
    assert match.result().winners == (seat,)
