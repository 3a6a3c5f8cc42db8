"""What admins can do, from the site or the command line. Each act is logged in its own commit."""

import secrets

from msgspec import Struct
from msgspec.structs import replace

from playhall.ext import NotFound
from playhall.hall.community.accounts import DOORS, Account, Accounts, Doors
from playhall.hall.community.errands import Errands
from playhall.hall.community.names import clean_name, one_line
from playhall.hall.community.records import Records
from playhall.hall.community.reports import MAX_REASON_CHARS, REPORTS
from playhall.hall.community.resets import Resets
from playhall.hall.hall import Hall
from playhall.kit import Refused
from playhall.store import NEW, Collection, Write

COMMAND_LINE = "command line"


class Act(Struct, frozen=True):
    at: float
    by: str
    """An admin's name and id, or COMMAND_LINE."""
    verb: str
    target: str
    note: str = ""


ACTS = Collection("admin_log", Act, lambda act: {"all": act.at})


class Moderation:
    """One admin's powers; with no admin, the operator's."""

    def __init__(
        self,
        hall: Hall,
        accounts: Accounts,
        records: Records,
        resets: Resets,
        errands: Errands,
        by: Account | None,
    ) -> None:
        self._hall = hall
        self._accounts = accounts
        self._records = records
        self._resets = resets
        self._errands = errands
        self._by = by

    async def set_admin(self, account: Account, admin: bool) -> None:
        if admin and (account.guest or account.bot or not account.listed):
            raise Refused("Only a registered person who is not banned can be an admin")
        if not admin and self._by and self._by.id == account.id:
            raise Refused("Another admin, or the command line, must do that")
        act = self._act("made admin" if admin else "unmade admin", _named(account))
        await self._accounts.amend(account.id, [act], admin=admin)

    async def ban(self, account: Account, reason: str) -> None:
        if account.admin:
            raise Refused("An admin cannot be banned; take away their admin rights first")
        reason = one_line(reason, MAX_REASON_CHARS)
        await self._records.set_ban(account.id, reason, [self._act("banned", _named(account), reason)])

    async def unban(self, account: Account) -> None:
        await self._records.set_ban(account.id, None, [self._act("unbanned", _named(account))])

    async def rename(self, account: Account, name: str) -> None:
        await self._records.rename(
            account.id, name, [self._act("renamed", _named(account), clean_name(name))]
        )

    async def reset_link(self, account: Account) -> str:
        return await self._resets.link(account, self._act("made a reset link for", _named(account)))

    async def close_room(self, match_id: str) -> None:
        match = await self._hall.matches.get(match_id)
        if match.status == "finished":
            raise Refused("That match is over already")
        act = self._act("closed room", match.id, match.title)
        await self._errands.after(lambda errands: self._hall.store.commit(act, *errands), match.id, "close")

    async def set_doors(self, *, registration: bool | None = None, guests: bool | None = None) -> Doors:
        changes = {
            door: open
            for door, open in (("registration", registration), ("guests", guests))
            if open is not None
        }
        doors = replace(await self._accounts.doors(), **changes)
        acts = [self._act("opened" if open else "closed", door) for door, open in changes.items()]
        await self._hall.store.commit(DOORS.put("site", doors, None), *acts)
        return doors

    async def resolve(self, report_id: str) -> None:
        stored = await self._hall.store.get(REPORTS, report_id)
        if not stored:
            raise NotFound("There is no such report")
        resolved = REPORTS.put(report_id, replace(stored.value, open=False), None)
        await self._hall.store.commit(resolved, self._act("resolved report", report_id))

    async def log(self, offset: int = 0, limit: int = 50) -> list[Act]:
        found = await self._hall.store.tagged(ACTS, "all", descending=True, offset=offset, limit=limit)
        return [stored.value for stored in found]

    def _act(self, verb: str, target: str, note: str = "") -> Write:
        by = _named(self._by) if self._by else COMMAND_LINE
        return ACTS.put(secrets.token_hex(8), Act(self._hall.clock.now(), by, verb, target, note), NEW)


def _named(account: Account) -> str:
    return f"{account.name} ({account.id})"
