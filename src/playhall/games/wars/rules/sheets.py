"""The JSON of a state's units, kept between actions so that a view costs what changed and not what exists."""

from collections.abc import Callable, Iterable

from playhall.games.wars.rules.state import State, Unit
from playhall.games.wars.tables import shown
from playhall.kit.game import Json


class Sheet:
    """One reader's entries. Those handed out are never altered, and keep their identity while unchanged."""

    def __init__(self, state: State) -> None:
        self.stale: set[int] = set().union(*[player.units for player in state.players])
        self.entries: dict[int, Json] = {}
        self.counts = [0] * len(state.players)
        self.values = [0] * len(state.players)
        """By seat, cargo included: how many units are listed, and their shown HP times their cost."""
        self._tallies: dict[int, tuple[int, int, int]] = {}
        self._by_key: Json = {}

    def read(self, state: State, describe: Callable[[Unit], Json | None]) -> Json:
        """By "x,y", in reading order: the order in which units got there would tell of unseen moves."""
        if self.stale:
            for tile in self.stale:
                if self.entries.pop(tile, None):
                    self._tally(*self._tallies.pop(tile), -1)
                unit = state.occupants[tile]
                if unit and (entry := describe(unit)):
                    self.entries[tile] = entry
                    self._tallies[tile] = (unit.seat, *_worth(unit.with_cargo()))
                    self._tally(*self._tallies[tile], 1)
            self.stale.clear()
            tiles = sorted(self.entries)
            keys, entries = map(state.grid.keys.__getitem__, tiles), map(self.entries.__getitem__, tiles)
            self._by_key = dict(zip(keys, entries, strict=True))
        return self._by_key

    def _tally(self, seat: int, count: int, value: int, sign: int) -> None:
        self.counts[seat] += sign * count
        self.values[seat] += sign * value


def _worth(units: Iterable[Unit]) -> tuple[int, int]:
    values = [shown(unit.hp) * unit.kind.cost for unit in units]
    return len(values), sum(values)


def sheet_of(state: State, reader: int | str) -> Sheet:
    if reader not in state.sheets:
        state.sheets[reader] = Sheet(state)
    return state.sheets[reader]
