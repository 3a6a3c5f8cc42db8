"""A player's shots and shoves."""

import math
from typing import Final

import numpy as np

from playhall.combat.hands import Gun
from playhall.combat.projectiles import Impact
from playhall.combat.shots import hitscan, shot_direction
from playhall.combat.weapons import ticks
from playhall.games.arena.run import GRENADE, PLAYER_SIDE, SHOVE, Fighter, Missile, Run, spot
from playhall.games.arena.settings import SEATS, Bonus
from playhall.games.arena.swarm import LEG, SHELL
from playhall.games.arena.wounds import Blow, explode, is_armoured, range_bonuses, sever, strike
from playhall.world.command import FIRE, WalkCommand
from playhall.world.trig import heading

_SHOVE_COSINE: Final = 0.5
_SHOVE_LIFT_M_S: Final = 3.0


def use_hands(run: Run, fighter: Fighter, command: WalkCommand) -> None:
    """Pulling the trigger of an empty gun shoves, as the shove key does."""
    hands, empty = fighter.hands, not fighter.hands.gun.ammo
    fighter.shove_ticks = max(0, fighter.shove_ticks - 1)
    if gun := hands.step(command.buttons, command.slot):
        _fire(run, fighter, gun, command)
    elif not fighter.shove_ticks and (
        command.buttons & SHOVE or (empty and command.buttons & FIRE and not hands.wait_ticks)
    ):
        _shove(run, fighter)


def _stance_bonuses(run: Run, seat: int) -> tuple[Bonus, ...]:
    body = run.world.bodies[seat]
    if body["ground"] < 0:
        return ("airborne",)
    return ("sliding",) if body["slide_ticks"] > 0 else ()


def _fire(run: Run, fighter: Fighter, gun: Gun, command: WalkCommand) -> None:
    world, seat, weapon = run.world, fighter.seat, gun.weapon
    power = 1 + run.settings.upgrades.damage_step * fighter.upgrades.get(gun.name, 0)
    bonuses = _stance_bonuses(run, seat)
    if weapon.projectile_m_s:
        grenade = Missile(weapon.damage * power, weapon.blast_m, world.eye(seat), None, bonuses)
        flight = (
            shot_direction(world, seat, weapon, command, run.dice),
            weapon.projectile_m_s,
            weapon.gravity_m_s2,
        )
        run.missiles.launch(grenade, seat, grenade.origin, *flight, kind=GRENADE, spared_side=PLAYER_SIDE)
        run.tell("shot", seat=seat, gun=gun.name)
        return
    hit = hitscan(world, seat, weapon, command, run.dice, PLAYER_SIDE)
    slays = run.arm(gun).slays
    met = "nothing" if hit.solid < 0 else "wall"
    if hit.body >= SEATS:
        met = "armour" if is_armoured(run, hit.body) and not slays else "enemy"
    run.tell("shot", seat=seat, gun=gun.name, to=spot(hit.point), met=met)
    if met != "enemy":
        return
    if slays and run.horde.role(hit.body) in (LEG, SHELL):
        for leg in run.horde.parts(int(run.horde.foes["parent"][hit.body]), LEG):
            sever(run, leg)
        return
    damage = math.inf if slays else weapon.damage_at(hit.distance_m, hit.head) * power
    bonuses += range_bonuses(run, hit.distance_m) + (("headshot",) if hit.head else ())
    strike(run, seat, [Blow(hit.body, damage, bonuses)])


def grenade_lands(run: Run, impact: Impact[Missile]) -> None:
    """Players are not hurt by their own side's grenades."""
    grenade = impact.payload
    bonuses = grenade.bonuses + range_bonuses(run, math.dist(grenade.origin, impact.centre))
    reached = explode(run, impact.centre, grenade.blast_m, "grenade")
    blows = [Blow(body, grenade.damage * share, bonuses) for body, share in reached if body >= SEATS]
    strike(run, impact.owner, blows)


def _shove(run: Run, fighter: Fighter) -> None:
    world, seat, rules = run.world, fighter.seat, run.settings.shove
    fighter.shove_ticks = ticks(rules.interval_s)
    run.tell("shove", seat=seat)
    ahead_x, _, ahead_z = heading(world.bodies["yaw"].item(seat), 0.0)
    dx, dy, dz = (world.positions - world.positions[seat]).T
    flat = np.sqrt(dx * dx + dz * dz)
    near = (flat - world.bodies["radius"] <= rules.reach_m) & (np.abs(dy) <= rules.reach_m)
    in_front = dx * ahead_x + dz * ahead_z >= flat * _SHOVE_COSINE
    found = np.flatnonzero(near & in_front & (run.horde.foes["alive"] != 0)).tolist()
    shoved = [enemy for enemy in found if world.in_sight(world.eye(seat), run.horde.middle(enemy))]
    # It keeps pace with the waves, so that it stays weak but never becomes useless.
    damage = rules.damage * run.grown(run.settings.waves.health_per_wave)
    strike(run, seat, [Blow(enemy, damage, (*_stance_bonuses(run, seat), "point_blank")) for enemy in shoved])
    for enemy in shoved:
        if run.horde.role(enemy) < LEG and not run.horde.rules(enemy).heavy:
            world.velocities[enemy] = ahead_x * rules.push_m_s, _SHOVE_LIFT_M_S, ahead_z * rules.push_m_s
