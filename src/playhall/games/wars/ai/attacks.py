"""Choosing the next shot."""

from collections import defaultdict

from msgspec import Struct

from playhall.games.wars.ai import fuel
from playhall.games.wars.ai.situation import Situation
from playhall.games.wars.rules.actions import Attack
from playhall.games.wars.rules.capture import capture_strength
from playhall.games.wars.rules.damage import Strike, duel_of, side_of
from playhall.games.wars.rules.state import Unit
from playhall.games.wars.tables import shown


class _Shot(Struct, frozen=True):
    order: Attack
    unit: Unit
    stand: int
    target: Unit
    dealt: float
    taken: float


def best_attack(now: Situation) -> Attack | None:
    """Damage counts for more on a target that the shots still in hand could finish."""
    shots = [shot for unit in now.ready for shot in _shots(now, unit)]
    backing: dict[Unit, dict[Unit, float]] = defaultdict(dict)
    for shot in shots:
        if shot.dealt * now.price(shot.target) > shot.taken * now.price(shot.unit):
            backing[shot.target][shot.unit] = shot.dealt
    alternatives = {unit: _alternative(now, unit) for unit in {shot.unit for shot in shots}}
    best, best_score = None, 0.0
    for shot in shots:
        others = sorted(dealt for unit, dealt in backing[shot.target].items() if unit is not shot.unit)
        score = _score(now, shot, sum(others[-2:])) - alternatives[shot.unit]
        if score > 0:
            # Guns go first: they take no counter, and soften the target for those that would.
            score += now.blur() + (5000 if shot.unit.kind.indirect else 0)
            if score > best_score:
                best, best_score = shot.order, score
    return best


def _average(strike: Strike, striker_hp: float, target_hp: float) -> int:
    luck = (strike.luck_good - strike.luck_bad) // 2
    return strike.damage(shown(round(striker_hp)), shown(round(target_hp)), luck)


def _shots(now: Situation, unit: Unit) -> list[_Shot]:
    if unit.kind.range is None or now.strike_zone(unit, now.options.blockers).isdisjoint(now.enemies):
        return []
    state, found = now.state, []
    for order in now.options.shots(unit, now.options.stops(unit)):
        if isinstance(order, Attack):
            stand, target = state.grid.tile(order.path[-1]), now.enemies[state.grid.tile(order.target)]
            if duel := duel_of(side_of(state, unit, stand), now.side(target)):
                first = (
                    _average(duel.counter, target.hp, unit.hp) if duel.counter and duel.defender_first else 0
                )
                dealt = min(target.hp, _average(duel.attack, max(0, unit.hp - first), target.hp))
                taken = first or (_average(duel.counter, target.hp - dealt, unit.hp) if duel.counter else 0)
                found.append(_Shot(order, unit, stand, target, dealt, min(unit.hp, taken)))
    return found


def _alternative(now: Situation, unit: Unit) -> float:
    """A rough score of what the unit gives up by attacking."""
    if unit.tile in now.open_to_a_swoop:
        return 0.5 * now.footing(unit, unit.tile)
    if unit.kind.captures:
        if now.capturing(unit):
            return now.property_worth(unit.tile)
        in_reach = now.options.stops(unit).keys() & now.wanted
        if in_reach:
            return 0.35 * max(map(now.property_worth, in_reach)) * unit.hp / 100
    stuck = unit.kind.indirect and now.style.caution
    return -now.danger(unit, unit.tile, unit.hp) * (0.5 if stuck else 0.1)


def _score(now: Situation, shot: _Shot, backing: float) -> float:
    unit, target, style = shot.unit, shot.target, now.style
    left = target.hp - shot.dealt
    score = (shot.dealt * now.price(target) - shot.taken * now.price(unit)) / 100
    if not left:
        score += style.focus * now.price(target)
    elif backing >= left:
        score += style.focus * now.price(target) * shot.dealt / target.hp * 0.7
    if shot.taken >= unit.hp:
        score -= style.focus * now.price(unit)
    if now.capturing(target):
        score += _interruption(now, target, left)
    remaining = (max(0, left - backing * 0.5) if style.focus else left) / target.hp
    danger = now.danger(unit, shot.stand, unit.hp - shot.taken, target, remaining)
    score -= fuel.stranding(now, unit, shot.stand)
    return score - style.daring * danger + 0.5 * now.footing(unit, shot.stand)


def _interruption(now: Situation, raider: Unit, left: float) -> float:
    """Any harm slows a capture, and most of all harm that stops it finishing next turn."""
    points, strength = now.state.sites[raider.tile].points, capture_strength(now.state, raider)
    weakened = strength * shown(round(left)) // shown(raider.hp)
    share = 0.3 * (1 - left / raider.hp) + (0.3 if weakened < points <= strength else 0)
    return now.property_worth(raider.tile) * share
