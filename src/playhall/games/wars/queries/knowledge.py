"""The bounds that a team can put on what it cannot see of a unit."""

from msgspec.structs import replace

from playhall.games.wars.rules import fog
from playhall.games.wars.rules.damage import Side, side_of
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.settings import MAX_FUNDS
from playhall.games.wars.tables import FULL_HP, TERRAIN, shown
from playhall.kit.game import OMNISCIENT


def possible_hp(state: State, team: int, unit: Unit) -> range:
    if team == OMNISCIENT:
        return range(unit.hp, unit.hp + 1)
    if not fog.knows_hp(state, team, unit.seat):
        return range(1, FULL_HP + 1)
    return range(10 * shown(unit.hp) - 9, 10 * shown(unit.hp) + 1)


def possible_sides(state: State, team: int, unit: Unit, tile: int) -> tuple[Side, Side]:
    """The weakest and the strongest that it can be: any property out of sight may be its army's."""
    side = side_of(state, unit, tile)
    if fog.knows_books(state, team, unit.seat):
        return side, side
    certain: list[str] = []
    unseen: list[str] = []
    for at, site in state.sites.items():
        if not TERRAIN[site.kind].capturable:
            continue
        if not fog.sees_tile(state, team, at):
            unseen.append(site.kind)
        elif site.owner == unit.seat:
            certain.append(site.kind)
    most = certain + unseen
    return (
        replace(side, towers=certain.count("com_tower"), properties=len(certain), funds=0),
        replace(side, towers=most.count("com_tower"), properties=len(most), funds=MAX_FUNDS),
    )
