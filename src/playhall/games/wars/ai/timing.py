"""When to use a power, swap COs, agree to a draw or resign."""

from typing import Final

from playhall.games.wars.ai.situation import Situation
from playhall.games.wars.rules.actions import Action, DeclineDraw, EndTurn, OfferDraw, Resign, Tag, UsePower
from playhall.games.wars.rules.play import draw_on_offer
from playhall.games.wars.rules.powers import ready_powers

_ANY_TIME: Final = {"multiply_funds", "spawn_on_cities"}
_CHEAP_SHARE: Final = 0.42
"""A normal power that costs at most this share of the super is used without waiting for the super."""
_EARLIEST_DRAW_DAY: Final = 15
_EARLIEST_RESIGNING_DAY: Final = 12
_HOPELESS_ARMY_RATIO: Final = 3
_HOPELESS_PROPERTY_RATIO: Final = 2


def answer_to_draw(now: Situation) -> Action | None:
    """It accepts once the match is well under way, unless it is ahead."""
    state = now.state
    if not draw_on_offer(state, state.seat) or now.player.draw == "offered":
        return None
    return OfferDraw() if state.day >= _EARLIEST_DRAW_DAY and now.lead <= 1 else DeclineDraw()


def resignation(now: Situation) -> Resign | None:
    """It spares a lone opponent the mopping up, unless it is at their HQ. Only what it sees is counted."""
    state, own = now.state, now.player
    others = [player for player in state.players if player is not own and not player.out]
    if state.day < _EARLIEST_RESIGNING_DAY or len(others) != 1 or len(now.ready) < len(now.army):
        return None
    (enemy,) = others
    homes = [tile for tile in enemy.tiles if state.ground[tile].id in ("hq", "lab")]
    if any(
        unit.kind.captures and unit.tile in state.grid.ring(home, 0, unit.kind.move)
        for home in homes
        for unit in now.army
    ):
        return None
    ours = sum(map(now.worth, now.army)) + own.funds
    outgunned = sum(map(now.worth, now.enemies.values())) > _HOPELESS_ARMY_RATIO * ours
    return Resign() if outgunned and len(enemy.tiles) >= _HOPELESS_PROPERTY_RATIO * len(own.tiles) else None


def power_to_use(now: Situation) -> UsePower | None:
    """Before the army moves, and only when enough of it is in contact to gain by it."""
    levels = ready_powers(now.state, now.player)
    if not levels:
        return None
    level, commander = levels[-1], now.player.co.commander
    power = commander.power(level)
    if power is None:
        return None
    effects = {effect.effect for effect in power.effects}
    if "refresh_non_foot" in effects:
        return None if now.ready else UsePower(level)
    if not now.style.times_powers or effects & _ANY_TIME or power.stats.cost_percent < 80:
        return UsePower(level)
    if 2 * len(now.ready) <= len(now.army):
        return None
    engaged = [
        unit for unit in now.ready if not now.strike_zone(unit, now.options.blockers).isdisjoint(now.enemies)
    ]
    in_contact = len(engaged) >= min(3, len(now.ready))
    if level == "scop":
        return UsePower(level) if in_contact or (effects and len(now.enemies) > 4) else None
    desperate = 1.5 * sum(map(now.worth, now.army)) < sum(map(now.worth, now.enemies.values()))
    return (
        UsePower(level)
        if in_contact and (desperate or power.stars <= _CHEAP_SHARE * commander.scop.stars)
        else None
    )


def closing(now: Situation) -> Action:
    """Swap when the partner's super power is ready and the leader has nothing running."""
    player, partner = now.player, now.player.tag_co
    if partner and now.state.rules.powers and player.power is None:
        charged = partner.meter >= partner.price(partner.commander.scop)
        if charged and "scop" not in ready_powers(now.state, player):
            return Tag()
    return EndTurn()
