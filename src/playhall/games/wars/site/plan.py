"""The Wars site, as the hall mounts it under games/wars/."""

from pathlib import Path
from typing import Final

from playhall.ext import Site, Venue
from playhall.games.wars.site import create, editor, gallery, imports, lobby, map_pages, seats, tools
from playhall.games.wars.site.library import Library
from playhall.games.wars.site.shelf import Shelf
from playhall.games.wars.site.words import WORDS


async def forget(venue: Venue, player_id: str) -> None:
    await Library(venue).forget(player_id)
    await Shelf(venue).forget(player_id)


SITE: Final = Site(
    routes=(
        *gallery.ROUTES,
        *create.ROUTES,
        *lobby.ROUTES,
        *map_pages.ROUTES,
        *editor.ROUTES,
        *imports.ROUTES,
        *tools.ROUTES,
        seats.save_preferences,
    ),
    templates=Path(__file__).with_name("templates"),
    links=tuple((label, path) for path, label in WORDS["links"].items()),
    create_path="create",
    prepare=create.prepare,
    seat_defaults=seats.seat_defaults,
    lobby=lobby.waiting_room,
    card=lobby.card,
    preferences=seats.preferences,
    forget=forget,
)
