"""The admin page."""

from urllib.parse import urlencode

from litestar import get, post
from litestar.params import FromPath

from playhall.ext import NotFound
from playhall.web.rendering import Page, page_number, redirect, render
from playhall.web.visitor import SiteRequest

LOG_ROWS = 25


@get("/admin")
async def overview(request: SiteRequest) -> Page:
    community, matches, page = request.community, request.hall.matches, page_number(request)
    log = await community.moderation(request.admin()).log((page - 1) * LOG_ROWS, LOG_ROWS + 1)
    sought = request.query_params.get("player", "").strip()
    reports = await community.reports.listed()
    rooms = [*await matches.everything("active"), *await matches.everything("open")]
    return render(
        request,
        "admin.html",
        sought=sought,
        found=await community.accounts.search(sought) if sought else [],
        admins=await community.accounts.tagged("admin"),
        banned=await community.accounts.tagged("banned"),
        reports=reports,
        accounts=await community.accounts.many(id for one in reports for id in (one.reporter, one.accused)),
        rooms=[match for match in rooms if match.game in request.hall.catalog],
        doors=await community.accounts.doors(),
        log=log[:LOG_ROWS],
        page=page,
        more=len(log) > LOG_ROWS,
    )


@post("/admin/players/{player_id:str}/{verb:str}")
async def act_on_player(request: SiteRequest, player_id: FromPath[str], verb: FromPath[str]) -> Page:
    moderation, form = request.community.moderation(request.admin()), await request.fields()
    account = await request.community.accounts.get(player_id)
    match verb:
        case "ban":
            await moderation.ban(account, form["reason"])
        case "unban":
            await moderation.unban(account)
        case "rename":
            await moderation.rename(account, form["username"])
        case "promote" | "demote":
            await moderation.set_admin(account, verb == "promote")
        case _:
            raise NotFound("An admin can ban, unban, rename, promote or demote")
    return redirect(request, f"admin?{urlencode({'player': account.id, 'done': 'acted'})}")


@post("/admin/rooms/{match_id:str}/close")
async def close_room(request: SiteRequest, match_id: FromPath[str]) -> Page:
    await request.community.moderation(request.admin()).close_room(match_id)
    return redirect(request, "admin?done=acted")


@post("/admin/reports/{report_id:str}/resolve")
async def resolve(request: SiteRequest, report_id: FromPath[str]) -> Page:
    await request.community.moderation(request.admin()).resolve(report_id)
    return redirect(request, "admin?done=acted")


@post("/admin/doors")
async def set_doors(request: SiteRequest) -> Page:
    moderation, form = request.community.moderation(request.admin()), await request.fields()
    await moderation.set_doors(
        **{door: form[door] == "open" for door in ("registration", "guests") if door in form}
    )
    return redirect(request, "admin?done=acted")


ROUTES = [overview, act_on_player, close_room, resolve, set_doors]
