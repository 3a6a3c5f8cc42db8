"""A bot's two judgements: where to fish, and when an item is worth using."""

import math
from itertools import filterfalse, islice
from typing import Final

from playhall.games.fishing.outlook import Outlook, afloat, survey
from playhall.games.fishing.rules.lake import Spot
from playhall.kit import Dice
from playhall.world.level_file import Vec

_WALK_M_S: Final = 4.0
"""A run's speed as the crow flies, allowing for the way round the water."""
_RECAST_S: Final = 2.5
_CASTS_PER_VISIT: Final = 3
_SURE_THROW_M: Final = 14.0
_LAST_CHANCE_S: Final = 25.0


def best_water(outlook: Outlook, dice: Dice, *, within_reach: bool) -> Spot | None:
    """The marked water that promises the most points a second, counting the walk to it."""
    settings, bubbles, beacons, bonus = (
        outlook.settings,
        outlook.bubbles(),
        outlook.beacons(),
        outlook.bonus_spot(),
    )
    spot, beacon, bubbly = settings["bonus-spot"], settings["items"]["fish-beacon"], settings["bubbles"]
    wait_s = (settings["bite"]["min-wait-seconds"] + settings["bite"]["max-wait-seconds"]) / 2

    def promise(water: Spot) -> float:
        worth, seconds = dice.uniform(0.9, 1.1), wait_s
        if math.dist(water, bonus) <= spot["radius-metres"]:
            worth *= spot["multiplier"]
        if any(math.dist(water, lit) <= beacon["radius-metres"] for lit in beacons):
            worth *= beacon["multiplier"]
        if any(math.dist(water, patch) <= bubbly["radius-metres"] for patch in bubbles):
            seconds *= bubbly["wait-factor"]
            worth *= outlook.own["multiplier"] * 1.2
        walk_s = max(0.0, outlook.away_m(water) - outlook.reach_m) / _WALK_M_S
        return float(worth / (seconds + _RECAST_S + walk_s / _CASTS_PER_VISIT))

    marked = [*bubbles, *beacons, bonus]
    choices = [water for water in marked if not within_reach or outlook.away_m(water) <= outlook.reach_m]
    return outlook.water_near(max(choices, key=promise)) if choices else None


def any_water(outlook: Outlook, dice: Dice) -> Spot:
    """Somewhere within a cast; failing that, the nearest water."""
    near = [water for water in survey(outlook.area)[0] if outlook.away_m(water) <= outlook.reach_m]
    return dice.choice(near) if near else outlook.water_near(outlook.here)


def stand_for(outlook: Outlook, water: Spot, dice: Dice) -> Spot:
    """Free ground within an easy cast of the water, not far off, and not always the same."""
    land = survey(outlook.area)[1]
    stands = sorted(
        (spot for spot in land if math.dist(spot, water) < outlook.reach_m * 0.8), key=outlook.away_m
    )
    free = list(islice(filterfalse(outlook.is_taken, stands), 6))
    return dice.choice(free) if free else min(land, key=lambda spot: math.dist(spot, water))


def use_for(outlook: Outlook, item: str, *, cunning: bool) -> Vec | None:
    """Where to aim the item if now is a good time for it."""
    tuning, lines, line = outlook.settings["items"], outlook.view["lines"], outlook.line
    if item in ("ink-bomb", "freeze-ball", "line-cutter"):
        range_m = min(tuning[item].get("range-metres") or tuning[item]["radius-metres"], _SURE_THROW_M) - 0.5
        for key, chest in outlook.exposed_rivals().items():
            about_to_catch = key in lines and lines[key]["phase"] == "approach"
            if about_to_catch and outlook.away_m((chest[0], chest[2])) <= range_m:
                return chest
        return None
    if item == "trap-float":
        floats = [(other["x"], other["z"]) for key, other in lines.items() if key != outlook.key]
        popular = [
            spot for spot in (*floats, outlook.bonus_spot()) if outlook.away_m(spot) <= outlook.reach_m
        ]
        return afloat(popular[0]) if popular else None
    if line is None or outlook.away_m((line["x"], line["z"])) > outlook.reach_m:
        return None
    if item == "lucky-bait":
        golden = outlook.contest["golden_until"] > 0
        worth_it = (
            golden
            or outlook.seconds_left < _LAST_CHANCE_S
            or (not cunning and outlook.standing["combo"] >= 3)
        )
        if not worth_it:
            return None
    return afloat((line["x"], line["z"]))
