"""The Wars pages as a browser without scripts would use them."""

import html
import re

from playhall.games.wars.commanders import TIERS

STANDARD_FORM = {"weather": "clear", "powers": "on", "tiers": list(TIERS), "co": "sami", "country": "os"}
DUEL = "42,39,1,1,34\n1,1,3,1,1\n34,1,1,44,47\n"


def get(user, path, **query):
    return user.http.get(f"{user.url}/{path}", params=query)


def post(user, path, files=None, **fields):
    return user.http.post(f"{user.url}/games/wars/{path}", data=fields, files=files)


def complaint(response):
    """What the page says went wrong, or else all its text."""
    notice = re.search(r'role="alert">(.*?)</p>', response.text, re.DOTALL)
    return html.unescape(notice[1] if notice else response.text)


def destination(response):
    assert response.status_code == 303, complaint(response)
    return response.headers["location"].lstrip("/")


def create(user, **fields):
    """The new match's id."""
    return destination(post(user, "create", **STANDARD_FORM | fields)).removeprefix("matches/")


def upload(user, name, text=DUEL, **fields):
    """The new map's id."""
    return destination(post(user, "upload", name=name, map_text=text, **fields)).rpartition("/")[2]


def stored(server, match_id):
    return server.call(server.hall.matches.get, match_id)


def tile_point(board, x, y):
    """Where the middle of a tile is on the board's element."""
    left, top, size = (float(board.get_attribute(f"data-{name}")) for name in ("left", "top", "tile-px"))
    return {"x": left + (x + 0.5) * size, "y": top + (y + 0.5) * size}
