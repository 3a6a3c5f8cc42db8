"""Where a power's missile lands."""

from playhall.games.wars.commanders import Effect
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.tables import CONSTANTS, shown


def aim(state: State, missile: Effect) -> int | None:
    """The best centre for the seat to move, first in reading order among equals; None without one."""
    team = state.teams[state.seat]
    scores = [0] * len(state.ground)
    enemies: list[int] = []
    for player in state.players:
        sign = -1 if player.team == team else 1
        if sign > 0:
            enemies += player.units
        for tile, unit in player.units.items():
            worth = sign * _worth(state, unit, missile)
            for centre in state.grid.ring(tile, 0, missile.radius):
                scores[centre] += worth
    centres = sorted(enemies) if missile.aim == "value_centred_on_enemy" else range(len(scores))
    return max(centres, key=scores.__getitem__, default=None)


def _worth(state: State, unit: Unit, missile: Effect) -> int:
    price = state.players[unit.seat].price(unit.kind)
    harm = min(unit.hp, missile.damage)
    if missile.aim == "value_centred_on_enemy":
        return shown(unit.hp) * price
    if missile.aim == "value":
        return harm * price
    if missile.aim == "foot_hp" and unit.kind.captures and unit.hp > 10:
        capturing = (
            state.ground[unit.tile].capturable and state.sites[unit.tile].points < CONSTANTS.capture_points
        )
        return harm * (8 if capturing else 4)
    return harm
