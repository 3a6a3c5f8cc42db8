"""Plays the seats that a turn game's own bots hold, through the referee like anyone else."""

import contextlib
from typing import TYPE_CHECKING

import msgspec

from playhall.ext import Match, Seat
from playhall.hall import ledger
from playhall.hall.catalog import AnyTurnGame
from playhall.hall.errors import Stale, Unavailable
from playhall.hall.referee import Referee
from playhall.hall.tasks import report
from playhall.kit import Dice, Json
from playhall.store import StoreUnavailable

if TYPE_CHECKING:
    from playhall.hall.hall import Hall


class TurnBots:
    def __init__(self, hall: "Hall") -> None:
        self._hall = hall
        self._playing: set[str] = set()

    def wake(self, match: Match) -> None:
        if _bot_to_move(match) and match.id not in self._playing and match.game in self._hall.catalog:
            self._playing.add(match.id)
            self._hall.tasks.spawn(self._play(match.id))

    async def _play(self, match_id: str) -> None:
        try:
            while not self._hall.stopping:
                referee = await self._hall.referees.get(match_id)
                async with referee.reading():
                    seat = _bot_to_move(referee.match)
                if seat is None:
                    return
                await self._act(referee, seat)
        except Unavailable:
            return  # The sweep wakes this match again.
        finally:
            self._playing.discard(match_id)

    async def _act(self, referee: Referee, seat: Seat) -> None:
        game, version = referee.game, referee.progress.versions[seat.seat]
        dump = ledger.in_current_format(game, referee.dump, referee.progress.state_format)
        seed = f"{referee.seed}/bot/{seat.seat}/{version}"
        try:
            action = await self._hall.workers.run(_decide, game, dump, seat.seat, seat.level, seed)
            with contextlib.suppress(Stale):
                await referee.act(seat.seat, version, f"bot-{version}", action)
        except (Unavailable, StoreUnavailable):
            raise
        except Exception as error:
            report(f"{game.id} bot", error)
            await referee.forfeit(seat.seat, "crashed")


def _bot_to_move(match: Match) -> Seat | None:
    return next((seat for seat in match.seats if seat.level and seat.seat in match.to_move), None)


def _decide(game: AnyTurnGame, dump: Json, seat: int, level: str, seed: str) -> object:
    state = game.load(dump)
    action = game.bot_action(game.view(state, seat), seat, game.legal(state, seat), level, Dice(seed))
    return msgspec.to_builtins(action)
