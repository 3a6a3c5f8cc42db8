"""Tells a player on Discord that it is their turn, if they asked for that."""

import structlog
from msgspec.structs import replace

from playhall.ext import Match
from playhall.hall.community.accounts import Account, Accounts
from playhall.hall.community.discord import Discord, DiscordDown, HookGone, as_text, parse_webhook
from playhall.hall.community.site_settings import own_url
from playhall.hall.hall import Hall
from playhall.kit import Refused

GREETING = "Playhall will tell {name} here when it is their turn."
YOUR_TURN = "{name}, it is your turn in {match}: <{link}>"
log = structlog.get_logger()


class Notices:
    def __init__(self, hall: Hall, accounts: Accounts, discord: Discord) -> None:
        self._hall = hall
        self._accounts = accounts
        self._discord = discord

    async def subscribe(self, account: Account, url: str) -> None:
        """Keeps the hook only once a first message has gone through."""
        hook = parse_webhook(url)
        try:
            await self._discord.post(hook, GREETING.format(name=as_text(account.name)))
        except HookGone:
            raise Refused("Discord does not know that webhook. Copy its address again.") from None
        await self._accounts.amend(account.id, webhook=hook)

    def turn_passed(self, match: Match) -> None:
        self._hall.tasks.spawn(self._announce(match))

    async def _announce(self, match: Match) -> None:
        movers = await self._accounts.many(seat.player for seat in match.seats if seat.seat in match.to_move)
        for account in movers.values():
            if account.webhook and account.listed:
                await self._tell(account, match)

    async def _tell(self, account: Account, match: Match) -> None:
        text = YOUR_TURN.format(
            name=as_text(account.name),
            match=as_text(match.title or self._hall.catalog[match.game].about.title),
            link=f"{own_url(self._hall.config)}matches/{match.id}",
        )
        try:
            await self._discord.post(account.webhook, text)
        except HookGone:
            await self._accounts.change(
                account.id, lambda now: replace(now, webhook="") if now.webhook == account.webhook else now
            )
        except DiscordDown as error:
            log.warning("turn notice not sent", player=account.id, error=str(error))
