"""What a unit does when it does not attack: capture, fire a silo, join, board, or take up a position."""

from collections.abc import Iterator
from typing import Final

from playhall.games.wars.ai import fuel
from playhall.games.wars.ai.ferries import Ferries
from playhall.games.wars.ai.goals import Goals
from playhall.games.wars.ai.routes import FAR
from playhall.games.wars.ai.situation import Situation
from playhall.games.wars.commanders import Effect
from playhall.games.wars.rules import actions, board, missiles
from playhall.games.wars.rules.actions import Action, Move
from playhall.games.wars.rules.capture import can_capture, capture_strength
from playhall.games.wars.rules.damage import firing_range
from playhall.games.wars.rules.deeds import can_launch
from playhall.games.wars.rules.state import Unit
from playhall.games.wars.rules.upkeep import own_neighbours
from playhall.games.wars.tables import CONSTANTS

_SILO: Final = Effect("missile", radius=CONSTANTS.silo.radius, damage=CONSTANTS.silo.damage, aim="value")
_WORTH_A_SILO: Final = 3000

_Scored = tuple[float, Action]


class Manoeuvres:
    def __init__(self, now: Situation, goals: Goals, ferries: Ferries) -> None:
        self._now, self._goals, self._ferries = now, goals, ferries

    def next_unit(self) -> Unit:
        """Front first, to clear the way. Guns follow their screen, transports their passengers, and those
        in need of a depot whoever stands on it."""
        now = self._now
        front = now.routes.to("air", now.enemies or now.wanted)
        return min(
            now.ready,
            key=lambda unit: (
                unit.kind.capacity > 0,
                self._goals.needs_care(unit),
                unit.kind.indirect,
                not unit.kind.captures,
                front[unit.tile],
            ),
        )

    def order(self, unit: Unit) -> Action:
        now = self._now
        if load := self._ferries.boarding(unit):
            return load
        stops = now.options.stops(unit)
        field = None if unit.kind.capacity and self._goals.needs_care(unit) else self._ferries.field(unit)
        field = field or self._goals.field(unit)
        places = {tile: self._place(unit, tile, field) for tile in stops}
        # One draw settles ties for all of the unit's tiles.
        turn = now.dice.below(97) + 1
        scored: list[_Scored] = [
            (places[tile] + now.style.noise * 0.1 * (tile * turn % 97) / 97, move)
            for tile, move in stops.items()
        ]
        scored += self._deeds(unit, stops, places, field)
        return max(scored, key=lambda option: option[0])[1]

    def _place(self, unit: Unit, tile: int, field: list[int] | None) -> float:
        now = self._now
        score = now.footing(unit, tile) - now.danger(unit, tile, unit.hp) - fuel.stranding(now, unit, tile)
        hurt = self._goals.needs_care(unit)
        if field:
            span = firing_range(now.state, unit)
            near_enough = span[1] if span and unit.kind.indirect and not hurt else 0
            gained = max(field[unit.tile], near_enough) - max(min(field[tile], FAR), near_enough)
            eagerness = 2.5 if unit.kind.captures or unit.cargo else 1
            score += now.style.advance * eagerness * now.price(unit) * gained / unit.kind.move
            if field[tile] == 0 and (hurt or unit.kind.capacity):
                score += (0.5 if hurt and fuel.is_thirsty(now, unit) else 0.1) * now.price(unit)
        if unit.kind.indirect:
            score += self._field_of_fire(unit, tile)
        elif now.style.shielding and tile in now.threats:
            score += self._shielding(unit, tile)
        if (
            unit.kind.domain == "ground"
            and self._ferries.fleet
            and now.state.ground[tile].id in ("shoal", "port")
        ):
            score -= 0.2 * now.price(unit)
        return score

    def _field_of_fire(self, gun: Unit, tile: int) -> float:
        now, span = self._now, firing_range(self._now.state, gun)
        covered = (
            [now.enemies[at] for at in now.state.grid.ring(tile, *span) if at in now.enemies] if span else []
        )
        return 0.2 * max((now.punch(gun, e.kind.id) * now.worth(e) / 100 for e in covered), default=0)

    def _shielding(self, unit: Unit, tile: int) -> float:
        """For standing beside an exposed gun, on the side that its attackers come from."""
        now, distance = self._now, self._now.state.grid.distance
        return now.style.shielding * sum(
            now.worth(gun)
            for gun in own_neighbours(now.state, unit, tile)
            if gun.kind.indirect
            and any(
                not enemy.kind.indirect and distance(enemy.tile, tile) < distance(enemy.tile, gun.tile)
                for enemy, _ in now.threats.get(gun.tile, ())
            )
        )

    def _deeds(
        self, unit: Unit, stops: dict[int, Move], places: dict[int, float], field: list[int] | None
    ) -> Iterator[_Scored]:
        now, state = self._now, self._now.state
        if unit.kind.captures:
            for tile in sorted(stops.keys() & state.sites.keys()):
                if can_capture(state, now.player.team, tile):
                    yield (
                        max(places[tile], -now.price(unit) / 2) + self._capture(unit, tile),
                        actions.Capture(stops[tile].path),
                    )
                elif can_launch(state, now.player.team, tile):
                    centre = missiles.aim(state, _SILO) or 0
                    if (gain := self._blast(centre, _SILO.radius, _SILO.damage)) >= _WORTH_A_SILO:
                        yield places[tile] + gain, actions.Launch(stops[tile].path, state.grid.points[centre])
        if unit.kind.explodes:
            for tile, move in stops.items():
                gain = self._blast(tile, CONSTANTS.bomb.radius, CONSTANTS.bomb.damage, unit)
                yield gain - 0.5 * now.price(unit), actions.Explode(move.path)
        if unit.kind.daily_fuel_hidden and now.style.caution:
            yield from self._cloaking(unit, stops, places)
        if unit.kind.supplies:
            for tile, move in stops.items():
                if dry := [
                    other for other in own_neighbours(state, unit, tile) if self._goals.needs_care(other)
                ]:
                    yield places[tile] + 0.1 * sum(map(now.worth, dry)), actions.Supply(move.path)
        if unit.hp <= 50:
            for order in now.options.merges(unit):
                other = state.occupants[state.grid.tile(order.path[-1])]
                if isinstance(order, actions.Join) and other and other.waited and other.hp + unit.hp <= 110:
                    rescue = 0.3 * now.property_worth(other.tile) if now.capturing(other) else 0
                    yield rescue - 0.1 * now.worth(unit), order
        if state.seams and field:
            for shot in now.options.shots(unit, stops):
                if isinstance(shot, actions.AttackSeam) and field[state.grid.tile(shot.target)] == 0:
                    yield places[state.grid.tile(shot.path[-1])] + now.price(unit), shot

    def _cloaking(self, unit: Unit, stops: dict[int, Move], places: dict[int, float]) -> Iterator[_Scored]:
        """It hides from danger, and shows itself to save fuel on the way home."""
        now, thirsty = self._now, fuel.is_thirsty(self._now, unit)
        for tile, move in stops.items():
            if unit.hidden and thirsty:
                yield places[tile] + 0.05 * now.price(unit), actions.Unhide(move.path)
            elif not unit.hidden and not thirsty and (danger := now.danger(unit, tile, unit.hp)):
                yield places[tile] + 0.8 * danger + now.style.noise, actions.Hide(move.path)

    def _capture(self, unit: Unit, tile: int) -> float:
        now = self._now
        points = now.state.sites[tile].points if tile == unit.tile else CONSTANTS.capture_points
        turns = -(-points // max(1, capture_strength(now.state, unit)))
        claim = self._goals.claims.get(unit)
        if (
            turns > 1
            and claim not in (None, tile)
            and claim is not None
            and now.state.sites[claim].kind == "base"
        ):
            # A neutral base is worth walking past a city for.
            return now.property_worth(tile) * (0.05 if now.state.sites[claim].owner is None else 1) / turns
        return now.property_worth(tile) / turns

    def _blast(self, centre: int, radius: int, damage: int, spent: Unit | None = None) -> float:
        now = self._now
        return sum(
            (1 if unit.tile in now.enemies else -1) * min(damage, unit.hp - 1) * now.price(unit) / 100
            for unit in board.units_within(now.state, centre, 0, radius)
            if unit is not spent
        )
