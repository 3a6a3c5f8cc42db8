"""What viewers are told: a feed for browsers, and a plain document for bots. Co-op hides nothing."""

from functools import cache
from typing import TYPE_CHECKING

import msgspec
import numpy as np

from playhall.games.toad.bests import stars, stored_best
from playhall.games.toad.course import CAMPAIGN, FORMATION_M, LEVELS, load_course
from playhall.games.toad.enemy import Act, Enemy, Kind
from playhall.games.toad.fight import spot
from playhall.games.toad.heron import WEAK_POINTS, weak_point
from playhall.games.toad.orders import limits
from playhall.games.toad.player import Player
from playhall.games.toad.settings import LevelName, Settings
from playhall.games.toad.sky import Sky
from playhall.games.toad.tutorial import LESSONS, LOWEST_M, lesson_name
from playhall.kit.game import Json, Viewer
from playhall.kit.tick import TICKS_PER_S
from playhall.world import tables
from playhall.world.feed import Feed

if TYPE_CHECKING:
    from playhall.games.toad.match import Match

_KINDS = [kind.name.lower() for kind in Kind]
_ACTS = [act.name.lower() for act in Act]


def _plain(value: object) -> Json:
    """With lists for tuples, as JSON has them."""
    plain: Json = msgspec.json.decode(msgspec.json.encode(value))
    return plain


@cache
def _course(level: LevelName) -> Json:
    return _plain(load_course(level))


@cache
def _constants() -> Json:
    titles = {level: load_course(level).title for level in LEVELS}
    lessons = [lesson.name for lesson in LESSONS]
    places = {"lowest_m": LOWEST_M, "weak_points": WEAK_POINTS, "formation_m": FORMATION_M}
    return _plain({"titles": titles, "lessons": lessons, **places})


def _enemy(enemy: Enemy, hunters: list[int]) -> Json:
    told = {
        "id": enemy.id,
        "kind": _KINDS[enemy.kind],
        "at": spot(enemy.at),
        "health": enemy.health,
        "armour": enemy.armour,
        "act": _ACTS[enemy.act],
        "hunters": hunters,
    }
    return told | {"weak_point": list(weak_point(enemy))} if enemy.boss else told


def _self(player: Player) -> Json:
    frog = player.frog
    timers = ("dash_wait", "lunge_wait", "croak_wait", "croak_ticks", "breath_spent")
    return {
        "mode": player.mode.name.lower(),
        "mode_ticks": int(frog["ticks"]),
        "at": spot(player.at),
        "velocity": spot(player.velocity),
        "yaw": round(float(player.body["yaw"]), 3),
        "buttons": int(player.body["buttons"]),
        "target": player.target,
        "perch": [round(float(frog["grip_x"]), 2), round(float(frog["grip_z"]), 2)],
        **{name: int(frog[name]) for name in timers},
    }


class Views:
    def __init__(self, match: "Match", sky: Sky) -> None:
        self._match, self._sky = match, sky
        bodies, states = match.world.bodies, match.world.states
        self._croaking = np.zeros(len(bodies))
        columns = tables.pose_columns(bodies) | {
            name: tables.whole(states[name]) for name in ("mode", "target")
        }
        columns |= {name: tables.amount(states[name], 1 / 32) for name in ("grip_x", "grip_z")}
        columns |= {"buttons": tables.whole(bodies["buttons"]), "croaking": tables.whole(self._croaking)}
        frogs = tables.Table(bodies["active"], columns)
        self.feed = Feed(
            match.world, {"frogs": frogs, "enemies": sky.table}, self._shared, self._own, self._prepare
        )
        self._tuning: tuple[Settings, Json] | None = None

    def _prepare(self) -> None:
        self._sky.fill_table()
        self._croaking[:] = self._match.world.states["croak_ticks"] > 0

    def _numbers(self) -> Json:
        settings = self._match.fight.settings
        if self._tuning is None or self._tuning[0] is not settings:
            sections = {"motion": settings.motion, "combat": settings.combat, "camera": settings.camera}
            self._tuning = (
                settings,
                _plain(sections | {"score": settings.score, "species": self._sky.species}),
            )
        return self._tuning[1]

    def _shared(self) -> Json:
        match, run = self._match, self._match.run
        frogs = {
            str(seat): {
                "name": match.roster.seats[seat].name,
                "health": player.health,
                "score": player.score,
                "kills": player.kills,
                "chain": player.chain,
                "best_chain": player.best_chain,
                "lesson": lesson_name(player) if run.level == "tutorial" else "",
            }
            for seat, player in match.players.items()
        }
        return {
            "level": run.level,
            "course": _course(run.level),
            "stage": run.stage,
            "beaten": run.beaten,
            "needed": run.needed,
            "cleared": run.cleared,
            "time_s": run.ticks // TICKS_PER_S,
            "summary": match.summary,
            "frogs": frogs,
            "tuning": self._numbers(),
            "limits": limits() if run.level == "practice" else None,
            "constants": _constants(),
        }

    def _own(self, viewer: Viewer) -> Json:
        profile = self._match.profiles.get(viewer, {})
        limited = self._match.fight.settings.motion.breath_limited
        found = {level: stored_best(profile, level, limited) for level in CAMPAIGN if profile}
        bests = {
            level: msgspec.structs.asdict(best) | {"stars": stars(level, best)}
            for level, best in found.items()
            if best
        }
        return {"in_charge": self._match.in_charge(viewer), "bests": bests}

    def common(self) -> Json:
        """What every viewer's document has. Its course and tuning are cached: never change them."""
        hunters: dict[int, list[int]] = {}
        for seat, player in self._match.players.items():
            hunters.setdefault(player.target, []).append(seat)
        enemies = [_enemy(enemy, hunters.get(enemy.id, [])) for enemy in self._sky.enemies.values()]
        return self._shared() | {"tick": self._match.world.tick, "enemies": enemies}

    def whole(self, viewer: Viewer, common: Json) -> Json:
        player = self._match.players.get(viewer)
        return {**common, "seat": viewer, "me": _self(player) if player else None, **self._own(viewer)}
