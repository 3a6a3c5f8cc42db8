"""The command line of a bot's script."""

import argparse
import json
import os
import sys
from collections.abc import Callable
from urllib.parse import urlsplit

from playhall.bots.client import Client
from playhall.bots.line import ServerError
from playhall.bots.players import Player
from playhall.kit import BadInput, Refused


def main(game: str, make_bot: Callable[[], Player]) -> None:
    """Plays one match of `game` on the server, or at the invite link, that the command line names."""
    parser = argparse.ArgumentParser(description=f"Plays one match of {game}.")
    parser.add_argument(
        "link", nargs="?", default="http://127.0.0.1:8000", help="a server, or a match's invite link"
    )
    parser.add_argument(
        "--token", default=os.environ.get("PLAYHALL_TOKEN"), help="a bot account's; else a guest plays"
    )
    parser.add_argument("--settings", type=json.loads, help="for a new match, as JSON")
    parser.add_argument("--against", default=True, metavar="LEVEL", help="of the bots in a new turn match")
    arguments = parser.parse_args()
    url, _, match_path = (
        urlsplit(arguments.link)._replace(query="", fragment="").geturl().partition("/matches/")
    )
    try:
        with Client(url, arguments.token) as client:
            match_id = match_path.split("/")[0] or client.create(
                game, arguments.settings, against=arguments.against
            )
            print(f"Watch at {client.url}/matches/{match_id}", flush=True)
            ending = client.play(match_id, make_bot())
    except (ServerError, BadInput, Refused) as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    if ending.result is None:
        print("The match was closed before its end.")
    else:
        print(f"The match ended by {ending.result.reason}. The bot {'won' if ending.won else 'did not win'}.")
