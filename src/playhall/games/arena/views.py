"""What browsers are sent, and what a seat's bot is shown. games/arena/protocol.ts has the browser's types."""

from typing import Final

import numpy as np

from playhall.combat.weapons import ticks
from playhall.games.arena import swarm
from playhall.games.arena.horde import KINDS
from playhall.games.arena.offers import offer, upgrade_price
from playhall.games.arena.run import Fighter, Run, spot
from playhall.games.arena.settings import BREEDS, SEATS
from playhall.games.arena.waves import forewarned
from playhall.kit.game import Json, Viewer
from playhall.world.senses import in_view
from playhall.world.tables import Table, amount, angle, pose_columns, whole

_EARSHOT_M: Final = 9.0
_MOST_SENSED: Final = 32
_STRAGGLERS: Final = 3
"""When no more are left of a wave, each has a marker that shows through walls."""
_KIND_NAMES: Final = list(KINDS)
"""The enemies table holds places in this list, so a replay keeps its meaning when a breed is added."""


class Tables:
    def __init__(self, run: Run) -> None:
        self._run = run
        bodies, foes = run.world.bodies, run.horde.foes
        seats = bodies[:SEATS]
        self._health, self._airborne, self._boss = np.zeros((3, len(foes)))
        players = pose_columns(seats) | {
            "pitch": angle(seats["pitch"]),
            "stature": amount(seats["stature"], 0.05),
            "airborne": whole(self._airborne[:SEATS]),
        }
        enemies = pose_columns(bodies) | {
            name: whole(foes[name]) for name in ("kind", "state", "target", "fallen")
        }
        enemies |= {
            "health": whole(self._health),
            "airborne": whole(self._airborne),
            "boss": whole(self._boss),
        }
        self.by_name = {
            "players": Table(seats["active"], players),
            "enemies": Table(foes["alive"], enemies),
            "missiles": run.missiles.table,
        }

    def prepare(self) -> None:
        foes = self._run.horde.foes
        self._health[:] = np.ceil(100 * foes["health"] / np.maximum(foes["full"], 1e-9))
        self._airborne[:] = self._run.world.bodies["ground"] < 0
        self._boss[:] = foes["role"] == swarm.BOSS


def shared(run: Run, paused: bool) -> Json:
    settings, wave = run.settings, run.wave
    return {
        "kinds": _KIND_NAMES,
        "legs": settings.boss.legs,
        "clock": run.clock,
        "paused": paused,
        "over": run.over,
        "wave": wave.number,
        "left": len(wave.waiting) + run.horde.count,
        "rest_ends": wave.rest_ends,
        "coming": [] if wave.rest_ends is None else forewarned(settings, wave.number + 1),
        "players": {str(seat): _player(run, fighter) for seat, fighter in run.fighters.items()},
        "gates": {area: price for area, price in settings.gates.items() if not run.is_open(area)},
        "traps": [{"live_until": trap.live_until, "ready_at": trap.ready_at} for trap in run.traps],
        "drops": [
            {
                "gun": drop.gun,
                "at": spot(drop.at),
                "expires": drop.expires,
                "worth": settings.weapons[drop.gun].worth,
            }
            for drop in run.drops
        ],
    }


def _player(run: Run, fighter: Fighter) -> Json:
    tally = fighter.tally
    return {
        "name": fighter.name,
        "health": round(run.health.points.item(fighter.seat) / run.settings.health.full, 2),
        "down": fighter.down,
        "felled_by": fighter.felled_by,
        "revived": round(fighter.revived_ticks / max(1, ticks(run.settings.revive.hold_s)), 2),
        "gun": fighter.hands.gun.name,
        "score": tally.score,
        "kills": tally.kills,
        "best_chain": tally.best_chain,
    }


