"""Turns an exception into a reply: JSON with a `detail` for programs, a page for people."""

from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode

import structlog
from litestar import Request, Response
from litestar.exceptions import HTTPException, ValidationException
from msgspec import ValidationError

from playhall.hall.community.logins import NotSignedIn
from playhall.hall.errors import status_of
from playhall.store import Conflict, StoreUnavailable
from playhall.web.limits import Throttled
from playhall.web.rendering import redirect, render
from playhall.web.visitor import SiteRequest

TITLES = {
    400: "That did not work",
    403: "Not allowed",
    404: "Nothing here",
    409: "Something changed",
    413: "That is too large",
    422: "That cannot be done",
    429: "Slow down a little",
    500: "Something broke",
    503: "Not available right now",
}
log = structlog.get_logger()


def failure(any_request: Request[Any, Any, Any], error: Exception) -> Response[Any]:
    request = SiteRequest(any_request.scope)
    status, detail = _explain(error)
    if isinstance(error, StoreUnavailable):
        log.warning("store unavailable", route=request.scope.get("path_template"), error=str(error))
    elif status == 500:
        log.error("request failed", route=request.scope.get("path_template"), exc_info=error)
    if request.is_api or "application/json" in request.headers.get("accept", ""):
        reply: Response[Any] = Response({"detail": detail, "status_code": status}, status_code=status)
    elif status == 401:
        return redirect(request, f"sign-in?{urlencode({'next': _way_back(request)})}")
    else:
        title = TITLES.get(status, HTTPStatus(status).phrase)
        reply = render(request, "failure.html", status, code=status, title=title, detail=detail)
    if isinstance(error, HTTPException):
        reply.headers.update(error.headers or {})
    if isinstance(error, Throttled):
        reply.headers["Retry-After"] = str(error.wait_s)
    if status == 401:
        reply.headers["WWW-Authenticate"] = "Bearer"
    return reply


def _explain(error: Exception) -> tuple[int, str]:
    if isinstance(error, NotSignedIn):
        return 401, str(error)
    if isinstance(error, RecursionError):
        return 400, "That is nested too deeply"
    if isinstance(error, Conflict):
        return 409, "Someone else changed that at the same moment. Please try again."
    if isinstance(error, StoreUnavailable):
        return 503, "The server cannot reach its database. Please try again shortly."
    if isinstance(error, ValidationException) and isinstance(error.extra, list):
        return 400, "; ".join(f"{fault.get('key', 'body')}: {fault.get('message')}" for fault in error.extra)
    cause = error.__cause__
    if isinstance(error, HTTPException) and isinstance(cause, ValidationError) and "`$.data." in str(cause):
        # Litestar blames the server for a bad field that has a dependency's name, such as `player`.
        message, _, field = str(cause).rstrip("`").rpartition(" - at `$.data.")
        return 400, f"{field}: {message}"
    if isinstance(error, HTTPException) and error.status_code != 500:
        unknown = error.detail == HTTPStatus.NOT_FOUND.phrase
        return error.status_code, "There is nothing at this address" if unknown else error.detail
    status = status_of(error)
    return status, "The server made a mistake, and has logged it." if status == 500 else str(error)


def _way_back(request: SiteRequest) -> str:
    if request.method != "GET" or request.is_htmx:
        return ""
    query = request.scope["query_string"].decode(errors="replace")
    return request.scope["path"].lstrip("/") + (f"?{query}" if query else "")
