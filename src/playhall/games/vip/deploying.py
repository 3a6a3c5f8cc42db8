"""Coming into play: when, with what and where."""

import math
from typing import Final

import numpy as np

from playhall.combat.hands import Gun, Hands
from playhall.games.vip.orders import Deploy
from playhall.games.vip.state import Fiesta, Player
from playhall.kit.errors import Refused
from playhall.world.level_file import Vec
from playhall.world.sweep import sweep

_FAR_ENOUGH_M: Final = 28.0
"""Beyond this from every enemy, nearness to one's own team decides."""
_WATCHED_M: Final = 60.0
_TRIES: Final = 6
_BEHIND_M: Final = 1.3


def open_mates(fiesta: Fiesta, player: Player) -> list[int]:
    """The squad-mates who are alive and out of combat."""
    calm_s = fiesta.settings.timing.combat_s
    return [
        mate.seat
        for mate in fiesta.members(player.team)
        if mate.alive
        and mate.squad == player.squad
        and mate is not player
        and not fiesta.within(max(mate.fired_at, fiesta.health.hurt_at.item(mate.seat)), calm_s)
    ]


def deploy(fiesta: Fiesta, player: Player, order: Deploy) -> None:
    if player.alive:
        raise Refused("You are already deployed")
    if fiesta.world.tick < player.deploy_at:
        raise Refused("You cannot deploy yet")
    if order.mate is not None and order.mate not in open_mates(fiesta, player):
        raise Refused("You can deploy only on a squad-mate who is alive and out of combat")
    at, yaw = _safest_spawn(fiesta, player) if order.mate is None else _behind(fiesta, order.mate)
    fiesta.world.place(player.seat, at, yaw, side=player.team)
    fiesta.health.restore(player.seat)
    player.hands = Hands([Gun.full(name, fiesta.settings.weapons[name]) for name in (order.weapon, "pistol")])
    player.protected_until = fiesta.after(fiesta.settings.timing.protection_s)
    player.deploys += 1
    player.wound, player.spawn_yaw = None, yaw


def _behind(fiesta: Fiesta, mate: int) -> tuple[Vec, float]:
    body, (x, y, z) = fiesta.world.bodies[mate], fiesta.world.position(mate)
    yaw = float(body["yaw"])
    dx, dz = math.sin(yaw) * _BEHIND_M, math.cos(yaw) * _BEHIND_M
    free = sweep(fiesta.world.terrain, x, y, z, dx, 0.0, dz, body["radius"], body["height"])[0]
    return (x + dx * free, y, z + dz * free), yaw


def _safest_spawn(fiesta: Fiesta, player: Player) -> tuple[Vec, float]:
    world, spawns = fiesta.world, fiesta.world.level.spawns
    living = [other for other in fiesta.players.values() if other.alive]
    enemies = [other.seat for other in living if other.team != player.team]
    mates = [other.seat for other in living if other.team == player.team]
    points = np.array([spawn.at for spawn in spawns])
    distances = np.sqrt(sum((points[:, axis, None] - world.positions[:, axis]) ** 2 for axis in range(3)))
    to_enemy = distances[:, enemies].min(axis=1, initial=1000.0)
    # One roll scatters the merits, so that the same spawn is not always picked.
    merit = 5 * (fiesta.dice.uniform(1, 1000) * np.arange(1, len(spawns) + 1) % 1)
    if mates:
        vip = fiesta.teams[player.team].vip
        merit += np.minimum(to_enemy, _FAR_ENOUGH_M) - 0.2 * distances[:, mates[0] if vip is None else vip]
        merit -= 8 * (distances[:, mates].min(axis=1) < 1)
    else:
        merit += to_enemy
    best = np.argsort(-merit, kind="stable")[:_TRIES].tolist()

    def unwatched(index: int) -> bool:
        x, y, z = spawns[index].at
        near = (enemy for enemy in enemies if distances[index, enemy] < _WATCHED_M)
        return not any(world.in_sight(world.eye(enemy), (x, y + 1.6, z)) for enemy in near)

    safe = (index for index in best if to_enemy[index] > to_enemy[best[0]] / 2 and unwatched(index))
    chosen = spawns[next(safe, best[0])]
    return chosen.at, chosen.yaw_rad
