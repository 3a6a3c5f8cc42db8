"""playhall serve"""

import asyncio
import socket
from dataclasses import replace
from typing import Annotated, Any
from urllib.parse import urlsplit

import typer
from uvicorn.loops.auto import auto_loop_factory

from playhall.cli import process
from playhall.cli.sharing import home_address, print_invitation
from playhall.ext import DEFAULT_DATA, DataOption, StoreOption
from playhall.hall.config import Config
from playhall.hall.hall import Hall, open_hall
from playhall.kit import BadInput, TickGame
from playhall.web.server import Server, listen

WARM_AFTER_S = 5
LOOPBACK = ("127.0.0.1", "localhost", "::1")
app = typer.Typer()


def flag(name: str, help: str, **more: Any) -> Any:
    return typer.Option(f"--{name}", envvar=f"PLAYHALL_{name.upper().replace('-', '_')}", help=help, **more)


@app.command()
def serve(
    host: Annotated[
        str | None, flag("host", "The address to listen on. By default, this computer only.")
    ] = None,
    port: Annotated[int, flag("port", "0 takes any free port.", min=0, max=65535)] = Config.port,
    data: DataOption = DEFAULT_DATA,
    store: StoreOption = None,
    redis: Annotated[str | None, flag("redis", "A redis:// address that several nodes share.")] = None,
    public_url: Annotated[
        str | None, flag("public-url", "Where friends reach the site; invite links use it.")
    ] = None,
    share: Annotated[bool, flag("share", "Open the server to the home network.")] = False,
    node_url: Annotated[
        str | None, flag("node-url", "With several nodes, where browsers reach this one.")
    ] = None,
    trusted_proxies: Annotated[
        str, flag("trusted-proxies", "Whose X-Forwarded headers count.")
    ] = Config.trusted_proxies,
    source_url: Annotated[str | None, flag("source-url", "The site bar's source link.")] = None,
    discord_url: Annotated[str | None, flag("discord-url", "The site bar's Discord link.")] = None,
    discord_client_id: Annotated[
        str | None, flag("discord-client-id", "For signing in with Discord.")
    ] = None,
    discord_client_secret: Annotated[
        str | None, flag("discord-client-secret", "Best set as a variable.")
    ] = None,
    smtp_url: Annotated[str | None, flag("smtp-url", "For password reset by email.")] = None,
    mail_from: Annotated[str | None, flag("mail-from", "The sender of that email.")] = None,
    replay_days: Annotated[
        float, flag("replay-days", "How long real-time replays are kept.", min=0)
    ] = Config.replay_days,
    spectator_delay: Annotated[
        float, flag("spectator-delay", "Seconds, in real-time versus games.", min=0, max=600)
    ] = Config.spectator_delay_s,
    max_rooms: Annotated[int, flag("max-rooms", "Real-time rooms on this node.", min=0)] = Config.max_rooms,
    drain: Annotated[
        float, flag("drain", "Seconds that running rooms get to end at shutdown.", min=0)
    ] = Config.drain_s,
    rate_scale: Annotated[
        float, flag("rate-scale", "Multiplies the rate limits.", min=0.01)
    ] = Config.rate_scale,
) -> None:
    """Start the server and print its link."""
    config = Config(
        data=data,
        host=host or ("0.0.0.0" if share else Config.host),
        port=port,
        store_url=store,
        redis_url=redis,
        public_url=_web_address("public-url", public_url),
        node_url=_web_address("node-url", node_url),
        trusted_proxies=trusted_proxies,
        source_url=_web_address("source-url", source_url),
        discord_url=_web_address("discord-url", discord_url),
        discord_client_id=discord_client_id,
        discord_client_secret=discord_client_secret,
        smtp_url=smtp_url,
        mail_from=mail_from,
        replay_days=replay_days,
        spectator_delay_s=spectator_delay,
        max_rooms=max_rooms,
        drain_s=drain,
        rate_scale=rate_scale,
    )
    if share and config.host in LOOPBACK:
        raise BadInput(f"--share cannot open the server to others while --host is {config.host}")
    process.allow_many_sockets()
    process.share_the_interpreter()
    with listen(config.host, port) as listener:
        config = replace(config, port=listener.getsockname()[1])
        if share and not config.public_url:
            config = replace(config, public_url=_link(home_address(config.host), config.port))
        if redis and not config.node_url:
            config = replace(config, node_url=_link(config.host, config.port))
        with asyncio.Runner(loop_factory=auto_loop_factory()) as runner:
            runner.run(_serve(config, listener, share))


async def _serve(config: Config, listener: socket.socket, share: bool) -> None:
    def announce() -> None:
        print(f"Playhall is running at {_link(config.host, config.port)}{config.prefix}/", flush=True)
        if config.public_url:
            print_invitation(f"{config.public_url}/", with_code=share)

    async with open_hall(config) as hall:
        for game in hall.catalog:
            hall.catalog.settings(game.id)  # A faulty settings file is reported now, not at the first match.
        hall.rooms.warmer.compile_apart = True
        upkeep = [asyncio.create_task(job) for job in (_warm_up(hall), process.collect_garbage())]
        try:
            await Server(hall, announce).serve([listener])
        finally:
            for task in upkeep:
                task.cancel()


async def _warm_up(hall: Hall) -> None:
    """So that the first visitor after an install does not wait for the compiler."""
    process.spare_from_collection()
    await asyncio.sleep(WARM_AFTER_S)
    for game in hall.catalog:
        if isinstance(game, TickGame) and hall.config.max_rooms:
            await hall.rooms.warmer.warm(game, hall.catalog.settings(game.id))
            if not (len(hall.rooms) or len(hall.referees)):
                process.spare_from_collection()


def _link(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _web_address(name: str, url: str | None) -> str | None:
    try:
        parts = urlsplit(url or "")
        valid = parts.scheme in ("http", "https") and parts.hostname
    except ValueError:
        valid = False
    if url and not valid:
        raise BadInput(f"--{name} must be a whole address that starts with http:// or https://, not {url!r}")
    return url.strip().rstrip("/") if url else None
