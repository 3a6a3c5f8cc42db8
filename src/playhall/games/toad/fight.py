"""Damage both ways, and what it scores."""

import math
from collections.abc import Callable, Mapping
from typing import Any, Final

from playhall.games.toad.enemy import Act, Enemy, Prey, ticks
from playhall.games.toad.heron import beak
from playhall.games.toad.motion.modes import Mode
from playhall.games.toad.player import Player
from playhall.games.toad.settings import Blow, Settings
from playhall.games.toad.sky import Sky
from playhall.kit.game import Json
from playhall.world.level_file import Vec

EXPOSED: Final = frozenset({Mode.FALL, Mode.DIVE, Mode.HOVER, Mode.LASH})
"""A charge hurts a frog in these modes alone: every quick move is also a dodge."""
HUNTED: Final = EXPOSED | {Mode.DASH, Mode.LUNGE, Mode.BOUNCE, Mode.REEL, Mode.SLAM}
FROG_RADIUS_M: Final = 0.6
BEAK_RADIUS_M: Final = 4.0


def spot(at: Vec) -> list[float]:
    """To the centimetre."""
    return [round(at[0] * 100) / 100, round(at[1] * 100) / 100, round(at[2] * 100) / 100]


class Fight:
    def __init__(
        self, settings: Settings, sky: Sky, players: Mapping[int, Player], tell: Callable[[Json], None]
    ) -> None:
        self.settings, self.sky, self.players = settings, sky, players
        self.checkpoint: Vec = (0.0, 0.0, 0.0)
        self.fallen: list[Enemy] = []
        """Those killed in this tick."""
        self._tell = tell

    def tell(self, event: str, player: Player, at: Vec, **more: Any) -> None:
        self._tell({"type": event, "seat": player.seat, "at": spot(at), **more})

    def hit(self, player: Player, enemy: Enemy, damage: int, how: Blow) -> None:
        if enemy.armour:
            self.tell("blocked", player, enemy.at, enemy=enemy.id, kind=int(enemy.kind))
            return
        enemy.health -= damage
        player.deeds[f"{how} hit"] += 1
        self.tell("hit", player, enemy.at, enemy=enemy.id, damage=damage, how=how)
        if enemy.health <= 0:
            self.kill(player, enemy, how)
        elif how != "lash" and enemy.act in (Act.WARN, Act.CHARGE):
            enemy.begin(Act.ROAM)

    def kill(self, player: Player, enemy: Enemy, how: Blow) -> None:
        del self.sky.enemies[enemy.id]
        self.fallen.append(enemy)
        if player.mode >= Mode.FALL:
            player.chain += 1
        player.kills += 1
        player.best_chain = max(player.best_chain, player.chain)
        player.health = min(self.settings.combat.health, player.health + enemy.species.heals)
        player.frog["breath_spent"] = 0
        player.deeds.update([f"{how} kill", f"{enemy.kind.name.lower()} beaten"])
        # The heron's prize is fixed: a multiplier on it would outweigh the rest of a level.
        multiplier = 1 if enemy.boss else max(1, min(player.chain, self.settings.score.chain_limit))
        weakness = how in enemy.species.weak_to
        points = enemy.species.points * multiplier * (self.settings.score.weakness_factor if weakness else 1)
        player.score += points
        self.tell(
            "kill",
            player,
            enemy.at,
            kind=int(enemy.kind),
            points=points,
            chain=player.chain,
            how=how,
            weakness=weakness,
        )

    def hurt(self, player: Player, damage: int, source: Vec, how: str) -> None:
        player.health -= damage
        self.tell("hurt", player, source, damage=damage, how=how)
        if player.health <= 0:
            player.health, player.chain = self.settings.combat.health, 0
            player.force(Mode.TUMBLE)
            player.frog["home_x"], player.frog["home_y"], player.frog["home_z"] = self.checkpoint
            self.tell("knocked_out", player, player.at)

    def step(self) -> None:
        """Move the enemies, and let those that are charging strike."""
        enemies = self.sky.enemies.values()
        attackers = [enemy for enemy in enemies if enemy.act in (Act.WARN, Act.CHARGE)]
        prey = [
            Prey(seat, player.at, player.velocity, sum(enemy.seat == seat for enemy in attackers))
            for seat, player in self.players.items()
            if player.mode in HUNTED
        ]
        self.sky.step(prey, {player.target for player in self.players.values() if player.mode >= Mode.CLING})
        for player in self.players.values():
            player.mercy_ticks = max(0, player.mercy_ticks - 1)
            if player.mercy_ticks == 0 and player.mode in EXPOSED:
                self._strike(player, [enemy for enemy in attackers if enemy.act == Act.CHARGE])

    def _strike(self, player: Player, charging: list[Enemy]) -> None:
        for enemy in charging:
            point, radius_m = (
                (beak(enemy), BEAK_RADIUS_M) if enemy.boss else (enemy.at, enemy.species.radius_m)
            )
            nearest_m = min(math.dist(point, player.at), math.dist(enemy.at, player.at))
            if nearest_m <= radius_m + FROG_RADIUS_M:
                player.mercy_ticks = ticks(self.settings.combat.mercy_s)
                self.hurt(player, enemy.species.attack.damage, enemy.at, "charge")
                return
