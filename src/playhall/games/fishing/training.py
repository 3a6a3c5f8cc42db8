"""Observations, controls and rewards for learning to fish."""

from collections.abc import Sequence
from typing import Final

from playhall.games.fishing.outlook import Outlook, afloat
from playhall.games.fishing.route import step_toward
from playhall.games.fishing.rules.items import ITEMS
from playhall.games.fishing.rules.lake import Spot
from playhall.kit import TICKS_PER_S, Json
from playhall.world.command import FIRE, STICK, USE, WalkCommand

PHASES: Final = ("flying", "waiting", "approach", "bite")
TARGETS: Final = ("nearest water", "nearest bubbles", "bonus spot", "nearest opponent")
CONTROL_SIZES: Final = (3, len(TARGETS), 2, 1 + len(ITEMS))
"""The rod (wait, cast, strike), the target, whether to walk to it, and which item to use (0: none)."""
OBSERVATION_SIZE: Final = 1 + len(PHASES) + 8 + len(TARGETS) + len(ITEMS)

_POINTS_PER_REWARD: Final = 10
_HOPE: Final = {"flying": 0.01, "waiting": 0.02, "approach": 0.04, "bite": 0.04}
"""A share of a catch's reward is lent as it comes nearer, since random play almost never waits for a bite."""


def observe(view: Json) -> list[float]:
    if view["angler"] is None:
        return [0.0] * OBSERVATION_SIZE
    outlook = Outlook(view)
    own, tick = outlook.own, outlook.tick
    phase = outlook.line["phase"] if outlook.line else None
    timeout_ticks = outlook.settings["combo"]["timeout-seconds"] * TICKS_PER_S
    numbers = (
        not own["casting"],
        *(phase == each for each in PHASES),
        outlook.is_helpless,
        outlook.contest["golden_until"] > 0,
        own["lucky"],
        tick < own["luck_until"],
        outlook.standing["combo"] / 10,
        max(0, own["combo_until"] - tick) / timeout_ticks,
        outlook.seconds_left / 300,
        1 / outlook.standing["place"],
        *(outlook.away_m(_target(outlook, index)) / outlook.reach_m - 1 for index in range(len(TARGETS))),
        *(item in own["items"] for item in ITEMS),
    )
    return [max(-1.0, min(1.0, float(number))) for number in numbers]


def control(view: Json, controls: Sequence[int]) -> tuple[WalkCommand, list[Json]]:
    """Joins the contest by itself. A cast with the line out, or a strike with it in, does nothing."""
    if view["angler"] is None:
        return WalkCommand(), [] if view["people"][str(view["seat"])]["joined"] else [{"type": "join"}]
    outlook, (rod, target, walk, item) = Outlook(view), controls
    spot, held = _target(outlook, target), outlook.own["items"]
    buttons = FIRE if rod == (2 if outlook.own["casting"] else 1) else 0
    slot = 0
    if item and ITEMS[item - 1] in held:
        buttons, slot = buttons | USE, held.index(ITEMS[item - 1])
    # A press is a button going down, so one that is down already is let go first.
    buttons &= ~outlook.own["held"]
    if walk and not buttons and outlook.away_m(spot) > outlook.reach_m / 2:
        return WalkCommand(
            STICK, 0, *outlook.toward(step_toward((outlook.x, outlook.y, outlook.z), spot))
        ), []
    point = (spot[0], 1.0, spot[1]) if TARGETS[target] == "nearest opponent" else afloat(spot)
    return WalkCommand(0, 0, *outlook.toward(point), buttons, slot), []


def reward(before: Json, after: Json) -> float:
    if before["angler"] is None or after["angler"] is None:
        return 0.0
    return _promise(after) - _promise(before)


def _promise(view: Json) -> float:
    key = str(view["seat"])
    line = view["lines"].get(key)
    points: float = view["contest"]["anglers"][key]["points"]
    return points / _POINTS_PER_REWARD + (_HOPE[line["phase"]] if line else 0.0)


def _target(outlook: Outlook, index: int) -> Spot:
    match TARGETS[index]:
        case "nearest bubbles":
            spots = outlook.bubbles()
        case "bonus spot":
            spots = [outlook.bonus_spot()]
        case "nearest opponent":
            spots = [(x, z) for x, _, z in outlook.exposed_rivals().values()]
        case _:
            spots = []
    return min(spots, key=outlook.away_m) if spots else outlook.water_near(outlook.here)
