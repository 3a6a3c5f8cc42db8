"""An AWBW replay as a match that the hall can show."""

from typing import Final

from playhall.ext import Match, Player, RecordedStep, Recording, Seat, Venue
from playhall.games.wars.commanders import COS
from playhall.games.wars.game import GAME
from playhall.games.wars.maps import GameMap
from playhall.games.wars.records.playback import frames
from playhall.games.wars.site.awbw.convert import convert, read_cover
from playhall.games.wars.site.library import Library
from playhall.games.wars.site.words import say
from playhall.games.wars.tables import COUNTRIES
from playhall.kit import Json, Result, Standing
from playhall.kit.errors import BadInput
from playhall.kit.patches import diff

MAX_TURN_WORK: Final = 200_000
MAX_MATCH_WORK: Final = 6_000_000
"""Time and memory follow a turn's work: the map's tiles, plus its actions times what is on the board."""
_TITLE_LETTERS: Final = 80


async def import_replay(venue: Venue, data: bytes, game_map: GameMap | None, owner: Player | None) -> Match:
    """Without a map, the newest in the library whose properties stand where the replay's do is used."""
    cover = await venue.work(read_cover, data)
    if game_map is None:
        fitting = await Library(venue).laid_out(cover.layout)
        if not fitting:
            raise BadInput(say("replay_needs_map", id=cover.awbw_map_id))
        game_map = fitting[0].map
    return await venue.add_recording(owner, await venue.work(record, data, game_map, cover.title))


def record(data: bytes, game_map: GameMap, title: str) -> Recording:
    document = convert(data, game_map)
    _check_work(document["turns"], game_map.width * game_map.height)
    moments = iter(frames(document))
    opening = before = next(moments).position
    steps = []
    for frame in moments:
        steps.append(
            RecordedStep(frame.seat, frame.position["turn"], diff(before, frame.position), frame.events)
        )
        before = frame.position
    terrain = {"name": game_map.name, "terrain": document["map"]["terrain"]}
    return Recording(
        title=title[:_TITLE_LETTERS],
        settings={**opening["rules"], "map": terrain},
        seats=[_seat(number, seat) for number, seat in enumerate(document["seats"])],
        opening=opening,
        steps=steps,
        result=GAME.result(GAME.load(before)) or _logged_result(document),
    )


def _check_work(turns: list[Json], tiles: int) -> None:
    work = []
    for turn in turns:
        actions, board = len(turn["actions"] or ()), turn["board"]
        work.append(tiles + (actions + 1) * (len(board["units"]) + len(board["properties"]) + actions))
    if max(work) > MAX_TURN_WORK or sum(work) > MAX_MATCH_WORK:
        raise BadInput(say("replay_too_busy"))


def _seat(number: int, chosen: Json) -> Seat:
    """The zip has no player names."""
    name = say("replay_player", co=COS[chosen["co"]].name, country=COUNTRIES[chosen["country"]].name)
    return Seat(number, name, options={"tag_co": None} | chosen)


def _logged_result(document: Json) -> Result | None:
    if not document["result"]:
        return None
    winners = tuple(document["result"]["winners"])
    standings = tuple(
        Standing(number, 2 if winners and number not in winners else 1, seat["team"])
        for number, seat in enumerate(document["seats"])
    )
    return Result(document["result"]["reason"], winners, standings)
