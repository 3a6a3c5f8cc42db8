"""A plain bot: capture what it can, hit what pays best, walk at the nearest goal, spend all it has."""

from playhall.games.wars.ai.routes import Routes
from playhall.games.wars.rules import actions
from playhall.games.wars.rules.actions import Action
from playhall.games.wars.rules.capture import can_capture
from playhall.games.wars.rules.damage import duel_of, side_of
from playhall.games.wars.rules.fight import can_fire_at
from playhall.games.wars.rules.legal import Options
from playhall.games.wars.rules.powers import ready_powers
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.tables import UNITS, shown
from playhall.kit.dice import Dice

_FOOT_SOLDIERS = 6
_AVERAGE_LUCK = 4


def greedy_action(state: State, dice: Dice) -> Action:
    options = Options(state)
    if powers := ready_powers(state, options.player):
        return actions.UsePower(powers[-1])
    ready = [unit for _, unit in sorted(options.player.units.items()) if not unit.waited]
    if ready:
        return _order(options, dice.choice(ready), dice)
    return _purchase(options, dice) or actions.EndTurn()


def _order(options: Options, unit: Unit, dice: Dice) -> Action:
    state, stops = options.state, options.stops(unit)
    wanted = (
        [tile for tile in state.sites if can_capture(state, options.team, tile)] if unit.kind.captures else []
    )
    if here := [tile for tile in wanted if tile in stops]:
        tile = max(here, key=lambda tile: (tile == unit.tile, state.ground[tile].id in ("hq", "base")))
        return actions.Capture(stops[tile].path)
    shots = [shot for shot in options.shots(unit, stops) if isinstance(shot, actions.Attack)]
    if shots:
        best = max(shots, key=lambda shot: _profit(options, unit, shot))
        if _profit(options, unit, best) > 0:
            return best
    goals = [tile for tile in wanted if tile not in options.friends]
    goals = goals or [tile for tile, enemy in options.enemies.items() if can_fire_at(unit, enemy.kind)]
    goals = goals or [
        tile for player in state.players if player.team != options.team for tile in player.tiles
    ]
    distance = Routes(state).to(unit.kind.move_type, goals)
    own = options.player.tiles
    ranks = {tile: (tile in own and state.ground[tile].id != "city", distance[tile]) for tile in stops}
    nearest = min(ranks.values())
    return stops[dice.choice([tile for tile, rank in ranks.items() if rank == nearest])]


def _profit(options: Options, unit: Unit, shot: actions.Attack) -> float:
    state = options.state
    enemy = options.enemies[state.grid.tile(shot.target)]
    duel = duel_of(side_of(state, unit, state.grid.tile(shot.path[-1])), side_of(state, enemy, enemy.tile))
    if duel is None:
        return 0
    dealt = min(enemy.hp, duel.attack.damage(shown(unit.hp), shown(enemy.hp), _AVERAGE_LUCK))
    taken = duel.counter.damage(shown(enemy.hp - dealt), shown(unit.hp), _AVERAGE_LUCK) if duel.counter else 0
    return dealt * enemy.kind.cost - min(taken, unit.hp) * unit.kind.cost


def _purchase(options: Options, dice: Dice) -> Action | None:
    """Infantry until it has enough to capture with; then one of the dearest fighters that it can afford."""
    builds = options.builds()
    infantry = [build for build in builds if build.unit_type == "infantry"]
    if infantry and sum(unit.kind.captures for unit in options.player.units.values()) < _FOOT_SOLDIERS:
        return dice.choice(infantry)
    fighters = [
        build
        for build in builds
        if (kind := UNITS[build.unit_type]).domain != "sea"
        and kind.move_type != "pipe"
        and ("infantry" in kind.primary or "infantry" in kind.secondary)
    ]
    dearest = sorted({UNITS[build.unit_type].cost for build in fighters})[-3:]
    return (
        dice.choice([build for build in fighters if UNITS[build.unit_type].cost in dearest])
        if fighters
        else None
    )
