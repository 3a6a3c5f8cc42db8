"""What happens to every request before its handler, and to every reply after."""

import base64
import hashlib
import re
import secrets
from typing import Any, cast
from urllib.parse import urlsplit

from litestar.connection import ASGIConnection
from litestar.exceptions import HTTPException
from litestar.handlers import BaseRouteHandler
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from playhall.hall.community.logins import check_not_banned
from playhall.hall.config import Config
from playhall.web import limits
from playhall.web.csrf import CSRF_COOKIE, SAFE_METHODS, check_csrf, csrf_token
from playhall.web.failures import failure
from playhall.web.visitor import SESSION_COOKIE, SiteRequest, Visitor

_HOST = re.compile(r"[A-Za-z0-9.-]+(:\d+)?")
_NO_VISITOR = ("/static/", "/healthz")
_ALWAYS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"x-frame-options", b"DENY"),
]


class Gate:
    """Takes off the path prefix, finds the visitor, counts the request and adds the security headers."""

    def __init__(self, app: ASGIApp, config: Config, import_map: str) -> None:
        self._app = app
        self._prefix = config.prefix
        self._policy = _policy(config, import_map)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A proxy may or may not have taken the prefix off already.
        if self._prefix and f"{scope['path']}/".startswith(f"{self._prefix}/"):
            scope["path"] = scope["path"].removeprefix(self._prefix) or "/"
        if scope.get("method") == "HEAD":
            # A copy, because the server leaves the body out by looking at its own.
            scope = cast(Scope, {**scope, "method": "GET"})
        request = SiteRequest(scope, receive, send)
        host = request.headers.get("host", "")
        sockets = f" ws://{host} wss://{host}" if _HOST.fullmatch(host) else ""
        added = [*_ALWAYS, (b"content-security-policy", (self._policy + sockets).encode())]
        scope["state"]["reply_headers"] = added

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = [*message["headers"], *added]
                if all(name.lower() != b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", b"no-store"))
                message["headers"] = headers
            await send(message)

        try:
            request.spend(limits.BY_ADDRESS, request.address)
            if len(scope["path"]) + len(scope["query_string"]) > limits.MAX_TARGET_BYTES:
                raise HTTPException("That address is too long", status_code=414)
            if not scope["path"].startswith(_NO_VISITOR):
                await _identify(request)
        except Exception as error:
            await failure(request, error).to_asgi_response(None, request)(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive, send_with_headers)


async def guard(connection: ASGIConnection[Any, Any, Any, Any], handler: BaseRouteHandler) -> None:
    """Runs once the route is known. A handler may opt to be `for_banned`, or to have `no_cookie`."""
    request = cast(SiteRequest, connection)
    visitor = request.visitor
    if handler.opt.get("no_cookie") and visitor.by_cookie:
        visitor.token, visitor.by_cookie, visitor.account = "", False, None
    if request.method in SAFE_METHODS:
        return
    await check_csrf(request)
    if visitor.account and not handler.opt.get("for_banned"):
        check_not_banned(visitor.account)
    if not request.is_api:
        request.spend(limits.FORMS)
    elif request.scope["path"] == "/api/v1/matches":
        request.spend(limits.NEW_MATCHES)


async def _identify(request: SiteRequest) -> None:
    seed = request.cookies.get(CSRF_COOKIE) or secrets.token_urlsafe(16)
    if not request.cookies.get(CSRF_COOKIE) and not request.is_api:
        request.set_cookie(CSRF_COOKIE, seed)
    visitor = request.scope["state"]["visitor"] = Visitor(csrf_token(request.hall.secret, seed))
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        visitor.token = bearer.strip()
    else:
        visitor.token = request.cookies.get(SESSION_COOKIE, "")
        visitor.by_cookie = bool(visitor.token)
    if visitor.token:
        visitor.account = await request.community.logins.account_of(visitor.token)
    if visitor.account:
        request.spend(limits.BY_ACCOUNT)
    elif visitor.by_cookie:
        visitor.token, visitor.by_cookie = "", False


def _policy(config: Config, import_map: str) -> str:
    """It ends in connect-src, to which each request adds its own host."""
    map_hash = base64.b64encode(hashlib.sha256(import_map.encode()).digest()).decode()
    own = (urlsplit(url).netloc for url in (config.public_url, config.node_url) if url)
    sockets = ["ws:", "wss:"] if config.redis_url else [f"ws://{host} wss://{host}" for host in own]
    discord = [config.discord_origin] if config.discord_client_id else []
    directives = [
        ["default-src", "'self'"],
        ["script-src", "'self'", f"'sha256-{map_hash}'"],
        ["img-src", "'self'", "data:", "blob:"],
        ["object-src", "'none'"],
        ["base-uri", "'none'"],
        ["frame-ancestors", "'none'"],
        ["form-action", "'self'", *discord],
        ["connect-src", "'self'", "data:", "blob:", *sockets],
    ]
    return "; ".join(" ".join(directive) for directive in directives)
