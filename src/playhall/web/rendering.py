"""Templates, and the replies that pages give."""

import zlib
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import quote

import jinja2
import msgspec
from jinja2.bccache import Bucket
from litestar import MediaType, Request, Response
from markupsafe import Markup

from playhall.hall.hall import Hall
from playhall.kit import load_data
from playhall.web.visitor import SiteRequest, site_path

Page: TypeAlias = Response[Any]
TEMPLATES = Path(__file__).parent / "templates"
NOTICES = load_data(TEMPLATES / "notices.yaml", dict[str, str])
AVATAR_HUES = 6
MAX_PAGE = 2000


class _Compiled(jinja2.BytecodeCache):
    """Shared by the servers of one process, since compiling templates is a large part of starting one."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


def environment(hall: Hall, import_map: str) -> jinja2.Environment:
    folders = {game.id: hall.catalog.site(game.id).templates for game in hall.catalog}
    own = {id: jinja2.FileSystemLoader([folder, folder / id]) for id, folder in folders.items() if folder}
    templates = jinja2.Environment(
        loader=jinja2.ChoiceLoader([jinja2.FileSystemLoader(TEMPLATES), jinja2.PrefixLoader(own)]),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_COMPILED,
    )
    templates.filters |= {
        "date": _date,
        "ago": lambda at: _ago(at, hall.clock.now()),
        "figure": _figure,
        "hue": lambda name: zlib.crc32(name.encode()) % AVATAR_HUES,
    }
    templates.globals |= {
        "url": partial(site_path, hall.config.prefix),
        "root": site_path(hall.config.prefix),
        "import_map": Markup(import_map),
        "config": hall.config,
        "catalog": hall.catalog,
    }
    templates.globals["ui"] = templates.get_template("parts.html").module
    return templates


def fragment(request: Request[Any, Any, Any], template: str, /, **context: Any) -> Markup:
    site = SiteRequest(request.scope)
    templates: jinja2.Environment = site.app.state.templates
    token = site.visitor.csrf_token
    shared = {
        "visitor": site.player,
        "account": site.visitor.account,
        "here": site.scope["path"].strip("/"),
        "csrf_token": token,
        "csrf_field": Markup('<input type="hidden" name="csrf_token" value="{}">').format(token),
        "notice": NOTICES.get(site.query_params.get("done", "")),
    }
    return Markup(templates.get_template(template).render(shared | context))


def render(request: Request[Any, Any, Any], template: str, /, status: int = 200, **context: Any) -> Page:
    return Response(
        str(fragment(request, template, **context)), status_code=status, media_type=MediaType.HTML
    )


def redirect(request: SiteRequest, path: str) -> Page:
    """To a path from the site's root. Whatever the path holds, it cannot lead off the site."""
    target = request.path_to(quote(path, safe="/?&=#%+,:@", errors="replace"))
    if request.is_htmx:
        return Response("", status_code=200, headers={"HX-Redirect": target}, media_type=MediaType.HTML)
    return Response("", status_code=303, headers={"Location": target}, media_type=MediaType.HTML)


def checksum(*state: object) -> str:
    """Of what a polled fragment shows. The poll sends it back as `seen`."""
    return f"{zlib.crc32(msgspec.json.encode(state)):08x}"


def unchanged(request: SiteRequest, seen: str) -> Page | None:
    """The empty reply to a poll whose fragment is still current, so that focus and typing survive."""
    return Response(None, status_code=204) if request.query_params.get("seen") == seen else None


def page_number(request: SiteRequest) -> int:
    asked = request.query_params.get("page", "")
    return min(max(int(asked), 1), MAX_PAGE) if asked.isascii() and asked.isdigit() and len(asked) < 9 else 1


def _date(at: float) -> str:
    day = datetime.fromtimestamp(at, UTC)
    return f"{day.day} {day:%b %Y}"


def _ago(at: float, now: float) -> str:
    minutes = int(now - at) // 60
    if minutes < 1:
        return "just now"
    if minutes < 60:
        return f"{minutes} min ago"
    return f"{minutes // 60} h ago" if minutes < 24 * 60 else _date(at)


def _figure(number: float) -> str:
    return f"{number:,.1f}".removesuffix(".0")
