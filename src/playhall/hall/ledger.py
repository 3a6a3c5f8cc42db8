"""How a turn match is stored: its opening, a log of changes, and a checkpoint as each turn begins."""

from collections.abc import AsyncIterator

from msgspec import Struct

from playhall.hall.catalog import AnyTurnGame
from playhall.hall.clocks import Clocks
from playhall.kit import Event, Json
from playhall.kit.patches import Patch, patched
from playhall.store import NEW, Collection, NewerData, Store, Write


class Progress(Struct, frozen=True):
    """What the hall knows of a match beside the game's own state."""

    number: int
    """How many entries the log holds."""
    dice_position: int
    versions: tuple[int, ...]
    """How many entries each seat has seen. The last is the public's, so PUBLIC indexes it."""
    turn: int
    to_move: tuple[int, ...]
    clocks: Clocks | None
    state_format: int


class Checkpoint(Struct, frozen=True):
    seed: str
    progress: Progress
    state: Json


class Entry(Struct, frozen=True, omit_defaults=True):
    seat: int
    action: Json
    events: list[Event]
    progress: Progress
    at: float
    patch: Patch = []
    state: Json | None = None
    """Stands in for the patch in the first entry after the game changed its state format."""

    def after(self, state: Json) -> Json:
        return patched(state, self.patch) if self.state is None else self.state


class Receipt(Struct, frozen=True):
    """The reply to an action, under its key."""

    action: Json
    version: int


OPENINGS = Collection("openings", Checkpoint)
CHECKPOINTS = Collection("checkpoints", Checkpoint)
ENTRIES = Collection("entries", Entry)
RECEIPTS = Collection("receipts", Receipt)


def append(match_id: str, entry: Entry) -> Write:
    """Conflicts if another writer has already taken this place in the log."""
    return ENTRIES.put(_entry_id(match_id, entry.progress.number), entry, NEW)


def erasure(match_id: str, length: int) -> list[Write]:
    return [ENTRIES.delete(_entry_id(match_id, number)) for number in range(1, length + 1)]


async def entries(store: Store, match_id: str, after: int = 0) -> AsyncIterator[Entry]:
    async for stored in store.scan(ENTRIES, f"{match_id}:", after=_entry_id(match_id, after)):
        yield stored.value


def in_current_format(game: AnyTurnGame, state: Json, state_format: int) -> Json:
    if state_format > game.state_format:
        raise NewerData(f"This match was stored by a newer release of {game.about.title}")
    for old_format in range(state_format, game.state_format):
        state = game.migrate(state, old_format)
    return state


def _entry_id(match_id: str, number: int) -> str:
    return f"{match_id}:{number:08}"
