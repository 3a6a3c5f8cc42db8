"""Trying moves for any side, with chosen luck. It keeps nothing: the client holds the positions."""

from collections.abc import Callable
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from playhall.games.wars.maps import GameMap, check_map
from playhall.games.wars.positions.notation import read_position
from playhall.games.wars.positions.reading import load, load_given
from playhall.games.wars.positions.writing import dump
from playhall.games.wars.queries.menus import orders
from playhall.games.wars.rules import play
from playhall.games.wars.rules.actions import AnyAction
from playhall.games.wars.rules.damage import Strike
from playhall.games.wars.rules.fate import Fate
from playhall.games.wars.rules.opening import opening
from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.settings import WarsSettings, admit
from playhall.games.wars.tables import Weather
from playhall.games.wars.view import rules_json, view
from playhall.kit.dice import Dice
from playhall.kit.game import OMNISCIENT, Json

_Share: TypeAlias = Annotated[float, Meta(ge=0, le=1)]


class Luck(Struct, frozen=True, forbid_unknown_fields=True):
    attack: _Share = 0.5
    counter: _Share = 0.5


class PlanStep(Struct, frozen=True, forbid_unknown_fields=True):
    position: dict[str, Any] | None = None
    text: str | None = None
    map: GameMap | None = None
    action: AnyAction | None = None
    luck: Luck = Luck()


class ChosenLuck(Fate):
    """Nothing is left to chance, so the match's own dice are never near the planner."""

    def __init__(self, mover: int, chosen: Luck) -> None:
        super().__init__(Dice(0))
        self._mover = mover
        self._chosen = chosen

    def luck(self, strike: Strike, striker: Unit) -> int:
        share = self._chosen.attack if striker.seat == self._mover else self._chosen.counter
        return strike.lucks[round(share * (len(strike.lucks) - 1))]

    def weather(self, today: Weather, new_day: bool) -> Weather:
        return today


def plan(step: PlanStep, known: Callable[[], State]) -> Json:
    state = _start(step, known)
    if state.rules.fog:
        state = load(dump(state) | {"rules": rules_json(replace(state.rules, fog=False))})
    events = (
        play.apply(state, state.seat, step.action, ChosenLuck(state.seat, step.luck)) if step.action else []
    )
    return {
        "position": dump(state),
        "view": view(state, OMNISCIENT),
        "events": [event.data for event in events if event.reaches(OMNISCIENT)],
        "orders": orders(state, state.seat),
    }


def _start(step: PlanStep, known: Callable[[], State]) -> State:
    if step.position is not None:
        return load_given(step.position)
    if step.text is not None:
        return read_position(step.text)
    if step.map is None:
        return known()
    check_map(step.map)
    settings = WarsSettings(map=step.map)
    seats: dict[int, Json] = {}
    for seat in range(len(step.map.countries)):
        seats[seat] = admit(settings, seats, seat, {"co": "andy"})
    return opening(step.map, settings.rules, list(seats.values()))
