"""Profiles and leaderboards."""

from litestar import get, post
from litestar.params import FromPath

from playhall.ext import NotFound
from playhall.hall.community.names import fold
from playhall.hall.matches import MATCHES
from playhall.web import limits
from playhall.web.boards import PAGE_ROWS, board_of
from playhall.web.rating_graph import plot
from playhall.web.rendering import Page, page_number, redirect, render
from playhall.web.visitor import SiteRequest

HISTORY_ROWS = 20


@get("/players/{player_id:str}")
async def profile(request: SiteRequest, player_id: FromPath[str]) -> Page:
    """By id, or by username."""
    community, catalog, page = request.community, request.hall.catalog, page_number(request)
    named = None if "@" in fold(player_id) else await community.accounts.by_login(player_id)
    who = (await community.accounts.many([player_id])).get(player_id) or named
    if not who:
        raise NotFound("There is no such player")
    if who.deleted:
        raise NotFound("This player has deleted their account")
    own = bool(request.player and request.player.id == who.id)
    history = await community.history.of(
        who.id, private=own, offset=(page - 1) * HISTORY_ROWS, limit=HISTORY_ROWS + 1
    )
    ratings = []
    for rating in await community.ratings.all_of(who.id):
        if rating.game in catalog:
            curve = await community.history.curve(rating.game, who.id)
            ratings.append(
                (rating, await community.ratings.place(rating), curve, plot(curve) if curve else None)
            )
    matches = await request.hall.store.get_many(MATCHES, {played.match for played in history})
    return render(
        request,
        "profile.html",
        who=who,
        own=own,
        owner=await community.accounts.get(who.owner) if who.owner else None,
        ratings=ratings,
        scores=[score for score in await community.scores.all_of(who.id) if score.game in catalog],
        history=[played for played in history[:HISTORY_ROWS] if played.game in catalog],
        matches={id: stored.value for id, stored in matches.items()},
        page=page,
        more=len(history) > HISTORY_ROWS,
    )


@post("/players/{player_id:str}/report")
async def report(request: SiteRequest, player_id: FromPath[str]) -> Page:
    reporter = request.account().player
    request.spend(limits.REPORTS)
    await request.community.reports.about_player(reporter, player_id, (await request.fields())["reason"])
    return redirect(request, f"players/{player_id}?done=reported")


@get("/leaderboards")
async def first_leaderboard(request: SiteRequest) -> Page:
    return redirect(request, next((f"leaderboards/{game.id}" for game in request.hall.catalog), "games"))


@get("/leaderboards/{game_id:str}")
async def leaderboard(request: SiteRequest, game_id: FromPath[str]) -> Page:
    game, page = request.hall.catalog[game_id], page_number(request)
    board = await board_of(request, game, request.query_params.get("table", ""), (page - 1) * PAGE_ROWS)
    return render(request, "leaderboard.html", game=game, board=board, page=page)


ROUTES = [profile, report, first_leaderboard, leaderboard]
