"""The seven items. One that would do nothing is refused, and kept."""

import math
from collections.abc import Callable
from typing import Final

from playhall.games.fishing.rules.angler import Angler, Line
from playhall.games.fishing.rules.contest import Ball, Buoy, Contest
from playhall.games.fishing.rules.lake import Aim
from playhall.games.fishing.rules.venue import fishable
from playhall.games.fishing.settings import ticks
from playhall.games.fishing.strings import text
from playhall.kit import TICKS_PER_S, Refused

CHEST_M: Final = 1.1


def use(contest: Contest, angler: Angler, slot: int, aim: Aim) -> None:
    item = angler.items[slot] if slot < len(angler.items) else None
    if item is None:
        raise Refused(text("no-item"))
    if contest.tick >= angler.frozen_until:
        _EFFECTS[item](contest, angler, aim)
        angler.items[slot] = None


def give_drop(contest: Contest, angler: Angler) -> None:
    if not contest.dice.chance(contest.settings.items.drop_chance):
        return
    item = contest.dice.choice(DROPS)
    if None in angler.items:
        angler.items[angler.items.index(None)] = item
        contest.confide(angler, "item-found", item=item)
    else:
        contest.confide(angler, "hands-full", item=item)


def spring_trap(contest: Contest, angler: Angler, line: Line) -> bool:
    """Whether a float that has just landed sets off an opponent's trap."""
    if contest.is_immune(angler):
        return False
    radius_m = contest.settings.items.trap_float.radius_metres
    for trap in contest.traps:
        if trap.owner != angler.seat and math.dist((trap.x, trap.z), (line.x, line.z)) <= radius_m:
            contest.traps.remove(trap)
            angler.combo.lose()
            contest.afflict(angler, trap.owner, "trap-float")
            return True
    return False


def age(contest: Contest) -> None:
    """One tick for everything that was thrown or laid."""
    contest.traps = [trap for trap in contest.traps if contest.tick < trap.until]
    contest.beacons = [beacon for beacon in contest.beacons if contest.tick < beacon.until]
    contest.balls = [ball for ball in contest.balls if _flies_on(contest, ball)]


def _flies_on(contest: Contest, ball: Ball) -> bool:
    settings = contest.settings.items.freeze_ball
    ball.flown_m = min(ball.flown_m + settings.metres_per_second / TICKS_PER_S, settings.range_metres)
    step_m = settings.metres_per_second / TICKS_PER_S
    for other in _opponents(contest, ball.owner):
        along_m = (other.x - ball.x) * ball.dx + (other.z - ball.z) * ball.dz
        nearest_m = min(max(along_m, ball.flown_m - step_m), ball.flown_m)
        nearest = ball.x + ball.dx * nearest_m, ball.z + ball.dz * nearest_m
        if along_m < 0 or math.dist(nearest, (other.x, other.z)) > settings.radius_metres:
            continue
        if contest.is_immune(other):
            contest.announce("shielded", seat=other.seat, by=ball.owner)
        else:
            other.frozen_until = contest.tick + ticks(settings.seconds)
            contest.afflict(other, ball.owner, "freeze-ball", settings.seconds)
        return False
    return ball.flown_m < settings.range_metres


def _opponents(contest: Contest, seat: int) -> list[Angler]:
    return [other for other in contest.anglers.values() if other.seat != seat]


def _within(contest: Contest, angler: Angler, range_m: float) -> list[Angler]:
    others = _opponents(contest, angler.seat)
    return [other for other in others if math.dist((angler.x, angler.z), (other.x, other.z)) <= range_m]


def _ink_bomb(contest: Contest, angler: Angler, _aim: Aim) -> None:
    settings = contest.settings.items.ink_bomb
    near = _within(contest, angler, settings.radius_metres)
    victims = [other for other in near if not contest.is_immune(other)]
    if not victims:
        raise Refused(text("immune", name=near[0].name) if near else text("nobody-near"))
    contest.announce("ink-bomb", seat=angler.seat)
    for victim in victims:
        victim.blind_until = contest.tick + ticks(settings.seconds)
        contest.afflict(victim, angler.seat, "ink-bomb", settings.seconds)


def _freeze_ball(contest: Contest, angler: Angler, aim: Aim) -> None:
    contest.balls.append(Ball(angler.seat, angler.x, angler.z, *aim.heading(), since=contest.tick))
    contest.announce("freeze-ball", seat=angler.seat)


def _line_cutter(contest: Contest, angler: Angler, aim: Aim) -> None:
    settings, surface_y = contest.settings.items, contest.lake.surface_y
    misses_m = {
        other.seat: min(
            aim.miss_m(other.x, other.y + CHEST_M, other.z), aim.miss_m(line.x, surface_y, line.z)
        )
        for other in _within(contest, angler, settings.line_cutter.range_metres)
        if (line := other.line)
    }
    if not misses_m or min(misses_m.values()) > settings.aim_metres:
        raise Refused(text("no-line"))
    victim = contest.anglers[min(misses_m, key=misses_m.__getitem__)]
    if contest.is_immune(victim):
        raise Refused(text("immune", name=victim.name))
    victim.line, victim.ready_at = None, contest.tick + ticks(contest.settings.cast.reel_seconds)
    contest.announce("line-cutter", seat=angler.seat)
    contest.afflict(victim, angler.seat, "line-cutter")


def _lucky_bait(contest: Contest, angler: Angler, _aim: Aim) -> None:
    angler.lucky = True
    contest.confide(angler, "lucky-bait")


def _speed_bait(contest: Contest, angler: Angler, _aim: Aim) -> None:
    lasting = ticks(contest.settings.items.speed_bait.seconds)
    angler.luck_until = max(angler.luck_until, contest.tick) + lasting
    contest.confide(angler, "speed-bait")


def _trap_float(contest: Contest, angler: Angler, aim: Aim) -> None:
    contest.traps.append(_buoy(contest, angler, aim, contest.settings.items.trap_float.seconds))
    contest.confide(angler, "trap-float")


def _fish_beacon(contest: Contest, angler: Angler, aim: Aim) -> None:
    contest.beacons.append(_buoy(contest, angler, aim, contest.settings.items.fish_beacon.seconds))
    contest.announce("fish-beacon", seat=angler.seat)


def _buoy(contest: Contest, angler: Angler, aim: Aim, lasting_s: float) -> Buoy:
    target = aim.meets(contest.lake.surface_y, contest.settings.cast.range_metres)
    return Buoy(angler.seat, *fishable(contest.venue, contest.lake, target), contest.tick + ticks(lasting_s))


_EFFECTS: Final[dict[str, Callable[[Contest, Angler, Aim], None]]] = {
    "ink-bomb": _ink_bomb,
    "freeze-ball": _freeze_ball,
    "line-cutter": _line_cutter,
    "lucky-bait": _lucky_bait,
    "speed-bait": _speed_bait,
    "trap-float": _trap_float,
    "fish-beacon": _fish_beacon,
}
ITEMS: Final = tuple(_EFFECTS)
DROPS: Final = tuple(item for item in ITEMS if item != "lucky-bait")
