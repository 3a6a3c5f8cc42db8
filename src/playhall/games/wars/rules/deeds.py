"""The simpler things that a unit does: wait, hide, fire a silo, explode, be deleted."""

from playhall.games.wars.messages import refusal
from playhall.games.wars.rules import board, endings, fog
from playhall.games.wars.rules.actions import Delete, Explode, Hide, Launch, Move, Unhide
from playhall.games.wars.rules.fate import Fate
from playhall.games.wars.rules.fog import Events
from playhall.games.wars.rules.movement import plan_trip, ready_unit, refusal_at, require_room, walk
from playhall.games.wars.rules.state import Site, State
from playhall.games.wars.tables import CONSTANTS
from playhall.kit.game import Event, Json


def move(state: State, order: Move, fate: Fate, events: Events) -> None:
    trip = plan_trip(state, order.path)
    require_room(state, trip)
    walk(state, trip, events)


def hide_or_unhide(state: State, order: Hide | Unhide, fate: Fate, events: Events) -> None:
    trip = plan_trip(state, order.path)
    require_room(state, trip)
    unit, hiding = trip.unit, isinstance(order, Hide)
    if unit.kind.daily_fuel_hidden is None:
        raise refusal("cannot_hide")
    if unit.hidden == hiding:
        raise refusal("already_hidden" if hiding else "not_hidden", unit=unit.kind.name)
    if walk(state, trip, events):
        # Either deed is seen by those who would see the unit in the open.
        unit.hidden = False
        fog.tell_watchers(state, events, unit, order.type)
        unit.hidden = hiding


def can_launch(state: State, team: int, tile: int) -> bool:
    site = fog.known_site(state, team, tile)
    return site is not None and site.kind == "silo"


def launch(state: State, order: Launch, fate: Fate, events: Events) -> None:
    """A unit that finds the silo already fired, out of its team's sight, just waits there."""
    trip = plan_trip(state, order.path)
    require_room(state, trip)
    target = state.grid.tile(order.target)
    if not trip.unit.kind.captures:
        raise refusal("cannot_launch")
    if not can_launch(state, state.teams[state.seat], trip.end):
        raise refusal_at(state, "no_silo", trip.end)
    if walk(state, trip, events) and state.sites[trip.end].kind == "silo":
        board.change_site(state, trip.end, Site("silo_empty"))
        events.append(Event(blast_json(state, target, CONSTANTS.silo.radius, "silo")))
        for unit in board.units_within(state, target, 0, CONSTANTS.silo.radius):
            board.wound(unit, CONSTANTS.silo.damage)


def explode(state: State, order: Explode, fate: Fate, events: Events) -> None:
    trip = plan_trip(state, order.path)
    require_room(state, trip)
    bomb, centre, blast = trip.unit, trip.end, CONSTANTS.bomb
    if not bomb.kind.explodes:
        raise refusal("cannot_explode")
    if not walk(state, trip, events):
        return
    data = blast_json(state, centre, blast.radius, "bomb")
    fog.tell(state, events, lambda team: data if fog.sees(state, team, bomb) else None)
    fog.tell_of_unit(state, events, bomb, {"type": "remove", "cause": "explode"})
    board.lift(state, bomb)
    for unit in board.units_within(state, centre, 0, blast.radius):
        board.wound(unit, blast.damage)
    endings.check_rout(state, bomb.seat, events)


def delete(state: State, action: Delete, fate: Fate, events: Events) -> None:
    unit = ready_unit(state, action.at)
    fog.tell_of_unit(state, events, unit, {"type": "remove", "cause": "delete"})
    board.lift(state, unit)
    endings.check_rout(state, unit.seat, events)


def blast_json(state: State, centre: int, radius: int, cause: str) -> Json:
    return {"type": "blast", "at": list(state.grid.points[centre]), "radius": radius, "cause": cause}
