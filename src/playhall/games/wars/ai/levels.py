"""One decision of the computer opponent. It keeps no plan: each is worked out afresh from the view."""

from typing import Final

from playhall.games.wars.ai.attacks import best_attack
from playhall.games.wars.ai.ferries import Ferries
from playhall.games.wars.ai.goals import Goals
from playhall.games.wars.ai.manoeuvres import Manoeuvres
from playhall.games.wars.ai.purchases import best_purchase
from playhall.games.wars.ai.situation import Situation
from playhall.games.wars.ai.style import STYLES, Style
from playhall.games.wars.ai.timing import answer_to_draw, closing, power_to_use, resignation
from playhall.games.wars.positions.from_view import state_from_view
from playhall.games.wars.rules.actions import Action
from playhall.games.wars.rules.state import State
from playhall.games.wars.tables import FULL_HP
from playhall.kit.dice import Dice
from playhall.kit.game import Json

LEVELS: Final = tuple(STYLES)


def choose(view: Json, level: str, dice: Dice) -> Action:
    """For the viewer, whose turn it is."""
    state = state_from_view(view)
    for player in state.players:
        for unit in player.units.values():
            # A view implies the top of each shown HP, but a damaged unit is on average in the middle.
            unit.hp -= 4 if unit.hp < FULL_HP else 0
    return decide(state, STYLES[level], dice)


def decide(state: State, style: Style, dice: Dice) -> Action:
    now = Situation(state, style, dice)
    if first := answer_to_draw(now) or resignation(now) or power_to_use(now) or best_attack(now):
        return first
    goals = Goals(now)
    ferries = Ferries(now, goals)
    if drop := ferries.unloading():
        return drop
    if now.ready:
        manoeuvres = Manoeuvres(now, goals, ferries)
        return manoeuvres.order(manoeuvres.next_unit())
    return best_purchase(now, ferries) or closing(now)
