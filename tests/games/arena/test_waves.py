import pytest

from playhall.games.arena.swarm import BOSS
from playhall.games.arena.waves import begin_wave, muster
from playhall.kit.dice import Dice
from playhall.kit.tick import Entrant
from tests.games.arena.drill import DUMMIES, Drill, defaults, told


def army(wave, players=1):
    return muster(defaults(), wave, players, Dice(wave))


def test_waves_grow_without_end_and_with_players():
    assert [len(army(wave)) for wave in (1, 2, 3, 4, 5, 6, 100)] == [6, 8, 13, 18, 24, 28, 404]
    assert [len(army(5, players)) for players in (2, 4, 8)] == [38, 67, 125]


def test_turret_spiders_come_from_wave_3_and_a_boss_with_every_fifth():
    assert [army(wave).count("turret_spider") for wave in range(1, 9)] == [0, 0, 1, 1, 1, 1, 2, 2]
    assert [wave for wave in range(1, 21) for breed in army(wave) if breed == "giant_spider"] == [
        5,
        10,
        15,
        20,
    ]


def test_a_cleared_wave_brings_a_rest_and_then_a_tougher_wave():
    drill = Drill(DUMMIES)
    assert drill.until("wave")["size"] == 6
    assert drill.run.clock == 240
    drill.step(700)
    assert drill.match.view(0)["left"] == drill.run.horde.count == 6
    for enemy in drill.run.horde.foes["alive"].nonzero()[0]:
        drill.run.horde.remove(enemy)
    drill.until("cleared")
    cleared_at = drill.run.clock
    assert drill.until("wave")["size"] == 8
    assert drill.run.clock - cleared_at == 480
    breed = drill.until("spawn")["enemy"]
    assert drill.run.horde.foes["health"].max() >= defaults().enemies[breed].health * 1.1 - 1e-9


@pytest.mark.parametrize(("players", "health"), [(1, 450 * 1.4), (3, 450 * 1.4 * 2.2)])
def test_the_boss_is_tougher_for_more_players(players, health):
    drill = Drill.range(players=players)
    begin_wave(drill.run, 5)
    drill.step(2)
    assert drill.health_of(*drill.run.horde.in_role(BOSS)) == pytest.approx(health)


@pytest.mark.parametrize(
    ("wave", "coming"),
    [
        (1, ["grunt", "melee_grunt"]),
        (3, ["screecher", "turret_spider"]),
        (4, []),
        (5, ["giant_spider"]),
        (10, ["giant_spider"]),
    ],
)
def test_the_rest_before_a_wave_tells_of_its_newcomers_and_its_boss(wave, coming):
    drill = Drill.range()
    drill.run.wave.number = wave - 1
    assert drill.match.view(0)["coming"] == coming
    begin_wave(drill.run, wave)
    assert set(coming) <= set(drill.run.wave.waiting)
    assert drill.match.view(0)["coming"] == []


def test_someone_who_joins_mid_run_counts_from_the_next_wave():
    drill = Drill(DUMMIES)
    drill.until("wave")
    seat = drill.match.join(Entrant("Late"))
    assert drill.match.view(seat)["me"]["guns"][0]["name"] == "pistol"
    begin_wave(drill.run, 2)
    assert drill.match.view(0)["left"] == 13


@pytest.mark.parametrize(
    ("opened", "stand"),
    [((), (22, 0, -16)), ((), (-22, 0, 21)), (("yard",), (8, 0, -51)), (("armoury",), (0, 0, 20))],
)
def test_enemies_spawn_out_of_sight_and_only_in_open_areas(opened, stand):
    drill = Drill(DUMMIES, {"waves": {"spawn-s": 0.1}})
    world = drill.run.world
    for area in opened:
        world.switch(area, False)
    drill.stand(stand)
    begin_wave(drill.run, 9)
    drill.step(30)
    spots = world.positions[drill.run.horde.foes["alive"] != 0].tolist()
    areas = {
        "yard" if z < -26 else "armoury" if z > 26 else "side" if abs(x) > 26 else "hall" for x, _, z in spots
    }
    assert len(spots) == 40
    assert areas == {"hall", *opened}
    assert not any(world.in_sight(world.eye(0), (x, y + 1.5, z)) for x, y, z in spots)


def test_the_boss_drops_from_a_sky_that_nobody_is_watching():
    drill = Drill(DUMMIES)
    drill.looks[0] = (0, 1.5)
    drill.step()
    begin_wave(drill.run, 5)
    assert "giant_spider" not in [spawn["enemy"] for spawn in told(drill.step(300), "spawn")]
    drill.looks[0] = (0, 0)
    assert drill.until("stomp")["at"][1] < 1


def test_a_wave_still_arrives_with_a_player_in_every_den():
    drill = Drill(DUMMIES, players=4)
    dens = [
        spawn.at for spawn in drill.run.world.level.spawns_tagged("enemy") if spawn.data["area"] == "hall"
    ]
    for seat, (x, y, z) in enumerate(dens):
        drill.stand((x, y, z + 2), seat)
    begin_wave(drill.run, 1)
    drill.step(700)
    assert drill.run.horde.count == 17
