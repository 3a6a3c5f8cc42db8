"""The changes to units and sites that must keep a state's indexes, sight and memories in step."""

from playhall.games.wars.rules import fog
from playhall.games.wars.rules.state import ABOARD, Site, State, Unit
from playhall.games.wars.tables import CONSTANTS, FULL_HP, TERRAIN, UnitType


def fresh_unit(kind: UnitType, seat: int, hp: int = FULL_HP) -> Unit:
    return Unit(kind, seat, hp, kind.fuel, kind.ammo)


def fresh_site(kind: str, owner: int | None = None) -> Site | None:
    """None for terrain that never changes."""
    if TERRAIN[kind].capturable:
        return Site(kind, owner, CONSTANTS.capture_points)
    if kind == "pipe_seam":
        return Site(kind, None, CONSTANTS.seam_hp)
    return Site(kind) if kind in ("silo", "silo_empty", "pipe_rubble") else None


def place(state: State, unit: Unit, tile: int) -> None:
    unit.tile = tile
    state.occupants[tile] = state.players[unit.seat].units[tile] = unit
    if state.sight:
        fog.light(state, unit)


def lift(state: State, unit: Unit) -> None:
    """Take a unit off its tile, which undoes any capture it had begun."""
    tile = unit.tile
    if state.ground[tile].capturable and (site := state.sites[tile]).points != CONSTANTS.capture_points:
        change_site(state, tile, Site(site.kind, site.owner, CONSTANTS.capture_points))
    if state.sight:
        fog.darken(state, unit)
    state.occupants[tile] = None
    del state.players[unit.seat].units[tile]
    unit.tile = ABOARD


def change_site(state: State, tile: int, site: Site) -> None:
    """Teams that do not see the tile go on believing what they last saw, but all see a seam break."""
    before = state.sites[tile]
    for team, remembered in state.remembered.items():
        gained = site.owner is not None and state.teams[site.owner] == team
        if gained or site.kind == "pipe_rubble" or fog.sees_tile(state, team, tile):
            remembered.pop(tile, None)
        elif remembered.setdefault(tile, before) == site:
            del remembered[tile]
    put_site(state, tile, site)


def put_site(state: State, tile: int, site: Site) -> None:
    before = state.sites.get(tile)
    if before is not None and before.owner is not None:
        state.players[before.owner].tiles.remove(tile)
        state.players[before.owner].kinds[before.kind] -= 1
    if site.owner is not None:
        state.players[site.owner].tiles.add(tile)
        state.players[site.owner].kinds[site.kind] += 1
    if site.kind == "pipe_seam":
        state.seams.add(tile)
    elif tile in state.seams:
        state.seams.remove(tile)
        state.reaches.clear()
    state.sites[tile] = site
    state.ground[tile] = TERRAIN[site.kind]
    state.site_changed(tile)


def wound(unit: Unit, damage: int) -> None:
    """Damage from a silo, bomb or power, which never kills."""
    unit.hp = max(1, unit.hp - damage)


def heal(unit: Unit, hp: int) -> None:
    unit.hp = min(FULL_HP, unit.hp + hp)


def units_within(state: State, centre: int, least: int, most: int) -> list[Unit]:
    return [unit for tile in state.grid.ring(centre, least, most) if (unit := state.occupants[tile])]
