"""What a kind of gun does."""

from pathlib import Path
from typing import Annotated, Final, TypeAlias

from msgspec import Meta, Struct

from playhall.kit.settings import load_data
from playhall.kit.tick import TICKS_PER_S

Figure: TypeAlias = Annotated[float, Meta(ge=0, le=100_000)]
Share: TypeAlias = Annotated[float, Meta(ge=0, le=1)]


class Weapon(Struct, frozen=True, rename="kebab"):
    damage: Figure
    interval_s: Annotated[float, Meta(gt=0, le=60)]
    ammo: Annotated[int, Meta(ge=1, le=9999)]
    """The most rounds that can be carried, the magazine's included."""
    magazine: Annotated[int, Meta(ge=0, le=9999)] = 0
    """0 for a gun that is never reloaded."""
    reload_s: Figure = 0.0
    draw_s: Figure = 0.3
    automatic: bool = False
    head_scale: Figure = 2.0
    spread_deg: Annotated[float, Meta(ge=0, le=45)] = 0.0
    """The half-angle of the cone, from the hip."""
    aimed_spread: Share = 0.25
    range_m: Figure = 250.0
    falloff_m: tuple[Figure, Figure] = (250.0, 250.0)
    """Damage is whole up to the first distance, and falls to `far_share` of it at the second."""
    far_share: Share = 0.6
    projectile_m_s: Figure = 0.0
    """0 for a shot that lands at once."""
    gravity_m_s2: Figure = 12.0
    blast_m: Figure = 0.0

    def damage_at(self, distance_m: float, head: bool = False) -> float:
        near, far = self.falloff_m
        faded = (
            0.0 if distance_m <= near else 1.0 if distance_m >= far else (distance_m - near) / (far - near)
        )
        return self.damage * (1 - faded * (1 - self.far_share)) * (self.head_scale if head else 1.0)


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_S)


WEAPONS: Final = load_data(Path(__file__).with_name("weapons.yaml"), dict[str, Weapon])
