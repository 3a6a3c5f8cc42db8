"""The contract of a game that is played one action at a time."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Generic, Literal, TypeVar

import msgspec

from playhall.kit.dice import Dice
from playhall.kit.errors import BadInput, Refused
from playhall.kit.game import Event, Game, Json, Result, SettingsT, Viewer

StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")


class TurnGame(Game[SettingsT], Generic[SettingsT, StateT, ActionT]):
    """Pure rules: no I/O, no clock, and no chance but the dice passed in."""

    kind: ClassVar[Literal["turn", "tick"]] = "turn"
    action_type: ClassVar[Any]
    """A struct, or a union of structs, tagged by a "type" field."""
    state_format: ClassVar[int] = 1
    """Raise it when `dump` changes shape, and teach `migrate` the old one."""

    def admit(self, settings: SettingsT, taken: Mapping[int, Json], seat: int, wanted: Json) -> Json:
        """Complete and check a joiner's choices (colour, team), given those of the seats already taken."""
        if wanted:
            raise BadInput(f"{self.about.title} has no seat options")
        return {}

    @abstractmethod
    def setup(self, settings: SettingsT, seats: Sequence[Json], dice: Dice) -> StateT:
        """The first state. `seats` holds what `admit` returned for each."""

    @abstractmethod
    def to_move(self, state: StateT) -> Sequence[int]:
        """The seats being waited for, whose clocks run. Everyone is told this."""

    @abstractmethod
    def turn(self, state: StateT) -> int:
        """A count that rises as each turn begins: the hall then saves the whole state and pays increments."""

    @abstractmethod
    def legal(self, state: StateT, seat: int, filters: Mapping[str, str] | None = None) -> Sequence[ActionT]:
        """What the seat may do, judged only by what it can see. `filters` are the request's query string."""

    @abstractmethod
    def apply(self, state: StateT, seat: int, action: ActionT, dice: Dice) -> Sequence[Event]:
        """Change the state in place, or raise Refused or NotYourTurn and leave it untouched."""

    @abstractmethod
    def forfeit(self, state: StateT, seat: int, reason: str, dice: Dice) -> Sequence[Event]:
        """Put a seat out, on or off its turn, for a reason of the hall's: "timeout", "removed", "crashed"."""

    @abstractmethod
    def view(self, state: StateT, viewer: Viewer) -> Json:
        """Built afresh from what the viewer may see. The hall keeps it: later actions must not alter it."""

    @abstractmethod
    def result(self, state: StateT) -> Result | None: ...

    @abstractmethod
    def dump(self, state: StateT) -> Json:
        """The whole state. Successive dumps are compared, so keep large collections in dicts keyed by id."""

    @abstractmethod
    def load(self, data: Json) -> StateT:
        """The state that `dump` described. It must neither alter `data` nor share mutable parts with it."""

    def migrate(self, data: Json, state_format: int) -> Json:
        """Turn a dump of format `state_format` into one of the next format."""
        raise NotImplementedError(f"{self.id} cannot read state format {state_format}")

    def query(self, state: StateT, viewer: Viewer, name: str, params: Json) -> Any:
        """Answer a question from the game's client (reach, forecast) with only what the viewer may see."""
        raise Refused(f"{self.about.title} has no query named {name!r}")

    def team(self, state: StateT, seat: int) -> int:
        """Seats with the same number share team chat."""
        return seat

    def summary(self, state: StateT) -> Json:
        """A few public facts for lists of matches, such as the day. "label" is shown as it is."""
        return {}

    def bot_action(self, view: Json, seat: int, legal: Sequence[ActionT], level: str, dice: Dice) -> ActionT:
        """A bot's next action. It runs in a worker process and knows only its seat's view."""
        return dice.choice(legal)

    def exhibition(self, settings: SettingsT, players: int | None, dice: Dice) -> SettingsT:
        """Settings for a match among that many bots, which is sure to end."""
        if players is not None and players != self.seats(settings):
            raise BadInput(f"{self.about.title} is played by {self.seats(settings)} players, not {players}")
        return settings

    def parse_action(self, data: object) -> ActionT:
        try:
            action: ActionT = _decoder(self.action_type).decode(msgspec.json.encode(data))
        except (msgspec.ValidationError, TypeError, RecursionError) as error:
            raise BadInput(f"The action is malformed: {error}") from None
        return action

    action_count: ClassVar[int] = 0
    """For training: how many numbers `number_actions` uses."""

    def number_actions(self, view: Json, legal: Sequence[ActionT]) -> Mapping[int, ActionT]:
        """For training: the legal actions under stable numbers below `action_count`; this gives the mask."""
        return dict(enumerate(legal[: self.action_count]))


@cache
def _decoder(action_type: Any) -> msgspec.json.Decoder[Any]:
    """`msgspec.convert` would study a union afresh on every call, which costs more than most rules."""
    return msgspec.json.Decoder(action_type)
