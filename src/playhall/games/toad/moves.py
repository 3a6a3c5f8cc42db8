"""What a frog's moves do to enemies. The controller has already moved it; this reads the change of mode."""

import math
from typing import Final, NamedTuple

from playhall.games.toad.enemy import Act, Enemy, ticks
from playhall.games.toad.fight import Fight
from playhall.games.toad.heron import weak_point
from playhall.games.toad.motion.modes import Button, Grip, Mode
from playhall.games.toad.motion.state import Command
from playhall.games.toad.player import Player
from playhall.games.toad.space import ahead, aimed, moved
from playhall.world.command import ANGLE_UNIT_RAD
from playhall.world.motion import TICK_S

RAM_REACH_M: Final = 2.5
SWING_RADIUS_M: Final = 4.5
FULL_SWING_S: Final = 1.2
"""A wasp swung for this long bursts over the whole of `hurl_blast_m`; one hurled at once, over half."""
HURL_LIMIT_S: Final = 1.3


class Before(NamedTuple):
    """A frog just before a command."""

    mode: Mode
    ticks: int
    target: int
    buttons: int

    @classmethod
    def of(cls, player: Player) -> "Before":
        return cls(player.mode, int(player.frog["ticks"]), player.target, int(player.body["buttons"]))


def resolve(fight: Fight, player: Player, before: Before, command: Command, grip_seen: Grip) -> None:
    combat, mode = fight.settings.combat, player.mode
    player.attack_wait_ticks = max(0, player.attack_wait_ticks - 1)
    enemy = fight.sky.enemies.get(player.target or before.target)
    if mode != before.mode:
        _change(fight, player, before, command, grip_seen)
    if enemy is None or enemy.id not in fight.sky.enemies:
        return
    if mode == Mode.LASH and player.attack_wait_ticks == 0:
        player.attack_wait_ticks = ticks(combat.lash_every_s)
        fight.hit(player, enemy, combat.lash_damage, "lash")
    elif mode == Mode.CLING and command.buttons & ~before.buttons & Button.TONGUE and enemy.armour:
        _pull(fight, player, enemy)
    elif mode == Mode.CLIMB and command.buttons & (Button.LASH | Button.TONGUE) == Button.LASH:
        _strike(fight, player, enemy)


def _change(fight: Fight, player: Player, before: Before, command: Command, grip_seen: Grip) -> None:
    combat, mode = fight.settings.combat, player.mode
    enemy = fight.sky.enemies.get(player.target if before.mode < Mode.RIDE else before.target)
    if mode in (Mode.RIDE, Mode.SWING):
        # It was seen free a moment ago, but another frog may have been quicker.
        if enemy is None or enemy.grip == Grip.ABSENT:
            player.force(Mode.BOUNCE, fight.settings.motion.let_go_mps)
        else:
            enemy.begin(Act.HELD, player.seat)
            enemy.phase, player.rammed = float(player.body["yaw"]), []
    elif mode == Mode.CLING:
        player.pulled_beat = 0
    elif mode != Mode.BOUNCE or enemy is None:
        return
    elif before.mode == Mode.RIDE:
        fight.kill(player, enemy, "kick off")
    elif before.mode == Mode.SWING and before.ticks >= ticks(fight.settings.motion.swing_limit_s):
        enemy.begin(Act.ROAM)
        fight.hurt(player, combat.sting_damage, enemy.at, "sting")
    elif before.mode == Mode.SWING:
        _hurl(fight, player, enemy, command)
    elif before.mode == Mode.CLIMB:
        if grip_seen == Grip.BUCKING and not command.buttons & Button.TONGUE:
            fight.hurt(player, combat.thrown_damage, enemy.at, "thrown")
    elif before.mode == Mode.SLAM:
        fight.hit(player, enemy, combat.slam_damage, "slam")
    elif before.mode == Mode.REEL or before.mode == Mode.LUNGE:
        lunged = before.mode == Mode.LUNGE
        fight.hit(
            player,
            enemy,
            combat.lunge_damage if lunged else combat.kick_damage,
            "lunge" if lunged else "kick",
        )


def _pull(fight: Fight, player: Player, beetle: Enemy) -> None:
    """One try a beat, timed by the frog's own ticks so that lag does not move the beat."""
    combat = fight.settings.combat
    beat, margin = ticks(combat.pull_beat_s), ticks(combat.pull_window_s) / 2
    now = int(player.frog["ticks"])
    number = math.ceil((now - margin) / beat)
    if number <= player.pulled_beat:
        return
    player.pulled_beat = number
    if now < number * beat - margin:
        fight.hurt(player, combat.pinch_damage, beetle.at, "pinch")
        return
    beetle.armour -= 1
    fight.tell("pull" if beetle.armour else "shell", player, beetle.at, enemy=beetle.id)


