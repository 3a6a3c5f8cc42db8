"""The contract of a game that is played in real time."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Final, Generic, Literal, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from playhall.kit.dice import Dice
from playhall.kit.errors import BadInput, Refused
from playhall.kit.game import Event, Game, Json, Result, SettingsT, Viewer
from playhall.kit.streams import Stream, ViewStream

TICKS_PER_S: Final = 60
COMMAND_BUDGET_TICKS: Final = 21
"""A seat earns one command a tick and may save up this many (350 ms) for the burst after a stall."""

CommandT = TypeVar("CommandT", bound=Struct)
CommandT_co = TypeVar("CommandT_co", bound=Struct, covariant=True)


class Entrant(Struct, frozen=True):
    """A person, or an outside bot, who takes a seat."""

    name: str
    host: bool = False
    admin: bool = False
    """True for the room's host and for the server's admins."""
    friend: int | None = None
    """The seat whose invite link was followed."""
    profile: Json = {}
    """What `Keep` has stored for this account in this game."""


class Keep(Struct, frozen=True):
    """Asks the hall to change a seat's stored profile, once: `put` replaces keys, `add` adds to numbers.

    A change that would take a number below zero is dropped whole, so two rooms cannot spend one coin.
    The hall then calls `profile_changed`.
    """

    seat: int
    put: Json = {}
    add: Mapping[str, int] = {}


class Say(Struct, frozen=True):
    """Asks the hall to show a line in the room's chat, to one seat or to all."""

    text: str
    seat: int | None = None


class Reload(Struct, frozen=True):
    """Asks the hall to read the settings file again; it then calls `reloaded` or tells the seat why not."""

    seat: int


class RoundOver(Struct, frozen=True):
    """Asks the hall to record a result while the room plays on."""

    result: Result


Request: TypeAlias = Keep | Say | Reload | RoundOver


class ChatCommand(Struct, frozen=True):
    """A line that the room's chat completes, such as "/fpb start"."""

    text: str
    help: str
    admin: bool = False


class TickBot(Protocol[CommandT_co]):
    """Plays one seat from that seat's view alone."""

    def act(self, view: Json) -> tuple[CommandT_co, Sequence[Json]]:
        """This tick's command, and any orders."""


class TickMatch(ABC, Generic[CommandT]):
    """One running match. The same seed and the same calls in the same order give the same `state_hash`.

    The match runs its own bots inside `step`, through the same commands as people.
    """

    @abstractmethod
    def join(self, entrant: Entrant) -> int:
        """Seat a person, in a bot's place if need be, or raise Refused."""

    @abstractmethod
    def leave(self, seat: int) -> None:
        """The person has gone for good; a bot may take over."""

    def link(self, seat: int, connected: bool) -> None:
        """The seat's socket came or went. The seat is held for a while before `leave`."""

    def add_bot(self, level: str) -> int:
        raise Refused("This game has no bots")

    def remove_bot(self, seat: int) -> None:
        raise Refused("This game has no bots")

    def bots(self) -> Mapping[int, str]:
        """The names of the match's own bots, by seat."""
        return {}

    @abstractmethod
    def step(self, commands: Mapping[int, Sequence[CommandT]]) -> Sequence[Event]:
        """Advance one tick, and return what happened, for counting. Streams carry what viewers are told.

        A seat has no command in some ticks and several in others. The hall has checked their types and
        held them to the budget; each stands for one tick of that player's time.
        """

    def order(self, seat: int, order: Any) -> None:
        """Carry out a one-off choice (deploy, buy, pause) of the game's `order_type`, or raise Refused."""
        raise Refused("This game takes no orders")

    def chat_command(self, seat: int, line: str) -> None:
        """Carry out a chat line that starts with "/", or raise Refused. Answer with `Say`."""
        raise Refused("This game has no chat commands")

    def requests(self) -> Sequence[Request]:
        """What the match wants of the hall since the last call."""
        return ()

    def reloaded(self, seat: int, settings: Any) -> None:
        """The answer to a `Reload` that succeeded."""

    def profile_changed(self, seat: int, profile: Json) -> None:
        """The seat's profile as stored, after a `Keep`."""

    def team(self, seat: int) -> int:
        """Seats with the same number share team chat."""
        return seat

    @abstractmethod
    def view(self, viewer: Viewer) -> Json:
        """What the viewer may know now, built afresh: for outside bots, training and tests."""

    def stream(self, viewer: Viewer) -> Stream:
        """Opaque frames for one browser, or OMNISCIENT ones for the replay. By default, changes to `view`."""
        return ViewStream(lambda: self.view(viewer))

    @abstractmethod
    def result(self) -> Result | None:
        """Not None once the match is over; the hall then sends a last frame and stops stepping."""

    @abstractmethod
    def state_hash(self) -> str: ...


class TickGame(Game[SettingsT], Generic[SettingsT, CommandT]):
    kind: ClassVar[Literal["turn", "tick"]] = "tick"
    command_type: type[CommandT]
    """An `array_like` struct of bounded whole numbers: one tick of one player's input."""
    order_type: ClassVar[Any] = None
    """A struct, or a union of structs, tagged by a "type" field."""
    ticks_per_frame: ClassVar[int] = 2
    chat_commands: ClassVar[tuple[ChatCommand, ...]] = ()

    def warm(self, settings: SettingsT) -> None:
        """Compile kernels and derive navigation. Runs before a room opens, off the loop that steps rooms."""

    @abstractmethod
    def setup(self, settings: SettingsT, dice: Dice) -> TickMatch[CommandT]:
        """A match with nobody in it, or only the bots that its settings ask for."""

    @abstractmethod
    def exhibition(self, settings: SettingsT, players: int | None, dice: Dice) -> TickMatch[CommandT]:
        """A match among that many of the game's own bots, which is sure to end."""

    def bot(self, level: str, dice: Dice) -> TickBot[CommandT]:
        """A bot that plays a joined seat from outside, by its `view`."""
        raise BadInput(f"{self.about.title} has no outside bot")

    control_sizes: ClassVar[tuple[int, ...]] = ()
    """For training: how many values each control of `control` takes."""

    def control(self, view: Json, controls: Sequence[int]) -> tuple[CommandT, Sequence[Json]]:
        """For training: the command, and any orders, that these control positions stand for."""
        raise NotImplementedError(f"{self.id} declares no controls")
