"""What a command does besides moving: shots, grenades and pings; and the ammo crates."""

import math
from typing import Final

from playhall.combat.hands import Gun
from playhall.combat.shots import blast, hitscan, shot_direction
from playhall.games.vip.orders import PING
from playhall.games.vip.state import Fiesta, Player
from playhall.games.vip.wounds import wound
from playhall.world.command import WalkCommand
from playhall.world.level import Zone
from playhall.world.rewind import NOBODY
from playhall.world.senses import in_view

_PING_CONE: Final = math.cos(math.radians(7))


def handle(fiesta: Fiesta, player: Player, command: WalkCommand) -> None:
    if player.hands is None:
        return
    if gun := player.hands.step(command.buttons, command.slot):
        _fire(fiesta, player, gun, command)
    if command.buttons & PING and not fiesta.within(player.pinged_at, fiesta.settings.timing.ping_rest_s):
        _ping(fiesta, player)


def _fire(fiesta: Fiesta, player: Player, gun: Gun, command: WalkCommand) -> None:
    world, weapon, seat = fiesta.world, gun.weapon, player.seat
    player.shots, player.fired_at, player.protected_until = player.shots + 1, world.tick, 0
    spared = NOBODY if fiesta.settings.friendly_fire else player.team
    if weapon.projectile_m_s:
        direction = shot_direction(world, seat, weapon, command, fiesta.dice)
        flight = direction, weapon.projectile_m_s, weapon.gravity_m_s2
        fiesta.grenades.launch(gun.name, seat, world.eye(seat), *flight, spared_side=spared)
        return
    hit = hitscan(world, seat, weapon, command, fiesta.dice, spared)
    if hit.body != NOBODY:
        damage = weapon.damage_at(hit.distance_m, hit.head)
        wound(fiesta, player, fiesta.players[hit.body], damage, world.position(seat), hit.head)


def _ping(fiesta: Fiesta, player: Player) -> None:
    world, seat = fiesta.world, player.seat
    player.pinged_at = world.tick
    eye, look = world.eye(seat), world.look(seat)

    def alignment(other: int) -> float:
        toward = [end - start for start, end in zip(eye, world.eye(other), strict=True)]
        return sum(a * b for a, b in zip(toward, look, strict=True)) / (math.hypot(*toward) or 1.0)

    enemies = [other for other in in_view(world, seat) if fiesta.players[other].team != player.team]
    target = max(enemies, key=alignment, default=None)
    if target is not None and alignment(target) > _PING_CONE:
        fiesta.teams[player.team].pinged_until[target] = fiesta.after(fiesta.settings.timing.ping_s)
        fiesta.tell_team(player.team, {"type": "ping", "seat": target, "by": seat})


def fly_grenades(fiesta: Fiesta) -> None:
    for impact in fiesta.grenades.step():
        weapon, thrower = fiesta.settings.weapons[impact.payload], fiesta.players[impact.owner]
        at = [round(value * 4) / 4 for value in impact.centre]
        fiesta.tell({"type": "blast", "at": at, "radius_m": weapon.blast_m}, None)
        reached = dict(blast(fiesta.world, impact.centre, weapon.blast_m))
        if impact.hit.body != NOBODY:
            reached[impact.hit.body] = 1.0
        # The thrower comes last: their death may move them to a team that the blast would then spare.
        for seat in sorted(reached, key=lambda seat: seat == thrower.seat):
            share = reached[seat] * (fiesta.settings.own_blast_share if seat == thrower.seat else 1.0)
            wound(fiesta, thrower, fiesta.players[seat], weapon.damage * share, impact.centre)


def resupply(fiesta: Fiesta, player: Player, crates: list[Zone]) -> None:
    if player.hands is None or all(gun.ammo == gun.weapon.ammo for gun in player.hands.guns):
        return
    at = fiesta.world.position(player.seat)
    if any(crate.holds(at) for crate in crates):
        for gun in player.hands.guns:
            gun.refill()
        fiesta.tell({"type": "resupplied"}, frozenset([player.seat]))
