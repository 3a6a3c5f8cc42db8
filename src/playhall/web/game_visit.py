"""A request as a game's own pages see it: the hall's side of `playhall.ext.Visit`."""

from collections.abc import Awaitable
from typing import Any

import structlog
from markupsafe import Markup

from playhall.ext import Panel, Player, Venue
from playhall.web import limits
from playhall.web.rendering import Page, fragment, redirect, render
from playhall.web.visitor import SiteRequest

log = structlog.get_logger()


class GameVisit:
    def __init__(self, request: SiteRequest, game_id: str) -> None:
        self._request = request
        self.game_id = game_id

    @property
    def venue(self) -> Venue:
        return self._request.hall.venue(self.game_id)

    @property
    def player(self) -> Player | None:
        return self._request.player

    def signed_in(self) -> Player:
        return self._request.account().player

    def spend_new_match(self) -> None:
        self._request.spend(limits.NEW_MATCHES)

    def url(self, path: str) -> str:
        return self._request.path_to(path)

    def render(self, template: str, status: int = 200, **context: Any) -> Page:
        return render(self._request, template, status, **context)

    def redirect(self, path: str) -> Page:
        return redirect(self._request, path)

    async def draw(self, pending: Awaitable[Panel]) -> Markup | None:
        """None if the game's code fails, so that the hall's page can fall back on its plain version."""
        try:
            panel = await pending
            return fragment(self._request, panel.template, **panel.context)
        except Exception:
            log.exception("panel failed", game=self.game_id)
            return None