def private(run: Run, viewer: Viewer) -> Json:
    fighter = run.fighters.get(viewer)
    if fighter is None:
        return {}
    tally, found = fighter.tally, offer(run, fighter)
    guns = [
        {
            "name": gun.name,
            "ammo": gun.ammo,
            "most": gun.weapon.ammo,
            "level": fighter.upgrades.get(gun.name, 0),
            "interval_s": gun.weapon.interval_s,
            "draw_s": gun.weapon.draw_s,
            "automatic": gun.weapon.automatic,
            "projectile_m_s": gun.weapon.projectile_m_s,
            "gravity_m_s2": gun.weapon.gravity_m_s2,
            "worth": run.arm(gun).worth,
            "slays": run.arm(gun).slays,
        }
        for gun in fighter.hands.guns
    ]
    chain_left = max(0, tally.chain_ends - run.clock)
    return {
        "guns": guns,
        "slot": fighter.hands.slot,
        "shove_s": run.settings.shove.interval_s,
        "purse": tally.purse,
        "speed": round(tally.speed(run.clock), 2),
        "chain": tally.chain if chain_left else 0,
        "chain_left": round(chain_left / max(1, ticks(tally.rules.chain_s)), 2),
        "stations": dict(fighter.stations_ready),
        "upgrade_price": upgrade_price(run, fighter),
        "offer": found
        and {"kind": found.kind, "name": found.name, "price": found.price, "wait_s": found.wait_s},
        "best": fighter.best,
    }


def _stragglers(run: Run) -> list[list[float]]:
    foes = run.horde.foes
    rows = np.flatnonzero((foes["alive"] != 0) & (foes["role"] != swarm.LEG) & (foes["role"] != swarm.SHELL))
    return [spot(run.world.positions[row]) for row in rows]


def seat_view(run: Run, viewer: Viewer, paused: bool) -> Json:
    """A seat is shown the nearest enemies that it can see or hear; a spectator, all of them."""
    world, view = run.world, shared(run, paused)
    for seat, player in view["players"].items():
        player["at"] = spot(world.position(int(seat)))
    sensed = run.horde.foes["alive"] != 0
    view["marked"] = _stragglers(run) if 0 < view["left"] <= _STRAGGLERS else []
    if viewer in run.fighters:
        body = world.bodies[viewer]
        view["me"] = view["players"][str(viewer)] | private(run, viewer)
        view["me"] |= {
            "seat": viewer,
            "eye": spot(world.eye(viewer)),
            "velocity": spot(world.velocities[viewer]),
        }
        view["me"] |= {
            "yaw": float(body["yaw"]),
            "pitch": float(body["pitch"]),
            "airborne": bool(body["ground"] < 0),
        }
        seen = np.zeros(len(sensed), np.bool_)
        seen[in_view(world, viewer)] = True
        squared_m = ((world.positions - world.positions[viewer]) ** 2).sum(axis=1)
        sensed &= seen | (squared_m < _EARSHOT_M**2)
    rows = np.flatnonzero(sensed & (world.bodies["stature"] > 0))
    if viewer in run.fighters and len(rows) > _MOST_SENSED:
        rows = np.sort(rows[np.argsort(squared_m[rows], kind="stable")[:_MOST_SENSED]])
    foes = run.horde.foes[rows]
    columns = (
        rows,
        foes["kind"],
        foes["state"],
        world.positions[rows].round(2),
        world.velocities[rows].round(2),
    )
    heavy = [run.settings.enemies[breed].heavy for breed in BREEDS] + [True] * (len(KINDS) - len(BREEDS))
    view["enemies"] = [
        {
            "id": row,
            "kind": KINDS[kind],
            "at": at,
            "velocity": velocity,
            "height_m": height_m,
            "heavy": heavy[kind],
            "attacking": state != swarm.ROAMING,
        }
        for row, kind, state, at, velocity, height_m in zip(
            *(column.tolist() for column in (*columns, world.bodies["stature"][rows])), strict=True
        )
    ]
    return view
