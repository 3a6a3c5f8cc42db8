"""Who sits where: people, and the bots that give way to them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final, TypeVar

from playhall.kit.dice import Dice
from playhall.kit.errors import Refused
from playhall.kit.settings import load_data
from playhall.kit.tick import Entrant

CommandT = TypeVar("CommandT")

SILENCE_TICKS: Final = 30
"""A body waits this long for a late command, and then stops hanging in the air."""
_BOT_NAMES: Final = load_data(Path(__file__).with_name("bot-names.yaml"), list[str])


@dataclass(slots=True)
class Seat:
    number: int
    name: str
    entrant: Entrant | None = None
    bot_level: str = ""
    connected: bool = True
    silent_ticks: int = 0

    @property
    def is_bot(self) -> bool:
        return self.entrant is None


class Roster:
    def __init__(self, capacity: int, dice: Dice) -> None:
        self.capacity = capacity
        self.seats: dict[int, Seat] = {}
        self._bot_names = list(_BOT_NAMES)
        dice.fork("bot names").shuffle(self._bot_names)

    def free_seat(self) -> int | None:
        return next((number for number in range(self.capacity) if number not in self.seats), None)

    def people(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if not seat.is_bot]

    def bots(self) -> dict[int, str]:
        """Names by seat, as `TickMatch.bots` returns them."""
        return {seat.number: seat.name for seat in self.seats.values() if seat.is_bot}

    def join(self, entrant: Entrant, number: int | None = None) -> Seat:
        """Seat a person at `number`; by default in a free seat, or else in a bot's."""
        if number is None:
            number = self.free_seat()
        if number is None:
            number = max(self.bots(), default=None)
        if number is None:
            raise Refused("This match is full")
        self.seats[number] = Seat(number, entrant.name, entrant)
        return self.seats[number]

    def add_bot(self, level: str, number: int | None = None) -> Seat:
        """Seat a bot at `number`, in place of whoever was there; by default in a free seat."""
        if number is None:
            number = self.free_seat()
        if number is None:
            raise Refused("This match is full")
        self.seats[number] = Seat(number, self._bot_names[number % len(self._bot_names)], None, level)
        return self.seats[number]

    def remove_bot(self, number: int) -> None:
        if number not in self.bots():
            raise Refused("There is no bot in that seat")
        del self.seats[number]

    def leave(self, number: int) -> None:
        self.seats.pop(number, None)

    def rounds(
        self, commands: Mapping[int, Sequence[CommandT]], idle: Callable[[int], CommandT]
    ) -> Iterator[dict[int, CommandT]]:
        """A step's commands as rounds of at most one a seat, in order. There is always a first round.

        A seat that has been silent for long gets `idle(seat)`, which should press nothing.
        """
        first = {}
        for number, seat in self.seats.items():
            if sent := commands.get(number):
                seat.silent_ticks, first[number] = 0, sent[0]
            else:
                seat.silent_ticks += 1
                if seat.silent_ticks > SILENCE_TICKS:
                    first[number] = idle(number)
        yield first
        for turn in range(1, max(map(len, commands.values()), default=0)):
            yield {
                n: sent[turn] for n, sent in sorted(commands.items()) if len(sent) > turn and n in self.seats
            }
