"""Accounts, and the claims that keep their names, addresses and Discord ids unique."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from playhall.ext import Forbidden, NotFound, Player
from playhall.hall.clock import Clock
from playhall.hall.community.credentials import hash_password
from playhall.hall.community.discord import DiscordUser
from playhall.hall.community.errands import Errands, Kind
from playhall.hall.community.names import MAX_NAME_CHARS, clean_email, clean_name, fold, guest_name
from playhall.hall.errors import Stale
from playhall.kit import BadInput, Refused
from playhall.store import NEW, Collection, Conflict, Store, Write

MAX_BOTS = 20


class Account(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    name: str
    created_at: float
    guest: bool = False
    owner: str | None = None
    """For a bot account, the account that made it."""
    admin: bool = False
    email: str = ""
    password_hash: str = ""
    discord_id: str = ""
    discord_name: str = ""
    generation: int = 0
    """Raising it ends every session and reset link at once."""
    ban: str | None = None
    """The reason, for a banned account."""
    deleted: bool = False
    turn_sound: bool = True
    webhook: str = ""

    @property
    def bot(self) -> bool:
        return self.owner is not None

    @property
    def listed(self) -> bool:
        return self.ban is None and not self.deleted

    @property
    def player(self) -> Player:
        return Player(self.id, self.name, self.guest, self.admin, self.bot)


Edit: TypeAlias = Callable[[Account], Account]


class Doors(Struct, frozen=True):
    """Which kinds of newcomer are let in."""

    registration: bool = True
    guests: bool = True


class Taken(Stale):
    """Another account has that name, address or Discord id."""


def _tags(account: Account) -> dict[str, float]:
    if account.deleted:
        return {}
    tags = [f"name:{fold(account.name)}"]
    tags += [f"owner:{account.owner}"] if account.bot else []
    tags += ["admin"] if account.admin else []
    tags += ["banned"] if account.ban is not None else []
    return dict.fromkeys(tags, account.created_at)


ACCOUNTS = Collection("accounts", Account, _tags)
CLAIMS = Collection("claims", str)
DOORS = Collection("doors", Doors)
_TAKEN = {
    "name": "That username is taken",
    "email": "That email address already has an account",
    "discord": "That Discord account is linked to another account here",
}


def claims_of(account: Account | None) -> set[str]:
    """A guest claims nothing, so that a passer-by cannot use up a name for good."""
    if account is None or account.guest or account.deleted:
        return set()
    keys = {"name": fold(account.name), "email": fold(account.email), "discord": account.discord_id}
    return {f"{kind}:{key}" for kind, key in keys.items() if key}


class Accounts:
    def __init__(self, store: Store, clock: Clock, errands: Errands) -> None:
        self._store = store
        self._errands = errands
        self._clock = clock

    async def get(self, account_id: str) -> Account:
        stored = await self._store.get(ACCOUNTS, account_id)
        if not stored:
            raise NotFound("There is no such player")
        return stored.value

    async def many(self, ids: Iterable[str | None]) -> dict[str, Account]:
        found = await self._store.get_many(ACCOUNTS, {id for id in ids if id})
        return {id: stored.value for id, stored in found.items()}

    async def tagged(self, tag: str) -> list[Account]:
        return [stored.value for stored in await self._store.tagged(ACCOUNTS, tag)]

    async def by_login(self, name_or_email: str) -> Account | None:
        key = fold(name_or_email[:1024])
        return await self._claimant(f"email:{key}" if "@" in key else f"name:{key}")

    async def by_discord(self, discord_id: str) -> Account | None:
        return await self._claimant(f"discord:{discord_id}")

    async def search(self, text: str) -> list[Account]:
        """The account with that id, name or address, and then any guests of that name."""
        exact = (await self.many([text.strip()])).get(text.strip()) or await self.by_login(text)
        guests = [found for found in await self.tagged(f"name:{fold(text[:1024])}") if found.guest]
        return [exact, *guests] if exact and not exact.deleted else guests

    async def doors(self) -> Doors:
        stored = await self._store.get(DOORS, "site")
        return stored.value if stored else Doors()

    async def add_guest(self, name: str = "") -> Account:
        if not (await self.doors()).guests:
            raise Forbidden("This server does not take guests. Please sign in.")
        return await self._add(replace(self._blank(name.strip() or guest_name()), guest=True))

    async def register(self, email: str, name: str, password: str, guest: Account | None = None) -> Account:
        """A guest who registers keeps their id, and with it their history."""
        await self._check_open()
        email, name = clean_email(email), clean_name(name)
        return await self._enrol(guest, name, email=email, password_hash=await hash_password(password))

    async def register_from_discord(self, user: DiscordUser, guest: Account | None) -> Account:
        await self._check_open()
        stem = _usable_name(user.global_name or "", user.username)
        numbered = (f"{stem[: MAX_NAME_CHARS - 5]} {secrets.randbelow(9000) + 1000}" for _ in range(20))
        for name in (stem, *numbered):
            if not await self.by_login(name):
                break
        return await self._enrol(guest, name, discord_id=user.id, discord_name=user.username)

    async def add_bot(self, owner: Account, name: str) -> Account:
        if owner.guest or owner.bot:
            raise Forbidden("Only a registered person can make a bot account")
        await self._check_open()
        if len(await self.bots_of(owner.id)) >= MAX_BOTS:
            raise Refused(f"An account can have at most {MAX_BOTS} bots")
        return await self._add(replace(self._blank(name), owner=owner.id))

    async def bots_of(self, owner_id: str) -> list[Account]:
        return await self.tagged(f"owner:{owner_id}")

    async def bot_of(self, owner_id: str, bot_id: str) -> Account:
        bot = await self.get(bot_id)
        if bot.owner != owner_id or bot.deleted:
            raise NotFound("You have no such bot")
        return bot

    async def change(
        self, account_id: str, edit: Edit, also: Sequence[Write] = (), then: Sequence[Kind] = ()
    ) -> Account:
        """Store an edit with `also` in one commit, and see to the errands that follow from it."""
        return await self._errands.after(
            lambda errands: self._change(account_id, edit, [*also, *errands]), account_id, *then
        )

    async def amend(self, account_id: str, also: Sequence[Write] = (), **changes: object) -> Account:
        return await self.change(account_id, lambda account: replace(account, **changes), also)

    async def _change(self, account_id: str, edit: Edit, also: Sequence[Write]) -> Account:
        while True:
            stored = await self._store.get(ACCOUNTS, account_id)
            if not stored or stored.value.deleted:
                raise NotFound("There is no such player")
            account = edit(stored.value)
            try:
                await self._save(stored.value, account, stored.version, also)
            except Conflict as conflict:
                if conflict.write.collection != ACCOUNTS.name:
                    raise
            else:
                return account

    async def _enrol(self, guest: Account | None, name: str, **proof: str) -> Account:
        if guest is None:
            return await self._add(replace(self._blank(name), **proof))

        def promoted(account: Account) -> Account:
            if not account.guest:
                raise Refused("You are already registered")
            return replace(account, name=name, guest=False, generation=account.generation + 1, **proof)

        return await self.change(guest.id, promoted, then=["settle"])

    def _blank(self, name: str) -> Account:
        return Account(id=secrets.token_hex(8), name=clean_name(name), created_at=self._clock.now())

    async def _add(self, account: Account) -> Account:
        await self._save(None, account, NEW, ())
        return account

    async def _save(self, old: Account | None, new: Account, version: int, also: Sequence[Write]) -> None:
        if new.guest and (old is None or old.name != new.name) and await self.by_login(new.name):
            raise Taken(_TAKEN["name"])
        held, wanted = claims_of(old), claims_of(new)
        try:
            await self._store.commit(
                ACCOUNTS.put(new.id, new, version),
                *(CLAIMS.put(claim, new.id, NEW) for claim in sorted(wanted - held)),
                *(CLAIMS.delete(claim) for claim in held - wanted),
                *also,
            )
        except Conflict as conflict:
            if conflict.write.collection == CLAIMS.name:
                raise Taken(_TAKEN[conflict.write.id.partition(":")[0]]) from None
            raise

    async def _claimant(self, claim: str) -> Account | None:
        stored = await self._store.get(CLAIMS, claim)
        return await self.get(stored.value) if stored else None

    async def _check_open(self) -> None:
        if not (await self.doors()).registration:
            raise Forbidden("Registration is closed on this server")


def _usable_name(*candidates: str) -> str:
    for candidate in candidates:
        try:
            return clean_name(candidate)
        except BadInput:
            continue
    return guest_name()
