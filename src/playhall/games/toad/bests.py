"""Personal bests, as they are kept in a player's profile."""

from typing import Final

import msgspec
from msgspec import Struct

from playhall.games.toad.course import CAMPAIGN, load_course
from playhall.games.toad.settings import LevelName
from playhall.kit.game import Json

FORMAT: Final = 1


class Best(Struct, frozen=True):
    """Each figure is the best of its own, so they may come from different runs."""

    score: int
    time_s: float
    chain: int

    def merged(self, other: "Best | None") -> "Best":
        if other is None:
            return self
        return Best(
            max(self.score, other.score), min(self.time_s, other.time_s), max(self.chain, other.chain)
        )


def stars(level: LevelName, best: Best) -> list[bool]:
    """Whether each is earned: for finishing, the par time and the par chain. The tutorial has none."""
    course = load_course(level)
    return [True, best.time_s <= course.par_s, best.chain >= course.par_chain] if course.par_s else []


def profile_key(level: LevelName, breath_limited: bool) -> str:
    """One key a level, so that two rooms that finish different levels cannot overwrite each other."""
    return f"best_{level}" if breath_limited else f"best_{level}_endless_breath"


def stored_best(profile: Json, level: LevelName, breath_limited: bool) -> Best | None:
    try:
        return msgspec.convert(profile.get(profile_key(level, breath_limited)), Best)
    except msgspec.ValidationError:
        return None


def improved(profile: Json, level: LevelName, breath_limited: bool, run: Best) -> Json:
    """The keys to put in the profile after this run."""
    best = run.merged(stored_best(profile, level, breath_limited))
    return {"format": FORMAT, profile_key(level, breath_limited): msgspec.to_builtins(best)}


def next_level(profile: Json) -> LevelName:
    """The level after the furthest one finished; after the last, the first real one again."""
    done = [any(stored_best(profile, level, limited) for limited in (True, False)) for level in CAMPAIGN]
    furthest = max((index for index, finished in enumerate(done) if finished), default=-1)
    return CAMPAIGN[furthest + 1] if furthest + 1 < len(CAMPAIGN) else CAMPAIGN[1]
