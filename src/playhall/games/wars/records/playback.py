"""A record as the steps of a match, for the replay viewer."""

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


def frames(document: object) -> list[Frame]:
    """Of a `wars-replay-1` document. Raises BadInput if it is not one."""
    found: list[Frame] = []
    turns = 0
    turn_before = 0

    def watch(state: State, seat: int, action: Action | None, events: Events) -> None:
        nonlocal turns, turn_before
        turns += (state.turn - turn_before) if action else not found
        turn_before = state.turn
        position = dump(state) | {"turn": turns}
        if found:
            position["map"] = found[0].position["map"]
        if action or not found or not _same_board(position, found[-1].position):
            found.append(Frame(seat, action, events, position))

    for _ in replay(as_record(document), watch):
        pass
    return found


def _same_board(one: Json, other: Json) -> bool:
    return all(one[key] == other[key] for key in ("day", "seat", "weather", "units", "sites"))
