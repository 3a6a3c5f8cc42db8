"""Reading a query, and choosing the position and the eyes with which to answer it."""

from typing import Any, TypeVar

import msgspec
from msgspec import Struct, field

from playhall.games.wars.messages import bad_input, quoted, refusal
from playhall.games.wars.positions.from_view import state_from_view
from playhall.games.wars.positions.notation import notation
from playhall.games.wars.positions.reading import load_given
from playhall.games.wars.positions.writing import export
from playhall.games.wars.queries.calculator import Calculation, calculate
from playhall.games.wars.queries.catalog import catalog
from playhall.games.wars.queries.forecast import forecasts
from playhall.games.wars.queries.inspection import details, threat
from playhall.games.wars.queries.menus import orders
from playhall.games.wars.queries.planner import PlanStep, plan
from playhall.games.wars.rules.grid import Point
from playhall.games.wars.rules.state import State
from playhall.games.wars.view import view, watching_team
from playhall.kit.game import OMNISCIENT, Json, Viewer

T = TypeVar("T")


class _Anywhere(Struct, kw_only=True, forbid_unknown_fields=True):
    at: Point | None = None


class _Tile(Struct, forbid_unknown_fields=True):
    at: Point


class _Shots(Struct, forbid_unknown_fields=True):
    unit: Point
    stand: Point | None = field(name="from", default=None)


def sandbox(name: str, params: Json) -> Any:
    """The queries that need no match: "catalog", "calculate", "plan", and any that is given a position."""
    return answer(None, OMNISCIENT, name, params)


def answer(state: State | None, viewer: Viewer, name: str, params: Json) -> Any:
    if name == "catalog":
        return catalog()
    if name == "calculate":
        return calculate(_read(params, Calculation))
    if name == "plan":
        return plan(_read(params, PlanStep), lambda: _known(state, viewer))
    if name not in ("orders", "forecast", "threat", "details", "position"):
        raise refusal("unknown_query", name=quoted(name))
    params = dict(_read(params, dict[str, Any]))
    if (position := params.pop("position", None)) is not None:
        state = load_given(position)
        seat, team = state.seat, OMNISCIENT
    elif state is not None:
        seat, team = viewer, watching_team(state, viewer)
    else:
        raise bad_input("needs_position")
    if name == "position":
        known = state if position is not None else _known(state, viewer)
        return {"position": export(known), "notation": notation(known)}
    if name == "details":
        return details(state, team, state.grid.tile(_read(params, _Tile).at))
    if name == "forecast":
        shots = _read(params, _Shots)
        return forecasts(state, team, state.grid.tile(shots.unit), state.grid.tile(shots.stand or shots.unit))
    at = _read(params, _Anywhere).at
    tile = None if at is None else state.grid.tile(at)
    if name == "threat":
        return threat(state, team, state.teams[seat if seat >= 0 else state.seat], tile)
    return orders(state, seat, tile)


def _known(state: State | None, viewer: Viewer) -> State:
    if state is None:
        raise bad_input("needs_position")
    return state_from_view(view(state, viewer))


def _read(params: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(params, shape)
    except msgspec.ValidationError as error:
        raise bad_input("query", problem=error) from None
