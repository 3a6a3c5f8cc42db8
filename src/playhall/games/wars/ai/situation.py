"""What the computer makes of a position before it weighs any move: worth, danger and who covers whom."""

from collections import defaultdict
from functools import cached_property, lru_cache
from typing import Final

from playhall.games.wars.ai.routes import Routes
from playhall.games.wars.ai.style import Style
from playhall.games.wars.rules.capture import can_capture
from playhall.games.wars.rules.damage import Side, firing_range, side_of
from playhall.games.wars.rules.legal import Options
from playhall.games.wars.rules.reach import Reach, reach_of
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.tables import CONSTANTS, shown
from playhall.kit.dice import Dice

_PROPERTY_WEIGHTS: Final = {"base": 2.5, "airport": 1.5, "com_tower": 1.2, "hq": 12.0}
_NEARLY_CHARGED: Final = 0.75
_SIDES_OPEN: Final = 3
_MOST_REACHES: Final = 3000


@lru_cache(maxsize=4)
def _reaches(size: tuple[int, int], ground: bytes) -> dict[tuple[int, int, int], Reach]:
    """Each action starts from a new state. A search checks its own blockers, so it can outlive one."""
    return {}


class Situation:
    def __init__(self, state: State, style: Style, dice: Dice) -> None:
        self.state, self.style, self.dice = state, style, dice
        self.routes = Routes(state)
        state.reaches = _reaches(self.routes.size, self.routes.ground)
        if len(state.reaches) > _MOST_REACHES:
            state.reaches.clear()
        self.options = Options(state)
        self.player = self.options.player
        self.enemies = dict(sorted(self.options.enemies.items()))
        self.army = [unit for _, unit in sorted(self.player.units.items())]
        self.ready = [unit for unit in self.army if not unit.waited]
        self._sides: dict[Unit, Side] = {}
        self._punches: dict[tuple[Unit, str], float] = {}

    def blur(self) -> float:
        return self.style.noise * self.dice.random()

    def price(self, unit: Unit) -> float:
        """Of the unit at full health, with what it carries."""
        own = unit.kind.cost + (self.style.foot_worth if unit.kind.captures else 0)
        return own + sum(map(self.worth, unit.cargo)) if unit.cargo else own

    def worth(self, unit: Unit) -> float:
        return self.price(unit) * unit.hp / 100

    def property_worth(self, tile: int) -> float:
        """One that changes sides counts for more than a neutral one."""
        site = self.state.sites[tile]
        kind = site.kind
        if site.owner is not None and kind == "lab" and not self.state.players[site.owner].kinds["hq"]:
            kind = "hq"
        return self.style.property_worth * _PROPERTY_WEIGHTS.get(kind, 1) * (1 if site.owner is None else 1.5)

    def capturing(self, unit: Unit) -> bool:
        ground = self.state.ground[unit.tile]
        return ground.capturable and self.state.sites[unit.tile].points < CONSTANTS.capture_points

    @cached_property
    def wanted(self) -> list[int]:
        return [tile for tile in self.state.sites if can_capture(self.state, self.player.team, tile)]

    def side(self, unit: Unit) -> Side:
        if unit not in self._sides:
            self._sides[unit] = side_of(self.state, unit, unit.tile)
        return self._sides[unit]

    def punch(self, striker: Unit, target: str) -> float:
        """The damage that it would do now, with average luck, to a unit of that type without cover."""
        found = self._punches.get((striker, target))
        if found is None:
            side = self.side(striker)
            weapon = side.weapon(target)
            luck = (side.stats.luck_good - side.stats.luck_bad) / 2
            found = (weapon[0] * side.attack / 100 + luck) * shown(striker.hp) / 10 if weapon else 0.0
            self._punches[striker, target] = found
        return found

    def strike_zone(self, unit: Unit, blockers: frozenset[int]) -> frozenset[int]:
        span = firing_range(self.state, unit)
        if span is None:
            return frozenset()
        if unit.kind.indirect:
            return frozenset(self.state.grid.ring(unit.tile, *span))
        return reach_of(self.state, unit, blockers).fringe

    @cached_property
    def threats(self) -> dict[int, list[tuple[Unit, float]]]:
        """By tile: the enemies that could strike it next turn, each with the chance that it is free to."""
        friends = frozenset(self.options.friends)
        committed = {unit.tile: unit for unit in self.army if unit.waited}
        found: dict[int, list[tuple[Unit, float]]] = defaultdict(list)
        for enemy in self.enemies.values():
            zone = self.strike_zone(enemy, friends)
            lures = sum(
                self.punch(enemy, committed[tile].kind.id) > 30 for tile in zone.intersection(committed)
            )
            entry = (enemy, (0.3 if self.capturing(enemy) else 1) / (1 + 0.5 * lures))
            for tile in zone:
                found[tile].append(entry)
        return found

    @cached_property
    def raided(self) -> dict[int, float]:
        """Own properties that an enemy foot soldier could get to next turn, and the share at stake."""
        found: dict[int, float] = {}
        friends = frozenset(self.options.friends)
        for enemy in self.enemies.values():
            if enemy.kind.captures:
                for tile in self.player.tiles & reach_of(self.state, enemy, friends).fringe:
                    found.setdefault(tile, 0.3 if self.state.ground[tile].id == "hq" else 0.05)
        return found | dict.fromkeys(self.open_to_a_swoop, 1.0)

    @cached_property
    def open_to_a_swoop(self) -> list[int]:
        """Own HQs that a super power, ready or nearly, would let a soldier take in one turn."""
        state, found = self.state, []
        homes = [tile for tile in self.player.tiles if state.ground[tile].id == "hq"]
        for enemy in state.players:
            co, power = enemy.co, enemy.co.commander.scop
            charged = power.stats.instant_capture and co.meter >= _NEARLY_CHARGED * co.price(power)
            if charged and enemy.team != self.player.team and not enemy.out:
                soldiers = [unit for unit in enemy.units.values() if unit.kind.captures]
                found += [
                    home
                    for home in homes
                    if state.rules.fog
                    or any(
                        self.routes.to(unit.kind.move_type, (home,))[unit.tile]
                        <= unit.kind.move + power.stats.move[unit.kind.id]
                        for unit in soldiers
                    )
                ]
        return found

    @cached_property
    def lead(self) -> float:
        """Its army over the enemies' in sight, from 1 to 3. In fog it takes a third of theirs as unseen."""
        ours = sum(map(self.worth, self.army)) + 5000
        theirs = sum(map(self.worth, self.enemies.values())) * (1.5 if self.state.rules.fog else 1) + 5000
        return min(3.0, max(1.0, ours / theirs))

    def danger(self, unit: Unit, tile: int, hp: float, struck: Unit | None = None, left: float = 1) -> float:
        """The weighted loss that it risks there. The enemy `struck` keeps the share `left` of its HP."""
        if not self.style.caution or tile not in self.threats:
            return 0.0
        side, kind = self.side(unit), unit.kind
        stars = 0 if kind.domain == "air" else self.state.ground[tile].stars
        exposure = max(0, 200 - side.defense - stars * hp / 10) / 100
        blows, shells = [], 0.0
        for enemy, free in self.threats[tile]:
            if not self.side(enemy).can_hit(side):
                continue
            damage = self.punch(enemy, kind.id) * exposure * (left if enemy is struck else 1)
            if enemy.kind.indirect:
                shells += damage * free
            elif damage:
                reply = (
                    0 if kind.indirect else self.punch(unit, enemy.kind.id) * max(0, hp - damage) / unit.hp
                )
                blows.append(max(0, damage - 0.8 * reply * enemy.kind.cost / self.price(unit)) * free)
        blows.sort()
        # The stronger side must trade to win, but guns and transports have nothing to trade.
        caution = self.style.caution / (1 if kind.indirect or kind.range is None else self.lead**2)
        return min(hp, shells + sum(blows[-_SIDES_OPEN:])) * self.price(unit) / 100 * caution

    def footing(self, unit: Unit, tile: int) -> float:
        """What standing there is worth in itself: cover, repairs, guarding a property, blocking a factory."""
        terrain = self.state.ground[tile]
        score = 0.0 if unit.kind.domain == "air" else 10.0 * terrain.stars
        if tile in self.player.tiles:
            if terrain.id in ("base", "airport", "port"):
                score -= self.style.property_worth * (1 if terrain.id == "base" else 0.3)
            if terrain.repairs == unit.kind.domain:
                score += min(20, 100 - unit.hp) * unit.kind.cost / 400
            if tile in self.raided:
                score += self.property_worth(tile) * self.raided[tile]
        elif terrain.capturable and not unit.kind.captures and tile in self._within_capture:
            score -= self.property_worth(tile) * 0.3
        return score

    @cached_property
    def _within_capture(self) -> set[int]:
        """Properties that own foot soldiers are about to want, and that others should keep clear of."""
        near = [self.state.grid.ring(unit.tile, 0, 4) for unit in self.army if unit.kind.captures]
        return set().union(*near).intersection(self.wanted)
