"""Where a bot should fall: to the next enemy, up an updraft, or down to an island."""

from collections.abc import Sequence

from playhall.games.toad.motion.modes import Button
from playhall.games.toad.motion.state import Command
from playhall.games.toad.space import across, heading
from playhall.kit.game import Json
from playhall.world.command import STICK, yaw_units
from playhall.world.level_file import Vec


def steer(at: Vec, toward: Vec, buttons: int = 0) -> Command:
    tilt = min(1.0, across(at, toward) / 3)
    return Command(forward=round(STICK * tilt), yaw=yaw_units(heading(at, toward)), buttons=buttons)


def _island(island: Json) -> Vec:
    return island["at"][0], 0.0, island["at"][1]


def lotus(view: Json) -> Vec:
    """The nearest one."""
    return min(map(_island, view["course"]["islands"]), key=lambda at: across(at, view["me"]["at"]))


def goal(view: Json) -> Vec:
    islands = view["course"]["islands"]
    return _island(islands[min(view["stage"] + 1, len(islands) - 1)])


def updrafts(view: Json) -> list[Json]:
    found: list[Json] = view["course"]["stages"][view["stage"]]["updrafts"]
    return found


def _spare_m(view: Json, start: Vec, end: Vec, sink: str = "fall_mps") -> float:
    """How much further than `end` a frog could lean before it sinks to that height."""
    motion = view["tuning"]["motion"]
    return float((start[1] - end[1]) / motion[sink] * motion["lean_mps"] - across(start, end))


def _descend(view: Json, toward: Vec) -> Command:
    """Dive whenever there is height to spare, and through any updraft."""
    at = view["me"]["at"]
    lifted = any(across(at, _island(draft)) < draft["radius_m"] + 1 for draft in updrafts(view))
    return steer(at, toward, int(Button.DIVE) if lifted or _spare_m(view, at, toward, "dive_mps") > 4 else 0)


def _climb(view: Json, toward: Vec | None, margin_m: float = 0) -> Command | None:
    """Make for an updraft that is within a glide, and from whose top `toward` is too."""
    at = view["me"]["at"]
    for draft in updrafts(view):
        x, z = draft["at"]
        useful = toward is None or _spare_m(view, (x, draft["top_m"] - 25, z), toward) > -margin_m
        if useful and at[1] > draft["bottom_m"] and _spare_m(view, at, (x, draft["bottom_m"], z)) > 0:
            return steer(at, (x, 0.0, z))
    return None


def glide(view: Json, upward: bool) -> Command:
    """To the goal island, or with `upward` into an updraft; failing that, down to launch again."""
    at = view["me"]["at"]
    if not upward and _spare_m(view, at, goal(view)) > -8:
        return _descend(view, goal(view))
    return _climb(view, None if upward else goal(view)) or _descend(view, lotus(view))


def way_on(view: Json, prey: Sequence[Json]) -> Command:
    """Toward the highest enemy that can still be brought within lock range."""
    at, margin_m = view["me"]["at"], view["tuning"]["motion"]["lock_range_m"] * 0.6
    for enemy in sorted(prey, key=lambda enemy: -enemy["at"][1]):
        x, y, z = enemy["at"]
        if y < at[1] + margin_m and _spare_m(view, at, (x, y, z)) > -margin_m:
            return _descend(view, (x, y + margin_m, z)) if y < at[1] - margin_m else steer(at, (x, y, z))
        if command := _climb(view, (x, y, z), margin_m / 2):
            return command
    return _descend(view, lotus(view))
