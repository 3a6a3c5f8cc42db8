"""Who comes in each wave, when, and from where."""

import math
from typing import Final

from playhall.combat.weapons import ticks
from playhall.games.arena.drops import stock_racks
from playhall.games.arena.run import Run, Wave
from playhall.games.arena.settings import ArenaSettings, Breed
from playhall.games.arena.wounds import stand_up
from playhall.kit.dice import Dice
from playhall.world.level_file import Vec

_BOSS_FALL_M: Final = 60.0
_VIEW_COSINE: Final = 0.45
_NEAREST_SPAWN_M: Final = 7.0
_NEAR_CHOICES: Final = 5
_TOP_M: Final = 1.9


def wave_size(settings: ArenaSettings, number: int, players: int) -> int:
    rules = settings.waves
    listed = min(number, len(rules.sizes))
    alone = rules.sizes[listed - 1] + rules.growth * (number - listed)
    return round(alone * (1 + rules.per_extra_player * (players - 1)))


def muster(settings: ArenaSettings, number: int, players: int, dice: Dice) -> list[Breed]:
    """The wave's enemies; the last in the list comes first."""
    size, enemies = wave_size(settings, number, players), settings.enemies
    crowding = size / wave_size(settings, number, 1)
    chosen: list[Breed] = []
    for breed, enemy in enemies.items():
        if enemy.escorts_per_wave and enemy.from_wave <= number:
            chosen += [breed] * int((1 + enemy.escorts_per_wave * (number - enemy.from_wave)) * crowding)
    # Each filler appears in the wave that introduces it.
    chosen += [breed for breed, enemy in enemies.items() if enemy.weight and enemy.from_wave == number]
    weights = [enemy.weight * (enemy.from_wave <= number) for enemy in enemies.values()]
    chosen += [dice.weighted(list(enemies), weights) for _ in range(size - len(chosen))]
    chosen = chosen[:size]
    dice.shuffle(chosen)
    if boss := _boss_of(settings, number):
        filler = next((at for at, breed in enumerate(chosen) if not enemies[breed].heavy), 0)
        chosen = [*chosen[:filler], *chosen[filler + 1 :], boss]
    return chosen


def _boss_of(settings: ArenaSettings, number: int) -> Breed | None:
    enemies = settings.enemies
    bosses = [breed for breed, enemy in enemies.items() if enemy.role == "boss" and enemy.from_wave <= number]
    turn, early = divmod(number, settings.boss.every_waves)
    return bosses[(turn - 1) % len(bosses)] if bosses and not early else None


def forewarned(settings: ArenaSettings, number: int) -> list[Breed]:
    """What players are told of in the rest before a wave: the breeds that it introduces, and its boss."""
    boss = _boss_of(settings, number)
    return [
        breed
        for breed, enemy in settings.enemies.items()
        if breed == boss or (enemy.from_wave == number and (enemy.weight or enemy.escorts_per_wave))
    ]


def direct(run: Run) -> bool:
    """One tick of resting, spawning or waiting for the last kill. True when a wave has just been cleared."""
    wave, rules = run.wave, run.settings.waves
    if wave.rest_ends is not None:
        if run.clock >= wave.rest_ends:
            begin_wave(run, wave.number + 1)
    elif wave.waiting:
        wave.spawns_due = min(wave.spawns_due + wave.spawns_per_tick, 1 + wave.spawns_per_tick)
        while wave.spawns_due >= 1 and wave.waiting and run.horde.count < rules.most_alive and _spawn(run):
            wave.spawns_due -= 1
    elif not run.horde.count:
        wave.rest_ends = run.clock + ticks(rules.rest_s)
        run.tell("cleared", wave=wave.number)
        for fighter in run.fighters.values():
            if fighter.down:
                stand_up(run, fighter)
        return True
    return False


def begin_wave(run: Run, number: int) -> None:
    rules = run.settings.waves
    waiting = muster(run.settings, number, len(run.fighters), run.dice)
    boss = run.settings.enemies[waiting[-1]].role == "boss"
    arrival_s = rules.spawn_s * math.sqrt(wave_size(run.settings, number, 1) / rules.sizes[0])
    arrival_s *= run.settings.boss.spawn_stretch if boss else 1
    run.wave = Wave(number, waiting, None, len(waiting) / max(1, ticks(arrival_s)), 1.0)
    stock_racks(run)
    run.tell("wave", wave=number, size=len(waiting), boss=boss)


def _spawn(run: Run) -> bool:
    waiting = run.wave.waiting
    # A boss whose sky is being watched lets the others go first.
    for place in range(len(waiting) - 1, max(-1, len(waiting) - 3), -1):
        breed = waiting[place]
        if points := _sky_points(run) if run.settings.enemies[breed].role == "boss" else _hidden_points(run):
            del waiting[place]
            x, y, z = run.dice.choice(points)
            at = x + run.dice.uniform(-0.4, 0.4), y, z + run.dice.uniform(-0.4, 0.4)
            run.horde.add(breed, at, _toughness(run, breed))
            run.tell("spawn", enemy=breed)
            return True
    return False


def _toughness(run: Run, breed: Breed) -> float:
    """More players meet more enemies, but still one boss, so that one is tougher instead."""
    rules, alone = run.settings.waves, run.settings.enemies[breed].role == "boss"
    return run.grown(rules.health_per_wave) * (1 + alone * rules.per_extra_player * (len(run.fighters) - 1))


def _hidden_points(run: Run) -> list[Vec]:
    """The few nearest spawn points in open areas that nobody has a line of sight to."""
    world = run.world
    eyes = [world.eye(seat) for seat in run.fighters]
    points = [spawn.at for spawn in world.level.spawns_tagged("enemy") if run.is_open(spawn.data["area"])]
    ranked = sorted((min(math.dist(eye, point) for eye in eyes), point) for point in points)
    hidden = [
        (x, y, z)
        for distance_m, (x, y, z) in ranked
        if distance_m >= _NEAREST_SPAWN_M and not any(world.in_sight(eye, (x, y + _TOP_M, z)) for eye in eyes)
    ]
    # With someone standing in every den, a wave still has to arrive: behind their backs.
    return hidden[:_NEAR_CHOICES] or [point for _, point in ranked if not _watched(run, point)]


def _sky_points(run: Run) -> list[Vec]:
    """A boss drops from the smoke, where nobody is looking."""
    above = [(x, y + _BOSS_FALL_M, z) for x, y, z in (s.at for s in run.world.level.spawns_tagged("boss"))]
    return [point for point in above if not _watched(run, point)]


def _watched(run: Run, point: Vec) -> bool:
    for seat in run.fighters:
        eye, look = run.world.eye(seat), run.world.look(seat)
        along = sum((to - start) * way for to, start, way in zip(point, eye, look, strict=True))
        if along > _VIEW_COSINE * math.dist(eye, point) and run.world.in_sight(eye, point):
            return True
    return False
