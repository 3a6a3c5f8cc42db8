"""Passing the turn on."""

from playhall.games.wars.messages import refusal
from playhall.games.wars.rules import endings, fog, upkeep
from playhall.games.wars.rules.actions import EndTurn, Tag
from playhall.games.wars.rules.fate import Fate
from playhall.games.wars.rules.fog import Events
from playhall.games.wars.rules.state import State
from playhall.kit.game import Event


def end_turn(state: State, action: EndTurn, fate: Fate, events: Events) -> None:
    pass_turn(state, fate, events)


def tag(state: State, action: Tag, fate: Fate, events: Events) -> None:
    player = state.players[state.seat]
    if player.tag_co is None:
        raise refusal("no_tags")
    player.co, player.tag_co, player.power = player.tag_co, player.co, None
    events.append(Event({"type": "tag", "seat": state.seat, "co": player.co.commander.id}))
    fog.relight(state)
    pass_turn(state, fate, events)


def pass_turn(state: State, fate: Fate, events: Events) -> None:
    """Hand over to the next seat still in play; one whose last unit runs out of fuel is passed too."""
    state.anything_changed()
    for unit in state.players[state.seat].units.values():
        unit.waited = False
        if unit.stun == "serving":
            unit.stun = None
    while state.outcome is None:
        seat = (state.seat + 1) % len(state.players)
        if seat == 0 and state.rules.day_limit is not None and state.day >= state.rules.day_limit:
            endings.finish_on_days(state, events)
            return
        state.seat = seat
        state.day += seat == 0
        _turn_weather(state, fate, events)
        if not state.players[seat].out:
            start_turn(state, events)
            if not state.players[seat].out:
                return


def _turn_weather(state: State, fate: Fate, events: Events) -> None:
    if state.rules.weather == "random":
        state.day_weather = fate.weather(state.day_weather, state.seat == 0)
    if state.weather_by == state.seat:
        state.weather_by = None
    if state.weather_by is None and state.weather != state.day_weather:
        state.weather = state.day_weather
        events.append(Event({"type": "weather", "weather": state.weather}))
        fog.relight(state)


def start_turn(state: State, events: Events) -> None:
    player = state.players[state.seat]
    state.turn += 1
    state.reaches.clear()
    events.append(Event({"type": "turn", "seat": state.seat, "day": state.day}))
    if player.power is not None:
        player.power = None
        fog.relight(state)
    player.draw = None
    player.funds += state.income(player)
    for unit in player.units.values():
        if unit.stun:
            unit.stun, unit.waited = "serving", True
    upkeep.morning(state, events)
