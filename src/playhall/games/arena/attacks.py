"""What enemies do once their warning is over, and what else befalls them as they move."""

import math
from typing import Final

from playhall.combat.projectiles import Impact, lob_pitch
from playhall.games.arena import swarm
from playhall.games.arena.horde import ENEMY_SIDE
from playhall.games.arena.run import BOLT, CANNON_SHELL, Missile, Run, spot
from playhall.games.arena.settings import SEATS, Breed, Enemy
from playhall.games.arena.wounds import crash, explode, hurt_player
from playhall.world.level_file import Vec
from playhall.world.trig import bearing, heading

_LOB_GRAVITY_M_S2: Final = 9.0
_MUZZLE_SHARE: Final = 0.75
"""Of an enemy's height: where it looks and shoots from."""


def move_enemies(run: Run) -> None:
    if not run.horde.count:
        return
    rules, standing = run.settings.waves, run.standing()
    attackers = rules.attackers + int(rules.attackers_per_extra_player * (len(standing) - 1))
    for enemy, signal in run.horde.advance(standing, run.clock, attackers):
        if not run.horde.alive(enemy):
            continue
        breed, at = run.horde.breed(enemy), run.world.position(enemy)
        target = int(run.horde.foes["target"][enemy])
        if signal == swarm.WARNED:
            run.tell("warning", id=enemy, enemy=breed, at=spot(at), seat=target)
        elif signal == swarm.STRUCK:
            run.tell("attack", id=enemy, enemy=breed, at=spot(at))
            _attack(run, enemy, target, run.settings.enemies[breed])
        elif signal == swarm.CRASHED:
            crash(run, enemy)
        elif signal == swarm.ON_PAD:
            _throw(run, enemy)
        elif signal == swarm.LANDED:
            run.tell("stomp", at=spot(at), radius_m=run.settings.boss.stomp_m)
        elif signal == swarm.LOST:
            run.horde.remove(enemy)
            run.wave.waiting.append(breed)
            run.tell("lost", enemy=breed, at=spot(at))


def _throw(run: Run, enemy: int) -> None:
    pad, dice = run.settings.enemy_pad, run.dice
    direction = heading(dice.uniform(0, math.tau), math.radians(90 - dice.uniform(0, pad.tilt_deg)))
    run.world.velocities[enemy] = [part * pad.speed_m_s for part in direction]
    run.tell("thrown", at=spot(run.world.position(enemy)))


def _attack(run: Run, enemy: int, target: int, rules: Enemy) -> None:
    world = run.world
    feet, prey = world.position(enemy), world.position(target)
    muzzle = feet[0], feet[1] + world.bodies["height"].item(enemy) * _MUZZLE_SHARE, feet[2]
    chest = prey[0], prey[1] + world.bodies["stature"].item(target) * 0.6, prey[2]
    stomp_m = run.settings.boss.stomp_m
    if rules.role == "brawler":
        if math.dist(feet, prey) <= rules.reach_m and world.in_sight(muzzle, chest):
            hurt_player(run, target, rules.damage, feet, run.horde.breed(enemy))
    elif rules.role == "diver":
        run.horde.foes["state"][enemy] = swarm.DIVING
        direction = heading(*bearing(prey[0] - feet[0], prey[1] + 0.3 - feet[1], prey[2] - feet[2]))
        world.velocities[enemy] = [part * rules.shot_m_s for part in direction]
    elif rules.role == "gunner":
        _shoot(run, enemy, muzzle, prey if rules.blast_m else chest, rules, 0.0)
    elif math.dist(feet, prey) <= stomp_m:
        run.tell("stomp", at=spot(feet), radius_m=stomp_m)
        for seat in run.standing():
            if math.dist(feet, world.position(seat)) <= stomp_m and world.bodies["ground"][seat] >= 0:
                hurt_player(run, seat, rules.damage, feet, run.horde.breed(enemy))
    else:
        salvo, gap_m = run.settings.boss.salvo, run.settings.boss.salvo_gap_m
        across_x, _, across_z = heading(
            bearing(prey[0] - feet[0], 0.0, prey[2] - feet[2])[0] + math.pi / 2, 0.0
        )
        for aside_m in ((shell - (salvo - 1) / 2) * gap_m for shell in range(salvo)):
            goal = prey[0] + across_x * aside_m, prey[1], prey[2] + across_z * aside_m
            _shoot(run, enemy, muzzle, goal, rules, _LOB_GRAVITY_M_S2)


def _shoot(run: Run, enemy: int, muzzle: Vec, goal: Vec, rules: Enemy, gravity_m_s2: float) -> None:
    dx, dy, dz = (to - start for to, start in zip(goal, muzzle, strict=True))
    yaw, pitch = bearing(dx, dy, dz)
    if gravity_m_s2:
        pitch = lob_pitch(math.hypot(dx, dz), dy, rules.shot_m_s, gravity_m_s2) or math.pi / 4
    spread = math.radians(rules.spread_deg)
    direction = heading(
        yaw + run.dice.uniform(-spread, spread), pitch + run.dice.uniform(-spread, spread) / 2
    )
    missile = Missile(rules.damage, rules.blast_m, muzzle, run.horde.breed(enemy))
    kind = CANNON_SHELL if rules.blast_m else BOLT
    run.missiles.launch(
        missile, enemy, muzzle, direction, rules.shot_m_s, gravity_m_s2, kind=kind, spared_side=ENEMY_SIDE
    )


def shot_lands(run: Run, impact: Impact[Missile], fired_by: Breed) -> None:
    missile = impact.payload
    reached = [(impact.hit.body, 1.0)]
    if missile.blast_m:
        reached = explode(run, impact.centre, missile.blast_m, "cannon")
    for body, share in reached:
        if 0 <= body < SEATS:
            hurt_player(run, body, missile.damage * share, missile.origin, fired_by)
