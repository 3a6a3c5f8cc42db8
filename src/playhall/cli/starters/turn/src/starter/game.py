"""Starter, as the hall sees it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec

from playhall.kit import OMNISCIENT, About, Dice, Event, Json, Result, Standing, TurnGame, Viewer

from . import bot, rules
from .rules import Dig, Resign, Settings, State

Action = Dig | Resign


class Digging(TurnGame[Settings, State, Action]):
    id = "starter"
    about = About(
        title="Starter",
        tagline="Dig up more gems than your rival.",
        rules=("Find a gem and you dig again.", "An empty hole shows how many gems lie around it."),
        controls=(("Click", "Dig"),),
    )
    static = Path(__file__).parent / "static"
    settings_type = Settings
    host_settings = ("side", "gems")
    action_type = Action

    def seats(self, settings: Settings) -> int:
        return 2

    def setup(self, settings: Settings, seats: Sequence[Json], dice: Dice) -> State:
        tiles = list(range(settings.side**2))
        dice.shuffle(tiles)
        return State(settings.side, sorted(tiles[: settings.gems]), [None] * len(tiles), [0, 0])

    def to_move(self, state: State) -> Sequence[int]:
        return [state.turn % 2]

    def turn(self, state: State) -> int:
        return state.turn

    def legal(self, state: State, seat: int, filters: Mapping[str, str] | None = None) -> Sequence[Action]:
        untouched = [Dig(tile) for tile, hole in enumerate(state.holes) if hole is None]
        return [*untouched, Resign()] if seat in self.to_move(state) else [Resign()]

    def apply(self, state: State, seat: int, action: Action, dice: Dice) -> Sequence[Event]:
        if isinstance(action, Resign):
            return self.forfeit(state, seat, "resign", dice)
        return rules.dig(state, seat, action.tile)

    def forfeit(self, state: State, seat: int, reason: str, dice: Dice) -> Sequence[Event]:
        state.quitter = seat
        return [Event({"type": "quit", "seat": seat, "reason": reason})]

    def view(self, state: State, viewer: Viewer) -> Json:
        result = self.result(state)
        return {
            "side": state.side,
            "holes": list(state.holes),
            "scores": list(state.scores),
            "winners": list(result.winners) if result else None,
            "gems": list(state.gems) if viewer == OMNISCIENT or result else [],
        }

    def result(self, state: State) -> Result | None:
        if not rules.is_over(state):
            return None
        merits = [-1 if seat == state.quitter else score for seat, score in enumerate(state.scores)]
        ranks = [1 if merit == max(merits) else 2 for merit in merits]
        standings = tuple(Standing(seat, rank, seat, state.scores[seat]) for seat, rank in enumerate(ranks))
        winners = (ranks.index(1),) if 2 in ranks else ()
        return Result("gems" if state.quitter is None else "forfeit", winners, standings)

    def dump(self, state: State) -> Json:
        dumped: Json = msgspec.to_builtins(state)
        return dumped

    def load(self, data: Json) -> State:
        return msgspec.convert(data, State)

    def bot_action(self, view: Json, seat: int, legal: Sequence[Action], level: str, dice: Dice) -> Action:
        return Dig(bot.best_tile(view, dice))


GAME = Digging()
