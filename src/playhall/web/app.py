"""The site and its API as one application."""

from importlib.metadata import version
from typing import Any

from litestar import Litestar, MediaType, Router, get
from litestar.datastructures import State
from litestar.di import Provide
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme, Server

from playhall.ext import Player
from playhall.hall.community import Community
from playhall.hall.community.accounts import DOORS
from playhall.hall.community.site_settings import check_site_settings
from playhall.hall.errors import Unavailable
from playhall.hall.hall import Hall
from playhall.web import assets, play
from playhall.web.api import accounts, community, matches
from playhall.web.failures import failure
from playhall.web.game_visit import GameVisit
from playhall.web.gate import Gate, guard
from playhall.web.limits import MAX_BODY_BYTES, Limiter
from playhall.web.pages import admin, discord, entrance, games, hosting, party, players, queue, room, settings
from playhall.web.rendering import environment
from playhall.web.visitor import SiteRequest

PAGES = (admin, discord, entrance, games, hosting, party, play, players, queue, room, settings)


def create_app(hall: Hall) -> Litestar:
    check_site_settings(hall.config)
    import_map = assets.import_map(f"{hall.config.prefix}/")
    api = [*accounts.ROUTES, *community.ROUTES, *matches.ROUTES]
    pages = [assets.static_file, *(route for module in PAGES for route in module.ROUTES)]
    pages += [_game_router(hall, game.id) for game in hall.catalog]
    app = Litestar(
        route_handlers=[
            health,
            Router("/api/v1", route_handlers=api, include_in_schema=True),
            *pages,
        ],
        include_in_schema=False,
        state=State(
            {
                "hall": hall,
                "community": Community(hall, serving=True),
                "limiter": Limiter(hall),
                "templates": environment(hall, import_map),
            }
        ),
        dependencies={
            "hall": Provide(_hall, sync_to_thread=False),
            "player": Provide(_player, sync_to_thread=False),
        },
        request_class=SiteRequest,
        request_max_body_size=MAX_BODY_BYTES,
        guards=[guard],
        exception_handlers={Exception: failure},
        logging_config=None,
        openapi_config=_openapi(hall),
    )
    app.asgi_handler = Gate(app.asgi_handler, hall.config, import_map)
    return app


@get("/healthz", include_in_schema=True)
async def health(request: SiteRequest) -> dict[str, str]:
    """200 while this node can reach its store and takes new rooms; 503 otherwise."""
    if request.hall.stopping:
        raise Unavailable("This node is stopping")
    await request.hall.store.get(DOORS, "site")
    return {"status": "ok"}


def _hall(request: SiteRequest) -> Hall:
    return request.hall


def _player(request: SiteRequest) -> Player | None:
    return request.player


def _game_router(hall: Hall, game_id: str) -> Router:
    """Each game gets its own, because Litestar does not fall back from /games/NAME/... to /games/{id}."""

    def visit(request: SiteRequest) -> GameVisit:
        return GameVisit(request, game_id)

    routes: list[Any] = [games.game_page, *hall.catalog.site(game_id).routes]
    provided = {"visit": Provide(visit, sync_to_thread=False)}
    return Router(f"/games/{game_id}", route_handlers=routes, dependencies=provided)


def _openapi(hall: Hall) -> OpenAPIConfig:
    return OpenAPIConfig(
        title="Playhall",
        version=version("playhall"),
        path="/api",
        render_plugins=[JsonRenderPlugin(path="/openapi.json", media_type=MediaType.JSON)],
        servers=[Server(url=hall.config.prefix or "/")],
        components=Components(security_schemes={"token": SecurityScheme(type="http", scheme="bearer")}),
        security=[{"token": []}, {}],
        use_handler_docstrings=True,
    )
