"""Everything that is said to Discord: OAuth2 sign-in and webhook messages."""

import asyncio
import re
from importlib.metadata import version
from typing import Annotated, Any

import httpx
import msgspec
from authlib.oauth2.rfc6749.parameters import prepare_grant_uri, prepare_token_request
from msgspec import Meta, Struct

from playhall.hall.community.site_settings import own_url
from playhall.hall.config import Config
from playhall.hall.errors import Unavailable
from playhall.kit import BadInput, Refused

MAX_MESSAGE_CHARS = 2000
MAX_RETRY_WAIT_S = 5.0
ATTEMPTS = 3
TIMEOUT_S = 10.0

_WEBHOOK = re.compile(
    r"https://(?:(?:canary|ptb)\.)?discord(?:app)?\.com/api/(?:v\d+/)?webhooks/"
    r"(\d{1,20}/[\w-]{1,200})/?(\?thread_id=\d{1,20})?",
    re.ASCII | re.IGNORECASE,
)


class DiscordDown(Unavailable):
    """Discord did not answer, or asked for a longer wait than a person should sit through."""


class HookGone(Exception):
    """The webhook was deleted and must not be used again."""


class DiscordUser(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=r"^[0-9]{1,20}$")]
    username: str
    global_name: str | None = None


class _Grant(Struct):
    access_token: str


class _SlowDown(Struct):
    retry_after: Annotated[float, Meta(ge=0)]


def parse_webhook(url: str) -> str:
    """The part that names the hook. The host is dropped, so a stored hook can only ever reach Discord."""
    match = _WEBHOOK.fullmatch(url.strip())
    if not match:
        raise BadInput("A webhook address starts with https://discord.com/api/webhooks/")
    return match[1] + (match[2] or "")


def as_text(text: str) -> str:
    """Shown letter for letter: no markdown, link, mention or emoji code."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", text)


class Discord:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._agent = f"DiscordBot ({config.source_url or own_url(config)}, {version('playhall')})"

    def authorize_url(self, redirect_uri: str, state: str) -> str:
        endpoint = f"{self._config.discord_origin}/oauth2/authorize"
        client_id = self._config.discord_client_id or ""
        return str(prepare_grant_uri(endpoint, client_id, "code", redirect_uri, "identify", state))

    async def identify(self, code: str, redirect_uri: str) -> DiscordUser:
        granted = await self._call(
            "POST",
            "/api/oauth2/token",
            {"Content-Type": "application/x-www-form-urlencoded"},
            content=prepare_token_request("authorization_code", redirect_uri=redirect_uri, code=code),
            auth=(self._config.discord_client_id, self._config.discord_client_secret),
        )
        if granted.status_code == 401:
            raise Refused("Discord does not accept this server's client id and secret. Tell its operator.")
        if granted.is_client_error:
            raise Refused("Discord did not accept that sign-in. Please try again.")
        try:
            token = msgspec.json.decode(granted.content, type=_Grant).access_token
            user = await self._call("GET", "/api/v10/users/@me", {"Authorization": f"Bearer {token}"})
            return msgspec.json.decode(user.content, type=DiscordUser)
        except msgspec.DecodeError:
            raise DiscordDown("Discord gave an answer that makes no sense. Please try again later.") from None

    async def post(self, hook: str, text: str) -> None:
        message = {"content": text[:MAX_MESSAGE_CHARS], "allowed_mentions": {"parse": []}}
        reply = await self._call("POST", f"/api/v10/webhooks/{hook}", {}, json=message)
        if reply.status_code in (401, 404):
            raise HookGone
        if not reply.is_success:
            raise DiscordDown(f"Discord refused the message (HTTP {reply.status_code})")

    async def _call(self, method: str, path: str, headers: dict[str, str], **options: Any) -> httpx.Response:
        # Making a client reads the certificate bundle, which would hold up every room.
        client = await asyncio.to_thread(
            httpx.AsyncClient, timeout=TIMEOUT_S, headers={"User-Agent": self._agent, **headers}
        )
        async with client:
            for _ in range(ATTEMPTS):
                try:
                    reply = await client.request(method, self._config.discord_origin + path, **options)
                except httpx.HTTPError:
                    raise DiscordDown("Discord cannot be reached. Please try again later.") from None
                if reply.is_server_error:
                    raise DiscordDown("Discord is having trouble. Please try again later.")
                if reply.status_code != 429:
                    return reply
                wait_s = _wait_s(reply)
                if wait_s is None or wait_s > MAX_RETRY_WAIT_S:
                    break
                await asyncio.sleep(wait_s)
        raise DiscordDown("Discord is busy. Please try again in a minute.")


def _wait_s(reply: httpx.Response) -> float | None:
    try:
        return msgspec.json.decode(reply.content, type=_SlowDown).retry_after
    except msgspec.DecodeError:
        return None
