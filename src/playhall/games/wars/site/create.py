"""The page that creates a match."""

from typing import Final

import msgspec
from litestar import get, post
from litestar.di import NamedDependency

from playhall.ext import Match, Venue, Visit
from playhall.games.wars.art.scenes import board_scene
from playhall.games.wars.game import GAME
from playhall.games.wars.maps import GameMap
from playhall.games.wars.positions.notation import read_position
from playhall.games.wars.site.forms import AnyRequest, Form
from playhall.games.wars.site.library import Entry, Library
from playhall.games.wars.site.pages import Page, page
from playhall.games.wars.site.rule_form import CLOCK_FIELDS, chosen_clock, chosen_rules, rule_fields
from playhall.games.wars.site.seats import chosen_options, chosen_team, computer_options, favourites
from playhall.kit import OMNISCIENT, Json
from playhall.kit.errors import BadInput, Refused

_LISTED_MAPS: Final = 60


async def prepare(venue: Venue, choices: Json) -> Json:
    """Puts a library map into the settings whole, so that the match outlives any change to the library."""
    library, wanted = Library(venue), choices.get("map", "")
    if position := choices.get("position"):
        return choices | await venue.work(_described, position) if isinstance(position, str) else choices
    if not isinstance(wanted, str):
        return choices
    entry = await library.named(wanted) if wanted else await library.default()
    return choices | {"map": msgspec.to_builtins(entry.map)} if entry else choices


def _described(position: str) -> Json:
    """The rules and the board of a position, as settings, for the pages that list its match."""
    seen = GAME.view(read_position(position), OMNISCIENT)
    scene = board_scene(seen)
    units = [] if seen["rules"]["fog"] else [piece._asdict() for piece in scene.pieces]
    return {**seen["rules"], "map": {"name": seen["map"]["name"], "terrain": scene.terrain, "units": units}}


async def open_match(visit: Visit, settings: Json, form: Form) -> Match:
    """Seats the visitor and the computers that the form asks for, or leaves no match behind."""
    venue, host = visit.venue, visit.signed_in()
    visit.spend_new_match()
    place = form.number("seat", 0, 99) or 0
    options = chosen_options(form, bool(settings.get("tags")))
    title, private, clock = form.text("title"), bool(form.text("private")), chosen_clock(form)
    match = await venue.create(host, settings, options, title=title, private=private, clock=clock)
    try:
        if place:
            # The first seat's team would otherwise move with the host.
            match = await venue.join(match.id, host, {"team": None} | options, place)
        others = [seat for seat in range(match.capacity) if seat != place]
        for index, seat in enumerate(others):
            if level := form.text(f"opponent-{index}"):
                wanted = computer_options(match) | chosen_team(form, f"team-{index}")
                match = await venue.add_bot(match.id, host, level, wanted, seat)
    except (BadInput, Refused):
        await venue.leave(match.id, host)
        raise
    return match


async def _chosen_map(visit: Visit, form: Form) -> Entry:
    library = Library(visit.venue)
    return await library.get(form.text("map")) if form.text("map") else await library.default()


async def _show(visit: Visit, form: Form, refusal: BadInput | Refused | None = None) -> Page:
    entry = await _chosen_map(visit, form)
    listed = await Library(visit.venue).search(limit=_LISTED_MAPS)
    maps: dict[str, GameMap] = {other.id: other.map for other in (*listed, entry)}
    return page(visit, "create", refusal, form=form, entry=entry, maps=maps)


@get("/create")
async def create_page(request: AnyRequest, visit: NamedDependency[Visit]) -> Page:
    """The query may fill in any field: ?map=ID&opponent-0=LEVEL."""
    liked = await favourites(visit.venue, visit.signed_in())
    liked["map"] = (await Library(visit.venue).default()).id
    fields = [*liked.items(), *rule_fields(visit.venue.settings()), *CLOCK_FIELDS.items()]
    return await _show(visit, Form([*request.query_params.multi_items(), *fields]))


@get("/create/map")
async def map_section(request: AnyRequest, visit: NamedDependency[Visit]) -> Page:
    form = Form.asked(request)
    return page(visit, "create_map", form=form, entry=await _chosen_map(visit, form))


@post("/create")
async def create(request: AnyRequest, visit: NamedDependency[Visit]) -> Page:
    visit.signed_in()
    form = await Form.posted(request)
    try:
        match = await open_match(visit, chosen_rules(form) | {"map": form.text("map")}, form)
    except (BadInput, Refused) as refusal:
        return await _show(visit, form, refusal)
    return visit.redirect(f"matches/{match.id}")


@get("/cos")
async def co_list(visit: NamedDependency[Visit]) -> Page:
    return page(visit, "cos")


ROUTES: Final = (create_page, map_section, create, co_list)
