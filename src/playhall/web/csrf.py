"""Keeps other sites from acting with a visitor's cookie: a token that they cannot read, and the origin."""

import hmac
from urllib.parse import urlsplit

from playhall.ext import Forbidden
from playhall.web.visitor import SiteRequest

CSRF_COOKIE = "playhall_csrf"
SAFE_METHODS = ("GET", "HEAD", "OPTIONS")


def csrf_token(secret: bytes, cookie: str) -> str:
    return hmac.new(secret, b"csrf " + cookie.encode(errors="replace"), "sha256").hexdigest()


async def check_csrf(request: SiteRequest) -> None:
    """Forms always need the token. The API needs it only from a caller who relies on the cookie."""
    visitor = request.visitor
    if request.method in SAFE_METHODS or (not visitor.by_cookie and (request.is_api or visitor.account)):
        return
    if not _from_this_site(request):
        raise Forbidden("That request came from another site")
    sent = request.headers.get("x-csrf-token") or (await request.fields())["csrf_token"]
    if not hmac.compare_digest(sent.encode(errors="replace"), visitor.csrf_token.encode()):
        if request.is_api:
            raise Forbidden("A call that uses the sign-in cookie needs the page's X-CSRF-Token header")
        raise Forbidden("That form has expired, or cookies are off. Go back, reload the page and try again.")


def _from_this_site(request: SiteRequest) -> bool:
    # Browsers send Sec-Fetch-Site only over HTTPS and to localhost.
    if fetch_site := request.headers.get("sec-fetch-site"):
        return fetch_site in ("same-origin", "none")
    if origin := request.headers.get("origin"):
        public = urlsplit(request.hall.config.public_url or "").netloc
        hosts = {public, request.headers.get("host"), request.headers.get("x-forwarded-host")} - {""}
        return origin.partition("://")[2] in hosts
    return True
