"""Casting, waiting, striking and landing a catch."""

import math

from playhall.games.fishing.rules.angler import Angler, Line
from playhall.games.fishing.rules.catches import JUNK, RARES, draw_catch
from playhall.games.fishing.rules.combo import combo_multiplier
from playhall.games.fishing.rules.contest import Contest
from playhall.games.fishing.rules.items import give_drop, spring_trap
from playhall.games.fishing.rules.lake import Aim
from playhall.games.fishing.rules.scoring import worth_tenths
from playhall.games.fishing.rules.venue import fishable
from playhall.games.fishing.settings import ticks


def press(contest: Contest, angler: Angler, aim: Aim) -> None:
    """The one button: cast if the line is in, strike if it is out."""
    if contest.tick < angler.frozen_until:
        return
    if angler.line is None:
        _cast(contest, angler, aim)
    elif angler.line.phase != "flying":
        _strike(contest, angler, angler.line)


def tend(contest: Contest, angler: Angler) -> None:
    """One tick in the life of a line."""
    line, tick, settings = angler.line, contest.tick, contest.settings
    if line is None:
        _release(contest, angler)
    elif math.dist((angler.x, angler.z), (line.x, line.z)) > settings.cast.line_metres:
        _reel_in(contest, angler, line, "reeled")
    elif line.phase == "flying":
        if tick >= line.since + ticks(settings.cast.flight_seconds):
            _splash(contest, angler, line)
    elif line.phase == "bite":
        if _seen(contest, angler) > line.bite_at + ticks(settings.bite.strike_seconds):
            contest.announce("missed", seat=angler.seat, x=line.x, z=line.z)
            _await_fish(contest, angler, line)
    elif tick >= line.bite_at:
        line.phase, line.since = "bite", line.bite_at
    elif line.phase == "waiting" and tick >= line.fish_at:
        line.phase, line.since = "approach", tick


def multipliers(contest: Contest, angler: Angler, line: Line) -> dict[str, float]:
    """What a catch on this line is multiplied by now, leaving out factors of 1."""
    settings, spot = contest.settings, (line.x, line.z)
    beacon = settings.items.fish_beacon
    on_spot = math.dist(spot, contest.venue.fishspot) <= settings.bonus_spot.radius_metres
    lit = any(math.dist(spot, (buoy.x, buoy.z)) <= beacon.radius_metres for buoy in contest.beacons)
    factors = {
        "combo": combo_multiplier(angler.combo.current(contest.tick), settings.combo),
        "golden-time": settings.golden_time.multiplier if contest.tick in contest.golden else 1,
        "bonus-spot": settings.bonus_spot.multiplier if on_spot else 1,
        "fish-beacon": beacon.multiplier if lit else 1,
    }
    return {name: factor for name, factor in factors.items() if factor != 1}


def _seen(contest: Contest, angler: Angler) -> int:
    """What a player says they were looking at is believed as far back as a slow link could explain."""
    oldest = contest.tick - ticks(contest.settings.bite.lag_allowance_seconds)
    return min(max(angler.seen, oldest), contest.tick)


def _cast(contest: Contest, angler: Angler, aim: Aim) -> None:
    """A cast asked for while the last catch is being landed is made as soon as it can be."""
    target = aim.meets(contest.lake.surface_y, contest.settings.cast.range_metres)
    angler.next_cast = fishable(contest.venue, contest.lake, target)
    _release(contest, angler)


def _release(contest: Contest, angler: Angler) -> None:
    if angler.next_cast and contest.tick >= max(angler.ready_at, angler.frozen_until):
        angler.line, angler.next_cast = Line(*angler.next_cast, since=contest.tick), None
        contest.announce("cast", seat=angler.seat)


def _splash(contest: Contest, angler: Angler, line: Line) -> None:
    if spring_trap(contest, angler, line):
        _land(contest, angler, line, contest.dice.choice(JUNK))
    else:
        _await_fish(contest, angler, line)


def _await_fish(contest: Contest, angler: Angler, line: Line) -> None:
    settings, dice, tick = contest.settings, contest.dice, contest.tick
    line.bubbly = contest.bubbles.beside((line.x, line.z), tick)
    wait_s = dice.uniform(settings.bite.min_wait_seconds, settings.bite.max_wait_seconds)
    if line.bubbly:
        wait_s *= settings.bubbles.wait_factor
    if tick < angler.luck_until:
        wait_s *= settings.items.speed_bait.wait_factor
    approach_s = dice.uniform(settings.bite.min_approach_seconds, settings.bite.max_approach_seconds)
    line.phase, line.since = "waiting", tick
    line.bite_at = tick + max(1, ticks(wait_s))
    line.fish_at = line.bite_at - ticks(approach_s)


def _strike(contest: Contest, angler: Angler, line: Line) -> None:
    settings, seen = contest.settings, _seen(contest, angler)
    if seen < line.bite_at:
        _reel_in(contest, angler, line, "reeled" if line.phase == "waiting" else "scared")
    elif seen > line.bite_at + ticks(settings.bite.strike_seconds):
        _reel_in(contest, angler, line, "missed")
    else:
        luck = settings.items.speed_bait.rare_factor if contest.tick < angler.luck_until else 1.0
        dice = contest.dice
        catch = dice.choice(RARES) if angler.lucky else draw_catch(settings.catches, dice, luck)
        angler.lucky = False
        _land(contest, angler, line, catch)
        give_drop(contest, angler)


def _reel_in(contest: Contest, angler: Angler, line: Line, why: str) -> None:
    angler.line, angler.ready_at = None, contest.tick + ticks(contest.settings.cast.reel_seconds)
    contest.announce(why, seat=angler.seat, x=line.x, z=line.z)


def _land(contest: Contest, angler: Angler, line: Line, catch: str) -> None:
    points = next((worth for name, worth in contest.settings.catches.points.items() if name == catch), 0.0)
    factors: dict[str, float] = {}
    if catch not in JUNK:
        angler.combo.extend(contest.tick, contest.settings.combo)
        angler.catches += 1
        angler.rares += catch in RARES
        factors = multipliers(contest, angler, line)
    tenths = worth_tenths(points, factors.values())
    angler.tenths += tenths
    angler.line, angler.ready_at = None, contest.tick + ticks(contest.settings.cast.landing_seconds)
    contest.announce(
        "catch",
        seat=angler.seat,
        catch=catch,
        base=points,
        factors=factors,
        points=tenths / 10,
        combo=angler.combo.current(contest.tick),
        x=line.x,
        z=line.z,
    )