def _strike(fight: Fight, player: Player, heron: Enemy) -> None:
    combat = fight.settings.combat
    perch = float(player.frog["grip_x"]), float(player.frog["grip_z"])
    if player.attack_wait_ticks or math.dist(perch, weak_point(heron)) > combat.strike_reach_m:
        return
    player.attack_wait_ticks = ticks(combat.strike_every_s)
    heron.health -= 1
    fight.tell("strike", player, player.at, enemy=heron.id)
    if heron.health > 0:
        return
    heron.armour, heron.health = heron.armour - 1, combat.strikes_per_weak_point
    player.score += fight.settings.score.weak_point
    fight.tell("weak_point", player, player.at, points=fight.settings.score.weak_point)
    if heron.armour == 0:
        fight.kill(player, heron, "strike")
    elif heron.act == Act.ROAM:
        heron.begin(Act.BRACE)


def _hurl(fight: Fight, player: Player, wasp: Enemy, command: Command) -> None:
    """It flies at the enemy that is nearest to a point some way along the stick, or ahead of the camera."""
    combat = fight.settings.combat
    aim = ahead(command.yaw * ANGLE_UNIT_RAD + math.atan2(-command.right, command.forward))
    mark = moved(player.at, aim, 15)
    others = [
        enemy
        for enemy in fight.sky.enemies.values()
        if not enemy.armour
        and enemy.grip != Grip.ABSENT
        and math.dist(enemy.at, player.at) <= combat.hurl_seek_m
    ]
    quarry = min(others, key=lambda enemy: math.dist(enemy.at, mark), default=None)
    wasp.blast_m = combat.hurl_blast_m * (1 + min(1, wasp.act_ticks / ticks(FULL_SWING_S))) / 2
    wasp.begin(Act.HURLED, player.seat)
    wasp.quarry, wasp.velocity = quarry.id if quarry else 0, moved((0, 0, 0), aim, combat.hurl_mps)
    fight.tell("hurl", player, wasp.at)


def carry(fight: Fight) -> None:
    """Once a tick: move the enemies that frogs hold or have hurled."""
    for enemy in list(fight.sky.enemies.values()):
        if enemy.act not in (Act.HELD, Act.HURLED) or enemy.id not in fight.sky.enemies:
            continue
        player = fight.players.get(-1 if enemy.seat is None else enemy.seat)
        if player and enemy.act == Act.HURLED:
            _missile(fight, player, enemy)
        elif player and player.target == enemy.id and player.mode == Mode.RIDE:
            _mount(fight, player, enemy)
        elif player and player.target == enemy.id and player.mode == Mode.SWING:
            enemy.phase += 10 * TICK_S
            enemy.at = moved(player.at, ahead(enemy.phase), SWING_RADIUS_M)
        else:
            enemy.begin(Act.ROAM)


def _mount(fight: Fight, player: Player, dragonfly: Enemy) -> None:
    dragonfly.at, dragonfly.yaw = moved(player.at, (0, -1, 0), 0.9), float(player.body["yaw"])
    for enemy in list(fight.sky.enemies.values()):
        close = math.dist(enemy.at, dragonfly.at) <= enemy.species.radius_m + RAM_REACH_M
        if close and enemy.grip != Grip.ABSENT and enemy.id not in player.rammed:
            player.rammed.append(enemy.id)
            fight.hit(player, enemy, fight.settings.combat.ram_damage, "ram")


def _missile(fight: Fight, player: Player, wasp: Enemy) -> None:
    combat, quarry = fight.settings.combat, fight.sky.enemies.get(wasp.quarry)
    if quarry:
        wasp.velocity = aimed(wasp.at, quarry.at, combat.hurl_mps)
    arrived = quarry and math.dist(wasp.at, quarry.at) <= quarry.species.radius_m + wasp.species.radius_m
    if not (arrived or wasp.lasted(HURL_LIMIT_S)):
        return
    fight.tell("blast", player, wasp.at, radius_m=round(wasp.blast_m, 1))
    fight.kill(player, wasp, "hurl")
    for enemy in list(fight.sky.enemies.values()):
        within = math.dist(enemy.at, wasp.at) <= wasp.blast_m + enemy.species.radius_m
        if (within or (arrived and enemy is quarry)) and enemy.grip != Grip.ABSENT:
            fight.hit(player, enemy, combat.hurl_damage, "hurl")
