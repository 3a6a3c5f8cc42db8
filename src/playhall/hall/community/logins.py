"""Proving who you are: passwords, and the tokens that cookies and Bearer headers carry."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from playhall.ext import Forbidden
from playhall.hall.clock import Clock
from playhall.hall.community.accounts import ACCOUNTS, Account, Accounts
from playhall.hall.community.attempts import Attempts
from playhall.hall.community.credentials import digest, new_token, password_matches
from playhall.hall.community.names import fold
from playhall.store import NEW, Collection, Conflict, Store

DAY_S = 24 * 3600
IDLE_LIFE_S = 90 * DAY_S
GUESSES_PER_NAME_AND_ADDRESS = 10
GUESSES_PER_NAME = 100
GUESSES_PER_ADDRESS = 200


class Login(Struct, frozen=True):
    account: str
    generation: int
    created_at: float
    expires_at: float | None
    """None for a bot's token, which lasts until it is revoked."""


class NotSignedIn(Exception):
    """HTTP 401: no credentials, or wrong ones."""


LOGINS = Collection(
    "logins",
    Login,
    lambda login: (
        {f"player:{login.account}": login.created_at}
        | ({"expires": login.expires_at} if login.expires_at else {})
    ),
)


def check_not_banned(account: Account) -> None:
    if account.ban is not None:
        raise Forbidden("This account is banned" + (f": {account.ban}" if account.ban else ""))


class Logins:
    def __init__(
        self, store: Store, clock: Clock, accounts: Accounts, attempts: Attempts, scale: float
    ) -> None:
        self._store = store
        self._clock = clock
        self._accounts = accounts
        self._attempts = attempts
        self._guesses_per_address = GUESSES_PER_ADDRESS * scale

    async def open(self, account: Account) -> str:
        """A new token for the account."""
        check_not_banned(account)
        token, now = new_token(), self._clock.now()
        login = Login(account.id, account.generation, now, None if account.bot else now + IDLE_LIFE_S)
        await self._store.commit(LOGINS.put(digest(token), login, NEW))
        return token

    async def close(self, token: str) -> None:
        await self._store.commit(LOGINS.delete(digest(token)))

    async def account_of(self, token: str) -> Account | None:
        stored = await self._store.get(LOGINS, digest(token))
        if not stored:
            return None
        login, now = stored.value, self._clock.now()
        account = await self._store.get(ACCOUNTS, login.account)
        if not account or account.value.generation != login.generation:
            return None
        if login.expires_at is not None:
            if login.expires_at <= now:
                return None
            if login.expires_at < now + IDLE_LIFE_S - DAY_S:
                renewed = replace(login, expires_at=now + IDLE_LIFE_S)
                with suppress(Conflict):
                    await self._store.commit(LOGINS.put(stored.id, renewed, stored.version))
        return account.value

    async def of(self, account: Account) -> list[Login]:
        found = await self._store.tagged(LOGINS, f"player:{account.id}", descending=True)
        return [stored.value for stored in found if stored.value.generation == account.generation]

    async def verify(self, name_or_email: str, password: str, address: str) -> Account:
        account = await self._accounts.by_login(name_or_email)
        name = fold(name_or_email[:1024])
        if not await self._guess(name, account.password_hash if account else "", password, address):
            raise NotSignedIn("Wrong username or password")
        assert account
        return account

    async def confirm(self, account: Account, password: str, address: str) -> None:
        """Asked before a change that a borrowed browser should not be enough for."""
        hashed = account.password_hash
        if hashed and not await self._guess(fold(account.name), hashed, password, address):
            raise Forbidden("That is not your current password")

    async def _guess(self, name: str, hashed: str, password: str, address: str) -> bool:
        by_address, by_both, by_name = f"address {address}", f"both {address} {name}", f"name {name}"
        await self._attempts.check(by_address, self._guesses_per_address)
        # Counted before the slow check, or guesses sent all at once would all be heard.
        await self._attempts.spend(by_both, GUESSES_PER_NAME_AND_ADDRESS)
        await self._attempts.spend(by_name, GUESSES_PER_NAME)
        if await password_matches(hashed, password):
            await self._attempts.forgive(by_both, by_name)
            return True
        await self._attempts.spend(by_address)
        return False
