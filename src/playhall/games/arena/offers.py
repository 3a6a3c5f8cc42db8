"""What the use key does where a player stands: revive, swap, refill or buy."""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Final, NamedTuple

from playhall.combat.weapons import ticks
from playhall.games.arena.drops import stock_racks, swap_in, within_reach
from playhall.games.arena.foundry import foundry
from playhall.games.arena.run import Fighter, Run, Trap
from playhall.games.arena.wounds import stand_up
from playhall.kit.tick import TICKS_PER_S
from playhall.world.command import USE
from playhall.world.level import Zone

_TRAP_REACH_M: Final = 5.0


class Offer(NamedTuple):
    kind: str
    name: str
    take: Callable[[], None]
    price: int = 0
    wait_s: int = 0
    """It cannot be taken for this long."""


@cache
def _zones(tag: str) -> tuple[Zone, ...]:
    return tuple(foundry().zones_tagged(tag))


def upgrade_price(run: Run, fighter: Fighter) -> int:
    rules = run.settings.upgrades
    return round(rules.first_price * rules.price_growth ** fighter.upgrades.get(fighter.hands.gun.name, 0))


def offer(run: Run, fighter: Fighter) -> Offer | None:
    return None if fighter.down else next(_offers(run, fighter), None)


def _offers(run: Run, fighter: Fighter) -> Iterator[Offer]:
    settings, feet = run.settings, run.world.position(fighter.seat)
    for other in run.fighters.values():
        if other.down and math.dist(feet, run.world.position(other.seat)) <= settings.revive.reach_m:
            yield Offer("revive", other.name, partial(_help_up, run, other))
    for drop in within_reach(run, fighter):
        if all(gun.name != drop.gun for gun in fighter.hands.guns):
            yield Offer("swap", drop.gun, partial(swap_in, run, fighter, drop))
    for area, price in settings.gates.items():
        if not run.is_open(area) and any(zone.name == area and zone.holds(feet) for zone in _zones("gate")):
            yield Offer("gate", area, partial(_open, run, fighter, area), price)
    for zone in _zones("station"):
        if zone.holds(feet):
            wait_s = math.ceil(max(0, fighter.stations_ready.get(zone.name, 0) - run.clock) / TICKS_PER_S)
            yield Offer("station", zone.name, partial(_refill, run, fighter, zone.name), wait_s=wait_s)
    if not run.arm(fighter.hands.gun).slays and any(zone.holds(feet) for zone in _zones("bench")):
        yield Offer(
            "upgrade", fighter.hands.gun.name, partial(_upgrade, run, fighter), upgrade_price(run, fighter)
        )
    for trap in run.traps:
        if trap.live_until <= run.clock < trap.ready_at and math.dist(feet, trap.zone.base) <= _TRAP_REACH_M:
            yield Offer("reset", "", partial(_reset, run, fighter, trap), settings.traps.reset_price)


def use(run: Run, fighter: Fighter, buttons: int) -> None:
    """Reviving goes on while the key is held; the rest take one press each."""
    pressed, fighter.buttons = buttons & ~fighter.buttons, buttons
    found = offer(run, fighter) if buttons & USE else None
    if found is None or not (pressed & USE or found.kind == "revive"):
        return
    if not found.wait_s and fighter.tally.spend(found.price):
        found.take()
    else:
        run.tell("denied", seat=fighter.seat)


def let_go(run: Run) -> None:
    """A revival starts again once nobody near is holding the key."""
    helpers = [run.world.position(f.seat) for f in run.fighters.values() if f.buttons & USE and not f.down]
    for fighter in run.fighters.values():
        if fighter.revived_ticks:
            at = run.world.position(fighter.seat)
            if all(math.dist(at, helper) > run.settings.revive.reach_m for helper in helpers):
                fighter.revived_ticks = 0


def _help_up(run: Run, fallen: Fighter) -> None:
    fallen.revived_ticks += 1
    if fallen.revived_ticks >= ticks(run.settings.revive.hold_s):
        stand_up(run, fallen)


def _open(run: Run, fighter: Fighter, area: str) -> None:
    run.world.switch(area, False)
    stock_racks(run, area)
    run.tell("gate", seat=fighter.seat, area=area)


def _refill(run: Run, fighter: Fighter, station: str) -> None:
    if sum(gun.refill() for gun in fighter.hands.guns if not run.arm(gun).slays):
        fighter.stations_ready[station] = run.clock + ticks(run.settings.stations.cooldown_s)
        run.tell("refill", seat=fighter.seat)


def _upgrade(run: Run, fighter: Fighter) -> None:
    gun = fighter.hands.gun
    fighter.upgrades[gun.name] = fighter.upgrades.get(gun.name, 0) + 1
    run.tell("upgrade", seat=fighter.seat, gun=gun.name, level=fighter.upgrades[gun.name])


def _reset(run: Run, fighter: Fighter, trap: Trap) -> None:
    trap.ready_at = run.clock
    run.tell("reset", seat=fighter.seat)


def mend(run: Run) -> None:
    """Health comes back slowly anywhere, and fast in the coolant pool."""
    points, settings = run.health.points, run.settings
    wounded = [seat for seat in run.standing() if points.item(seat) < settings.health.full]
    if wounded:
        run.health.regenerate(run.clock)
    for seat in wounded:
        if any(zone.holds(run.world.position(seat)) for zone in _zones("mend")):
            points[seat] = min(settings.health.full, points[seat] + settings.mending_per_s / TICKS_PER_S)
