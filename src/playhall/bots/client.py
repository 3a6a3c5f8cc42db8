"""A bot's side of a running server."""

import re
import time
from typing import Any
from urllib.parse import urljoin

import httpx
from websockets.exceptions import WebSocketException

from playhall.bots.line import Line, LinkLost, ServerError
from playhall.bots.players import Player, TickPlayer, TurnPlayer
from playhall.bots.sitting import Ending, play_ticks, play_turns
from playhall.kit import BadInput, Json

FIRST_RETRY_S = 0.25
LONGEST_RETRY_S = 5
OPEN_POLL_S = 1
PASSING = (0, 422, 429, 502, 503, 504)
"""Statuses worth trying again after. 422 means that the match ended between two requests."""


class Client:
    """Without a token it enters as a guest. A bot account's token comes from its owner's settings page."""

    def __init__(self, url: str, token: str | None = None, *, patience_s: float = 300) -> None:
        """`patience_s` is how long `play` keeps trying to reach a server that has gone away."""
        self.url = url.rstrip("/")
        self._patience_s = patience_s
        self._http = httpx.Client(base_url=f"{self.url}/api/v1/", timeout=150)
        self.token: str = token or self.request("POST", "guests", {})["token"]
        self._http.headers["Authorization"] = f"Bearer {self.token}"

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def request(self, method: str, path: str, body: Json | None = None) -> Any:
        """Any route under /api/v1. Raises ServerError, whose status is 0 if the server was not reached."""
        try:
            response = self._http.request(method, path, json=body)
        except httpx.TransportError as error:
            raise ServerError(0, f"Cannot reach {self.url}: {error}") from None
        is_json = "json" in response.headers.get("content-type", "")
        if not response.is_success:
            raise ServerError(
                response.status_code, response.json()["detail"] if is_json else response.reason_phrase
            )
        return response.json() if is_json and response.content else None

    def create(self, game: str, settings: Json | None = None, *, against: str | bool = False) -> str:
        """A new match's id. `against` fills a turn game's other seats with its own bots, of that level."""
        match = self.request("POST", "matches", {"game": game, "settings": settings})
        while against and match["status"] == "open":
            match = self.request(
                "POST", f"matches/{match['id']}/bots", {"level": None if against is True else against}
            )
        return str(match["id"])

    def play(self, match_id: str, bot: Player) -> Ending:
        """Join, wait for the start, and play to the end, coming back after any break in the connection."""
        path = f"matches/{match_id}"
        seat = self.request("POST", f"{path}/join", {})["seat"]
        retry_s, lost_at = FIRST_RETRY_S, None
        while True:
            try:
                match = self.request("GET", path)
                seat = seat if match["seat"] is None else match["seat"]
                if match["status"] == "finished":
                    return Ending.of(seat, match["result"])
                if match["status"] == "open":
                    time.sleep(OPEN_POLL_S)
                    continue
                self.request("POST", f"{path}/join", {})  # A real-time seat is held only for a minute.
                ticket = self.request("POST", f"{path}/tickets", {})
                with Line(re.sub("^http", "ws", urljoin(self.url, ticket["url"])), ticket["ticket"]) as line:
                    retry_s, lost_at = FIRST_RETRY_S, None
                    return self._sit(line, bot)
            except (ServerError, LinkLost, WebSocketException) as error:
                if isinstance(error, ServerError) and error.status not in PASSING:
                    raise
                lost_at = lost_at or time.monotonic()
                if time.monotonic() - lost_at > self._patience_s:
                    raise ServerError(0, f"Gave up on {self.url}: {error}") from error
                time.sleep(retry_s)
                retry_s = min(LONGEST_RETRY_S, 2 * retry_s)

    def _sit(self, line: Line, bot: Player) -> Ending:
        if "version" in line.welcome and isinstance(bot, TurnPlayer):
            return play_turns(line, bot)
        if "version" not in line.welcome and isinstance(bot, TickPlayer):
            return play_ticks(line, bot)
        raise BadInput("A turn game's bot needs a `choose` method, and a real-time game's an `act` method")
