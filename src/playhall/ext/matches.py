"""Players and matches as the hall stores them and as pages see them."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from playhall.kit import Event, Json, Result
from playhall.kit.patches import Patch

Status: TypeAlias = Literal["open", "active", "finished"]
YEAR_S = 366 * 24 * 3600


class Player(Struct, frozen=True):
    """A signed-in account. Its id is public and proves nothing."""

    id: str
    name: str
    guest: bool = False
    admin: bool = False
    bot: bool = False


class Seat(Struct, frozen=True):
    seat: int
    name: str
    player: str | None = None
    """The account's id, or None for one of the game's own bots."""
    level: str | None = None
    """The strength of one of the game's own bots."""
    guest: bool = False
    bot: bool = False
    """True for the game's own bots and for bot accounts."""
    ready: bool = False
    options: Json = {}


class ClockRule(Struct, frozen=True, forbid_unknown_fields=True):
    """Each seat starts with `initial_s` and gains `increment_s` as it ends a turn."""

    initial_s: Annotated[int, Meta(ge=10, le=YEAR_S)]
    increment_s: Annotated[int, Meta(ge=0, le=YEAR_S)] = 0


class Match(Struct, frozen=True, kw_only=True):
    id: str
    game: str
    kind: Literal["turn", "tick"]
    status: Status
    host: str | None
    title: str = ""
    private: bool = False
    """Left out of public lists; its link is the invitation."""
    rated: bool = False
    created_at: float
    """Like every `_at`, seconds since 1970."""
    finished_at: float | None = None
    settings: Json
    """For a turn game, everything in force. For a tick game, the host's choices."""
    capacity: int
    seats: tuple[Seat, ...] = ()
    """Those taken, in order."""
    clock: ClockRule | None = None
    to_move: tuple[int, ...] = ()
    summary: Json = {}
    """The game's `summary` as the turn began."""
    result: Result | None = None
    """None in a finished match that was abandoned."""
    rematch: str | None = None
    kicked: tuple[str, ...] = ()
    node: str | None = None
    """Where a real-time room runs."""
    deadline: float | None = None
    """When the running clock falls, in the hall's time of service."""

    def seat_of(self, player_id: str | None) -> Seat | None:
        return next((seat for seat in self.seats if player_id and seat.player == player_id), None)


class RecordedStep(Struct, frozen=True):
    seat: int
    turn: int
    """The game's `turn` after the step."""
    patch: Patch
    """`playhall.kit.patches.diff` of the dumps before and after."""
    events: Sequence[Event] = ()


class Recording(Struct, frozen=True):
    """A turn match played elsewhere, to be watched here."""

    title: str
    settings: Json
    seats: Sequence[Seat]
    opening: Json
    """The first state's dump."""
    steps: Sequence[RecordedStep]
    result: Result | None
