"""Registering, signing in and out, entering as a guest, and resetting a password."""

from litestar import get, post
from litestar.params import FromPath

from playhall.ext import NotFound
from playhall.hall.community.accounts import Account
from playhall.hall.community.logins import NotSignedIn
from playhall.hall.errors import REFUSALS, status_of
from playhall.kit import BadInput
from playhall.web import limits
from playhall.web.rendering import Page, redirect, render
from playhall.web.visitor import SESSION_COOKIE, Form, SiteRequest


async def admit(request: SiteRequest, account: Account) -> None:
    """Gives the browser a new token with whatever reply follows, and ends the one it had."""
    token = await request.community.logins.open(account)
    if request.visitor.by_cookie:
        await request.community.logins.close(request.visitor.token)
    request.set_cookie(SESSION_COOKIE, token)
    request.visitor.account, request.visitor.token = account, token


async def account_or_guest(request: SiteRequest) -> Account:
    """A visitor with no account becomes a guest, under the form's `name` if it has one."""
    if not request.visitor.account:
        if not (await request.community.accounts.doors()).guests:
            raise NotSignedIn("Sign in first")
        request.spend(limits.NEW_ACCOUNTS, request.address)
        guest = await request.community.accounts.add_guest((await request.fields())["name"])
        await admit(request, guest)
    return request.account()


def guest_of(request: SiteRequest) -> Account | None:
    account = request.visitor.account
    return account if account and account.guest else None


@get("/register")
async def register_form(request: SiteRequest) -> Page:
    form = Form(next=request.query_params.get("next", ""))
    if request.player and not request.player.guest:
        return redirect(request, form["next"])
    return render(request, "register.html", form=form, doors=await request.community.accounts.doors())


@post("/register")
async def register(request: SiteRequest) -> Page:
    form, accounts = await request.fields(), request.community.accounts
    request.spend(limits.NEW_ACCOUNTS, request.address)
    try:
        account = await accounts.register(
            form["email"], form["username"], form["password"], guest_of(request)
        )
    except REFUSALS as error:
        doors = await accounts.doors()
        return render(request, "register.html", status_of(error), form=form, doors=doors, error=str(error))
    await admit(request, account)
    return redirect(request, form["next"])


@get("/sign-in")
async def sign_in_form(request: SiteRequest) -> Page:
    form = Form(next=request.query_params.get("next", ""))
    if request.player and not request.player.guest:
        return redirect(request, form["next"])
    return render(request, "sign_in.html", form=form)


@post("/sign-in", opt={"for_banned": True})
async def sign_in(request: SiteRequest) -> Page:
    form = await request.fields()
    request.spend(limits.SIGN_INS, request.address)
    try:
        await admit(
            request,
            await request.community.logins.verify(form["username"], form["password"], request.address),
        )
    except NotSignedIn as error:
        return render(request, "sign_in.html", 400, form=form, error=str(error))
    except REFUSALS as error:
        return render(request, "sign_in.html", status_of(error), form=form, error=str(error))
    return redirect(request, form["next"])


@post("/sign-out", opt={"for_banned": True})
async def sign_out(request: SiteRequest) -> Page:
    if request.visitor.account:
        await request.community.logins.close(request.visitor.token)
    request.set_cookie(SESSION_COOKIE, "")
    return redirect(request, "?done=signed-out")


@get("/forgot")
async def forgot_form(request: SiteRequest) -> Page:
    return render(request, "forgot.html")


@post("/forgot")
async def forgot(request: SiteRequest) -> Page:
    if not request.hall.config.smtp_url:
        raise NotFound("This server sends no mail. Ask its operator for a reset link.")
    request.spend(limits.OUTSIDE_CALLS, request.address)
    request.hall.tasks.spawn(request.community.resets.mail((await request.fields())["username"]))
    return redirect(request, "sign-in?done=mailed")


@get("/reset/{token:str}")
async def reset_form(request: SiteRequest, token: FromPath[str]) -> Page:
    return render(request, "reset.html", holder=await request.community.resets.holder(token))


@post("/reset/{token:str}")
async def reset(request: SiteRequest, token: FromPath[str]) -> Page:
    resets = request.community.resets
    try:
        account = await resets.redeem(token, (await request.fields())["password"])
    except BadInput as error:
        return render(request, "reset.html", 400, holder=await resets.holder(token), error=str(error))
    await admit(request, account)
    return redirect(request, "?done=password")


ROUTES = [register_form, register, sign_in_form, sign_in, sign_out, forgot_form, forgot, reset_form, reset]
