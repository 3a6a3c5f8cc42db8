"""Signing in with Discord, and linking it to an account. Only Discord's id ever picks the account."""

import hmac
import secrets
from urllib.parse import parse_qsl, quote, urlencode

from litestar import MediaType, Response, get, post

from playhall.ext import Forbidden, NotFound
from playhall.hall.community.logins import check_not_banned
from playhall.kit import BadInput, Refused
from playhall.web import limits
from playhall.web.pages.entrance import admit, guest_of
from playhall.web.rendering import Page, redirect
from playhall.web.visitor import Form, SiteRequest

STATE_COOKIE = "playhall_discord"
STATE_LIFE_S = 600
CALLBACK = "discord/callback"


@get("/discord/start")
async def start(request: SiteRequest) -> Page:
    return _to_discord(request, next=request.query_params.get("next", "")[:500])


@post("/discord/link")
async def link(request: SiteRequest) -> Page:
    account = request.member()
    await request.community.logins.confirm(account, (await request.fields())["current"], request.address)
    return _to_discord(request, link=account.id)


@post("/discord/unlink")
async def unlink(request: SiteRequest) -> Page:
    account = request.member()
    if not account.password_hash:
        raise Refused("Set a password first, or you would have no way to sign in")
    await request.community.accounts.amend(account.id, discord_id="", discord_name="")
    return redirect(request, "settings?done=unlinked")


@get(f"/{CALLBACK}")
async def callback(request: SiteRequest) -> Page:
    _check_set_up(request)
    community, query = request.community, request.query_params
    errand = Form(parse_qsl(request.cookies.get(STATE_COOKIE, "")))
    state = query.get("state", "").encode(errors="replace")
    if not errand["state"] or not hmac.compare_digest(errand["state"].encode(), state):
        raise BadInput("That Discord sign-in was not started in this browser, or took too long. Try again.")
    request.set_cookie(STATE_COOKIE, "")
    if "error" in query or not query.get("code"):
        back = "settings" if errand["link"] else "sign-in"
        return redirect(request, f"{back}?{urlencode({'done': 'discord-refused', 'next': errand['next']})}")
    request.spend(limits.OUTSIDE_CALLS, request.address)
    user = await community.discord.identify(query["code"], request.link_to(CALLBACK))

    if errand["link"]:
        if request.member().id != errand["link"]:
            raise Forbidden("You began linking Discord from another account")
        await community.accounts.amend(errand["link"], discord_id=user.id, discord_name=user.username)
        return redirect(request, "settings?done=linked")
    account = await community.accounts.by_discord(user.id)
    if not account:
        if request.visitor.account:
            check_not_banned(request.visitor.account)
        request.spend(limits.NEW_ACCOUNTS, request.address)
        account = await community.accounts.register_from_discord(user, guest_of(request))
    await admit(request, account)
    return redirect(request, errand["next"])


def _to_discord(request: SiteRequest, **errand: str) -> Page:
    _check_set_up(request)
    state = secrets.token_urlsafe(24)
    # Quoted once more, because Litestar unquotes every cookie that it reads.
    request.set_cookie(STATE_COOKIE, quote(urlencode({"state": state, **errand}), safe=""), STATE_LIFE_S)
    address = request.community.discord.authorize_url(request.link_to(CALLBACK), state)
    return Response("", status_code=303, headers={"Location": address}, media_type=MediaType.HTML)


def _check_set_up(request: SiteRequest) -> None:
    if not request.hall.config.discord_client_id:
        raise NotFound("This server has no Discord sign-in")


ROUTES = [start, link, unlink, callback]
