"""How fast the rules of Wars run on one core, in CPU time. Loading a position is never timed."""

import time
from collections.abc import Callable
from statistics import median

from msgspec import Struct

from benchmarks.wars_support.reference import folder
from benchmarks.wars_support.tiling import moved, tiled
from playhall.games.wars.game import GAME
from playhall.games.wars.records.record import read_record
from playhall.games.wars.records.replaying import replay
from playhall.games.wars.rules import actions, play
from playhall.games.wars.rules.actions import Action
from playhall.games.wars.rules.damage import Strike
from playhall.games.wars.rules.fate import Fate
from playhall.games.wars.rules.state import State, Unit
from playhall.kit import PUBLIC, Dice, Json, Refused
from playhall.kit.patches import diff

ROUNDS = 5
DECISIONS = 3000
DECISIONS_PER_GAME = 300


class _Turn(Struct):
    match: str
    day: int
    position: Json
    actions: list[tuple[int, Action]]
    lucks: list[int]


class _RecordedLuck(Fate):
    """Rolls the dice as a live match would, and then uses the luck that the record calls for."""

    def __init__(self, lucks: list[int]) -> None:
        super().__init__(Dice(0))
        self._lucks = iter(lucks)

    def luck(self, strike: Strike, striker: Unit) -> int:
        super().luck(strike, striker)
        return next(self._lucks, 0)


def _recorded_turns() -> list[_Turn]:
    turns: list[_Turn] = []
    for path in sorted(folder("replays").glob("*.json.gz")):

        def watch(state: State, seat: int, action: Action | None, _: object, name: str = path.name) -> None:
            if action is None:
                turns.append(_Turn(name.removesuffix(".json.gz"), state.day, GAME.dump(state), [], []))
            else:
                turns[-1].actions.append((seat, action))

        for report in replay(read_record(path.read_bytes()), watch):
            turns[-1].lucks = [
                report.rolls.get(strike, 0) for strike in range(max(report.rolls, default=-1) + 1)
            ]
    return turns


def _recorded_rate(turns: list[_Turn]) -> float:
    spent_s = 0.0
    for turn in turns:
        state, fate = GAME.load(turn.position), _RecordedLuck(turn.lucks)
        start = time.process_time()
        for seat, action in turn.actions:
            play.apply(state, seat, action, fate)
        spent_s += time.process_time() - start
    return sum(len(turn.actions) for turn in turns) / spent_s


def _random_rate(position: Json, seed: int) -> float:
    """Every legal action is listed and one is picked at random; giving up is picked again."""
    dice, made, spent_s = Dice(seed), 0, 0.0
    while made < DECISIONS:
        state, goal = GAME.load(position), made + DECISIONS_PER_GAME
        start = time.process_time()
        while made < goal and not state.outcome:
            legal = GAME.legal(state, state.seat)
            while isinstance(action := dice.choice(legal), actions.Resign | actions.OfferDraw):
                pass
            GAME.apply(state, state.seat, action, dice)
            made += 1
        spent_s += time.process_time() - start
    return made / spent_s


def _apply(state: State, seat: int, action: Action, fate: Fate) -> None:
    play.apply(state, seat, action, fate)


class _Served:
    """What the hall adds to each action: a dump and each viewer's view, compared with the last."""

    def __init__(self) -> None:
        self._last: list[Json] = []

    def __call__(self, state: State, seat: int, action: Action, fate: Fate) -> None:
        play.apply(state, seat, action, fate)
        now = [GAME.dump(state), *(GAME.view(state, viewer) for viewer in (0, 1, PUBLIC))]
        for before, after in zip(self._last, now, strict=False):
            diff(before, after)
        self._last = now


def _action_us(turns: list[_Turn], fog: bool, across: int, down: int, step: Callable[..., None]) -> float:
    """Each copy of the board plays the turn; the turn ends once. Actions that fog forbids are left out.

    An untimed offer of a draw comes first, so that views are as warm as in a match under way.
    """
    spent_s, applied = 0.0, 0
    for turn in turns:
        rules = turn.position["rules"] | {"fog": fog, "capture_limit": None}
        position, corners = tiled(turn.position | {"rules": rules}, across, down)
        once = [a for _, a in turn.actions if isinstance(a, actions.UsePower | actions.EndTurn)]
        script = [moved(a, at) for _, a in turn.actions for at in (corners[:1] if a in once else corners)]
        state, allowed = GAME.load(position), []
        fate = _RecordedLuck([])
        for action in script:
            try:
                play.apply(state, state.seat, action, fate)
            except Refused:
                continue
            allowed.append(action)
        state = GAME.load(position)
        step(state, state.seat, actions.OfferDraw(), fate)
        start = time.process_time()
        for action in allowed:
            step(state, state.seat, action, fate)
        spent_s += time.process_time() - start
        applied += len(allowed)
    return 1e6 * spent_s / applied


def run() -> Json:
    turns = _recorded_turns()
    sahara = [turn for turn in turns if turn.match == "sahara" and 12 <= turn.day <= 16]
    figures: Json = {
        "recorded_actions": sum(len(turn.actions) for turn in turns),
        "recorded_actions_per_s": round(median(_recorded_rate(turns) for _ in range(ROUNDS))),
        "random_decisions_per_s": round(median(_random_rate(sahara[0].position, n) for n in range(ROUNDS))),
    }
    for name, fog in (("clear", False), ("fog", True)):
        small, large = (
            median(_action_us(sahara, fog, *copies, _apply) for _ in range(ROUNDS))
            for copies in ((1, 1), (2, 5))
        )
        figures |= {
            f"action_us_{name}": round(small, 1),
            f"action_us_{name}_tenfold": round(large, 1),
            f"tenfold_ratio_{name}": round(large / small, 2),
            f"served_action_us_{name}": round(_action_us(sahara, fog, 1, 1, _Served())),
            f"served_action_us_{name}_tenfold": round(_action_us(sahara[:2], fog, 2, 5, _Served())),
        }
    return figures
