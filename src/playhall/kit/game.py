"""What turn games and tick games have in common."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Final, Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

Json: TypeAlias = dict[str, Any]
"""Plain dicts with text keys, lists, text, numbers, booleans and None."""

Viewer: TypeAlias = int
"""A seat (0 and up), PUBLIC or OMNISCIENT."""

PUBLIC: Final = -1
"""A spectator of a live match, who may be a player's second tab."""

OMNISCIENT: Final = -2
"""The viewer of a replay or a delayed broadcast, from whom nothing is hidden."""

SettingsT = TypeVar("SettingsT", bound=Struct)


class Event(Struct, frozen=True):
    """Something that happened. `data` has a "type"; `viewers` are those told of it, or None for all."""

    data: Json
    viewers: frozenset[Viewer] | None = None

    def reaches(self, viewer: Viewer) -> bool:
        return self.viewers is None or viewer in self.viewers


class Standing(Struct, frozen=True):
    """Where a seat finished. Rank 1 is best; team-mates and ties share a rank."""

    seat: int
    rank: int
    team: int
    score: float | None = None
    stats: Mapping[str, float] = {}


class Result(Struct, frozen=True):
    """How a match ended. No winners means a draw, or a co-op run that was lost."""

    reason: str
    winners: tuple[int, ...]
    standings: tuple[Standing, ...]
    table: str = ""
    """For a scored game, which score table this counts toward, such as a level's name. Empty: none."""


class About(Struct, frozen=True):
    """How the site presents a game."""

    title: str
    tagline: str
    rules: tuple[str, ...] = ()
    controls: tuple[tuple[str, str], ...] = ()
    """Pairs of what is pressed and what it does."""
    pictures: tuple[str, ...] = ()
    """Files in the game's `static` folder; the first is its cover."""
    notice: str = ""
    """A legal line for the site's footer."""
    credits: tuple[str, ...] = ()
    order: int = 100
    """Games are listed by this, lowest first."""


class Game(ABC, Generic[SettingsT]):
    """A game's definition. It holds no match state; the `playhall.games` entry point names one instance."""

    id: ClassVar[str]
    kind: ClassVar[Literal["turn", "tick"]]
    about: ClassVar[About]
    static: ClassVar[Path]
    """Served at static/games/ID/. `built/game.js` or `game.js` in it exports `mount(element, connection)`."""
    versus: ClassVar[bool] = True
    """Versus games are rated; the others keep score tables."""
    bot_levels: ClassVar[tuple[str, ...]] = ("normal",)
    """Weakest first."""
    site: ClassVar[str | None] = None
    """"module:name" of a `playhall.ext.Site`, for a game with pages of its own."""
    cli: ClassVar[str | None] = None
    """"module:name" of a `typer.Typer`, which becomes `playhall ID ...`."""

    settings_type: type[SettingsT]
    """A frozen struct of everything tunable. The operator's ID.yaml and a host's choices override it."""
    settings_file: ClassVar[Path | None] = None
    """A YAML file of defaults, for fields that have none in the struct."""
    host_settings: ClassVar[tuple[str, ...]] = ()
    """Dotted keys, as spelt in the file, that a host may set. Meta(title=, description=) labels them."""

    @abstractmethod
    def seats(self, settings: SettingsT) -> int:
        """How many seats a match has: exactly for a turn game, at most for a tick game."""

    observation_size: ClassVar[int] = 0
    """The length of `observe`'s list; 0 if the game offers no training environment."""

    def observe(self, view: Json) -> Sequence[float]:
        """A seat's view as `observation_size` numbers from -1 to 1, for training."""
        raise NotImplementedError(f"{self.id} declares no observations")

    def reward(self, before: Json, after: Json) -> float:
        """What a seat gained between two of its views. The environment adds 1 for a win and -1 for a loss."""
        return 0.0
