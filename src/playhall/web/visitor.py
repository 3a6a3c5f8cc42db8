"""Who is asking, and the request as the site's handlers see it."""

from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any
from urllib.parse import urlsplit

from litestar import Request
from litestar.datastructures import Cookie

from playhall.ext import Forbidden, Player
from playhall.hall.community import Community
from playhall.hall.community.accounts import Account
from playhall.hall.community.logins import NotSignedIn, check_not_banned
from playhall.hall.hall import Hall
from playhall.web.limits import Limiter, Rate

SESSION_COOKIE = "playhall_session"
COOKIE_LIFE_S = 400 * 24 * 3600


@dataclass
class Visitor:
    csrf_token: str
    token: str = ""
    by_cookie: bool = False
    account: Account | None = None
    """Set for a banned account too, which `SiteRequest.player` leaves out."""


class Form(dict[str, str]):
    """A form's text fields. One that was not sent is empty."""

    def __missing__(self, _name: str) -> str:
        return ""


class SiteRequest(Request[Any, Any, Any]):
    @property
    def hall(self) -> Hall:
        hall: Hall = self.app.state.hall
        return hall

    @property
    def community(self) -> Community:
        community: Community = self.app.state.community
        return community

    @property
    def visitor(self) -> Visitor:
        visitor: Visitor = self.scope["state"].get("visitor") or Visitor("")
        return visitor

    @property
    def player(self) -> Player | None:
        account = self.visitor.account
        return account.player if account and account.listed else None

    def account(self) -> Account:
        """The visitor's account, be it a guest's or a bot's."""
        if not self.visitor.account:
            raise NotSignedIn("That token is not valid" if self.visitor.token else "Sign in first")
        check_not_banned(self.visitor.account)
        return self.visitor.account

    def member(self) -> Account:
        account = self.account()
        if account.guest or account.bot:
            raise Forbidden("That needs a registered account")
        return account

    def admin(self) -> Account:
        account = self.account()
        if not account.admin:
            raise Forbidden("That is for this server's admins")
        return account

    @property
    def address(self) -> str:
        """What limits are counted by. An IPv6 household has a whole /64 to hop around in."""
        host = self.client.host if self.client else ""
        try:
            address = ip_address(host)
        except ValueError:
            return host
        if isinstance(address, IPv6Address):
            return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
        return host

    def spend(self, rate: Rate, who: str | None = None) -> None:
        """Counts against the visitor's account, or their address if they have none, unless told whom."""
        limiter: Limiter = self.app.state.limiter
        limiter.spend(rate, who or (self.visitor.account.id if self.visitor.account else self.address))

    @property
    def is_api(self) -> bool:
        return self.scope["path"].startswith(("/api/", "/healthz", "/metrics"))

    @property
    def is_htmx(self) -> bool:
        return "hx-request" in self.headers

    def path_to(self, path: str) -> str:
        return site_path(self.hall.config.prefix, path)

    def link_to(self, path: str) -> str:
        """An address to send to a friend."""
        own = f"{self.scope['scheme']}://{self.headers.get('host', 'localhost')}"
        return f"{self.hall.config.public_url or own}/{path}"

    async def fields(self) -> Form:
        sent = await self.form()
        return Form({name: value for name, value in sent.multi_items() if isinstance(value, str)})

    def set_cookie(self, name: str, value: str, life_s: int = COOKIE_LIFE_S) -> None:
        """It goes out with the reply, even an error's. An empty value removes the cookie."""
        public = urlsplit(self.hall.config.public_url or "")
        behind_tls = public.scheme == "https" and public.netloc == self.headers.get("host")
        cookie = Cookie(
            key=name,
            value=value,
            path=self.hall.config.prefix or "/",
            max_age=life_s if value else 0,
            httponly=True,
            samesite="lax",
            secure=self.scope["scheme"] == "https" or behind_tls,
        )
        self.scope["state"]["reply_headers"].append(cookie.to_encoded_header())


def site_path(prefix: str, path: str = "") -> str:
    return f"{prefix}/{path.lstrip('/')}"


def signed_in(request: Request[Any, Any, Any]) -> Player:
    return SiteRequest(request.scope).account().player
