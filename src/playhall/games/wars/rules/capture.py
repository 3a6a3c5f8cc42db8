"""Taking properties."""

from playhall.games.wars.messages import refusal
from playhall.games.wars.rules import board, endings, fog
from playhall.games.wars.rules.actions import Capture
from playhall.games.wars.rules.fate import Fate
from playhall.games.wars.rules.fog import Events
from playhall.games.wars.rules.movement import plan_trip, refusal_at, require_room, walk
from playhall.games.wars.rules.state import Site, State, Unit
from playhall.games.wars.tables import CONSTANTS, shown


def can_capture(state: State, team: int, tile: int) -> bool:
    """A team always knows what it owns, so fog has no bearing on this."""
    return state.ground[tile].capturable and not fog.owns(state, team, tile)


def capture_strength(state: State, unit: Unit) -> int:
    stats = state.players[unit.seat].stats
    return (
        CONSTANTS.capture_points if stats.instant_capture else shown(unit.hp) * stats.capture_percent // 100
    )


def capture(state: State, order: Capture, fate: Fate, events: Events) -> None:
    trip = plan_trip(state, order.path)
    require_room(state, trip)
    unit, tile = trip.unit, trip.end
    if not unit.kind.captures:
        raise refusal("cannot_capture")
    if not can_capture(state, state.teams[unit.seat], tile):
        raise refusal_at(state, "no_property", tile)
    if not walk(state, trip, events):
        return
    site = state.sites[tile]
    points = max(0, site.points - capture_strength(state, unit))
    data = {
        "type": "capture",
        "at": list(order.path[-1]),
        "seat": unit.seat,
        "kind": site.kind,
        "points": points,
        "captured": not points,
    }
    fog.tell(state, events, lambda team: data if fog.sees(state, team, unit) else None)
    if points:
        board.change_site(state, tile, Site(site.kind, site.owner, points))
        return
    kind = "city" if site.kind == "hq" else site.kind
    board.change_site(state, tile, Site(kind, unit.seat, CONSTANTS.capture_points))
    if site.owner is not None:
        left = state.players[site.owner].kinds
        if site.kind == "hq" or (site.kind == "lab" and not left["lab"] and not left["hq"]):
            endings.eliminate(state, site.owner, f"{site.kind}_capture", events, heir=unit.seat)
    endings.check_capture_limit(state, unit.seat, events)
