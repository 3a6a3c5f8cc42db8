"""Observations, rewards and numbered actions for training. docs/wars.md lays them out."""

from collections.abc import Sequence
from typing import Final

from playhall.games.wars.rules import actions
from playhall.games.wars.rules.actions import Action
from playhall.games.wars.rules.grid import Point
from playhall.games.wars.tables import CONSTANTS, TERRAIN, TERRAIN_IDS, UNITS
from playhall.kit.game import Json

SIDE: Final = 24
PLANES: Final = ("terrain", "stars", "owner", "points", "unit_hp", "unit_type", "ready", "in_sight")
_FACTS: Final = 8
OBSERVATION_SIZE: Final = len(PLANES) * SIDE * SIDE + _FACTS

SLOTS: Final = 32
_RADIUS: Final = 9
_OFFSETS: Final = {
    offset: index
    for index, offset in enumerate(
        (dx, dy)
        for dy in range(-_RADIUS, _RADIUS + 1)
        for dx in range(abs(dy) - _RADIUS, _RADIUS - abs(dy) + 1)
    )
}
_WAIT, _DEED, _FIRE, _UNLOAD = 0, 1, 2, 3
_BESIDE: Final = {(0, -1): 4, (1, 0): 5, (0, 1): 6, (-1, 0): 7}
_VERBS: Final = 8
_GENERAL: Final = (actions.EndTurn(), actions.UsePower("cop"), actions.UsePower("scop"), actions.Tag())
_FIRST_ORDER: Final = len(_GENERAL) + SLOTS * len(UNITS)
ACTION_COUNT: Final = _FIRST_ORDER + SLOTS * len(_OFFSETS) * _VERBS


def _point(key: str) -> Point:
    x, y = key.split(",")
    return int(x), int(y)


def _allegiance(view: Json, seat: int | None) -> float:
    """1 for the viewer's own, 0.5 for an ally's, -1 for an enemy's."""
    if seat is None:
        return 0.0
    players, viewer = view["players"], view["viewer"]
    return 1.0 if seat == viewer else 0.5 if players[seat]["team"] == players[viewer]["team"] else -1.0


def observe(view: Json) -> list[float]:
    """Planes of the top left SIDE x SIDE tiles, then a few facts."""
    numbers = [0.0] * (OBSERVATION_SIZE - _FACTS)

    def put(point: Point, **values: float) -> None:
        if max(point) < SIDE:
            for plane, value in values.items():
                numbers[(PLANES.index(plane) * SIDE + point[1]) * SIDE + point[0]] = value

    for y, row in enumerate(view["map"]["terrain"][:SIDE]):
        for x, number in enumerate(row[:SIDE]):
            site = view["sites"].get(f"{x},{y}")
            terrain = TERRAIN[site["kind"] if site else TERRAIN_IDS[number].kind]
            in_sight = view["sight"] is None or view["sight"][y][x] == "1"
            put(
                (x, y),
                terrain=(terrain.index + 1) / len(TERRAIN),
                stars=terrain.stars / 4,
                in_sight=float(in_sight),
            )
            if site:
                whole = CONSTANTS.capture_points if terrain.capturable else CONSTANTS.seam_hp
                put((x, y), owner=_allegiance(view, site["owner"]), points=site["points"] / whole)
    for key, unit in view["units"].items():
        put(
            _point(key),
            unit_hp=_allegiance(view, unit["seat"]) * (unit["hp"] or 10) / 10,
            unit_type=(UNITS[unit["type"]].index + 1) / len(UNITS),
            ready=float(not unit["waited"]),
        )
    own = view["players"][view["viewer"]]
    return [
        *numbers,
        float(view["seat"] == view["viewer"]),
        min(1.0, view["day"] / 50),
        min(1.0, own["funds"] / 50_000),
        min(1.0, own["income"] / 50_000),
        min(1.0, own["co"]["meter"] / own["co"]["scop_cost"]),
        float(own["power"] is not None),
        float(view["weather"] == "rain"),
        float(view["weather"] == "snow"),
    ]


def standing(view: Json) -> float:
    """Rewards are changes in this: 0.01 a property and 0.001 per 1,000 of army, less enemies' in sight."""
    held = sum(_allegiance(view, site["owner"]) for site in view["sites"].values())
    army = 0.0
    units = list(view["units"].values())
    for unit in units:
        army += _allegiance(view, unit["seat"]) * UNITS[unit["type"]].cost * (unit["hp"] or 10) / 10
        units += unit["cargo"]
    return held / 100 + army / 1_000_000


def number_actions(view: Json, legal: Sequence[Action]) -> dict[int, Action]:
    """Units, and factories, take slots in reading order. Resigning, draws and deleting get no number."""
    seat = view["viewer"]
    units = [_point(key) for key, unit in view["units"].items() if unit["seat"] == seat]
    factories = [
        _point(key)
        for key, site in view["sites"].items()
        if site["owner"] == seat and site["kind"] in ("base", "airport", "port")
    ]
    unit_slots = dict(zip(units, range(SLOTS), strict=False))
    factory_slots = dict(zip(factories, range(SLOTS), strict=False))
    numbered: dict[int, Action] = {}
    for action in legal:
        if isinstance(action, actions.Build):
            if action.at in factory_slots:
                numbered[
                    len(_GENERAL) + factory_slots[action.at] * len(UNITS) + UNITS[action.unit_type].index
                ] = action
        elif isinstance(action, actions.Order | actions.Unload):
            start, end, verb = _parts(action)
            offset = _OFFSETS.get((end[0] - start[0], end[1] - start[1]))
            if offset is not None and start in unit_slots:
                numbered.setdefault(
                    _FIRST_ORDER + (unit_slots[start] * len(_OFFSETS) + offset) * _VERBS + verb, action
                )
        elif action in _GENERAL:
            numbered[_GENERAL.index(action)] = action
    return numbered


def _parts(action: actions.Order | actions.Unload) -> tuple[Point, Point, int]:
    """The unit's tile, the tile that the number names, and the verb."""
    if isinstance(action, actions.Unload):
        return action.at, action.target, _UNLOAD
    start, end = action.path[0], action.path[-1]
    if not isinstance(action, actions.AimedOrder):
        return start, end, _WAIT if isinstance(action, actions.Move) else _DEED
    side = _BESIDE.get((action.target[0] - end[0], action.target[1] - end[1]))
    if side is None or isinstance(action, actions.Launch):
        return start, action.target, _FIRE
    return start, end, side
