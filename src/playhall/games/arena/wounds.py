"""What damage does: to players, who go down, and to enemies, who pay."""

import math
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from playhall.combat.shots import blast
from playhall.games.arena.drops import roll_drop
from playhall.games.arena.run import Fighter, Run, spot
from playhall.games.arena.scoring import style
from playhall.games.arena.settings import SEATS, Bonus, Breed
from playhall.games.arena.swarm import BOSS, DIVER, LEG, SHELL
from playhall.world.level_file import Vec
from playhall.world.world import PERSON

_DOWN_HEIGHT_M: Final = 0.7
_FROZEN_TICKS: Final = 2**23
_RIM_SHARE: Final = 0.3
"""The share of a blast's damage that is left at its rim."""


class Blow(NamedTuple):
    enemy: int
    damage: float
    bonuses: tuple[Bonus, ...] = ()


def hurt_player(run: Run, seat: int, damage: float, source: Vec, by: Breed) -> None:
    fighter = run.fighters.get(seat)
    if fighter is None or fighter.down or fighter.arriving:
        return
    damage *= run.grown(run.settings.waves.damage_per_wave)
    run.tell("hurt", seat=seat, source=spot(source))
    if run.health.hurt(seat, damage, run.clock):
        body = run.world.bodies[seat]
        fighter.down, fighter.felled_by, fighter.revived_ticks = True, by, 0
        body["frozen_ticks"], body["height"], body["stature"] = _FROZEN_TICKS, _DOWN_HEIGHT_M, _DOWN_HEIGHT_M
        run.tell("down", seat=seat)


def stand_up(run: Run, fighter: Fighter) -> None:
    body = run.world.bodies[fighter.seat]
    fighter.down, fighter.revived_ticks = False, 0
    body["frozen_ticks"], body["height"] = 0, PERSON.height_m
    run.health.restore(fighter.seat, min(run.settings.revive.health, run.settings.health.full))
    run.tell("revived", seat=fighter.seat)


def explode(run: Run, centre: Vec, radius_m: float, cause: str) -> list[tuple[int, float]]:
    """Every body that the blast reaches, with its share of the damage."""
    run.tell("blast", at=spot(centre), radius_m=radius_m, cause=cause)
    reached = blast(run.world, centre, radius_m)
    return [(body, _RIM_SHARE + (1 - _RIM_SHARE) * share) for body, share in reached]


def range_bonuses(run: Run, distance_m: float) -> tuple[Bonus, ...]:
    rules = run.settings.score
    if distance_m <= rules.point_blank_m:
        return ("point_blank",)
    return ("long_shot",) if distance_m >= rules.long_shot_m else ()


def is_armoured(run: Run, enemy: int) -> bool:
    role = run.horde.role(enemy)
    return role == SHELL or (role == BOSS and not run.horde.foes["fallen"][enemy])


def sever(run: Run, leg: int) -> None:
    horde = run.horde
    boss = int(horde.foes["parent"][leg])
    run.tell("leg", at=spot(horde.middle(leg)))
    horde.remove(leg)
    if not horde.parts(boss, LEG):
        horde.fell(boss)
        run.tell("boss_fell", at=spot(run.world.position(boss)))


def strike(run: Run, seat: int, blows: Iterable[Blow]) -> None:
    """Land the blows of one shot, shove, blast or trap, and pay the seat for what they kill."""
    bursts = _land(run, seat, blows)
    for centre, breed in bursts:
        bursts += _land(run, seat, _burst(run, centre, breed))


def crash(run: Run, diver: int) -> None:
    """It pays nobody itself, but whoever it was after is paid for what its blast kills."""
    centre, target = run.horde.middle(diver), int(run.horde.foes["target"][diver])
    run.horde.remove(diver)
    strike(run, target, _burst(run, centre, run.horde.breed(diver)))


def _burst(run: Run, centre: Vec, breed: Breed) -> list[Blow]:
    diver = run.settings.enemies[breed]
    damage = diver.blast_damage * run.grown(run.settings.waves.health_per_wave)
    blows = []
    for body, share in explode(run, centre, diver.blast_m, breed):
        if body < SEATS:
            hurt_player(run, body, diver.damage * share, centre, breed)
        else:
            blows.append(Blow(body, damage * share, ("screecher_blast",)))
    return blows


def _land(run: Run, seat: int, blows: Iterable[Blow]) -> list[tuple[Vec, Breed]]:
    """Returns the divers that died, and where."""
    horde, health = run.horde, run.horde.foes["health"]
    # Armour is judged first: the blast that takes the last leg does not also reach the core.
    landed = [blow for blow in blows if horde.alive(blow.enemy) and not is_armoured(run, blow.enemy)]
    for blow in landed:
        health[blow.enemy] = max(0.0, health[blow.enemy] - blow.damage)
    broken = [blow for blow in landed if health[blow.enemy] <= 0]
    fatal = [blow for blow in broken if horde.role(blow.enemy) != LEG]
    bursts = [(horde.middle(enemy), horde.breed(enemy)) for enemy, *_ in fatal if horde.role(enemy) == DIVER]
    if landed and not fatal:
        run.tell("hit", seat=seat, head=any("headshot" in blow.bonuses for blow in landed))
    for blow in broken:
        if horde.role(blow.enemy) == LEG:
            sever(run, blow.enemy)
        else:
            _kill(run, seat, blow.enemy, (*blow.bonuses, "multi_kill") if len(fatal) > 1 else blow.bonuses)
    return bursts


def _kill(run: Run, seat: int, enemy: int, bonuses: Sequence[Bonus]) -> None:
    breed, body = run.horde.breed(enemy), run.world.bodies[enemy]
    rules, at = run.settings.enemies[breed], run.world.position(enemy)
    earned: list[Bonus] = [*bonuses, "target_airborne"] if body["ground"] < 0 else [*bonuses]
    fighter = run.fighters.get(seat)
    points = fighter.tally.earn(rules.points, earned, run.clock) if fighter else 0
    multiplier = style(run.settings.score, earned)
    yaw = round(math.remainder(body["yaw"], math.tau), 2)
    run.tell(
        "kill", seat=seat, enemy=breed, at=spot(at), yaw=yaw, points=points, style=multiplier, bonuses=earned
    )
    run.horde.remove(enemy)
    roll_drop(run, rules.drop_chance, at)
