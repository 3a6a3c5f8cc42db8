"""Puts boards and actions together, with the terrain that the zip lacks."""

import contextlib
from collections.abc import Iterator
from typing import Any, Final, NamedTuple

import msgspec

from playhall.games.wars.maps import MAX_PLAYERS, GameMap
from playhall.games.wars.site.awbw import boards
from playhall.games.wars.site.awbw.actions import TurnLog
from playhall.games.wars.site.awbw.archive import Archive
from playhall.games.wars.site.library import layout, layout_of
from playhall.games.wars.site.words import say
from playhall.games.wars.tables import TERRAIN_IDS
from playhall.kit import Json
from playhall.kit.errors import BadInput

MAX_ACTIONS: Final = 30_000
_UNIT_KEYS: Final = frozenset({"id", "in", "unit", "target_unit", "transport", "kept"})
_MALFORMED: Final = (
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
    ArithmeticError,
    RecursionError,
    msgspec.MsgspecError,
)
_REASONS: Final = {
    "resign": "resign",
    "end_turn": "day_limit",
    "tag": "day_limit",
    "capture": "capture_limit",
}


class Cover(NamedTuple):
    """What a replay says of itself before its map is known."""

    title: str
    awbw_map_id: int
    layout: str


@contextlib.contextmanager
def _reading() -> Iterator[None]:
    """The records have no schema, so a missing or mistyped field can surface as any of these."""
    try:
        yield
    except BadInput:
        raise
    except _MALFORMED as error:
        raise BadInput(say("replay_malformed", problem=f"{type(error).__name__}: {error}"[:120])) from None


def _cover(snapshot: Json) -> Cover:
    properties = ((x, y, TERRAIN_IDS[id].kind) for x, y, id in boards.buildings(snapshot))
    return Cover(" ".join(str(snapshot["name"]).split()), int(snapshot["maps_id"]), layout(properties))


def read_cover(data: bytes) -> Cover:
    with _reading():
        return _cover(next(Archive(data).snapshots()))


def convert(data: bytes, game_map: GameMap) -> Json:
    """The `wars-replay-1` document of a zip that was played on this map."""
    archive = Archive(data)
    with _reading():
        first = next(archive.snapshots())
        if _cover(first).layout != layout_of(game_map):
            raise BadInput(say("replay_other_map", id=_cover(first).awbw_map_id))
        roster = boards.Roster(first)
        if not 2 <= len(roster.seats) <= MAX_PLAYERS:
            raise ValueError(f"{len(roster.seats)} players")
        settings = boards.settings(first, roster)
        terrain = [list(row) for row in game_map.terrain]
        for x, y, id in boards.buildings(first):
            terrain[y][x] = id
        turns, ending = _turns(archive, roster, settings["fog"])
        result = _result(turns, ending, roster)
        if result and result["reason"] == "day_limit":
            settings["day_limit"] = turns[-1]["day"]
        _renumber(turns)
        return {
            "format": "wars-replay-1",
            "played": str(first["start_date"])[:4],
            "map": {
                "name": game_map.name,
                "width": game_map.width,
                "height": game_map.height,
                "terrain": terrain,
            },
            "settings": settings,
            "seats": roster.seats,
            "result": result,
            "turns": turns,
        }


def _turns(archive: Archive, roster: boards.Roster, fog: bool) -> tuple[list[Json], Json | None]:
    turns: list[Json] = [
        {
            "day": int(snapshot["day"]),
            "seat": roster.seat_of[snapshot["turn"]],
            "board": boards.board(snapshot, roster),
            "actions": None,
        }
        for snapshot in archive.snapshots()
    ]
    by_moment: dict[tuple[int, int], Json] = {(turn["seat"], turn["day"]): turn for turn in reversed(turns)}
    ending, actions = None, 0
    for player, day, entries in archive.logs():
        if turn := by_moment.pop((roster.seat_of[player], day), None):
            actions += len(entries)
            if actions > MAX_ACTIONS:
                raise BadInput(say("replay_too_busy"))
            log = TurnLog(turn["board"], roster, fog)
            turn["actions"] = list(log.actions(entries))
            ending = log.game_over or ending
    for turn in turns[:-1]:
        kinds = [action["type"] for action in turn["actions"] or ()]
        if "lost" in kinds:
            turn["quirk"] = "lost_action"
        elif kinds and kinds[-1] not in ("end_turn", "tag", "resign"):
            turn["quirk"] = "no_end_turn"
    return turns, ending


def _result(turns: list[Json], ending: Json | None, roster: boards.Roster) -> Json | None:
    standing = {seat for seat, player in enumerate(turns[-1]["board"]["players"]) if not player["out"]}
    if ending is None:
        teams = {roster.seats[seat]["team"] for seat in standing}
        return {"reason": "timeout", "winners": _with_allies(standing, roster)} if len(teams) == 1 else None
    turn = next(turn for turn in reversed(turns) if turn["actions"] is not None)
    last = (turn["actions"] or [{"type": "resign"}])[-1]
    reason = _REASONS.get(last["type"], "rout")
    if last["type"] == "capture" and "eliminated" in last["recorded"]:
        taken = (
            site["kind"] for site in turn["board"]["properties"] if [site["x"], site["y"]] == last["path"][-1]
        )
        reason = "lab_capture" if next(taken, "hq") == "lab" else "hq_capture"
    # At a day limit AWBW lists its winners as the losers.
    named = ending.get("losers" if reason == "day_limit" else "winners") or ()
    winners = _with_allies({roster.seat_of[int(id)] for id in named}, roster)
    return {"reason": reason, "winners": [] if len(winners) == len(roster.seats) else winners}


def _with_allies(seats: set[int], roster: boards.Roster) -> list[int]:
    teams = {roster.seats[seat]["team"] for seat in seats}
    return [seat for seat, chosen in enumerate(roster.seats) if chosen["team"] in teams]


def _unit_ids(value: Any) -> Iterator[tuple[Any, Any]]:
    """Each container and key under which a unit's id stands."""
    if isinstance(value, dict):
        for key, item in value.items():
            if key in _UNIT_KEYS:
                yield value, key
            elif key == "supplied":
                yield from ((item, index) for index in range(len(item)))
            elif key not in ("properties", "path") and isinstance(item, dict | list):
                yield from _unit_ids(item)
    elif isinstance(value, list):
        for item in value:
            yield from _unit_ids(item)


def _renumber(turns: list[Json]) -> None:
    """AWBW's ids rise across all its games; ours count this match's units in order of creation."""
    ids = sorted({holder[key] for holder, key in _unit_ids(turns)})
    numbers = {id: number for number, id in enumerate(ids, 1)}
    for holder, key in _unit_ids(turns):
        holder[key] = numbers[holder[key]]
