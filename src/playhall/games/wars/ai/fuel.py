"""Getting aircraft and ships home before their fuel runs out."""

from playhall.games.wars.ai.routes import FAR
from playhall.games.wars.ai.situation import Situation
from playhall.games.wars.rules.state import Unit
from playhall.games.wars.rules.upkeep import daily_fuel


def depots(now: Situation, unit: Unit) -> list[int]:
    return [tile for tile in now.player.tiles if now.state.ground[tile].repairs == unit.kind.domain]


def _spare(now: Situation, unit: Unit, tile: int, fuel: int) -> int | None:
    """What would be left on reaching the nearest depot, setting out from there next turn."""
    distance = now.routes.to(unit.kind.move_type, depots(now, unit))[tile]
    if distance >= FAR:
        return None
    return fuel - distance - daily_fuel(now.state, unit) * -(-distance // unit.kind.move)


def is_thirsty(now: Situation, unit: Unit) -> bool:
    """Whether one more turn outward would leave too little for the way back and a wait at the depot."""
    burn = daily_fuel(now.state, unit)
    if not burn:
        return unit.fuel < 2 * unit.kind.move
    spare = _spare(now, unit, unit.tile, unit.fuel)
    return spare is not None and spare < 2 * unit.kind.move + 2 * burn


def stranding(now: Situation, unit: Unit, tile: int) -> float:
    """The loss in moving there, if that takes it past the point of no return."""
    if unit.kind.domain == "ground":
        return 0.0
    spare = _spare(now, unit, tile, unit.fuel - now.options.reach(unit).spent[tile])
    if spare is None or spare > 0:
        return 0.0
    leaving_now = _spare(now, unit, unit.tile, unit.fuel + daily_fuel(now.state, unit))
    return now.worth(unit) if leaving_now is not None and leaving_now >= 0 else 0.0


def awaited_depots(now: Situation) -> set[int]:
    """Airports and ports to be left empty, since a thirsty unit will get there next turn."""
    awaited = set()
    for unit in now.army:
        if unit.kind.domain != "ground" and is_thirsty(now, unit):
            field = now.routes.to(unit.kind.move_type, (unit.tile,))
            nearest = min(depots(now, unit), key=lambda tile: (field[tile], tile), default=None)
            if nearest is not None and field[nearest] <= min(unit.kind.move, unit.fuel):
                awaited.add(nearest)
    return awaited
