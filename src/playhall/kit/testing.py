"""Checks that any game keeps its contract. Call `check_game` from a test; it raises AssertionError."""

import copy
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

import msgspec

from playhall.kit.dice import Dice
from playhall.kit.errors import Refused
from playhall.kit.game import OMNISCIENT, PUBLIC, Game, Json, Result, Viewer
from playhall.kit.settings import load_settings
from playhall.kit.simulation import MAX_ACTIONS, MAX_TICKS, begin, hash_of
from playhall.kit.tick import TickGame, TickMatch
from playhall.kit.turn import TurnGame

Disguise: TypeAlias = Callable[[Any, Viewer, Dice], None]
"""Changes, in place, something that the viewer may not know: in a turn game's state, or in a TickMatch."""

LOOKS = 12
"""About how many moments of each match get the costlier checks."""


def check_game(
    game: Game[Any],
    settings: Json | None = None,
    *,
    players: int | None = None,
    seeds: Iterable[int] = (1, 2),
    disguise: Disguise | None = None,
) -> None:
    """Plays matches among the game's bots, and checks that:

    - each ends, with a sound result, and the same seed plays the same match;
    - looking changes nothing, and views are plain JSON that later play does not alter;
    - a turn game plays on the same after each save and load, and a refused action changes nothing;
    - no viewer can tell that `disguise` was applied. A game that hides anything must give one.
    """
    chosen = load_settings(game, None, settings)
    for seed in seeds:
        if isinstance(game, TurnGame):
            _check_turns(game, chosen, players, seed, disguise)
        else:
            assert isinstance(game, TickGame)
            _check_ticks(game, chosen, players, seed, disguise)


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise AssertionError(fault)


def _as_stored(document: Json) -> Json:
    stored: Json = msgspec.json.decode(msgspec.json.encode(document))
    return stored


def _check_plain(value: object, what: str) -> None:
    if isinstance(value, dict):
        _require(all(isinstance(key, str) for key in value), f"{what} has a key that is not text")
    if isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            _check_plain(part, what)
    else:
        _require(
            value is None or isinstance(value, str | int | float), f"{what} holds a {type(value).__name__}"
        )
        _require(value == value, f"{what} holds NaN")


def _check_result(result: Result | None) -> Result:
    _require(result, "The match did not end")
    assert result
    seats = [standing.seat for standing in result.standings]
    _require(seats and len(set(seats)) == len(seats), "The result must have one standing for each seat")
    _require(set(result.winners) <= set(seats), "A winner has no standing")
    return result


