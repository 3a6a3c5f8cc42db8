"""The pages that bring in an AWBW replay, or a position to play on from."""

from typing import Final

from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import FromPath

from playhall.ext import Visit
from playhall.games.wars.maps import MAX_MAP_BYTES, MAX_PLAYERS
from playhall.games.wars.positions.notation import MAX_POSITION_BYTES
from playhall.games.wars.site.awbw.archive import MAX_ZIP_BYTES
from playhall.games.wars.site.create import open_match
from playhall.games.wars.site.forms import AnyRequest, Form
from playhall.games.wars.site.map_pages import uploaded_map
from playhall.games.wars.site.pages import HOME, Page, page, turn_back
from playhall.games.wars.site.recordings import import_replay
from playhall.games.wars.site.rule_form import CLOCK_FIELDS
from playhall.games.wars.site.shelf import Shelf
from playhall.games.wars.site.words import say
from playhall.kit.errors import BadInput, Refused
from playhall.kit.text import decode_text


@get("/replays")
async def replay_page(visit: NamedDependency[Visit]) -> Page:
    return page(visit, "replays", form=Form(), kept=await Shelf(visit.venue).of(visit.signed_in().id))


@post("/replays", request_max_body_size=MAX_ZIP_BYTES + MAX_MAP_BYTES)
async def add_replay(request: AnyRequest, visit: NamedDependency[Visit]) -> Page:
    player, form, shelf = visit.signed_in(), await Form.posted(request), Shelf(visit.venue)
    visit.spend_new_match()
    try:
        await shelf.check_room(player)
        upload = await form.upload("replay", MAX_ZIP_BYTES)
        if upload is None:
            raise BadInput(say("choose_a_zip"))
        match = await import_replay(visit.venue, upload.data, await uploaded_map(visit.venue, form), player)
    except (BadInput, Refused) as refusal:
        return turn_back(request, visit, "replays", refusal, form=form, kept=await shelf.of(player.id))
    await shelf.add(player, match)
    return visit.redirect(f"matches/{match.id}/replay")


@post("/replays/{id:str}/delete")
async def delete_replay(visit: NamedDependency[Visit], id: FromPath[str]) -> Page:
    await Shelf(visit.venue).remove(id, visit.signed_in())
    return visit.redirect(f"{HOME}/replays")


@get("/position")
async def position_page(visit: NamedDependency[Visit]) -> Page:
    visit.signed_in()
    return page(visit, "position", form=Form([*CLOCK_FIELDS.items(), ("private", True)]))


@post("/position", request_max_body_size=2 * MAX_POSITION_BYTES)
async def play_position(request: AnyRequest, visit: NamedDependency[Visit]) -> Page:
    visit.signed_in()
    form = await Form.posted(request)
    try:
        upload = await form.upload("position", MAX_POSITION_BYTES)
        text = decode_text(upload.data).strip() if upload else ""
        if not text:
            raise BadInput(say("choose_a_file"))
        opponents = [(f"opponent-{index}", form.text("opponents")) for index in range(MAX_PLAYERS)]
        fields = Form([*(await request.form()).multi_items(), *opponents])
        match = await open_match(visit, {"position": text}, fields)
    except (BadInput, Refused) as refusal:
        return turn_back(request, visit, "position", refusal, form=form)
    return visit.redirect(f"matches/{match.id}")


ROUTES: Final = (replay_page, add_replay, delete_replay, position_page, play_position)
