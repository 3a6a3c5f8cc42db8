"""What a shot may do. The ranges span all that the viewer cannot see, so the real result lies inside."""

from itertools import product

from playhall.games.wars.queries.knowledge import possible_hp, possible_sides
from playhall.games.wars.rules import fog
from playhall.games.wars.rules.damage import Duel, Strike, duel_of, firing_range, seam_strike
from playhall.games.wars.rules.movement import refusal_at
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.tables import FULL_HP, shown
from playhall.kit.game import Json


def forecasts(state: State, team: int, at: int, stand: int) -> list[Json]:
    unit = fog.seen_unit(state, team, at)
    if unit is None:
        raise refusal_at(state, "no_unit_seen", at)
    reach = firing_range(state, unit)
    if reach is None or (unit.kind.indirect and stand != at):
        return []
    found = []
    for tile in state.grid.ring(stand, *reach):
        target = fog.seen_unit(state, team, tile)
        if target is None:
            forecast = _on_seam(state, team, unit, stand, tile) if tile in state.seams else None
        elif state.teams[target.seat] != state.teams[unit.seat]:
            forecast = _on_unit(state, team, unit, stand, target)
        else:
            continue
        if forecast:
            found.append({"target": list(state.grid.points[tile]), **forecast})
    return found


def _span(strike: Strike, striker_shown: int, target_shown: int) -> tuple[int, int]:
    return (
        strike.damage(striker_shown, target_shown, -strike.luck_bad),
        strike.damage(striker_shown, target_shown, strike.luck_good),
    )


def _on_seam(state: State, team: int, unit: Unit, stand: int, tile: int) -> Json | None:
    sides, healths = possible_sides(state, team, unit, stand), possible_hp(state, team, unit)
    weak, strong = map(seam_strike, sides)
    site = fog.known_site(state, team, tile)
    if weak is None or strong is None or site is None:
        return None
    least, most = weak.damage(shown(healths[0]), 10, 0), strong.damage(shown(healths[-1]), 10, 0)
    may_break = most >= site.points or (most > 0 and not fog.sees_tile(state, team, tile))
    return {
        "attacker": {**fog.glimpse(state, team, unit), "stars": sides[0].stars},
        "defender": None,
        "damage": [least, most],
        "counter": None,
        "destroy_chance": [float(least >= site.points), float(may_break)],
        "defender_first": False,
    }


def _on_unit(state: State, team: int, unit: Unit, stand: int, target: Unit) -> Json | None:
    attackers, defenders = (
        possible_sides(state, team, unit, stand),
        possible_sides(state, team, target, target.tile),
    )
    duels = {duel for sides in product(attackers, defenders) if (duel := duel_of(*sides))}
    if not duels:
        return None
    damages: list[int] = []
    counters: list[int] = []
    chances: list[float] = []
    for duel, attacker_hp, defender_hp in product(
        duels, _extremes(possible_hp(state, team, unit)), _extremes(possible_hp(state, team, target))
    ):
        dealt, taken, chance = _exchange(duel, attacker_hp, defender_hp)
        damages += dealt
        counters += taken
        chances.append(round(chance, 4))
    duel = duels.pop()
    return {
        "attacker": {**fog.glimpse(state, team, unit), "stars": attackers[0].stars},
        "defender": {**fog.glimpse(state, team, target), "stars": defenders[0].stars},
        "damage": [min(damages), max(damages)],
        "counter": [min(counters), min(max(counters), max(FULL_HP, min(counters)))] if duel.counter else None,
        "destroy_chance": [min(chances), max(chances)],
        "defender_first": duel.defender_first,
    }


def _extremes(healths: range) -> set[int]:
    """The least and the most exact HP behind each possible shown HP."""
    return {hp for hp in healths if hp % 10 in (0, 1)} or {healths[0]}


def _exchange(duel: Duel, attacker_hp: int, defender_hp: int) -> tuple[list[int], list[int], float]:
    """Bounds on the damage dealt and taken, and the chance to destroy. A dead unit deals 0."""
    defender = shown(defender_hp)
    strengths = {shown(attacker_hp): 1.0}
    taken: list[int] = []
    if duel.counter and duel.defender_first:
        strengths = {}
        for damage, chance in duel.counter.odds(defender, shown(attacker_hp)).items():
            left = shown(max(0, attacker_hp - damage))
            strengths[left] = strengths.get(left, 0) + chance
            taken.append(damage)
    dealt: list[int] = []
    destroyed = 0.0
    for strength, share in strengths.items():
        odds = duel.attack.odds(strength, defender)
        dealt += [min(odds), max(odds)]
        destroyed += share * sum(chance for damage, chance in odds.items() if damage >= defender_hp)
    if duel.counter and not duel.defender_first:
        for damage in dealt:
            taken += _span(duel.counter, shown(max(0, defender_hp - damage)), shown(attacker_hp))
    return dealt, taken, destroyed
