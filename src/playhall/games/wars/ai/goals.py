"""Where each unit is heading."""

from functools import cached_property
from typing import Final

from playhall.games.wars.ai import fuel
from playhall.games.wars.ai.routes import FAR
from playhall.games.wars.ai.situation import Situation
from playhall.games.wars.rules.fight import can_fire_at
from playhall.games.wars.rules.state import Unit
from playhall.games.wars.tables import CONSTANTS

_CANDIDATES: Final = 8
_MOST_TILES_TO_MEASURE: Final = 1600
_DECISIVE_LEAD: Final = 2
_ALARM_DISTANCE: Final = 4
_RALLY_DISTANCE: Final = 12


class Goals:
    def __init__(self, now: Situation) -> None:
        self._now = now

    def field(self, unit: Unit) -> list[int] | None:
        """Distances to the first of its aims that it can get to. None if it can get to none."""
        for aim in (self._defence, self._repairs, self._claim, self._prey, self._conquest, self._seams):
            if goals := aim(unit):
                field = self._now.routes.to(unit.kind.move_type, goals)
                if field[unit.tile] < FAR:
                    return field
        return None

    def needs_care(self, unit: Unit) -> bool:
        kind, now = unit.kind, self._now
        if kind.captures:
            return unit.hp <= now.style.retreat_hp and not now.capturing(unit)
        dry = (
            kind.ammo > 0
            and not unit.ammo
            and not (kind.secondary and kind.domain == "ground" and unit.hp > 70)
        )
        mending = unit.tile in now.player.tiles and now.state.ground[unit.tile].repairs == kind.domain
        return dry or fuel.is_thirsty(now, unit) or unit.hp <= now.style.retreat_hp * (2 if mending else 1)

    def _repairs(self, unit: Unit) -> list[int]:
        if not self.needs_care(unit):
            return []
        now, state = self._now, self._now.state
        depots = [tile for tile in fuel.depots(now, unit) if state.ground[tile].id != "base"]
        if unit.kind.domain != "ground" and fuel.is_thirsty(now, unit):
            return depots
        return [tile for tile in depots if state.occupants[tile] in (None, unit)]

    @cached_property
    def besiegers(self) -> list[Unit]:
        """Enemy foot soldiers close to an own HQ."""
        now, grid = self._now, self._now.state.grid
        homes = [tile for tile in now.player.tiles if now.state.ground[tile].id == "hq"]
        return [
            enemy
            for enemy in now.enemies.values()
            if enemy.kind.captures
            and any(grid.distance(enemy.tile, home) <= _ALARM_DISTANCE for home in homes)
        ]

    def _defence(self, unit: Unit) -> list[int]:
        now, distance = self._now, self._now.state.grid.distance
        for home in now.open_to_a_swoop:
            if unit is min(now.army, key=lambda guard: distance(guard.tile, home)):
                return [home]
        return [
            enemy.tile
            for enemy in self.besiegers
            if can_fire_at(unit, enemy.kind)
            and distance(unit.tile, enemy.tile) <= min(_RALLY_DISTANCE, 2 * unit.kind.move)
        ]

    @cached_property
    def claims(self) -> dict[Unit, int]:
        """A property for each foot soldier: the pairs that are soonest and richest are matched first."""
        now = self._now
        state, distance = now.state, now.state.grid.distance
        regions = now.routes.regions("foot")
        measured = len(regions) <= _MOST_TILES_TO_MEASURE
        soldiers = [unit for unit in now.army if unit.kind.captures and not self.needs_care(unit)]
        claims = {unit: unit.tile for unit in soldiers if now.capturing(unit)}
        taken = {
            tile
            for tile in now.wanted
            if tile in now.options.friends and state.sites[tile].points < CONSTANTS.capture_points
        }
        head_starts = {
            tile: min(2.0, now.property_worth(tile) / now.style.property_worth - 1)
            - (0 if state.sites[tile].owner is None else 2.5)
            for tile in now.wanted
            if tile not in taken
        }
        # Well ahead, it marches on the HQ rather than mop up.
        prizes = [
            tile for tile in head_starts if state.ground[tile].id == "hq" and now.lead >= _DECISIVE_LEAD
        ]
        head_starts |= dict.fromkeys(prizes, 3.0)
        pairs = []
        for index, unit in enumerate(soldiers):
            if unit not in claims:
                near = sorted(
                    (distance(unit.tile, t), t) for t in head_starts if regions[t] == regions[unit.tile]
                )
                for steps, tile in near[:_CANDIDATES] + [
                    far for far in near[_CANDIDATES:] if far[1] in prizes
                ]:
                    cost = now.routes.to("foot", (tile,))[unit.tile] if measured else steps
                    turns = -(-cost // unit.kind.move) + cost / 100 + (100 - unit.hp) / 40
                    pairs.append((turns - head_starts[tile], index, tile))
        for _, index, tile in sorted(pairs):
            if soldiers[index] not in claims and tile not in taken:
                claims[soldiers[index]] = tile
                taken.add(tile)
        return claims

    def _claim(self, unit: Unit) -> list[int]:
        return [self.claims[unit]] if unit.kind.captures and unit in self.claims else []

    def _prey(self, unit: Unit) -> list[int]:
        """Enemies that it would get the better of, or at least hold."""
        now = self._now
        if unit.kind.captures:
            return []
        floor = 0.35 * unit.hp
        return [tile for tile, enemy in now.enemies.items() if now.punch(unit, enemy.kind.id) >= floor]

    def _conquest(self, unit: Unit) -> list[int]:
        now = self._now
        if unit.kind.range is None:
            return []
        held = [tile for tile in now.wanted if now.state.sites[tile].owner is not None]
        if unit.kind.domain == "ground":
            regions = now.routes.regions(unit.kind.move_type)
            held = [tile for tile in held if regions[tile] == regions[unit.tile]]
        return held or [tile for tile, enemy in now.enemies.items() if can_fire_at(unit, enemy.kind)]

    def _seams(self, unit: Unit) -> list[int]:
        return list(self._now.state.seams) if self._now.punch(unit, CONSTANTS.seam_armour) >= 15 else []
