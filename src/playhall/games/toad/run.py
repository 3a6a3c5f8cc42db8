"""One play of one level: its stages, checkpoints and clock."""

import math
from collections.abc import Callable, Collection
from typing import Final

import numpy as np

from playhall.games.toad.course import FORMATION_M, Updraft, load_course
from playhall.games.toad.enemy import Enemy, ticks
from playhall.games.toad.fight import Fight, spot
from playhall.games.toad.motion.modes import Mode
from playhall.games.toad.motion.state import NEAR
from playhall.games.toad.player import Player
from playhall.games.toad.settings import LevelName
from playhall.games.toad.tutorial import LESSONS, teach
from playhall.kit.game import Json
from playhall.kit.tick import TICKS_PER_S
from playhall.world.kernels import Record

QUOTA: Final = 0.75
"""The share of a stage's swarms that opens the next island; the rest are there for score."""
MORE_PER_FROG: Final = 0.35
PRACTICE_RETURN_S: Final = 5
_STILL_AIR: Final = Updraft((0, 0), 0, 0, 0)


class Run:
    def __init__(self, level: LevelName, fight: Fight, tell: Callable[[Json], None]) -> None:
        self.level, self.course, self.fight = level, load_course(level), fight
        self.stage = self.beaten = self.needed = 0
        self.ticks = 0
        """The clock, which starts with the first launch."""
        self.finished = False
        self._tell = tell
        self._returning: list[tuple[int, Enemy]] = []
        self._open(0)

    @property
    def cleared(self) -> bool:
        return self.level not in ("tutorial", "practice") and self.beaten >= self.needed

    @property
    def time_s(self) -> float:
        return round(self.ticks / TICKS_PER_S, 2)

    def _open(self, number: int) -> None:
        fight, stage = self.fight, self.course.stages[number]
        sky, combat = fight.sky, fight.settings.combat
        self.stage, self.beaten = number, 0
        fight.checkpoint = self.course.checkpoint(number)
        sky.enemies.clear()
        scale = 1 + MORE_PER_FROG * max(0, len(fight.players) - 1)
        for swarm in stage.swarms:
            sky.swarm(swarm, round(swarm.count * scale), combat)
        self.needed = 1 if stage.heron else math.ceil(len(sky.enemies) * QUOTA)
        if stage.heron:
            sky.heron(stage.heron, combat)

    def near(self, player: Player, target: int, ticks_ago: int) -> Record:
        """The controller's anchor. The browser's twin of this is `surroundings`."""
        x, z = float(player.body["x"]), float(player.body["z"])
        stage = self.course.stages[self.stage]
        lotus = self.course.islands[self.course.island_at(x, z)].at
        draft = min(stage.updrafts, key=lambda draft: math.dist(draft.at, (x, z)), default=_STILL_AIR)
        enemy = self.fight.sky.as_seen(target, ticks_ago)
        (apex_x, apex_y, apex_z), (aside_x, aside_z) = stage.apex, FORMATION_M[player.seat]
        apex = apex_x + aside_x, apex_y, apex_z + aside_z
        row = (*enemy, *lotus, *apex, *draft.at, draft.radius_m, draft.bottom_m, draft.top_m)
        return np.array([row], NEAR)[0]

    def step(self, leaders: Collection[int]) -> None:
        """`leaders` are the seats that can claim a checkpoint: the people, or bots when there are none."""
        fight, fallen = self.fight, self.fight.fallen
        fight.fallen = []
        if self.finished:
            return
        if self.ticks or any(player.mode == Mode.LAUNCH for player in fight.players.values()):
            if self.ticks == 0:
                # Swarms are sized for those who have joined by now.
                self._open(0)
            self.ticks += 1
        if self.level == "practice":
            self._restock(fallen)
            return
        arrived = [player for player in fight.players.values() if self._on_goal(player)]
        if self.level == "tutorial":
            for player in arrived:
                player.deeds["goal"] += 1
            teach(fight, self.ticks % 20 == 0)
            self.finished = bool(leaders) and all(
                fight.players[seat].lesson == len(LESSONS) for seat in leaders
            )
        elif not self.cleared:
            self.beaten += sum(
                bool(enemy.boss) or not self.course.stages[self.stage].heron for enemy in fallen
            )
            if self.cleared:
                self._tell({"type": "cleared"})
        elif any(player.seat in leaders for player in arrived):
            self._advance()

    def _on_goal(self, player: Player) -> bool:
        x, _, z = player.at
        return player.mode == Mode.STAND and self.course.island_at(x, z) == self.course.goal(self.stage)

    def _advance(self) -> None:
        for player in self.fight.players.values():
            player.health = self.fight.settings.combat.health
        if self.stage + 1 == len(self.course.stages):
            self.finished = True
            self.fight.sky.enemies.clear()
        else:
            self._open(self.stage + 1)
            self._tell({"type": "checkpoint", "at": spot(self.fight.checkpoint)})

    def _restock(self, fallen: list[Enemy]) -> None:
        self._returning += [(self.ticks + ticks(PRACTICE_RETURN_S), enemy) for enemy in fallen]
        while self._returning and self._returning[0][0] <= self.ticks:
            _, enemy = self._returning.pop(0)
            if enemy.boss:
                self.fight.sky.heron(enemy.boss, self.fight.settings.combat)
            else:
                self.fight.sky.hatch(enemy.kind, enemy.home, self.fight.settings.combat)

    def time_bonus(self) -> int:
        return max(
            0, round((self.course.par_s - self.time_s) * self.fight.settings.score.per_second_under_par)
        )
