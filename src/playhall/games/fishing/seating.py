"""Who is at the lake: each seat's body, colours and, for a bot, its mind."""

from typing import Final

from playhall.games.fishing.bot import AnglerBot
from playhall.games.fishing.rules.lake import Aim, Area, Lake
from playhall.games.fishing.rules.venue import Place, gathered
from playhall.games.fishing.skills import BOT_LEVELS
from playhall.games.fishing.strings import text
from playhall.games.fishing.wardrobe import Wardrobe
from playhall.kit import Dice, Entrant, Refused
from playhall.world.roster import Roster
from playhall.world.world import World

MAX_SEATS: Final = 32
_ASIDE_M: Final = 6
_MIXED: Final = ("normal", "easy", "hard", "easy", "normal")


class Seating:
    def __init__(self, lake: Lake, capacity: int, dice: Dice) -> None:
        self.world = World(lake.level, MAX_SEATS)
        self.roster = Roster(capacity, dice)
        self.wardrobes: dict[int, Wardrobe] = {}
        self.minds: dict[int, AnglerBot] = {}
        self._lake, self._dice = lake, dice
        self._bots_made = 0

    def name(self, seat: int) -> str:
        return self.roster.seats[seat].name

    def host(self) -> int | None:
        people = self.roster.people()
        return next((seat.number for seat in people if seat.entrant and seat.entrant.host), None)

    def is_admin(self, seat: int) -> bool:
        entrant = self.roster.seats[seat].entrant
        return entrant is not None and (entrant.admin or entrant.host)

    def seat_person(self, entrant: Entrant, lobby: Place) -> int:
        seat = self.roster.join(entrant).number
        self.wardrobes[seat] = Wardrobe(seat, entrant.profile)
        self.move([seat], lobby, self._lake.bounds)
        return seat

    def seat_bot(self, level: str, lobby: Place) -> int:
        if level == "mixed":
            level = _MIXED[len(self.minds) % len(_MIXED)]
        if level not in BOT_LEVELS:
            raise Refused(text("no-such-level", levels=", ".join(BOT_LEVELS)))
        seat = self.roster.add_bot(level).number
        self._bots_made += 1
        self.minds[seat] = AnglerBot(level, self._dice.fork(f"bot {self._bots_made}"))
        self.stand_aside(seat, lobby)
        return seat

    def stand_aside(self, seat: int, lobby: Place) -> None:
        """The lobby's own spot, and the view from it, are left to people."""
        aside = lobby._replace(x=lobby.x + (_ASIDE_M if seat % 2 else -_ASIDE_M))
        self.move([seat], aside, self._lake.bounds, exact=False)

    def unseat(self, seat: int) -> None:
        self.roster.leave(seat)
        self.world.remove(seat)
        self.minds.pop(seat, None)
        self.wardrobes.pop(seat, None)

    def move(self, seats: list[int], place: Place, within: Area, *, exact: bool = True) -> None:
        """Stand these seats at and around a place, each where nobody stands already."""
        others = (self.world.position(seat) for seat in self.roster.seats if seat not in seats)
        taken = {(round(x), round(z)) for x, _, z in others}
        spots = gathered(self._lake, place, within)[0 if exact else 1 :]
        free = [spot for spot in spots if (round(spot.x), round(spot.z)) not in taken] or spots
        for number, seat in enumerate(seats):
            x, z, yaw = free[number % len(free)]
            self.world.place(seat, (x, 0.0, z), yaw)

    def place_of(self, seat: int) -> Place:
        x, _, z = self.world.position(seat)
        return Place(round(x, 2), round(z, 2), round(self.world.bodies["yaw"].item(seat), 3))

    def aim_of(self, seat: int) -> Aim:
        return Aim(*self.world.eye(seat), *self.world.look(seat))
