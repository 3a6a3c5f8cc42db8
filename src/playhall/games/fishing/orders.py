"""One-off choices, which are not part of a tick's command."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from playhall.games.fishing.settings import Colour
from playhall.games.fishing.wardrobe import Part


class Join(Struct, frozen=True, tag="join"):
    """/fpb join, for a program."""


class ClickSign(Struct, frozen=True, tag="sign"):
    index: Annotated[int, Meta(ge=0)]


class Wear(Struct, frozen=True, tag="wear"):
    part: Part
    colour: Literal["plain", Colour]


Order: TypeAlias = Join | ClickSign | Wear
