"""A record as the steps of a match, for the replay viewer."""

from collections.abc import Iterator

from msgspec import Struct

from playhall.games.wars.positions.writing import dump
from playhall.games.wars.records.record import as_record
from playhall.games.wars.records.replaying import replay
from playhall.games.wars.rules.actions import Action
from playhall.games.wars.rules.fog import Events
from playhall.games.wars.rules.state import State
from playhall.kit.game import Json


class Frame(Struct, frozen=True):
    seat: int
    action: Action | None
    """None for the first frame, and where the record's next board puts right what its log left out."""
    events: Events
    position: Json
    """The state after the action, as `GAME.load` takes it."""


def frames(document: object) -> Iterator[Frame]:
    """Of a `wars-replay-1` document, a turn at a time. Raises BadInput on reaching a part that is not one."""
    pending: list[Frame] = []
    last: Json = {}
    turn_before = 0

    def watch(state: State, seat: int, action: Action | None, events: Events) -> None:
        nonlocal last, turn_before
        turn = last.get("turn", 1) + (state.turn - turn_before if action else 0)
        turn_before = state.turn
        position = dump(state) | {"turn": turn}
        position["map"] = last.get("map", position["map"])
        if action or not last or not _same_board(position, last):
            pending.append(Frame(seat, action, events, position))
            last = position

    for _ in replay(as_record(document), watch):
        yield from pending
        pending.clear()


def _same_board(one: Json, other: Json) -> bool:
    return all(one[key] == other[key] for key in ("day", "seat", "weather", "units", "sites"))
