"""Listing what a seat may do, by what it can see. A move is listed once, by its cheapest path."""

from collections.abc import Iterator
from typing import Final

from playhall.games.wars.rules import actions, fog
from playhall.games.wars.rules.actions import Action, Move
from playhall.games.wars.rules.building import PRODUCTS, at_unit_cap, build_obstacle, open_factories
from playhall.games.wars.rules.capture import can_capture
from playhall.games.wars.rules.damage import firing_range
from playhall.games.wars.rules.deeds import can_launch
from playhall.games.wars.rules.fight import can_fire_at
from playhall.games.wars.rules.play import draw_on_offer, may_offer_draw
from playhall.games.wars.rules.powers import ready_powers
from playhall.games.wars.rules.reach import Reach, reach_of
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.rules.transport import can_stand, join_obstacle, load_obstacle
from playhall.games.wars.rules.upkeep import own_neighbours
from playhall.games.wars.tables import CONSTANTS, UNITS

_SEAM_ARMOUR: Final = UNITS[CONSTANTS.seam_armour]


class Options:
    """What the seat to move can do, until the state next changes."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.player = state.players[state.seat]
        self.team = self.player.team
        self.enemies = fog.seen_enemies(state, self.team)
        self.blockers = frozenset(self.enemies)
        self.friends = set().union(*[player.units for player in state.players if player.team == self.team])
        self._reaches: dict[Unit, Reach] = {}
        self._seams = state.seams - self.blockers - self.friends

    def reach(self, unit: Unit) -> Reach:
        if unit not in self._reaches:
            self._reaches[unit] = reach_of(self.state, unit, self.blockers)
        return self._reaches[unit]

    def zone(self, unit: Unit) -> frozenset[int]:
        """Its legal actions stay the same while nothing changes on these tiles."""
        span = firing_range(self.state, unit) if unit.kind.indirect else None
        in_range = self.state.grid.ring(unit.tile, 0, span[1] if span else 1)
        return self.reach(unit).fringe.union(in_range)

    def stops(self, unit: Unit) -> dict[int, Move]:
        """A move to each tile where the unit can end up alone."""
        stops = self.reach(unit).moves.copy()
        for tile in self.friends.intersection(stops):
            if tile != unit.tile:
                del stops[tile]
        return stops

    def orders(self, unit: Unit, every_launch: bool = True) -> list[Action]:
        """Without `every_launch`, one shot at the silo itself stands for all of a silo's targets."""
        kind, stops = unit.kind, self.stops(unit)
        found: list[Action] = [*stops.values()]
        found += self.merges(unit)
        if kind.range is not None:
            found += self.shots(unit, stops)
        if kind.captures:
            found += self._foot_orders(stops, every_launch)
        elif kind.supplies or kind.repair_hp:
            found += self._services(unit, stops)
        elif kind.explodes or kind.daily_fuel_hidden:
            deed = actions.Explode if kind.explodes else actions.Unhide if unit.hidden else actions.Hide
            found += [deed(move.path) for move in stops.values()]
        return found

    def merges(self, unit: Unit) -> Iterator[actions.Load | actions.Join]:
        moves, own = self.reach(unit).moves, self.player.units
        for tile in sorted(own.keys() & moves.keys()):
            other = own[tile]
            if other.kind is unit.kind:
                if other is not unit and join_obstacle(unit, other) is None:
                    yield actions.Join(moves[tile].path)
            elif other.kind.capacity and load_obstacle(unit, other) is None:
                yield actions.Load(moves[tile].path)

    def shots(self, unit: Unit, stops: dict[int, Move]) -> Iterator[actions.Attack | actions.AttackSeam]:
        grid, reach = self.state.grid, firing_range(self.state, unit)
        if reach is None:
            return
        indirect = unit.kind.indirect
        covered = frozenset(grid.ring(unit.tile, *reach)) if indirect else self.reach(unit).fringe
        targets = covered & self.blockers
        if self._seams and can_fire_at(unit, _SEAM_ARMOUR):
            targets |= covered & self._seams
        for target in sorted(targets):
            enemy = self.enemies.get(target)
            if enemy is None or can_fire_at(unit, enemy.kind, enemy.hidden):
                shot = actions.AttackSeam if enemy is None else actions.Attack
                for tile in (unit.tile,) if indirect else grid.neighbours[target]:
                    if tile in stops:
                        yield shot(stops[tile].path, grid.points[target])

    def _foot_orders(self, stops: dict[int, Move], every_launch: bool) -> Iterator[Action]:
        state = self.state
        for tile in sorted(stops.keys() & state.sites.keys()):
            path = stops[tile].path
            if can_capture(state, self.team, tile):
                yield actions.Capture(path)
            elif can_launch(state, self.team, tile):
                yield from (
                    actions.Launch(path, at) for at in (state.grid.points if every_launch else path[-1:])
                )

    def _services(self, unit: Unit, stops: dict[int, Move]) -> Iterator[Action]:
        for tile, move in stops.items():
            beside = own_neighbours(self.state, unit, tile)
            if not unit.kind.supplies:
                yield from (actions.Repair(move.path, self.state.grid.points[other.tile]) for other in beside)
            elif beside:
                yield actions.Supply(move.path)

    def free_actions(self, unit: Unit) -> list[Action]:
        """Unloading and deleting, which take no path."""
        state, points = self.state, self.state.grid.points
        found: list[Action] = []
        if unit.cargo and unit.stun != "serving":
            found += [
                actions.Unload(points[unit.tile], slot, points[tile])
                for slot, cargo in enumerate(unit.cargo)
                if can_stand(state, cargo, unit.tile)
                for tile in state.grid.neighbours[unit.tile]
                if state.occupants[tile] is None and can_stand(state, cargo, tile)
            ]
        if not unit.waited:
            found.append(actions.Delete(points[unit.tile]))
        return found

    def builds(self) -> list[actions.Build]:
        state, player = self.state, self.player
        capped = at_unit_cap(state, player)
        on_sale: dict[str, list[str]] = {}
        found = []
        for tile, factory in open_factories(state, player):
            if factory not in on_sale:
                kinds = PRODUCTS[factory]
                on_sale[factory] = [
                    kind.id for kind in kinds if not build_obstacle(state, player, kind, capped)
                ]
            found += [actions.Build(state.grid.points[tile], name) for name in on_sale[factory]]
        return found


