"""Position JSON as a state. It may have been typed by hand, so all of it is checked."""

from typing import Final

import msgspec

from playhall.games.wars.commanders import COS
from playhall.games.wars.maps.game_map import MAX_UNITS, check_terrain
from playhall.games.wars.messages import bad_input, quoted
from playhall.games.wars.positions.document import CoDocument, PlayerDocument, Position, UnitDocument
from playhall.games.wars.rules import board
from playhall.games.wars.rules.reach import TELEPORTER
from playhall.games.wars.rules.state import Co, Player, Site, State, Unit
from playhall.games.wars.tables import COUNTRIES, TERRAIN, UNITS

_UNTOUCHED: Final = [board.fresh_site(kind) for kind in TERRAIN]
_BECOMES: Final = {"hq": "city", "silo": "silo_empty", "pipe_seam": "pipe_rubble"}


def load(data: object) -> State:
    try:
        position = msgspec.convert(data, Position)
    except (msgspec.ValidationError, RecursionError) as error:
        raise bad_input("position", problem=error) from None
    check_terrain(position.map.terrain)
    players = [_player(player) for player in position.players]
    if len({player.country for player in players}) < len(players):
        raise bad_input("position_countries")
    if len({player.team for player in players if not player.out}) < (1 if position.result else 2):
        raise bad_input("one_team")
    state = State(position.map.name, position.map.terrain, position.rules, players)
    state.day, state.turn, state.outcome = position.day, position.turn, position.result
    state.seat = _seat(state, position.seat)
    state.day_weather = position.day_weather or state.day_weather
    state.weather = position.weather or state.day_weather
    state.weather_by = None if position.weather_by is None else _seat(state, position.weather_by)
    _fill(state, position)
    if position.result:
        for winner in position.result.winners:
            _seat(state, winner)
    elif players[state.seat].out:
        raise bad_input("position_mover")
    elif holders := [
        seat for seat, player in enumerate(players) if player.out and (player.units or player.tiles)
    ]:
        raise bad_input("position_out", seat=holders[0])
    return state


def load_given(data: object) -> State:
    """A position that someone has sent in, rather than one that a match has come to."""
    state = load(data)
    if sum(len(player.units) for player in state.players) > MAX_UNITS:
        raise bad_input("too_many_units", most=MAX_UNITS)
    return state


def _fill(state: State, position: Position) -> None:
    sites = {tile: site for tile, terrain in enumerate(state.ground) if (site := _UNTOUCHED[terrain.index])}
    sites |= _sites(state, position.sites)
    for team, remembered in state.remembered.items():
        remembered.update(_sites(state, position.remembered.get(str(team), {})))
    for tile, site in sites.items():
        board.put_site(state, tile, site)
    for key, unit in position.units.items():
        tile = _tile(state, key)
        if state.ground[tile] is TELEPORTER:
            x, y = state.grid.points[tile]
            raise bad_input("unit_on_teleporter", x=x, y=y)
        board.place(state, _unit(state, key, unit), tile)


def _tile(state: State, key: str) -> int:
    if key not in state.grid.by_key:
        raise bad_input("position_tile", found=quoted(key))
    return state.grid.by_key[key]


def _seat(state: State, seat: int) -> int:
    if not 0 <= seat < len(state.players):
        raise bad_input("position_seat", seat=seat, players=len(state.players))
    return seat


def _sites(state: State, listed: dict[str, Site]) -> dict[int, Site]:
    sites = {}
    for key, site in listed.items():
        tile = _tile(state, key)
        first = state.ground[tile]
        whole = (
            _UNTOUCHED[TERRAIN[site.kind].index] if site.kind in (first.id, _BECOMES.get(first.id)) else None
        )
        if whole is None:
            raise bad_input("position_ground", tile=key, terrain=first.name, kind=quoted(site.kind))
        if site.owner is not None:
            _seat(state, site.owner)
        if not 0 <= site.points <= whole.points or (site.owner is not None and not first.capturable):
            raise bad_input("position_site", tile=key, terrain=first.name)
        sites[tile] = site if site.points else Site(site.kind, site.owner, whole.points)
    return sites


def _co(co: CoDocument) -> Co:
    if co.id not in COS:
        raise bad_input("unknown_co", name=quoted(co.id))
    return Co(COS[co.id], co.meter, co.powers_used)


def _player(player: PlayerDocument) -> Player:
    if player.country not in COUNTRIES:
        raise bad_input("unknown_country", name=quoted(player.country))
    co = _co(player.co)
    if player.power and co.commander.power(player.power) is None:
        raise bad_input("position_power", co=co.commander.name)
    tag_co = _co(player.tag_co) if player.tag_co else None
    return Player(
        co,
        player.country,
        player.team,
        tag_co,
        player.funds,
        player.power,
        player.out,
        player.draw,
        player.partly_seen,
    )


def _unit(state: State, key: str, unit: UnitDocument) -> Unit:
    kind = UNITS.get(unit.type)
    if kind is None:
        raise bad_input("unknown_unit", name=quoted(unit.type))
    fuel = kind.fuel if unit.fuel is None else unit.fuel
    ammo = kind.ammo if unit.ammo is None else unit.ammo
    if fuel > kind.fuel or ammo > kind.ammo:
        raise bad_input("position_stock", tile=key, unit=kind.name, fuel=kind.fuel, ammo=kind.ammo)
    if unit.hidden and kind.daily_fuel_hidden is None:
        raise bad_input("position_hidden", tile=key, unit=kind.name)
    misfit = any(carried.type not in kind.carries or carried.seat != unit.seat for carried in unit.cargo)
    if misfit or len(unit.cargo) > kind.capacity:
        raise bad_input("position_cargo", tile=key, unit=kind.name)
    cargo = [_unit(state, key, carried) for carried in unit.cargo]
    waited = unit.waited or unit.stun == "serving"
    return Unit(kind, _seat(state, unit.seat), unit.hp, fuel, ammo, waited, unit.hidden, unit.stun, cargo)
