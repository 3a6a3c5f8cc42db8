"""What players tell the admins about one another."""

from msgspec import Struct

from playhall.ext import NotFound, Player
from playhall.hall.community.accounts import Accounts
from playhall.hall.community.credentials import digest
from playhall.hall.community.names import one_line
from playhall.hall.hall import Hall
from playhall.kit import BadInput, Refused
from playhall.store import Collection

MAX_REASON_CHARS = 500


class Report(Struct, frozen=True, kw_only=True):
    id: str
    at: float
    reporter: str
    accused: str
    reason: str
    match: str | None = None
    quote: str = ""
    """The chat line as the server stored it, never as the reporter tells it."""
    open: bool = True


REPORTS = Collection(
    "reports",
    Report,
    lambda report: {"open" if report.open else "closed": report.at, f"player:{report.reporter}": report.at},
)


class Reports:
    def __init__(self, hall: Hall, accounts: Accounts) -> None:
        self._hall = hall
        self._accounts = accounts

    async def about_line(self, reporter: Player, match_id: str, line_id: str, reason: str) -> None:
        line = await self._hall.chat.line(match_id, line_id)
        if not line or not line.player:
            raise NotFound("There is no such chat line")
        await self._file(reporter, line.player, reason, line_id, match_id, line.text)

    async def about_player(self, reporter: Player, accused_id: str, reason: str) -> None:
        if not reason.strip():
            raise BadInput("Say what the trouble is")
        await self._file(reporter, (await self._accounts.get(accused_id)).id, reason, reason, None, "")

    async def listed(self, *, open: bool = True, limit: int = 100) -> list[Report]:
        """Open ones oldest first, so that none is passed over; closed ones newest first."""
        found = await self._hall.store.tagged(
            REPORTS, "open" if open else "closed", descending=not open, limit=limit
        )
        return [stored.value for stored in found]

    async def _file(
        self, reporter: Player, accused: str, reason: str, subject: str, match_id: str | None, quote: str
    ) -> None:
        if len(reason) > MAX_REASON_CHARS:
            raise BadInput(f"A reason can be at most {MAX_REASON_CHARS} characters long")
        if accused == reporter.id:
            raise Refused("You cannot report yourself")
        report = Report(
            # The same complaint sent twice is one report.
            id=digest(f"{reporter.id} {accused} {subject}")[:16],
            at=self._hall.clock.now(),
            reporter=reporter.id,
            accused=accused,
            reason=one_line(reason, MAX_REASON_CHARS),
            match=match_id,
            quote=quote,
        )
        await self._hall.store.commit(REPORTS.put(report.id, report, None))
