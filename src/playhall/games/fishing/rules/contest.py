"""The state of one running contest. `rod` and `items` hold the rules that change it."""

from typing import Any

from msgspec import Struct

from playhall.games.fishing.rules.angler import Angler
from playhall.games.fishing.rules.bubbles import Bubbles
from playhall.games.fishing.rules.lake import Lake
from playhall.games.fishing.rules.scoring import places
from playhall.games.fishing.rules.venue import Venue
from playhall.games.fishing.settings import Settings, ticks
from playhall.kit import OMNISCIENT, Dice, Event


class Buoy(Struct, frozen=True):
    """A Trap Float or a Fish Beacon."""

    owner: int
    x: float
    z: float
    until: int


class Ball(Struct):
    """A Freeze Ball in flight, level with the ground."""

    owner: int
    x: float
    z: float
    dx: float
    dz: float
    since: int
    flown_m: float = 0.0


class Contest:
    def __init__(
        self, settings: Settings, lake: Lake, venue: Venue, dice: Dice, tick: int, length_ticks: int
    ) -> None:
        self.settings, self.lake, self.venue, self.dice = settings, lake, venue, dice
        self.tick = tick
        self.until = tick + length_ticks
        self.anglers: dict[int, Angler] = {}
        self.bubbles = Bubbles(settings.bubbles, lake.water_in(venue.area), dice.fork("bubbles"), tick)
        self.traps: list[Buoy] = []
        self.beacons: list[Buoy] = []
        self.balls: list[Ball] = []
        self.events: list[Event] = []
        golden = settings.golden_time
        golden_ticks = min(ticks(golden.duration_seconds), length_ticks) if golden.enabled else 0
        golden_from = tick + 1 + dice.between(0, length_ticks - golden_ticks)
        self.golden = range(golden_from, golden_from + golden_ticks)
        """The ticks of Golden Time, which are secret until it begins."""
        self._baited: set[str] = set()

    def enter(self, seat: int, name: str) -> Angler:
        """Someone who left and comes back starts from nothing, and gets no second Lucky Bait."""
        items: list[str | None] = [None] * self.settings.items.slots
        if self.settings.items.lucky_bait.at_start and name not in self._baited:
            items[0] = "lucky-bait"
        self._baited.add(name)
        self.anglers[seat] = Angler(seat, name, items, seen=self.tick)
        return self.anglers[seat]

    def withdraw(self, seat: int) -> None:
        del self.anglers[seat]
        self.traps = [trap for trap in self.traps if trap.owner != seat]
        self.balls = [ball for ball in self.balls if ball.owner != seat]

    def places(self) -> dict[int, int]:
        return places({seat: angler.tenths for seat, angler in self.anglers.items()})

    def announce(self, kind: str, **data: Any) -> None:
        self.events.append(Event({"type": kind, **data}))

    def confide(self, angler: Angler, kind: str, **data: Any) -> None:
        viewers = frozenset((angler.seat, OMNISCIENT))
        self.events.append(Event({"type": kind, "seat": angler.seat, **data}, viewers))

    def afflict(self, victim: Angler, by: int, item: str, lasting_s: float = 0.0) -> None:
        """Tell a victim who did it, and shield them until a while after it has worn off."""
        victim.immune_until = self.tick + ticks(lasting_s + self.settings.items.immunity_seconds)
        self.announce("hit", seat=victim.seat, by=by, item=item)

    def is_immune(self, angler: Angler) -> bool:
        return self.tick < angler.immune_until
