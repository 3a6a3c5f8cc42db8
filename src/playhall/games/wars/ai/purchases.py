"""What to build: foot soldiers to capture with, transports if it must cross water, and counters."""

from collections import Counter
from typing import Final

from playhall.games.wars.ai import fuel
from playhall.games.wars.ai.ferries import Ferries, is_ferry
from playhall.games.wars.ai.routes import FAR
from playhall.games.wars.ai.situation import Situation
from playhall.games.wars.rules.actions import Build
from playhall.games.wars.tables import UNITS, UnitType

_PRIOR: Final = {"infantry": 4000.0, "tank": 5000.0}
"""What it assumes of an enemy that it has yet to see much of."""
_MOST_FACTORIES: Final = 10
_CROWD: Final = 60
"""Beyond this many units, more only get in each other's way."""


def _base_damage(striker: UnitType, target: str) -> float:
    return min(100, striker.primary.get(target) or striker.secondary.get(target, 0)) / 100


def best_purchase(now: Situation, ferries: Ferries) -> Build | None:
    """Finds the best basket for all factories together, and buys the dearest thing in it."""
    awaited = fuel.awaited_depots(now)
    builds = [build for build in now.options.builds() if now.state.grid.tile(build.at) not in awaited]
    if not builds or len(now.army) >= _CROWD:
        return None
    shop, grid = _Shop(now, ferries), now.state.grid
    front = now.routes.to("air", now.enemies or now.wanted)
    menus: dict[int, list[tuple[int, float, Build]]] = {}
    factories = sorted({grid.tile(build.at) for build in builds}, key=lambda tile: (front[tile], tile))
    for build in builds:
        kind, tile = UNITS[build.unit_type], grid.tile(build.at)
        if tile in factories[:_MOST_FACTORIES]:
            price = now.player.price(kind)
            gain = shop.usefulness(kind, tile) - shop.saving * kind.cost
            if gain > 0:
                menus.setdefault(tile, []).append(
                    (price, gain * (1 - 0.002 * front[tile]) if kind.cost > 1000 else gain, build)
                )
    baskets: dict[int, tuple[float, tuple[Build, ...]]] = {0: (0.0, ())}
    for menu in menus.values():
        for spent, (total, basket) in list(baskets.items()):
            for price, gain, build in menu:
                repeats = sum(other.unit_type == build.unit_type for other in basket)
                more = total + gain * (0.0 if is_ferry(UNITS[build.unit_type]) else 0.85) ** repeats
                if spent + price <= now.player.funds and more > baskets.get(spent + price, (0.0, ()))[0]:
                    baskets[spent + price] = (more, (*basket, build))
    best = max(baskets.values(), key=lambda entry: entry[0])[1]
    return max(best, key=lambda build: UNITS[build.unit_type].cost, default=None)


class _Shop:
    def __init__(self, now: Situation, ferries: Ferries) -> None:
        self._now, self._ferries = now, ferries
        self._own = Counter(unit.kind.id for unit in now.player.all_units())
        self._foes: dict[str, float] = dict(_PRIOR)
        for enemy in now.enemies.values():
            self._foes[enemy.kind.id] = self._foes.get(enemy.kind.id, 0) + now.worth(enemy)
        self._needs = {name: worth * self._unanswered(name, worth) for name, worth in self._foes.items()}
        self._merits: dict[str, float] = {}
        # Savings that are never spent are worth nothing.
        self.saving = now.style.saving * min(1.0, 2 * now.state.income(now.player) / max(1, now.player.funds))

    def _unanswered(self, name: str, worth: float) -> float:
        """Near 1 for enemies that nothing in its army hurts, and lower the more of it does."""
        answers = sum(
            self._now.worth(unit) * max(0, _base_damage(unit.kind, name) - 0.3) for unit in self._now.army
        )
        return (worth + 1000) / (worth + 1000 + 2 * answers)

    def usefulness(self, kind: UnitType, factory: int) -> float:
        now, ferries = self._now, self._ferries
        if is_ferry(kind):
            return self._ferry(kind, factory)
        stranded = kind.domain == "ground" and now.routes.regions("foot")[factory] not in ferries.fronts
        queue = len(ferries.passengers) if stranded else 0
        if kind.id == "infantry":
            short = now.style.foot_share * (self._own.total() + 6) > self._own["infantry"] + self._own["mech"]
            return kind.cost * (4.0 if short else 1.6) / (1 + max(0, queue - 2))
        if kind.id not in self._merits:
            self._merits[kind.id] = self._merit(kind) + now.blur() / 5000
        if stranded:
            lifted = any(kind.id in ferry.kind.carries for ferry in ferries.fleet)
            return kind.cost * self._merits[kind.id] * (0.9 if lifted else 0.3) / (1 + max(0, queue - 3))
        return kind.cost * self._merits[kind.id] * self._access(kind, factory)

    def _merit(self, kind: UnitType) -> float:
        """About 1 for a sound buy."""
        style = self._now.style
        taste = style.taste.get(kind.id, 0)
        if not taste:
            return 0.0
        offence = sum(need * _base_damage(kind, name) for name, need in self._needs.items()) / sum(
            self._needs.values()
        )
        frailty = sum(worth * _base_damage(UNITS[name], kind.id) for name, worth in self._foes.items()) / sum(
            self._foes.values()
        )
        fit = 0.45 + 1.2 * offence - 0.5 * frailty * (0.5 if kind.indirect else 1)
        guns = sum(count for name, count in self._own.items() if UNITS[name].indirect)
        unscreened = kind.indirect and 4 * (guns + 1) > self._own.total()
        return taste * (style.countering * fit + (1 - style.countering) * 0.9) * (0.7 if unscreened else 1)

    def _access(self, kind: UnitType, factory: int) -> float:
        """Less for a unit that could not get from there to anything that it can hit."""
        now = self._now
        if kind.domain == "air":
            return 1.0
        targets = [tile for tile, enemy in now.enemies.items() if _base_damage(kind, enemy.kind.id) > 0.3]
        if kind.domain == "ground":
            return 1.0 if now.routes.to(kind.move_type, targets + now.wanted)[factory] < FAR else 0.0
        waters, span = now.routes.regions(kind.move_type), kind.range or (1, 1)
        in_range = [
            t for t in targets if any(waters[at] == waters[factory] for at in now.state.grid.ring(t, *span))
        ]
        return min(1.0, 0.2 + len(in_range) / max(3, len(now.enemies)))

    def _ferry(self, kind: UnitType, factory: int) -> float:
        ferries = self._ferries
        if not ferries.overseas or not ferries.serves(kind, factory):
            return 0.0
        riders = [unit for unit in ferries.passengers if unit.kind.id in kind.carries]
        room = sum(ferry.kind.capacity for ferry in ferries.fleet)
        if (
            kind.id == "lander"
            and not self._own[kind.id]
            and sum(not unit.kind.captures for unit in riders) > 1
        ):
            return 2.0 * kind.cost
        first = not room and self._own.total() > 2 and len(ferries.overseas) > 2
        wanted = first or (len(riders) > room and room < min(6, len(ferries.overseas)))
        return kind.cost * 0.6 + 5000 * min(2, kind.capacity) if wanted else 0.0