class _Looks:
    """Views taken during a match, which must stay as they were."""

    def __init__(self, steps: int, seats: Iterable[int], disguised: bool) -> None:
        self.every = max(1, steps // LOOKS)
        self.viewers = [PUBLIC, *seats]
        self._disguised = disguised
        self._kept: list[tuple[Json, Json]] = []

    def take(self, view: Callable[[Viewer], Json]) -> None:
        for viewer in (OMNISCIENT, *self.viewers):
            seen = view(viewer)
            _check_plain(seen, "A view")
            self._kept.append((seen, copy.deepcopy(seen)))
        hidden = {key for key, value in view(OMNISCIENT).items() if view(PUBLIC).get(key) != value} - {
            "viewer",
            "seat",
        }
        _require(
            self._disguised or not hidden, f"The game hides {sorted(hidden)}, so check_game needs a disguise"
        )

    def check_unaltered(self) -> None:
        _require(
            all(seen == kept for seen, kept in self._kept), "Later play altered a view that was already given"
        )


def _turns(game: TurnGame[Any, Any, Any], state: Any, dice: Dice) -> Iterator[tuple[int, Any, str]]:
    bots = dice.fork("bots")
    for _ in range(MAX_ACTIONS):
        if game.result(state):
            return
        _require(game.to_move(state), "Nobody is to move, yet the match is not over")
        seat = game.to_move(state)[0]
        legal = game.legal(state, seat)
        _require(legal, f"Seat {seat} is to move and has no legal action")
        action = game.bot_action(game.view(state, seat), seat, legal, game.bot_levels[0], bots)
        game.apply(state, seat, action, dice)
        yield seat, action, hash_of(game.dump(state))


def _check_turns(
    game: TurnGame[Any, Any, Any], settings: Any, players: int | None, seed: int, disguise: Disguise | None
) -> None:
    def opening() -> tuple[Any, Dice]:
        dice = Dice(seed)
        return begin(game, game.exhibition(settings, players, dice), dice), dice

    state, dice = opening()
    played = list(_turns(game, state, dice))
    result = _check_result(game.result(state))

    state, dice = opening()
    seats = [standing.seat for standing in result.standings]
    looks, disguises = _Looks(len(played), seats, disguise is not None), 0
    for step, (seat, action, state_hash) in enumerate(played):
        dump = game.dump(state)
        kept = _as_stored(dump)
        if step % looks.every == 0:
            _check_plain(dump, "A dump")
            state = game.load(_as_stored(dump))
            looks.take(lambda viewer, state=state: game.view(state, viewer))  # type: ignore[misc]
            _check_refusals(game, state, seats, action)
            if disguise:
                disguises += sum(
                    _disguise_state(game, kept, viewer, disguise, dice.fork(str(step)))
                    for viewer in looks.viewers
                )
        game.apply(state, seat, game.parse_action(_as_stored(msgspec.to_builtins(action))), dice)
        _require(_as_stored(dump) == kept, "Later play altered a dump that was already given")
        _require(
            hash_of(game.dump(state)) == state_hash,
            f"Step {step} went differently on the same seed, after a save and load",
        )
    looks.check_unaltered()
    _require(game.result(state) == result, "The same match had another result")
    _require(disguises or not disguise, "The disguise never changed anything")


def _check_refusals(game: TurnGame[Any, Any, Any], state: Any, seats: list[int], action: Any) -> None:
    before = hash_of(game.dump(state))
    for seat in seats:
        if seat not in game.to_move(state) and action not in game.legal(state, seat):
            try:
                game.apply(state, seat, action, Dice(0))
            except Refused:
                _require(hash_of(game.dump(state)) == before, "A refused action changed the state")
            else:
                raise AssertionError(f"Seat {seat} could take an action that is not legal for it: {action}")


def _disguise_state(
    game: TurnGame[Any, Any, Any], dump: Json, viewer: Viewer, disguise: Disguise, dice: Dice
) -> bool:
    def known(state: Any) -> bytes:
        legal = game.legal(state, viewer) if viewer >= 0 else None
        return msgspec.json.encode(
            [game.view(state, viewer), legal, game.to_move(state), game.summary(state)]
        )

    twin = game.load(_as_stored(dump))
    disguise(twin, viewer, dice)
    twin_dump = _as_stored(game.dump(twin))
    _require(
        known(game.load(twin_dump)) == known(game.load(dump)), f"Something hidden leaks to viewer {viewer}"
    )
    return twin_dump != dump


def _check_ticks(
    game: TickGame[Any, Any], settings: Any, players: int | None, seed: int, disguise: Disguise | None
) -> None:
    game.warm(settings)
    match, ticks = game.exhibition(settings, players, Dice(seed)), 0
    while not match.result() and ticks < MAX_TICKS:
        match.step({})
        ticks += 1
    result, state_hash = _check_result(match.result()), match.state_hash()

    match = game.exhibition(settings, players, Dice(seed))
    looks = _Looks(ticks, [standing.seat for standing in result.standings][:2], disguise is not None)
    streams = [match.stream(viewer) for viewer in (OMNISCIENT, *looks.viewers[1:])]
    for tick in range(ticks):
        match.step({})
        if tick % looks.every == 0:
            looks.take(match.view)
            _require(all(isinstance(stream.frame(), bytes) for stream in streams), "A frame is not bytes")
    looks.check_unaltered()
    _require(
        (match.state_hash(), match.result()) == (state_hash, result),
        "The same seed played another match, when watched",
    )
    if disguise:
        changed = False
        for viewer in looks.viewers:
            match = game.exhibition(settings, players, Dice(seed))
            for _ in range(ticks // 3):
                match.step({})
            changed |= _disguise_match(match, viewer, disguise, Dice(seed))
        _require(changed, "The disguise never changed anything")


def _disguise_match(match: TickMatch[Any], viewer: Viewer, disguise: Disguise, dice: Dice) -> bool:
    def known(viewer: Viewer) -> tuple[bytes, bytes]:
        return msgspec.json.encode(match.view(viewer)), match.stream(viewer).frame()

    before, everything = known(viewer), (known(OMNISCIENT), match.state_hash())
    disguise(match, viewer, dice)
    _require(known(viewer) == before, f"Something hidden leaks to viewer {viewer}")
    return (known(OMNISCIENT), match.state_hash()) != everything
