"""The planner's and the calculator's pages, and the rules that both ask."""

from typing import Any, Final

import msgspec
from litestar import MediaType, Response, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath

from playhall.ext import Visit
from playhall.games.wars.messages import bad_input
from playhall.games.wars.positions.notation import MAX_POSITION_BYTES
from playhall.games.wars.queries import sandbox
from playhall.games.wars.site.forms import AnyRequest, Form
from playhall.games.wars.site.library import Library
from playhall.games.wars.site.pages import Page, page

_LISTED_MAPS: Final = 100
_QUICK_BYTES: Final = 24 * 1024
"""A larger question can hold a board big enough to stall the server, so it goes to a worker."""


def _answer(name: str, body: bytes) -> bytes:
    try:
        params = msgspec.json.decode(body, type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise bad_input("query", problem=error) from None
    return msgspec.json.encode(sandbox(name, params))


@post("/rules/{name:str}", status_code=200, request_max_body_size=2 * MAX_POSITION_BYTES)
async def ask_rules(
    request: AnyRequest, visit: NamedDependency[Visit], name: FromPath[str]
) -> Response[bytes]:
    body = await request.body()
    answer = _answer(name, body) if len(body) <= _QUICK_BYTES else await visit.venue.work(_answer, name, body)
    return Response(answer, media_type=MediaType.JSON)


@get("/planner")
async def planner_page(request: AnyRequest, visit: NamedDependency[Visit]) -> Page:
    library = Library(visit.venue)
    wanted = Form.asked(request).text("map")
    entry = await (library.get(wanted) if wanted else library.default())
    maps = [(listed.id, listed.map.name) for listed in await library.search(limit=_LISTED_MAPS)]
    start = {"id": entry.id, "map": entry.map, "maps": maps}
    return page(visit, "planner", start=msgspec.json.encode(start).decode())


@get("/calculator")
async def calculator_page(visit: NamedDependency[Visit]) -> Page:
    return page(visit, "calculator")


ROUTES: Final = (ask_rules, planner_page, calculator_page)
