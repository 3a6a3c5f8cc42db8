"""Traps: set off by a player who runs through, deadly to enemies for a moment, then cooling."""

import math

import numpy as np

from playhall.combat.weapons import ticks
from playhall.games.arena.run import Run, Trap
from playhall.games.arena.swarm import BOSS, LEG, SHELL
from playhall.games.arena.wounds import Blow, sever, strike

_RUNNING_M_S = 2.0


def work_traps(run: Run) -> None:
    rules, world = run.settings.traps, run.world
    runners = [
        (seat, world.position(seat))
        for seat in run.standing()
        if math.hypot(*world.velocities[seat, ::2].tolist()) >= _RUNNING_M_S
    ]
    for number, trap in enumerate(run.traps):
        for seat, feet in runners:
            if run.clock >= trap.ready_at and trap.zone.holds(feet):
                trap.live_until, trap.owner, trap.bitten = run.clock + ticks(rules.live_s), seat, False
                trap.ready_at = trap.live_until + ticks(rules.cooldown_s)
                run.tell("trap", seat=seat, trap=number)
        if run.clock < trap.live_until:
            _bite(run, trap)


def _bite(run: Run, trap: Trap) -> None:
    horde, positions = run.horde, run.world.positions
    reach = run.world.bodies["radius"][:, None]
    inside = ((positions + reach >= trap.zone.low) & (positions - reach <= trap.zone.high)).all(axis=1)
    caught = np.flatnonzero(inside & (horde.foes["alive"] != 0)).tolist()
    strike(
        run,
        trap.owner,
        [Blow(enemy, math.inf, ("trap",)) for enemy in caught if horde.role(enemy) < BOSS],
    )
    for enemy in caught:
        if horde.role(enemy) >= BOSS and horde.alive(enemy) and not trap.bitten:
            boss = int(horde.foes["parent"][enemy]) if horde.role(enemy) in (LEG, SHELL) else enemy
            if legs := horde.parts(boss, LEG):
                trap.bitten = True
                sever(run, min(legs, key=lambda leg: math.dist(positions[leg], trap.zone.base)))
