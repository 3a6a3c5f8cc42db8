"""Applying one action. Every check comes before any change, and judges only by what the seat can see."""

from collections.abc import Callable
from typing import Any, Final

from playhall.games.wars.messages import MESSAGES, refusal
from playhall.games.wars.rules import (
    actions,
    building,
    capture,
    deeds,
    endings,
    fight,
    powers,
    transport,
    turns,
    upkeep,
)
from playhall.games.wars.rules.fate import Fate
from playhall.games.wars.rules.fog import Events
from playhall.games.wars.rules.state import State
from playhall.kit.errors import NotYourTurn
from playhall.kit.game import Event

_ON_TURN: Final[dict[type[actions.Action], Callable[[State, Any, Fate, Events], None]]] = {
    actions.Move: deeds.move,
    actions.Attack: fight.attack,
    actions.AttackSeam: fight.attack_seam,
    actions.Capture: capture.capture,
    actions.Load: transport.load,
    actions.Unload: transport.unload,
    actions.Join: transport.join,
    actions.Supply: upkeep.supply,
    actions.Repair: upkeep.repair,
    actions.Hide: deeds.hide_or_unhide,
    actions.Unhide: deeds.hide_or_unhide,
    actions.Launch: deeds.launch,
    actions.Explode: deeds.explode,
    actions.Delete: deeds.delete,
    actions.Build: building.build,
    actions.UsePower: powers.use_power,
    actions.EndTurn: turns.end_turn,
    actions.Tag: turns.tag,
}

_SWEEPING: Final = (actions.UsePower, actions.Launch, actions.Explode)


def apply(state: State, seat: int, action: actions.Action, fate: Fate) -> Events:
    if isinstance(action, actions.Resign):
        return forfeit(state, seat, "resign", fate)
    _require_playing(state, seat)
    events: Events = []
    if isinstance(action, actions.OfferDraw):
        _offer_draw(state, seat, events)
    elif isinstance(action, actions.DeclineDraw):
        _decline_draw(state, seat, events)
    elif seat != state.seat:
        raise NotYourTurn(MESSAGES["refused"]["not_your_turn"])
    else:
        _ON_TURN[type(action)](state, action, fate, events)
        _move_on_if_out(state, fate, events)
        if state.sheets or state.menus:
            _mark_stale(state, action)
    return events


def _mark_stale(state: State, action: actions.Action) -> None:
    """Most actions change only the tiles that they name, and whether hidden units beside those are seen."""
    if isinstance(action, _SWEEPING):
        state.anything_changed()
        return
    named = [action.path[0], action.path[-1]] if isinstance(action, actions.Order) else []
    named += [getattr(action, key) for key in ("at", "target") if hasattr(action, key)]
    tiles = set(map(state.grid.tile, named))
    supplied = isinstance(action, actions.Supply)
    beside = [near for tile in tiles for near in state.grid.neighbours[tile]]
    tiles.update(near for near in beside if (unit := state.occupants[near]) and (supplied or unit.hidden))
    state.drop_menus(tiles)
    for sheet in state.sheets.values():
        sheet.stale |= tiles


def forfeit(state: State, seat: int, reason: str, fate: Fate) -> Events:
    _require_playing(state, seat)
    events: Events = []
    endings.eliminate(state, seat, reason, events)
    _move_on_if_out(state, fate, events)
    return events


def draw_on_offer(state: State, seat: int) -> bool:
    return any(player.draw == "offered" for other, player in enumerate(state.players) if other != seat)


def may_offer_draw(state: State, seat: int) -> bool:
    """One offer a day, so that nobody can pester; accepting another's is always allowed."""
    stance = state.players[seat].draw
    return stance is None or (stance == "declined" and draw_on_offer(state, seat))


def _require_playing(state: State, seat: int) -> None:
    if state.outcome is not None:
        raise refusal("game_over")
    if state.players[seat].out:
        raise refusal("seat_out")


def _move_on_if_out(state: State, fate: Fate, events: Events) -> None:
    if state.outcome is None and state.players[state.seat].out:
        turns.pass_turn(state, fate, events)


def _offer_draw(state: State, seat: int, events: Events) -> None:
    if not may_offer_draw(state, seat):
        raise refusal("draw_offered")
    state.players[seat].draw = "offered"
    events.append(Event({"type": "offer_draw", "seat": seat}))
    endings.settle_draw(state, events)


def _decline_draw(state: State, seat: int, events: Events) -> None:
    if not draw_on_offer(state, seat):
        raise refusal("no_draw_offer")
    for player in state.players:
        if player.draw == "offered":
            player.draw = "declined"
    events.append(Event({"type": "decline_draw", "seat": seat}))
