"""What a player asks for, apart from moving and shooting."""

from typing import Final, TypeAlias

from msgspec import Struct

from playhall.games.vip.settings import Primary

PING: Final = 128
"""The button that marks an enemy for one's team."""


class Deploy(Struct, frozen=True, tag="deploy", tag_field="type"):
    weapon: Primary = "assault_rifle"
    mate: int | None = None
    """The seat of a squad-mate to appear beside."""


class Arrange(Struct, frozen=True, tag="arrange", tag_field="type"):
    """The host moves a player to another team."""

    seat: int
    team: int


Order: TypeAlias = Deploy | Arrange
