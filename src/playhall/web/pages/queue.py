"""Waiting for a rated match."""

from litestar import get, post
from litestar.params import FromPath

from playhall.web import limits
from playhall.web.rendering import Page, redirect, render
from playhall.web.visitor import SiteRequest


@post("/queue/{game_id:str}")
async def enter(request: SiteRequest, game_id: FromPath[str]) -> Page:
    game = request.hall.catalog[game_id]
    if not request.player or request.player.guest:
        door = "register" if request.player else "sign-in"
        return redirect(request, f"{door}?done=rated&next=games/{game.id}")
    request.spend(limits.NEW_MATCHES)
    await request.community.matchmaking.enter(game_id, request.player)
    return redirect(request, f"queue/{game_id}")


@get("/queue/{game_id:str}")
async def wait(request: SiteRequest, game_id: FromPath[str]) -> Page:
    game, matchmaking = request.hall.catalog[game_id], request.community.matchmaking
    place = await matchmaking.look(game_id, request.account().id)
    if not place:
        return redirect(request, f"games/{game_id}")
    if place.match:
        return redirect(request, f"matches/{place.match}")
    now = request.hall.clock.now()
    return render(
        request,
        "queue_status.html" if request.is_htmx else "queue.html",
        game=game,
        points=place.points,
        reach=place.range_at(now),
        waited_s=int(now - place.since),
        waiting=await matchmaking.waiting(game),
    )


@post("/queue/{game_id:str}/leave")
async def leave(request: SiteRequest, game_id: FromPath[str]) -> Page:
    game, me, matchmaking = request.hall.catalog[game_id], request.account().id, request.community.matchmaking
    match_id = await matchmaking.leave(game.id, me)
    return redirect(request, f"matches/{match_id}" if match_id else f"games/{game.id}")


ROUTES = [enter, wait, leave]
