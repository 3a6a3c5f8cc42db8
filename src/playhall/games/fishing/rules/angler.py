"""One entrant's part in one contest. Nothing here outlives it."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from playhall.games.fishing.rules.combo import Combo

LinePhase: TypeAlias = Literal["flying", "waiting", "approach", "bite"]


class Line(Struct):
    x: float
    z: float
    since: int
    """The tick at which `phase` began."""
    phase: LinePhase = "flying"
    fish_at: int = 0
    bite_at: int = 0
    """Secret until it comes."""
    bubbly: bool = False


class Angler(Struct):
    seat: int
    name: str
    items: list[str | None]
    """By slot, so that using one item never moves another to a different key."""
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    seen: int = 0
    """The tick that this player says they were looking at when they gave their last command."""
    held: int = 0
    """The buttons of their last command."""
    line: Line | None = None
    ready_at: int = 0
    next_cast: tuple[float, float] | None = None
    """Where the line goes as soon as the rod is ready."""
    tenths: int = 0
    catches: int = 0
    rares: int = 0
    combo: Combo = field(default_factory=Combo)
    lucky: bool = False
    luck_until: int = 0
    blind_until: int = 0
    frozen_until: int = 0
    immune_until: int = 0
