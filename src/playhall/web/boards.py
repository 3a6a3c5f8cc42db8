"""A game's leaderboard or score table, ready to show."""

from msgspec import Struct

from playhall.hall.catalog import AnyGame
from playhall.web.visitor import SiteRequest

PAGE_ROWS = 50


class Entry(Struct, frozen=True):
    id: str
    name: str
    guest: bool
    bot: bool


class Row(Struct, frozen=True, omit_defaults=True):
    place: int
    player: Entry
    value: float
    """The rating or the score."""
    games: int | None = None
    wins: int | None = None
    provisional: bool = False
    match: str | None = None
    at: float | None = None


class Board(Struct, frozen=True):
    rows: list[Row]
    more: bool
    table: str = ""
    tables: list[str] = []


async def board_of(
    request: SiteRequest, game: AnyGame, table: str = "", offset: int = 0, limit: int = PAGE_ROWS
) -> Board:
    community = request.community
    if game.versus:
        ratings = await community.ratings.board(game.id, offset, limit + 1)
        entries = await _entries(request, [rating.player for rating in ratings])
        rows = [
            Row(place, entries[one.player], one.points, one.games, one.wins, one.provisional)
            for place, one in enumerate(ratings, offset + 1)
        ]
        return Board(rows[:limit], len(rows) > limit)
    tables = await community.scores.tables(game.id)
    table = table or next(iter(tables), "")
    scores = await community.scores.board(game.id, table, offset, limit + 1)
    entries = await _entries(request, [score.player for score in scores])
    rows = [
        Row(place, entries[one.player], one.score, match=one.match, at=one.at)
        for place, one in enumerate(scores, offset + 1)
    ]
    return Board(rows[:limit], len(rows) > limit, table, sorted(tables))


async def _entries(request: SiteRequest, ids: list[str]) -> dict[str, Entry]:
    accounts = await request.community.accounts.many(ids)
    return {id: Entry(id, account.name, account.guest, account.bot) for id, account in accounts.items()}
