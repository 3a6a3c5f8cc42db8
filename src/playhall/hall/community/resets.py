"""One-time links that set a new password."""

import structlog
from msgspec import Struct
from msgspec.structs import replace

from playhall.ext import NotFound
from playhall.hall.community.accounts import Account, Accounts
from playhall.hall.community.attempts import Attempts
from playhall.hall.community.credentials import digest, hash_password, new_token
from playhall.hall.community.mail import send_mail
from playhall.hall.community.site_settings import own_url
from playhall.hall.errors import TooFast
from playhall.hall.hall import Hall
from playhall.kit import Refused
from playhall.store import NEW, Collection, Write

LIFE_S = 3600
MAILS_PER_ACCOUNT = 3
SPENT = "This link has expired or has been used. Ask for a new one."
SUBJECT = "Reset your Playhall password"
LETTER = """\
Someone asked to reset the password of your Playhall account, {name}.
Open this link within an hour to choose a new one:

{link}

If that was not you, ignore this mail and nothing will change.
"""
log = structlog.get_logger()


class Reset(Struct, frozen=True):
    account: str
    generation: int
    email: str
    expires_at: float


RESETS = Collection(
    "resets", Reset, lambda reset: {"expires": reset.expires_at, f"player:{reset.account}": 0}
)


class Resets:
    def __init__(self, hall: Hall, accounts: Accounts, attempts: Attempts) -> None:
        self._hall = hall
        self._accounts = accounts
        self._attempts = attempts

    async def link(self, account: Account, *also: Write) -> str:
        if account.guest or account.bot:
            raise Refused("Guests and bots have no password")
        token = new_token()
        reset = Reset(account.id, account.generation, account.email, self._hall.clock.now() + LIFE_S)
        await self._hall.store.commit(RESETS.put(digest(token), reset, NEW), *also)
        return f"{own_url(self._hall.config)}reset/{token}"

    async def mail(self, name_or_email: str) -> None:
        """Runs apart from the request, whose reply must not tell whether the account exists."""
        account = await self._accounts.by_login(name_or_email)
        if not account or not account.email:
            return
        try:
            await self._attempts.spend(f"mail {account.id}", MAILS_PER_ACCOUNT)
            letter = LETTER.format(name=account.name, link=await self.link(account))
            await send_mail(self._hall.config, account.email, SUBJECT, letter)
        except (OSError, TooFast) as error:
            log.warning("reset mail not sent", player=account.id, error=repr(error))

    async def holder(self, token: str) -> Account:
        stored = await self._hall.store.get(RESETS, digest(token))
        if not stored or stored.value.expires_at <= self._hall.clock.now():
            raise NotFound(SPENT)
        account = await self._accounts.get(stored.value.account)
        if (account.generation, account.email) != (stored.value.generation, stored.value.email):
            raise NotFound(SPENT)
        return account

    async def redeem(self, token: str, password: str) -> Account:
        holder = await self.holder(token)
        hashed = await hash_password(password)

        def reset(account: Account) -> Account:
            if account.generation != holder.generation:
                raise NotFound(SPENT)
            return replace(account, password_hash=hashed, generation=account.generation + 1)

        return await self._accounts.change(holder.id, reset, then=["disconnect"])
