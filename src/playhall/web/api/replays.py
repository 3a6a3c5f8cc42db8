"""The routes that read a match's history, and the queries that a game answers about any moment of it."""

from typing import Annotated, Any

from litestar import Response, get, post
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter
from msgspec import Struct

from playhall.ext import Forbidden, NotFound
from playhall.hall.hall import Hall
from playhall.hall.recorder import CHUNKS, REELS, Reel, chunk_id
from playhall.kit import OMNISCIENT, PUBLIC, BadInput, Json
from playhall.web.visitor import SiteRequest

MAX_STEPS = 50
MAX_QUERY_BYTES = 512 * 1024


class Question(Struct):
    name: str
    params: Json = {}
    step: int | None = None
    """In a finished match, a moment of its replay; `viewer` may then be anyone."""
    viewer: int = OMNISCIENT


class Answer(Struct):
    answer: Any


@get("/matches/{match_id:str}/replay")
async def read_replay(
    request: SiteRequest, match_id: FromPath[str], viewer: FromQuery[int] = OMNISCIENT
) -> Json:
    """A turn match's steps as this viewer saw them, or a real-time match's length."""
    hall = request.hall
    if (await hall.matches.get(match_id)).kind == "tick":
        reel = await _reel(hall, match_id)
        return {"ticks": reel.ticks, "chunk_ticks": reel.chunk_ticks}
    history = await hall.replays.finished(match_id)
    history.check_viewer(viewer)
    return {"steps": [{"step": n, "turn": history.progress(n).turn} for n in (0, *history.seen(viewer))]}


@get("/matches/{match_id:str}/replay/steps")
async def read_steps(
    request: SiteRequest,
    match_id: FromPath[str],
    viewer: FromQuery[int] = OMNISCIENT,
    step: FromQuery[int] = 0,
    count: Annotated[int, QueryParameter(ge=0, le=MAX_STEPS)] = 0,
) -> Json:
    """The view at `step`, and the next `count` updates that this viewer saw."""
    history = await request.hall.replays.finished(match_id)
    history.check_viewer(viewer)
    return await history.updates(viewer, step, [n for n in history.seen(viewer) if n > step][:count])


@get("/matches/{match_id:str}/replay/chunks/{number:int}", media_type="application/vnd.msgpack")
async def read_chunk(request: SiteRequest, match_id: FromPath[str], number: FromPath[int]) -> Response[bytes]:
    """A list of a real-time match's frames, the first of them whole."""
    await _reel(request.hall, match_id)
    chunk = await request.hall.store.get(CHUNKS, chunk_id(match_id, number))
    if chunk is None:
        raise NotFound("This replay has no such part")
    headers = {"Content-Encoding": "deflate", "Cache-Control": "private, max-age=3600"}
    return Response(chunk.value.frames, headers=headers, media_type="application/vnd.msgpack")


@post("/matches/{match_id:str}/query", status_code=200, request_max_body_size=MAX_QUERY_BYTES)
async def query(request: SiteRequest, match_id: FromPath[str], data: JSONBody[Question]) -> Answer:
    hall = request.hall
    if data.step is not None:
        history = await hall.replays.finished(match_id)
        history.check_viewer(data.viewer)
        return Answer(history.game.query(history.state(data.step), data.viewer, data.name, data.params))
    referee = await hall.referees.get(match_id)
    seat = referee.match.seat_of(request.player.id if request.player else None)
    async with referee.reading() as state:
        return Answer(referee.game.query(state, seat.seat if seat else PUBLIC, data.name, data.params))


async def _reel(hall: Hall, match_id: str) -> Reel:
    match = await hall.matches.get(match_id)
    if match.kind != "tick":
        raise BadInput("A turn match's replay is read in steps")
    if match.status != "finished":
        raise Forbidden("A replay opens when its match is over")
    if (reel := await hall.store.get(REELS, match_id)) is None:
        raise NotFound("This match's replay is no longer kept")
    return reel.value


ROUTES = [read_replay, read_steps, read_chunk, query]
