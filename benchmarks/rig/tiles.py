"""A 30 KB board on which each move changes one tile: the game of the boardgame.io and chaos benchmarks.

peers/boardgame-game.cjs is its twin.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from playhall.kit import About, Dice, Event, Json, NotYourTurn, Result, Standing, TurnGame, Viewer

TILES = 400
MOVES_PER_TURN = 10


class Settings(Struct, frozen=True):
    moves: int = 10**9
    """The match ends after this many, and the last mover wins."""


class Strike(Struct, tag="strike"):
    tile: Annotated[int, Meta(ge=0, lt=TILES)]


class Tiles(TurnGame[Settings, Json, Strike]):
    """A changed tile is replaced, never altered, so views and dumps share the rest, as Immer's states do."""

    id = "tiles"
    about = About("Tiles", "A benchmark.")
    static = Path(__file__).parent
    settings_type = Settings
    action_type = Strike

    def seats(self, settings: Settings) -> int:
        return 2

    def setup(self, settings: Settings, seats: Sequence[Json], dice: Dice) -> Json:
        tile = {"terrain": "plain", "owner": 0, "unit": "tank", "hp": 100, "hits": 0}
        tiles = [tile | {"x": n % 20, "y": n // 20} for n in range(TILES)]
        return {"moves": 0, "last": settings.moves, "tiles": tiles}

    def turn(self, state: Json) -> int:
        return int(state["moves"]) // MOVES_PER_TURN

    def to_move(self, state: Json) -> Sequence[int]:
        return [self.turn(state) % 2]

    def legal(self, state: Json, seat: int, filters: Mapping[str, str] | None = None) -> Sequence[Strike]:
        return [Strike(tile) for tile in range(TILES)] if seat in self.to_move(state) else []

    def apply(self, state: Json, seat: int, action: Strike, dice: Dice) -> Sequence[Event]:
        if seat not in self.to_move(state):
            raise NotYourTurn("It is not your turn")
        tile = state["tiles"][action.tile]
        state["tiles"][action.tile] = tile | {
            "owner": seat,
            "hp": dice.between(1, 100),
            "hits": tile["hits"] + 1,
        }
        state["moves"] += 1
        if state["moves"] == state["last"]:
            state["winner"] = seat
        return [Event({"type": "struck", "tile": action.tile})]

    def forfeit(self, state: Json, seat: int, reason: str, dice: Dice) -> Sequence[Event]:
        state["winner"] = 1 - seat
        return []

    def view(self, state: Json, viewer: Viewer) -> Json:
        return self.dump(state)

    def result(self, state: Json) -> Result | None:
        if "winner" not in state:
            return None
        standings = tuple(Standing(seat, 1 if seat == state["winner"] else 2, seat) for seat in range(2))
        return Result("last move", (state["winner"],), standings)

    def dump(self, state: Json) -> Json:
        return state | {"tiles": list(state["tiles"])}

    def load(self, data: Json) -> Json:
        return self.dump(data)


GAME = Tiles()
