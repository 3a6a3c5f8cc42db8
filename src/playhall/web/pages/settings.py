"""A player's own settings: name, sign-in, notices, bots and data."""

from collections.abc import Awaitable
from typing import Any

import msgspec
from litestar import MediaType, Response, get, post
from litestar.params import FromPath

from playhall.ext import Forbidden
from playhall.hall.community.credentials import hash_password
from playhall.hall.community.logins import NotSignedIn
from playhall.hall.community.names import clean_email, fold
from playhall.hall.errors import REFUSALS, status_of
from playhall.kit import BadInput
from playhall.web import limits
from playhall.web.game_visit import GameVisit
from playhall.web.pages.entrance import admit
from playhall.web.rendering import Page, redirect, render
from playhall.web.visitor import SESSION_COOKIE, SiteRequest


@get("/settings")
async def settings(request: SiteRequest) -> Page:
    return await _page(request)


@post("/settings/name")
async def change_name(request: SiteRequest) -> Page:
    name = (await request.fields())["username"]
    return await _saving(request, "saved", request.community.records.rename(request.account().id, name))


@post("/settings/email")
async def change_email(request: SiteRequest) -> Page:
    account, form = request.member(), await request.fields()

    async def save() -> None:
        email = clean_email(form["email"])
        await request.community.logins.confirm(account, form["current"], request.address)
        await request.community.accounts.amend(account.id, email=email)

    return await _saving(request, "saved", save())


@post("/settings/password")
async def change_password(request: SiteRequest) -> Page:
    account, form, community = request.member(), await request.fields(), request.community

    async def save() -> None:
        await community.logins.confirm(account, form["current"], request.address)
        hashed = await hash_password(form["password"])
        await admit(request, await community.records.sign_out_everywhere(account.id, password_hash=hashed))

    return await _saving(request, "password", save())


@post("/settings/sign-out-everywhere")
async def sign_out_everywhere(request: SiteRequest) -> Page:
    await request.community.records.sign_out_everywhere(request.account().id)
    request.set_cookie(SESSION_COOKIE, "")
    return redirect(request, "sign-in?done=signed-out-everywhere")


@post("/settings/sound")
async def change_sound(request: SiteRequest) -> Page:
    wanted = bool((await request.fields())["turn_sound"])
    return await _saving(
        request, "saved", request.community.accounts.amend(request.account().id, turn_sound=wanted)
    )


@post("/settings/webhook")
async def change_webhook(request: SiteRequest) -> Page:
    account, url = request.member(), (await request.fields())["webhook"].strip()
    if not url:
        return await _saving(request, "saved", request.community.accounts.amend(account.id, webhook=""))
    request.spend(limits.OUTSIDE_CALLS)
    return await _saving(request, "webhook", request.community.notices.subscribe(account, url))


@post("/settings/bots")
async def add_bot(request: SiteRequest) -> Page:
    owner = request.member()
    request.spend(limits.NEW_ACCOUNTS, request.address)
    try:
        bot = await request.community.accounts.add_bot(owner, (await request.fields())["username"])
    except REFUSALS as error:
        return await _page(request, status_of(error), error=str(error))
    return render(request, "bot_token.html", bot=bot, token=await request.community.logins.open(bot))


@post("/settings/bots/{bot_id:str}/token")
async def renew_bot_token(request: SiteRequest, bot_id: FromPath[str]) -> Page:
    bot = await request.community.accounts.bot_of(request.member().id, bot_id)
    bot = await request.community.records.sign_out_everywhere(bot.id)
    return render(request, "bot_token.html", bot=bot, token=await request.community.logins.open(bot))


@post("/settings/bots/{bot_id:str}/revoke")
async def revoke_bot_token(request: SiteRequest, bot_id: FromPath[str]) -> Page:
    bot = await request.community.accounts.bot_of(request.member().id, bot_id)
    return await _saving(request, "revoked", request.community.records.sign_out_everywhere(bot.id))


@post("/settings/bots/{bot_id:str}/delete")
async def delete_bot(request: SiteRequest, bot_id: FromPath[str]) -> Page:
    bot = await request.community.accounts.bot_of(request.member().id, bot_id)
    return await _saving(request, "saved", request.community.records.erase(bot.id))


@get("/settings/export")
async def export(request: SiteRequest) -> Response[bytes]:
    """A ban does not take away a person's right to their data."""
    if not request.visitor.account:
        raise NotSignedIn("Sign in first")
    request.spend(limits.EXPORTS)
    data = msgspec.json.format(
        msgspec.json.encode(await request.community.records.export(request.visitor.account))
    )
    disposition = 'attachment; filename="playhall-data.json"'
    return Response(data, media_type=MediaType.JSON, headers={"Content-Disposition": disposition})


@post("/settings/delete")
async def delete_account(request: SiteRequest) -> Page:
    account, form = request.account(), await request.fields()
    if account.bot:
        raise Forbidden("A bot account is deleted by its owner")
    try:
        if fold(form["username"]) != fold(account.name):
            raise BadInput("Type your username to delete your account")
        await request.community.logins.confirm(account, form["current"], request.address)
    except REFUSALS as error:
        return await _page(request, status_of(error), error=str(error))
    await request.community.records.erase(account.id)
    request.set_cookie(SESSION_COOKIE, "")
    return redirect(request, "?done=deleted")


async def _saving(request: SiteRequest, notice: str, change: Awaitable[object]) -> Page:
    try:
        await change
    except REFUSALS as error:
        return await _page(request, status_of(error), error=str(error))
    return redirect(request, f"settings?done={notice}")


async def _page(request: SiteRequest, status: int = 200, **context: Any) -> Page:
    account, community = request.account(), request.community
    panels = []
    for game in request.hall.catalog:
        if preferences := request.hall.catalog.site(game.id).preferences:
            visit = GameVisit(request, game.id)
            panels.append(await visit.draw(preferences(visit)))
    bots = [
        (bot, bool(await community.logins.of(bot))) for bot in await community.accounts.bots_of(account.id)
    ]
    return render(request, "settings.html", status, panels=filter(None, panels), bots=bots, **context)


ROUTES = [
    settings,
    change_name,
    change_email,
    change_password,
    sign_out_everywhere,
    change_sound,
    change_webhook,
    add_bot,
    renew_bot_token,
    revoke_bot_token,
    delete_bot,
    export,
    delete_account,
]
