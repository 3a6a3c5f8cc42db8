"""Gems are buried in a field. Find one and you dig again; miss, and the hole says how many lie around it."""

from typing import Annotated

from msgspec import Meta, Struct

from playhall.kit import Event, NotYourTurn, Refused

GEM = -1


class Settings(Struct, frozen=True):
    side: Annotated[int, Meta(ge=4, le=12, title="Side of the field")] = 6
    gems: Annotated[int, Meta(ge=1, le=15, title="Gems")] = 9


class State(Struct):
    side: int
    gems: list[int]
    """The tiles that hide one. This is the secret."""
    holes: list[int | None]
    """For each tile: None until it is dug, then GEM or the number of gems around it."""
    scores: list[int]
    turn: int = 0
    quitter: int | None = None


class Dig(Struct, frozen=True, tag="dig"):
    tile: int


class Resign(Struct, frozen=True, tag="resign"):
    pass


def around(side: int, tile: int) -> list[int]:
    row, column = divmod(tile, side)
    rows, columns = (range(max(0, middle - 1), min(side, middle + 2)) for middle in (row, column))
    return [y * side + x for y in rows for x in columns if (y, x) != (row, column)]


def is_over(state: State) -> bool:
    gems = len(state.gems)
    return state.quitter is not None or max(state.scores) > gems / 2 or sum(state.scores) == gems


def dig(state: State, seat: int, tile: int) -> list[Event]:
    if seat != state.turn % 2:
        raise NotYourTurn("It is not your turn")
    if not 0 <= tile < len(state.holes) or state.holes[tile] is not None:
        raise Refused("You cannot dig there")
    if tile in state.gems:
        state.holes[tile] = GEM
        state.scores[seat] += 1
    else:
        state.holes[tile] = sum(near in state.gems for near in around(state.side, tile))
        state.turn += 1
    return [Event({"type": "dug", "seat": seat, "tile": tile})]
