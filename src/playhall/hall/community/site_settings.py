"""What the site makes of the operator's settings."""

from urllib.parse import urlsplit

from playhall.hall.config import Config
from playhall.kit import BadInput


def check_site_settings(config: Config) -> None:
    """Refuses at start-up what would otherwise fail only when a player first needs it."""
    _check_url("source_url", config.source_url, "https", "http")
    _check_url("discord_url", config.discord_url, "https", "http")
    _check_url("smtp_url", config.smtp_url, "smtp", "smtps")
    for one, other in (("discord_client_id", "discord_client_secret"), ("smtp_url", "mail_from")):
        if bool(getattr(config, one)) != bool(getattr(config, other)):
            raise BadInput(f"Set both {_variable(one)} and {_variable(other)}, or neither")
    if not config.rate_scale > 0:
        raise BadInput(f"{_variable('rate_scale')} must be above 0")


def own_url(config: Config) -> str:
    """The site's root for links that leave it. A request's Host header is never used: anyone can set it."""
    host = {"0.0.0.0": "localhost", "::": "localhost"}.get(config.host, config.host)
    return (config.public_url or f"http://{f'[{host}]' if ':' in host else host}:{config.port}") + "/"


def _variable(field: str) -> str:
    return f"PLAYHALL_{field.upper()}"


def _check_url(field: str, url: str | None, *schemes: str) -> None:
    try:
        parts = urlsplit(url or "")
        valid = parts.scheme in schemes and bool(parts.hostname) and parts.port != 0
    except ValueError:
        valid = False
    if url and not valid:
        raise BadInput(f"{_variable(field)} must be an address like {schemes[0]}://example.org")
