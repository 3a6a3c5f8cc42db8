"""What a seat can ask for. Units are named by their tile: ids would betray how many were built in fog."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from playhall.games.wars.commanders import PowerLevel
from playhall.games.wars.rules.grid import Point

Path: TypeAlias = Annotated[tuple[Point, ...], Meta(min_length=1, max_length=10_000)]


class Action(Struct, frozen=True, gc=False, tag_field="type", forbid_unknown_fields=True):
    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Order(Action, frozen=True):
    """A unit's one action of the turn: a path from its own tile, and then a deed."""

    path: Path


class AimedOrder(Order, frozen=True):
    target: Point


class Move(Order, frozen=True, tag="move"): ...


class Capture(Order, frozen=True, tag="capture"): ...


class Load(Order, frozen=True, tag="load"): ...


class Join(Order, frozen=True, tag="join"): ...


class Supply(Order, frozen=True, tag="supply"): ...


class Hide(Order, frozen=True, tag="hide"): ...


class Unhide(Order, frozen=True, tag="unhide"): ...


class Explode(Order, frozen=True, tag="explode"): ...


class Attack(AimedOrder, frozen=True, tag="attack"): ...


class AttackSeam(AimedOrder, frozen=True, tag="attack_seam"): ...


class Repair(AimedOrder, frozen=True, tag="repair"): ...


class Launch(AimedOrder, frozen=True, tag="launch"): ...


class Unload(Action, frozen=True, tag="unload"):
    at: Point
    slot: int
    target: Point


class Build(Action, frozen=True, tag="build"):
    at: Point
    unit_type: str


class Delete(Action, frozen=True, tag="delete"):
    at: Point


class UsePower(Action, frozen=True, tag="power"):
    level: PowerLevel


class EndTurn(Action, frozen=True, tag="end_turn"): ...


class Tag(Action, frozen=True, tag="tag"): ...


class Resign(Action, frozen=True, tag="resign"): ...


class OfferDraw(Action, frozen=True, tag="offer_draw"): ...


class DeclineDraw(Action, frozen=True, tag="decline_draw"): ...


AnyAction: TypeAlias = (
    Move
    | Capture
    | Load
    | Join
    | Supply
    | Hide
    | Unhide
    | Explode
    | Attack
    | AttackSeam
    | Repair
    | Launch
    | Unload
    | Build
    | Delete
    | UsePower
    | EndTurn
    | Tag
    | Resign
    | OfferDraw
    | DeclineDraw
)
