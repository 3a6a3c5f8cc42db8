"""/fpb setup: one thing at a time, or all of them step by step."""

from typing import Final, NamedTuple

from msgspec.structs import replace

from playhall.games.fishing.rules.lake import Aim, Lake, Spot
from playhall.games.fishing.rules.venue import (
    Place,
    Sign,
    Venue,
    fishable,
    with_area,
    with_sign,
    with_spawn,
)
from playhall.games.fishing.strings import text
from playhall.kit import Json, Refused

STEPS: Final = ("lobby", "first-corner", "second-corner", "spawn", "fishspot", "sign")
SIGN_BOARD_M: Final = 1.7
_POINTING_M: Final = 60.0
_SIGN_MISS_M: Final = 1.5


class Stance(NamedTuple):
    """Where an admin stands, and what they point at."""

    place: Place
    aim: Aim


def changed(venue: Venue, lake: Lake, thing: str, stance: Stance) -> Venue:
    """The set-up with one thing set from where the admin stands or points."""
    place, aim = stance
    match thing:
        case "lobby":
            return replace(venue, lobby=place)
        case "spawn":
            return with_spawn(venue, lake, place)
        case "fishspot":
            return replace(venue, fishspot=fishable(venue, lake, aim.meets(lake.surface_y, _POINTING_M)))
        case "sign remove":
            misses_m = [aim.miss_m(sign.at.x, SIGN_BOARD_M, sign.at.z) for sign in venue.signs]
            if not misses_m or min(misses_m) > _SIGN_MISS_M:
                raise Refused(text("no-sign"))
            index = misses_m.index(min(misses_m))
            return replace(venue, signs=venue.signs[:index] + venue.signs[index + 1 :])
    at = Place(*aim.meets(0.0, _POINTING_M), place.yaw)
    return with_sign(venue, lake, Sign("leave" if thing == "sign leave" else "join", at))


class Wizard:
    """Works on a draft, so that giving up half way changes nothing."""

    def __init__(self, venue: Venue, lake: Lake) -> None:
        self.draft, self._lake = venue, lake
        self._index = 0
        self._corner: Spot = venue.area[:2]

    @property
    def done(self) -> bool:
        return self._index == len(STEPS)

    def confirm(self, stance: Stance) -> None:
        step = STEPS[self._index]
        if step == "first-corner":
            self._corner = stance.place[:2]
        elif step == "second-corner":
            self.draft = with_area(self.draft, self._lake, self._corner, stance.place[:2])
        else:
            self.draft = changed(self.draft, self._lake, step, stance)
        self._index += 1

    def skip(self) -> None:
        self._index += 2 if STEPS[self._index] == "first-corner" else 1

    def prompt(self) -> Json:
        step = STEPS[self._index]
        return {"step": step, "number": self._index + 1, "count": len(STEPS), "ask": text(f"ask-{step}")}
