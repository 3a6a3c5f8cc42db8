"""Accounts, tokens and bot accounts, for programs."""

from litestar import delete, get, post
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from playhall.ext import Player
from playhall.hall.community.accounts import Account
from playhall.web import limits
from playhall.web.pages.entrance import guest_of
from playhall.web.visitor import SiteRequest

NO_COOKIE = {"no_cookie": True}


class Registration(Struct):
    email: str
    username: str
    password: str


class Credentials(Struct):
    username: str
    password: str


class Naming(Struct):
    username: str = ""


class Admission(Struct):
    token: str
    id: str
    username: str


@post("/accounts", opt=NO_COOKIE)
async def register(request: SiteRequest, data: JSONBody[Registration]) -> Admission:
    """Register. Called with a guest's Bearer token, it keeps that guest's id and history."""
    request.spend(limits.NEW_ACCOUNTS, request.address)
    accounts = request.community.accounts
    return await _admit(
        request, await accounts.register(data.email, data.username, data.password, guest_of(request))
    )


@post("/guests", opt=NO_COOKIE)
async def add_guest(request: SiteRequest, data: JSONBody[Naming]) -> Admission:
    """Enter as a guest, under a made-up name unless one is given."""
    request.spend(limits.NEW_ACCOUNTS, request.address)
    return await _admit(request, await request.community.accounts.add_guest(data.username))


@post("/tokens", opt=NO_COOKIE)
async def sign_in(request: SiteRequest, data: JSONBody[Credentials]) -> Admission:
    """Sign in by username or email address."""
    request.spend(limits.SIGN_INS, request.address)
    return await _admit(
        request, await request.community.logins.verify(data.username, data.password, request.address)
    )


@delete("/tokens/current")
async def sign_out(request: SiteRequest) -> None:
    """Revoke the token that makes this call."""
    request.account()
    await request.community.logins.close(request.visitor.token)


@delete("/tokens")
async def sign_out_everywhere(request: SiteRequest) -> None:
    """Revoke all of the caller's tokens and close their sockets."""
    await request.community.records.sign_out_everywhere(request.account().id)


@get("/me")
async def me(request: SiteRequest) -> Player:
    """The caller."""
    return request.account().player


@get("/bots")
async def bots(request: SiteRequest) -> list[Player]:
    """The caller's bot accounts."""
    return [bot.player for bot in await request.community.accounts.bots_of(request.member().id)]


@post("/bots")
async def add_bot(request: SiteRequest, data: JSONBody[Naming]) -> Admission:
    """Make a bot account. Its token is shown this once and lasts until it is revoked."""
    owner = request.member()
    request.spend(limits.NEW_ACCOUNTS, request.address)
    return await _admit(request, await request.community.accounts.add_bot(owner, data.username))


@post("/bots/{bot_id:str}/token")
async def renew_bot_token(request: SiteRequest, bot_id: FromPath[str]) -> Admission:
    """Replace a bot's token."""
    bot = await request.community.accounts.bot_of(request.member().id, bot_id)
    return await _admit(request, await request.community.records.sign_out_everywhere(bot.id))


@delete("/bots/{bot_id:str}/token")
async def revoke_bot_token(request: SiteRequest, bot_id: FromPath[str]) -> None:
    """Revoke a bot's token and close its sockets."""
    bot = await request.community.accounts.bot_of(request.member().id, bot_id)
    await request.community.records.sign_out_everywhere(bot.id)


@delete("/bots/{bot_id:str}")
async def delete_bot(request: SiteRequest, bot_id: FromPath[str]) -> None:
    """Delete a bot account."""
    bot = await request.community.accounts.bot_of(request.member().id, bot_id)
    await request.community.records.erase(bot.id)


async def _admit(request: SiteRequest, account: Account) -> Admission:
    return Admission(await request.community.logins.open(account), account.id, account.name)


ROUTES = [
    register,
    add_guest,
    sign_in,
    sign_out,
    sign_out_everywhere,
    me,
    bots,
    add_bot,
    renew_bot_token,
    revoke_bot_token,
    delete_bot,
]
