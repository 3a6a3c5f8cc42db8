"""Weapons on the floor."""

import math
from typing import Final, cast

from playhall.combat.weapons import ticks
from playhall.games.arena.foundry import routes
from playhall.games.arena.run import Drop, Fighter, Run
from playhall.games.arena.settings import GunName
from playhall.world.level_file import Vec

HANDS: Final = 2


def roll_drop(run: Run, chance: float, at: Vec) -> None:
    rules = run.settings.drops
    floor = routes(run.world.switched_off).nearest(at) if run.dice.chance(chance) else None
    if floor:
        gun = run.dice.weighted(list(rules.weights), list(rules.weights.values()))
        ammo = max(1, math.ceil(run.settings.weapons[gun].ammo * rules.ammo_share))
        run.drops.append(Drop(gun, ammo, floor, run.clock + ticks(rules.lasts_s)))
        run.tell("drop", gun=gun)


def stock_racks(run: Run, only: str | None = None) -> None:
    """The rack of each open area, or of only one, gets its weapon if it is bare."""
    stocked = [drop.at for drop in run.drops if drop.expires is None]
    for rack in run.world.level.zones_tagged("rack"):
        area, gun = rack.data["area"], rack.data["gun"]
        if run.is_open(area) and only in (None, area) and rack.base not in stocked:
            run.drops.append(Drop(gun, run.settings.weapons[gun].ammo, rack.base, None))


def expire_drops(run: Run) -> None:
    run.drops = [drop for drop in run.drops if drop.expires is None or drop.expires > run.clock]


def within_reach(run: Run, fighter: Fighter) -> list[Drop]:
    feet = run.world.position(fighter.seat)
    return [drop for drop in run.drops if math.dist(feet, drop.at) <= run.settings.drops.reach_m]


def walk_over(run: Run, fighter: Fighter) -> None:
    """Take the ammo of a weapon that is carried, and a new one if a hand is free."""
    guns = fighter.hands.guns
    for drop in within_reach(run, fighter):
        carried = next((gun for gun in guns if gun.name == drop.gun), None)
        if carried and (rounds := carried.refill(drop.ammo)):
            run.drops.remove(drop)
            run.tell("ammo", seat=fighter.seat, gun=drop.gun, rounds=rounds)
        elif not carried and len(guns) < HANDS:
            run.drops.remove(drop)
            guns.append(run.gun(drop.gun, drop.ammo))
            run.tell("pickup", seat=fighter.seat, gun=drop.gun, slot=len(guns) - 1)


def swap_in(run: Run, fighter: Fighter, drop: Drop) -> None:
    """The weapon in hand is left in its place, with the ammo that it had."""
    hands = fighter.hands
    old, hands.guns[hands.slot] = hands.gun, run.gun(drop.gun, drop.ammo)
    run.drops.remove(drop)
    if old.ammo:
        expires = run.clock + ticks(run.settings.drops.lasts_s)
        run.drops.append(Drop(cast(GunName, old.name), old.ammo, drop.at, expires))
    run.tell("pickup", seat=fighter.seat, gun=drop.gun, slot=hands.slot)
