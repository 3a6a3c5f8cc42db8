"""When to use a power, swap COs or agree to a draw."""

from typing import Final

from playhall.games.wars.ai.situation import Situation
from playhall.games.wars.rules.actions import Action, DeclineDraw, EndTurn, OfferDraw, Tag, UsePower
from playhall.games.wars.rules.play import draw_on_offer
from playhall.games.wars.rules.powers import ready_powers

_ANY_TIME: Final = {"multiply_funds", "spawn_on_cities"}
_CHEAP_SHARE: Final = 0.42
"""A normal power that costs at most this share of the super is used without waiting for the super."""
_EARLIEST_DRAW_DAY: Final = 15


def answer_to_draw(now: Situation) -> Action | None:
    """It accepts once the match is well under way, unless it is ahead."""
    state = now.state
    if not draw_on_offer(state, state.seat) or now.player.draw == "offered":
        return None
    return OfferDraw() if state.day >= _EARLIEST_DRAW_DAY and now.lead <= 1 else DeclineDraw()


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
