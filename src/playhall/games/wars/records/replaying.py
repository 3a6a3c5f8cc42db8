"""Playing a record turn by turn, each from its own stored board, and noting where the rules disagree."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from msgspec import Struct

from playhall.games.wars.messages import bad_input
from playhall.games.wars.records.boards import Roll, board_differences, load_turn, mismatches
from playhall.games.wars.records.luck import LuckSearch, RecordedFate, Rolls
from playhall.games.wars.records.record import Record, Turn
from playhall.games.wars.records.steps import Step
from playhall.games.wars.rules import actions, play
from playhall.games.wars.rules.fog import Events
from playhall.games.wars.rules.state import State
from playhall.kit.errors import Refused

Watcher: TypeAlias = Callable[[State, int, actions.Action | None, Events], None]
"""Is given the state, the seat, its action and the events: with no action as a turn's board is loaded."""


class TurnReport(Struct, frozen=True):
    index: int
    turn: Turn
    rolls: Rolls
    differences: list[str]


def replay(record: Record, watch: Watcher | None = None) -> Iterator[TurnReport]:
    before: State | None = None
    before_roll: Roll = {}
    for index, turn in enumerate(record.turns):
        following = record.turns[index + 1] if index + 1 < len(record.turns) else None
        try:
            search = LuckSearch(turn.seat)
            state, roll = load_turn(record, turn, before, before_roll)
            _play(record, turn, following, state, roll, search, None)
            listed = following.board.units if following else []
            rolls = search.solution({roll[unit.id]: unit.hp for unit in listed if unit.id in roll})

            state, roll = load_turn(record, turn, before, before_roll)
            if watch:
                watch(state, turn.seat, None, [])
            differences = _play(record, turn, following, state, roll, RecordedFate(rolls), watch)
        except (KeyError, IndexError, TypeError, AttributeError) as error:
            # What is under `recorded` is free-form, so a wrong shape shows only when it is read.
            raise bad_input("replay_action", day=turn.day, seat=turn.seat, problem=repr(error)) from error
        differences += board_differences(state, roll, following) if following else _ending(record, state)
        yield TurnReport(index, turn, rolls, differences)
        before, before_roll = state, roll


def _play(
    record: Record,
    turn: Turn,
    following: Turn | None,
    state: State,
    roll: Roll,
    fate: RecordedFate,
    watch: Watcher | None,
) -> list[str]:
    found: list[str] = []
    first_turn = state.turn
    for number, logged in enumerate(turn.actions or [], 1):
        if logged.type == "lost":
            found.append(f"action {number}: the record has no data for it")
            continue
        try:
            step = Step(state, roll, logged, fate)
        except Refused as refusal:
            found.append(f"action {number}, {logged.type}: refused: {refusal}")
            continue
        if not isinstance(fate, LuckSearch):
            found += [f"action {number}, {difference}" for difference in step.differences()]
        if watch:
            watch(state, step.seat, step.action, step.events)
    if state.outcome is None and state.turn == first_turn:
        fate.recorded = {"next": {"weather": following.board.weather}} if following else {}
        if _timed_out(record, turn, following):
            events = play.forfeit(state, turn.seat, "timeout", fate)
        elif following:
            events = play.apply(state, turn.seat, actions.EndTurn(), fate)
            found += ["the log stops without ending the turn"] if turn.actions else []
        else:
            return found
        if watch:
            watch(state, turn.seat, actions.EndTurn(), events)
    return found


def _timed_out(record: Record, turn: Turn, following: Turn | None) -> bool:
    """The site logs nothing when a clock runs out."""
    if following:
        return any(player.out for player in following.board.players[turn.seat : turn.seat + 1])
    return record.result is not None and record.result.reason == "timeout"


def _ending(record: Record, state: State) -> Iterator[str]:
    ours, theirs = state.outcome, record.result
    if ours is None and theirs and not theirs.winners and theirs.reason != "day_limit":
        return  # The site logs no action for an agreed draw.
    teams = dict(enumerate(state.teams))
    facts = {
        "reason": (ours and ours.reason, theirs and theirs.reason),
        "the winning team": (
            ours and sorted({teams[seat] for seat in ours.winners}),
            theirs and sorted({teams.get(seat, -1) for seat in theirs.winners}),
        ),
    }
    yield from mismatches("the result", facts)
