"""What the hall does for one game's pages and commands."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from playhall.ext.matches import ClockRule, Match, Player, Recording, Status
from playhall.kit import Json

T = TypeVar("T")


class NotFound(LookupError):
    """HTTP 404."""


class Forbidden(Exception):
    """HTTP 403: this visitor may not do that."""


class Documents(Protocol):
    """A game's own stored JSON documents, by kind and id. Give each a format version of your own."""

    async def get(self, kind: str, id: str) -> Json | None: ...

    async def put(
        self,
        kind: str,
        id: str,
        document: Json,
        tags: Mapping[str, float] | None = None,
        *,
        replace: bool = True,
    ) -> bool:
        """False, and nothing written, if `replace` is off and the id is in use."""

    async def delete(self, kind: str, id: str) -> None: ...

    async def tagged(
        self, kind: str, tag: str, *, descending: bool = False, offset: int = 0, limit: int = 100
    ) -> list[Json]:
        """Documents with this tag, in order of its number."""


class Venue(Protocol):
    """Methods raise BadInput, Refused, NotFound or Forbidden; the site shows each as an error page."""

    @property
    def documents(self) -> Documents: ...

    def now(self) -> float: ...

    def settings(self) -> Any:
        """The game's settings in force: its defaults and the operator's file."""

    async def profile(self, player_id: str) -> Json:
        """What is kept for this account in this game, such as preferences."""

    async def update_profile(self, player_id: str, changes: Json) -> None: ...

    async def create(
        self,
        host: Player,
        settings: Json,
        options: Json | None = None,
        *,
        title: str = "",
        private: bool = False,
        clock: ClockRule | None = None,
    ) -> Match:
        """A new match with the host seated. The settings are trusted: `host_settings` does not limit them."""

    async def join(
        self, match_id: str, player: Player, options: Json | None = None, seat: int | None = None
    ) -> Match:
        """Take a seat, or change one's options while the match is open. A full turn match starts."""

    async def add_bot(
        self, match_id: str, by: Player, level: str, options: Json | None = None, seat: int | None = None
    ) -> Match: ...

    async def leave(self, match_id: str, player: Player) -> None:
        """Give up a seat in an open match. The last person to leave removes it."""

    async def match(self, match_id: str) -> Match: ...

    async def matches(
        self, status: Status, player_id: str | None = None, *, offset: int = 0, limit: int = 50
    ) -> Sequence[Match]:
        """This game's public matches, or all of one player's, newest first."""

    async def view(self, match_id: str, player: Player | None) -> Json:
        """A started match as that player, or else the public, may see it now."""

    async def add_recording(self, owner: Player | None, recording: Recording) -> Match:
        """Store a finished, unlisted, unrated match whose replay is at matches/ID/replay."""

    async def remove_recording(self, match_id: str) -> None:
        """Delete what `add_recording` stored, if it is still there. A match played here is refused."""

    async def work(self, function: Callable[..., T], *arguments: object) -> T:
        """Call a module-level function in a worker process."""
