"""Crossing water: who needs a lift, where transports fetch them, and where they put them down."""

from collections import Counter
from functools import cached_property
from typing import Final

from playhall.games.wars.ai.goals import Goals
from playhall.games.wars.ai.routes import FAR
from playhall.games.wars.ai.situation import Situation
from playhall.games.wars.rules.actions import Load, Unload
from playhall.games.wars.rules.state import Unit
from playhall.games.wars.tables import MoveType, UnitType

_ODDS: Final = 1.5


class Ferries:
    def __init__(self, now: Situation, goals: Goals) -> None:
        self._now, self._goals = now, goals
        self._regions = now.routes.regions("foot")

    @cached_property
    def _footholds(self) -> list[int]:
        """The tiles where an enemy has a property or a land unit."""
        now = self._now
        tiles = [tile for tile in now.wanted if now.state.sites[tile].owner is not None]
        return tiles + [tile for tile, enemy in now.enemies.items() if enemy.kind.domain == "ground"]

    @cached_property
    def _raided(self) -> set[int]:
        """Home lands where the enemy has no base and is well outnumbered, so that the rest may still sail."""
        now, regions = self._now, self._regions
        if not self.overseas or self._goals.besiegers:
            return set()
        theirs = Counter(regions[tile] for tile in self._footholds)
        ours = Counter(regions[unit.tile] for unit in now.army if unit.kind.domain == "ground")
        settled = {regions[tile] for tile in self._footholds if tile in now.wanted and self._is_seat(tile)}
        home = {regions[tile] for tile in now.player.tiles if self._is_seat(tile)}
        return {land for land in home - settled if 0 < _ODDS * theirs[land] < ours[land]}

    def _is_seat(self, tile: int) -> bool:
        return self._now.state.ground[tile].id in ("hq", "base")

    @cached_property
    def fronts(self) -> set[int]:
        """The lands that need more land units."""
        return {self._regions[tile] for tile in self._footholds} - self._raided

    @cached_property
    def overseas(self) -> list[int]:
        """Properties to take on lands where it has no base."""
        now = self._now
        home = {self._regions[tile] for tile in now.player.tiles if now.state.ground[tile].id == "base"}
        return [tile for tile in now.wanted if self._regions[tile] not in home]

    @cached_property
    def passengers(self) -> list[Unit]:
        """Land units with nothing left to do where they are."""
        return [
            unit
            for unit in self._now.army
            if unit.kind.domain == "ground"
            and unit.kind.range is not None
            and self._regions[unit.tile] not in self.fronts
            and not (unit in self._goals.claims if unit.kind.captures else self._is_raided(unit))
        ]

    def _is_raided(self, unit: Unit) -> bool:
        return self._regions[unit.tile] in self._raided

    @cached_property
    def fleet(self) -> list[Unit]:
        return [unit for unit in self._now.army if is_ferry(unit.kind)]

    def _berths(self, move_type: MoveType, start: int) -> list[int]:
        """Tiles that the transport can get to and that a land unit can stand on."""
        waters = self._now.routes.regions(move_type)
        return [
            tile for tile, land in enumerate(self._regions) if land >= 0 and waters[tile] == waters[start]
        ]

    def serves(self, kind: UnitType, factory: int) -> bool:
        """Whether a transport built there could land someone where there is work."""
        lands = {self._regions[tile] for tile in self._berths(kind.move_type, factory)}
        return any(self._regions[tile] in lands for tile in self.overseas)

    def _lands_for(self, cargo: Unit) -> set[int]:
        """Foot soldiers go where properties outnumber those already sent; the rest go to a front."""
        if not cargo.kind.captures:
            return self.fronts
        claimed = set(self._goals.claims.values())
        return self.fronts | {self._regions[tile] for tile in self.overseas if tile not in claimed}

    def unloading(self) -> Unload | None:
        now, grid = self._now, self._now.state.grid
        for ferry in now.army:
            drops = (
                [a for a in now.options.free_actions(ferry) if isinstance(a, Unload)] if ferry.cargo else []
            )
            useful = [
                a for a in drops if self._regions[grid.tile(a.target)] in self._lands_for(ferry.cargo[a.slot])
            ]
            if useful:
                field = now.routes.to("foot", now.wanted)
                return min(useful, key=lambda drop: field[grid.tile(drop.target)])
        return None

    def boarding(self, unit: Unit) -> Load | None:
        if not self.fleet or unit not in self.passengers or not self._lands_for(unit):
            return None
        return next((order for order in self._now.options.merges(unit) if isinstance(order, Load)), None)

    def field(self, unit: Unit) -> list[int] | None:
        """Distances to where a transport, or a unit in need of one, should go."""
        if is_ferry(unit.kind):
            goals = self._landings(unit) if unit.cargo else self._pickups(unit)
        elif self.fleet and unit in self.passengers:
            goals = self._quays(unit)
        else:
            return None
        field = self._now.routes.to(unit.kind.move_type, goals) if goals else None
        return field if field and field[unit.tile] < FAR else None

    def _free(self, tile: int, unit: Unit) -> bool:
        return self._now.state.occupants[tile] in (None, unit)

    def _landings(self, ferry: Unit) -> list[int]:
        now, lands = self._now, self._lands_for(ferry.cargo[0])
        state, inland = now.state, now.routes.regions(ferry.cargo[0].kind.move_type)
        field = now.routes.to("foot", now.wanted)
        berths = [
            tile
            for tile in self._berths(ferry.kind.move_type, ferry.tile)
            if self._regions[tile] in lands
            and self._free(tile, ferry)
            and any(inland[near] >= 0 and not state.occupants[near] for near in state.grid.neighbours[tile])
        ]
        close = [tile for tile in berths if 0 < field[tile] <= 2]
        return close or berths

    def _pickups(self, ferry: Unit) -> list[int]:
        """The berths nearest to someone waiting, or else to home."""
        now = self._now
        riders = [unit.tile for unit in self.passengers if unit.kind.id in ferry.kind.carries]
        riders = riders or [tile for tile in now.player.tiles if now.state.ground[tile].id == "base"]
        field = now.routes.to("foot", riders)
        berths = [
            tile
            for tile in self._berths(ferry.kind.move_type, ferry.tile)
            if field[tile] < FAR
            and self._free(tile, ferry)
            and now.state.ground[tile].id not in ("base", "airport")
        ]
        nearest = min((field[tile] for tile in berths), default=0)
        return [tile for tile in berths if field[tile] <= nearest + 1]

    def _quays(self, unit: Unit) -> list[int]:
        """Beside a transport that is waiting; or near a berth, leaving the berth itself free."""
        ferries = [ferry for ferry in self.fleet if unit.kind.id in ferry.kind.carries]
        land = self._regions[unit.tile]
        waiting = [
            f.tile for f in ferries if len(f.cargo) < f.kind.capacity and self._regions[f.tile] == land
        ]
        boats = [ferry for ferry in ferries if ferry.kind.domain == "sea"]
        if waiting or not boats:
            return waiting
        return [
            tile
            for tile in self._berths(boats[0].kind.move_type, boats[0].tile)
            if self._regions[tile] == land
        ]


def is_ferry(kind: UnitType) -> bool:
    return "infantry" in kind.carries and kind.domain != "ground"
