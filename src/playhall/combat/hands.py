"""The guns that someone carries: drawing, reloading and the trigger."""

from dataclasses import dataclass
from typing import Final

from playhall.combat.weapons import Weapon, ticks
from playhall.world.command import FIRE, RELOAD

_EARLY_PULL_TICKS: Final = 7
"""A click this soon before the gun is ready still fires it."""


@dataclass(slots=True)
class Gun:
    name: str
    weapon: Weapon
    ammo: int
    """All its rounds, loaded or not."""
    loaded: int

    @classmethod
    def full(cls, name: str, weapon: Weapon) -> "Gun":
        return cls(name, weapon, weapon.ammo, min(weapon.magazine, weapon.ammo))

    def refill(self, rounds: int | None = None) -> int:
        """Add rounds, by default all that fit. Returns how many were taken."""
        room = self.weapon.ammo - self.ammo
        taken = room if rounds is None else min(room, rounds)
        self.ammo += taken
        return taken


@dataclass(slots=True)
class Hands:
    """Its timers count commands, so the hall's command budget bounds the rate of fire too."""

    guns: list[Gun]
    slot: int = 0
    wait_ticks: int = 0
    reload_ticks: int = 0
    pull_ticks: int = 0
    held: bool = False

    @property
    def gun(self) -> Gun:
        return self.guns[self.slot]

    def step(self, buttons: int, slot: int) -> Gun | None:
        """Take one command, and return the gun if it fires."""
        held = buttons & FIRE != 0
        if held and not self.held:
            self.pull_ticks = _EARLY_PULL_TICKS
        elif self.pull_ticks:
            self.pull_ticks -= 1
        self.held = held
        if self.wait_ticks:
            self.wait_ticks -= 1
        if slot != self.slot and slot < len(self.guns):
            self.slot, self.reload_ticks = slot, 0
            self.wait_ticks = max(self.wait_ticks, ticks(self.gun.weapon.draw_s))
        gun = self.guns[self.slot]
        weapon = gun.weapon
        if self.reload_ticks:
            self.reload_ticks -= 1
            if self.reload_ticks:
                return None
            gun.loaded = min(weapon.magazine, gun.ammo)
        elif (buttons & RELOAD or not gun.loaded) and gun.loaded < min(weapon.magazine, gun.ammo):
            self.reload_ticks = max(1, ticks(weapon.reload_s))
            return None
        pulled = self.pull_ticks or (held and weapon.automatic)
        if not pulled or self.wait_ticks or not (gun.loaded if weapon.magazine else gun.ammo):
            return None
        gun.ammo, gun.loaded = gun.ammo - 1, max(0, gun.loaded - 1)
        self.wait_ticks, self.pull_ticks = max(1, ticks(weapon.interval_s)), 0
        return gun
