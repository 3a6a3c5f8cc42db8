"""What a team can see, and telling each team only that."""

from collections.abc import Callable
from typing import TypeAlias

from playhall.games.wars.rules.state import Site, State, Unit
from playhall.games.wars.tables import CONSTANTS, shown
from playhall.kit.game import OMNISCIENT, Event, Json

Events: TypeAlias = list[Event]


def vision(state: State, unit: Unit, tile: int) -> int:
    reach = unit.kind.vision + state.players[unit.seat].stats.vision
    if unit.kind.captures and state.ground[tile].id == "mountain":
        reach += CONSTANTS.mountain_vision
    if state.weather == "rain":
        reach += CONSTANTS.rain_vision
    return max(1, reach)


def light(state: State, unit: Unit) -> None:
    team = state.teams[unit.seat]
    far = state.grid.ring(unit.tile, 0, vision(state, unit, unit.tile))
    close = far if state.players[unit.seat].stats.sees_into_cover else state.grid.ring(unit.tile, 0, 1)
    unit.lit = (far, close)
    _count(state, unit, 1)
    if remembered := state.remembered[team]:
        for tile in far:
            if tile in remembered:
                del remembered[tile]
                state.site_changed(tile)


def darken(state: State, unit: Unit) -> None:
    _count(state, unit, -1)
    unit.lit = ((), ())


def _count(state: State, unit: Unit, change: int) -> None:
    team = state.teams[unit.seat]
    sight, close_sight = state.sight[team], state.close_sight[team]
    for tile in unit.lit[0]:
        sight[tile] += change
    for tile in unit.lit[1]:
        close_sight[tile] += change


def relight(state: State) -> None:
    """After the weather, a power or a CO has changed how far units see."""
    if state.rules.fog:
        for player in state.players:
            for unit in player.units.values():
                darken(state, unit)
                light(state, unit)


def owns(state: State, team: int, tile: int) -> bool:
    site = state.sites.get(tile)
    return site is not None and site.owner is not None and state.teams[site.owner] == team


def sees_tile(state: State, team: int, tile: int) -> bool:
    """Whether a land or sea unit standing there would be seen."""
    if team not in state.sight:
        return True
    if state.ground[tile].hides_in_fog:
        return state.close_sight[team][tile] > 0
    return state.sight[team][tile] > 0 or owns(state, team, tile)


def sees_at(state: State, team: int, unit: Unit, tile: int) -> bool:
    """Whether the team would see that unit on that tile."""
    if team == OMNISCIENT or state.teams[unit.seat] == team:
        return True
    if unit.hidden:
        beside = (state.occupants[near] for near in state.grid.neighbours[tile])
        return owns(state, team, tile) or any(other and state.teams[other.seat] == team for other in beside)
    if team not in state.sight or (unit.kind.domain == "air" and state.sight[team][tile]):
        return True
    return sees_tile(state, team, tile)


def sees(state: State, team: int, unit: Unit) -> bool:
    return sees_at(state, team, unit, unit.tile)


def seen_unit(state: State, team: int, tile: int) -> Unit | None:
    unit = state.occupants[tile]
    return unit if unit is not None and sees_at(state, team, unit, tile) else None


def seen_enemies(state: State, team: int) -> dict[int, Unit]:
    found: dict[int, Unit] = {}
    clear = team not in state.sight
    for player in state.players:
        if player.team != team:
            for tile, unit in player.units.items():
                if (clear and not unit.hidden) or sees_at(state, team, unit, tile):
                    found[tile] = unit
    return found


def known_site(state: State, team: int, tile: int) -> Site | None:
    remembered = state.remembered.get(team)
    return (remembered and remembered.get(tile)) or state.sites.get(tile)


def knows_books(state: State, team: int, seat: int) -> bool:
    """Whether the team is told that seat's funds, holdings and cargo."""
    return team not in state.sight or state.teams[seat] == team


def knows_hp(state: State, team: int, seat: int) -> bool:
    return team == OMNISCIENT or state.teams[seat] == team or not state.players[seat].stats.hides_hp


def glimpse(state: State, team: int, unit: Unit) -> Json:
    hp = shown(unit.hp) if knows_hp(state, team, unit.seat) else None
    return {"type": unit.kind.id, "seat": unit.seat, "hp": hp}


def tell(state: State, events: Events, describe: Callable[[int], Json | None], *about: Unit) -> None:
    """Add an event that each team gets in its own version, or not at all. `about` are the units in it."""
    if not state.sight and not any(unit.hidden or state.players[unit.seat].stats.hides_hp for unit in about):
        if data := describe(OMNISCIENT):
            events.append(Event(data))
        return
    for team, viewers in state.audiences.items():
        if data := describe(team):
            events.append(Event(data, viewers))


def tell_watchers(state: State, events: Events, unit: Unit, kind: str) -> None:
    """Tell those who see a unit of a deed on its own tile."""
    data = {"type": kind, "at": list(state.grid.points[unit.tile])}
    tell(state, events, lambda team: data if sees(state, team, unit) else None, unit)


def tell_of_unit(state: State, events: Events, unit: Unit, data: Json) -> None:
    """Like `tell_watchers`, for an event that also says what the unit is."""
    at = list(state.grid.points[unit.tile])

    def describe(team: int) -> Json | None:
        return {**data, "at": at, "unit": glimpse(state, team, unit)} if sees(state, team, unit) else None

    tell(state, events, describe, unit)


def tell_served(state: State, events: Events, kind: str, units: list[Unit]) -> None:
    """Tell each team which of the units it sees were refilled or mended."""

    def describe(team: int) -> Json | None:
        told = [unit for unit in units if sees(state, team, unit) and knows_hp(state, team, unit.seat)]
        return (
            {"type": kind, "tiles": [list(state.grid.points[unit.tile]) for unit in told]} if told else None
        )

    tell(state, events, describe, *units)


def point_if_seen(state: State, team: int, unit: Unit) -> list[int] | None:
    return list(state.grid.points[unit.tile]) if sees(state, team, unit) else None
