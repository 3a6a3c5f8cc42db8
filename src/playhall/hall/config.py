"""How the operator has set this server up. `playhall serve --help` describes each field."""

from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit


@dataclass(frozen=True, kw_only=True)
class Config:
    data: Path
    host: str = "127.0.0.1"
    port: int = 8000
    store_url: str | None = field(default=None, repr=False)
    redis_url: str | None = field(default=None, repr=False)
    public_url: str | None = None
    """Where friends reach the site, with no final slash. Invite links use it."""
    node_url: str | None = None
    """Where browsers reach this node in particular, when there are several."""
    trusted_proxies: str = "127.0.0.1,::1"
    source_url: str | None = None
    discord_url: str | None = None
    discord_client_id: str | None = None
    discord_client_secret: str | None = field(default=None, repr=False)
    smtp_url: str | None = field(default=None, repr=False)
    mail_from: str | None = None
    replay_days: float = 30
    spectator_delay_s: float = 30
    max_rooms: int = 20
    drain_s: float = 0
    rate_scale: float = 1
    """Multiplies every rate limit, for a school behind one address or a load test."""
    discord_origin: str = "https://discord.com"

    @property
    def prefix(self) -> str:
        """The site's path, such as "/play", or "" at the root."""
        return urlsplit(self.public_url or "").path.rstrip("/")
