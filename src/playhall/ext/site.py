"""A game's own pages."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from litestar import Response
from litestar.types import ControllerRouterHandler

from playhall.ext.matches import Match, Player
from playhall.ext.venue import Venue
from playhall.kit import Json


@runtime_checkable
class Visit(Protocol):
    """One request. A handler receives it by declaring a parameter `visit: Visit`."""

    @property
    def venue(self) -> Venue: ...

    @property
    def player(self) -> Player | None: ...

    def signed_in(self) -> Player:
        """The visitor; one without an account is sent to sign in and then back here."""

    def spend_new_match(self) -> None:
        """Count this request against the visitor's limit on new matches; past it, the reply is a 429."""

    def url(self, path: str) -> str:
        """A path from the site's root, such as "matches/ID", with any prefix. Templates have `url` too."""

    def render(self, template: str, status: int = 200, **context: Any) -> Response[Any]:
        """A template of the game's, named "ID/file.html". It may extend "base.html"."""

    def redirect(self, path: str) -> Response[Any]:
        """See Other, to a path from the site's root."""


@dataclass(frozen=True)
class Panel:
    """A piece of one of the hall's pages: a template of the game's and what it needs."""

    template: str
    context: Json


@dataclass(frozen=True, kw_only=True)
class Site:
    """Named by `Game.site`. Every part is optional; the hall has a plain one of each."""

    routes: Sequence[ControllerRouterHandler] = ()
    """Litestar handlers, served under games/ID/. That page itself is the hall's."""
    templates: Path | None = None
    links: Sequence[tuple[str, str]] = ()
    """Label and path under games/ID/ of the pages to list on the game's page."""
    create_path: str | None = None
    """The page under games/ID/ that creates a match."""
    prepare: Callable[[Venue, Json], Awaitable[Json]] | None = None
    """Completes a host's settings from stored documents, as when a map's id stands for the map."""
    seat_defaults: Callable[[Venue, Match, Player, Json], Awaitable[Json]] | None = None
    """Completes a joiner's options from their preferences, before the game's `admit`."""
    lobby: Callable[[Visit, Match], Awaitable[Panel]] | None = None
    """The seats and joining form on an open match's page."""
    card: Callable[[Visit, Match], Awaitable[Panel]] | None = None
    """A match in a list: open games, My games."""
    preferences: Callable[[Visit], Awaitable[Panel]] | None = None
    """A form on the settings page, which posts to one of `routes`."""
    forget: Callable[[Venue, str], Awaitable[None]] | None = None
    """Deletes the documents of an account that is being deleted. A crash may make it run twice."""
