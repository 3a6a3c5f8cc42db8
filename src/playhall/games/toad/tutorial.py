"""One move at a time. Each frog has its own lesson, and the enemies that it needs appear below it."""

import math
from typing import Final, NamedTuple

from playhall.games.toad.enemy import Act, Enemy, Kind
from playhall.games.toad.fight import Fight
from playhall.games.toad.motion.modes import Mode
from playhall.games.toad.motion.state import Command
from playhall.games.toad.moves import Before
from playhall.games.toad.player import Player
from playhall.games.toad.space import ahead, moved


class Lesson(NamedTuple):
    name: str
    deed: str
    times: int = 1
    enemies: tuple[Kind, ...] = ()


_MIDGES: Final = (Kind.MIDGE,) * 3
LESSONS: Final = (
    Lesson("hop", "leap", 4),
    Lesson("launch", "fall"),
    Lesson("lean", "leaning", 60),
    Lesson("dive", "diving", 45),
    Lesson("dash", "dash"),
    Lesson("croak", "croak", enemies=_MIDGES),
    Lesson("lock", "lock", enemies=_MIDGES),
    Lesson("switch", "switch", enemies=_MIDGES),
    Lesson("lash", "lash kill", 2, _MIDGES),
    Lesson("lunge", "lunge", enemies=_MIDGES),
    Lesson("slam", "slam hit", 2, _MIDGES),
    Lesson("updraft", "lifted", 100),
    Lesson("ride", "kick off kill", enemies=(Kind.DRAGONFLY,)),
    Lesson("shell", "beetle beaten", enemies=(Kind.BEETLE,)),
    Lesson("hurl", "hurl kill", enemies=(Kind.WASP, *_MIDGES)),
    Lesson("land", "goal"),
)
LOWEST_M: Final = 60
"""Below this no enemy is brought; the player lands and launches again."""
_BELOW_M: Final = 36
_WITHIN_M: Final = 55
_FORGOTTEN_M: Final = 80


def lesson_name(player: Player) -> str:
    return LESSONS[player.lesson].name if player.lesson < len(LESSONS) else ""


def note_deeds(fight: Fight, player: Player, before: Before, command: Command) -> None:
    mode, deeds = player.mode, player.deeds
    if mode != before.mode:
        deeds[mode.name.lower()] += 1
    deeds["leaning"] += mode == Mode.FALL and bool(command.forward or command.right)
    deeds["diving"] += mode == Mode.DIVE
    deeds["lifted"] += mode in (Mode.FALL, Mode.HOVER) and player.velocity[1] > -1
    deeds["lock"] += player.target > 0
    deeds["switch"] += player.target not in (0, before.target) and before.target in fight.sky.enemies


def teach(fight: Fight, supply: bool) -> None:
    """Pass the lessons that are done; with `supply`, also bring and take away enemies."""
    for player in fight.players.values():
        if player.lesson == len(LESSONS):
            continue
        lesson = LESSONS[player.lesson]
        if player.deeds[lesson.deed] >= lesson.times:
            player.lesson += 1
            player.deeds.clear()
            fight.tell("lesson", player, player.at, name=lesson.name)
        elif supply and Mode.FALL <= player.mode <= Mode.HOVER and player.at[1] > LOWEST_M:
            _supply(fight, player, lesson)
    if supply:
        for enemy in list(fight.sky.enemies.values()):
            if not any(_wanted(enemy, player) for player in fight.players.values()):
                del fight.sky.enemies[enemy.id]


def _wanted(enemy: Enemy, player: Player) -> bool:
    """One left over from an earlier lesson would keep the lock, and with it the camera, off the new one."""
    if math.dist(enemy.at, player.at) > _FORGOTTEN_M:
        return False
    needed = player.lesson < len(LESSONS) and enemy.kind in LESSONS[player.lesson].enemies
    return needed or (enemy.seat == player.seat and enemy.act in (Act.HELD, Act.HURLED))


def _supply(fight: Fight, player: Player, lesson: Lesson) -> None:
    at = player.at
    at_hand = [
        enemy.kind
        for enemy in fight.sky.enemies.values()
        if enemy.id == player.target or (math.dist(enemy.at, at) < _WITHIN_M and enemy.at[1] < at[1] + 5)
    ]
    for index, kind in enumerate(lesson.enemies):
        if kind in at_hand:
            at_hand.remove(kind)
        elif fight.sky.room_for(1):
            x, y, z = moved(at, ahead(float(player.body["yaw"]) + 1.7 * index), 11)
            fight.sky.hatch(kind, (x, y - _BELOW_M - 2 * index, z), fight.settings.combat).peaceful = True