def on_turn(state: State, seat: int) -> bool:
    return state.outcome is None and seat == state.seat


def general_actions(state: State, seat: int) -> list[Action]:
    """Those that concern no unit or property."""
    if state.outcome is not None or seat < 0 or state.players[seat].out:
        return []
    found: list[Action] = []
    if seat == state.seat:
        player = state.players[seat]
        found += [actions.UsePower(level) for level in ready_powers(state, player)]
        found.append(actions.EndTurn())
        if player.tag_co:
            found.append(actions.Tag())
    if may_offer_draw(state, seat):
        found.append(actions.OfferDraw())
    if draw_on_offer(state, seat):
        found.append(actions.DeclineDraw())
    return [*found, actions.Resign()]


def legal_actions(state: State, seat: int, at: int | None = None) -> list[Action]:
    """All of them, or only those of the unit or property on the tile `at`."""
    found: list[Action] = []
    if on_turn(state, seat):
        options = Options(state)
        if options.blockers != state.menu_enemies:
            state.drop_menus(options.blockers ^ state.menu_enemies)
            state.menu_enemies = options.blockers
        for tile, unit in sorted(options.player.units.items()):
            if (at is None or tile == at) and (unit.cargo or not unit.waited):
                if tile not in state.menus:
                    orders = [] if unit.waited else options.orders(unit)
                    state.menus[tile] = (options.zone(unit), orders + options.free_actions(unit))
                found += state.menus[tile][1]
        found += [build for build in options.builds() if at is None or build.at == state.grid.points[at]]
    return found + general_actions(state, seat) if at is None else found
